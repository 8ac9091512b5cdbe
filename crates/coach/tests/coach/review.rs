use std::sync::atomic::AtomicBool;

use tengen_coach::{
    MistakeKind, MoveList, MoveVerdict, Review, ReviewedMove, Reviewer, Trial, WinKind,
};
use tengen_records::read_text;
use tengen_rules::{Color, Rule, Symmetry};

use crate::{EFFORT, NEVER, english, point, position, review_of};

pub fn three_left() -> Review {
    review_of("black:c3,e3,f3 white:h9,i10,d4 turn:white", "l5 d3 b3 g3")
}

#[test]
fn a_three_left_standing_is_a_blunder_and_the_sentence_says_where_to_block() {
    let review = three_left();
    let mistake = &review.moves[0];
    assert_eq!(
        (mistake.verdict, mistake.mistake_kind(), review.turning_point()),
        (Some(MoveVerdict::Blunder), Some(MistakeKind::LeftThree), Some(0))
    );
    let expected = format!(
        "l5 lets Black win by consecutive fours, starting at d3; block the broken three at {} first.",
        mistake.best()
    );
    assert_eq!(english(mistake.sentence(Symmetry::IDENTITY)), expected);
    assert!(english(mistake.sentence(Symmetry::MIRROR)).starts_with("d5 lets"));
    let later: Vec<Option<MoveVerdict>> = review.moves[1..].iter().map(|it| it.verdict).collect();
    assert_eq!(later, [Some(MoveVerdict::Good), None, Some(MoveVerdict::Good)]);
    assert!(review.accuracy(Color::Black) > review.accuracy(Color::White));
}

#[test]
fn a_missed_win_is_named_and_another_way_of_winning_is_not() {
    let verdict = |played: &str| {
        review_of("black:c3,d3,e3 white:h9,i10,d4,e4 turn:black", played).moves[0].verdict
    };
    assert_eq!(
        ["b3", "f3", "o1"].map(verdict),
        [MoveVerdict::Good, MoveVerdict::Good, MoveVerdict::MissedWin].map(Some)
    );
}

#[test]
fn the_coach_warns_of_a_losing_move_but_not_when_every_move_loses() {
    let warns = |stones: &str, played: &str| {
        let at = position(Rule::Freestyle, &format!("{stones} turn:white"));
        Reviewer::new(EFFORT).warning(&at, point(played), &NEVER).is_some()
    };
    assert!(warns("black:g8,h8,i8 white:h9,h7", "a1"));
    assert!(!warns("black:g8,h8,i8 white:h9,h7", "f8"));
    assert!(!warns("black:g8,h8,i8,j8 white:h9,h7", "a1"));
}

#[test]
fn a_record_is_reviewed_past_a_foul_and_a_pass_up_to_where_it_breaks_the_rules() {
    let sgf = "(;GM[4]RU[Renju];B[fh];W[aa];B[gh];W[ao];B[hi];W[];B[hj];W[oo];B[hh];W[oa];W[ob])";
    let record = &read_text(sgf).unwrap().records[0];
    let move_list = MoveList::through(record, record.tree.root()).unwrap();
    assert!(english(move_list.shortfall().unwrap()).contains("ends at move 10"));
    let review = Reviewer::new(EFFORT).review(&move_list, &NEVER, &mut drop).unwrap();
    assert_eq!(review.moves[8].mistake_kind(), Some(MistakeKind::Foul));
    assert!(english(review.moves[5].sentence(Symmetry::IDENTITY)).contains("Passing"));
    assert!(Reviewer::new(EFFORT).review(&move_list, &AtomicBool::new(true), &mut drop).is_none());
}

#[test]
fn the_stones_of_a_swap_opening_are_not_judged() {
    let mut record = read_text("a1 h8 o15 h9").unwrap().records.remove(0);
    record.info.opening = Some(tengen_rules::Opening::Swap);
    let move_list = MoveList::through(&record, record.tree.root()).unwrap();
    let review = Reviewer::new(EFFORT).review(&move_list, &NEVER, &mut drop).unwrap();
    let reviewed: Vec<bool> = review.moves.iter().map(|it| !it.is_prescribed).collect();
    assert_eq!(reviewed, [false, false, false, true]);
}

#[test]
fn the_advice_is_the_block_and_not_a_spare_four_before_it() {
    let review = review_of("black:b2,c2,d2,o15 white:a2,g8,h8,i8 turn:black", "a15 j8 f8 k8");
    assert!(english(review.moves[0].sentence(Symmetry::IDENTITY)).contains("block the open three"));
}

