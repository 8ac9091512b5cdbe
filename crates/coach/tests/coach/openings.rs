//! The review of swaps and offers.

use tengen_coach::{DecisionKind, MoveList, MoveVerdict, Review, Reviewer};
use tengen_records::read_text;
use tengen_rules::Color;

use crate::{EFFORT, NEVER, english, point};

pub fn moves_of(sgf: &str) -> MoveList {
    let record = &read_text(sgf).unwrap().records[0];
    MoveList::through(record, record.tree.root()).unwrap()
}

fn review(sgf: &str) -> Review {
    Reviewer::new(EFFORT).review(&moves_of(sgf), &NEVER, &mut drop).unwrap()
}

/// Black has two stones in the centre, and White one in a corner.
fn lopsided_swap(rule: &str, note: &str) -> Review {
    review(&format!("(;GM[4]RU[Freestyle, {rule}];B[hh];W[aa];B[ig]{note};W[gi];B[hg])"))
}

#[test]
fn taking_the_worse_colour_is_a_mistake_and_costs_accuracy() {
    let [black, white] = ["TAKE[B]", "TAKE[W]"].map(|note| lopsided_swap("Swap", note));
    assert_eq!(black.decisions[0].verdict, Some(MoveVerdict::Good));
    assert!(white.decisions[0].verdict >= Some(MoveVerdict::Mistake));
    assert!(english(white.decisions[0].sentence(|it| it)).starts_with("Taking White leaves"));
    assert_ne!(white.accuracy(Color::White), black.accuracy(Color::White));
}

#[test]
fn a_choice_is_read_from_the_comment_of_an_earlier_release_and_is_not_guessed() {
    let taken = |note: &str| lopsided_swap("Swap", note).decisions[0].color();
    assert_eq!(taken("C[Ann took White.]"), Some(Color::White));
    assert_eq!(taken("C[Ann选择了黑方。]"), Some(Color::Black));
    let unknown = lopsided_swap("Swap", "C[A quiet start.]");
    assert_eq!((unknown.decisions[0].color(), unknown.decisions[0].verdict), (None, None));
}

#[test]
fn the_moves_after_an_early_choice_in_swap2_are_judged() {
    let prescribed = |note: &str| {
        lopsided_swap("Swap2", note).moves.iter().filter(|it| it.is_prescribed).count()
    };
    assert_eq!([prescribed("TAKE[B]"), prescribed("")], [3, 5]);
}

#[test]
fn a_hopeless_offer_and_the_failure_to_pick_it_are_both_named() {
    let review = review("(;GM[4]RU[Renju, RIF];B[hh];W[hg];B[ig]TAKE[B];W[gi]TR[ih][oa];B[ih])");
    let [_, offers, pick] = &review.decisions[..] else { panic!("{:?}", review.decisions) };
    let corner = point("o15");
    assert!(matches!(offers.kind, DecisionKind::Offers { weakest, .. } if weakest == corner));
    assert!(offers.better().is_some_and(|better| better != corner), "{offers:?}");
    assert_eq!((pick.index, pick.better()), (4, Some(corner)));
    let in_chart = (100.0 * (1.0 - review.moves[4].black_chance().unwrap())).round();
    let sentence = english(pick.sentence(|it| it));
    assert!(sentence.contains(&format!("only {in_chart}%")), "{sentence}");
}

#[test]
fn triangles_that_do_not_fit_the_rule_are_no_offers() {
    let key = |marks: &str| {
        moves_of(&format!("(;GM[4]RU[Renju, RIF];B[hh];W[hg];B[ig];W[gi]{marks};B[ih])")).key()
    };
    for marks in ["TR[aa][oa]", "TR[ih][aa][oa]", "TR[ih][hh]"] {
        assert_eq!(key(marks), key(""), "{marks}");
    }
    assert_ne!(key("TR[ih][oa]"), key(""));
}