#[test]
fn a_foul_on_the_only_block_is_no_blunder() {
    let sgf = "(;GM[4]RU[Renju];B[fh];W[jf];B[gh];W[ke];B[hi];W[ld];B[hj];W[aa];B[mc];W[ig];B[hh])";
    let record = &read_text(sgf).unwrap().records[0];
    let move_list = MoveList::through(record, record.tree.root()).unwrap();
    let review = Reviewer::new(EFFORT).review(&move_list, &NEVER, &mut drop).unwrap();
    assert_eq!(review.moves[10].verdict, None);
    assert!(english(review.moves[10].sentence(Symmetry::IDENTITY)).contains("h8 is a foul"));
}

#[test]
fn an_opening_stone_has_no_verdict_and_chances_begin_with_the_last_of_them() {
    let mut record = read_text("h8 i9 h10 g9 h6 h9").unwrap().records.remove(0);
    record.rule = Some(Rule::Renju);
    record.info.opening = Some(tengen_rules::Opening::Taraguchi10);
    let move_list = MoveList::through(&record, record.tree.root()).unwrap();
    let review = Reviewer::new(EFFORT).review(&move_list, &NEVER, &mut drop).unwrap();
    let has_verdict: Vec<bool> = review.moves.iter().map(|it| it.verdict.is_some()).collect();
    assert_eq!(has_verdict[..5], [false; 5]);
    let has_chance: Vec<bool> = review.moves.iter().map(|it| it.black_chance().is_some()).collect();
    assert_eq!(has_chance, [false, false, false, false, true, true]);
}

#[test]
fn a_block_at_the_wrong_end_is_told_to_come_from_the_other_side() {
    // White's f9 makes two fours, unless Black takes it.
    let review = review_of("black:f13,g10,g11,h8 white:g9,h9,i9,f10,f11,f12 turn:black", "j9");
    assert_eq!(
        english(review.moves[0].sentence(Symmetry::IDENTITY)),
        "j9 lets White win by consecutive fours, starting at f9; \
         block the open three from the other side, at f9."
    );
    assert_eq!(review.moves[0].mistake_kind(), Some(MistakeKind::AllowedFours));
}

#[test]
fn no_move_against_an_open_four_is_praised() {
    for played in ["a1", "f8"] {
        let review = review_of("black:g8,h8,i8,j8 white:h9,h7,c3 turn:white", played);
        assert_eq!((review.moves[0].verdict, review.accuracy(Color::White)), (None, None));
        assert!(english(review.moves[0].sentence(Symmetry::IDENTITY)).contains("no defence"));
    }
}

#[test]
fn a_review_does_not_depend_on_what_was_reviewed_before() {
    let move_list = MoveList::of(position(Rule::Freestyle, "j7i6j10f7g8j8i7k7h8g9i9g7"));
    let mut reviewer = Reviewer::new(EFFORT);
    let mut review = || {
        let moves = reviewer.review(&move_list, &NEVER, &mut drop).unwrap().moves;
        moves.into_iter().map(|it| (it.verdict, it.black_chance(), it.better)).collect::<Vec<_>>()
    };
    assert_eq!(review(), review());
}

#[test]
fn a_quiet_move_is_explained_by_what_it_does() {
    let review = review_of("black:h8 white:a1 turn:black", "i9");
    let sentence = english(review.moves[0].sentence(Symmetry::IDENTITY));
    assert!(sentence.contains("an open two") || sentence.contains("threatens"), "{sentence}");
}

#[test]
fn a_try_is_found_if_it_is_about_as_good_and_is_otherwise_told_why_not() {
    let missed = review_of("black:c3,d3,e3 white:h9,i10,d4,e4 turn:black", "o1").moves.remove(0);
    let tried = |mistake: &ReviewedMove, name: &str| {
        Reviewer::new(EFFORT).try_instead(mistake, point(name), &NEVER)
    };
    let both_ends = ["b3", "f3"].map(|name| tried(&missed, name).unwrap());
    assert!(both_ends.contains(&Trial::Best) && both_ends.contains(&Trial::AsGood));
    assert_eq!((tried(&missed, "o1"), tried(&missed, "c3")), (Some(Trial::AsPlayed), None));
    assert!(!tried(&missed, "o15").unwrap().is_found());

    let blunder = three_left().moves.remove(0);
    assert_eq!(tried(&blunder, "o15"), Some(Trial::Loses(Color::Black, WinKind::Fours)));
}
