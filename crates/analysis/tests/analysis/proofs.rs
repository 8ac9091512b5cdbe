//! Proofs are carried back only as far as they hold.

use tengen_analysis::{Finding, ScoredLine, Store, Value};
use tengen_rules::{Color, Rule};

use crate::{OPEN_THREE, line, points, proved_move, scored, search, trail, under, value, winner};

/// White is to move, and must block Black's four at l8.
const FOUR: &str = "h8 g8 i8 a3 j8 a6 k8";

#[test]
fn one_winning_move_wins_but_the_move_before_it_is_only_one_of_many() {
    let mut store = Store::in_memory().unwrap();
    let proof = Finding::ProvedLine { winner: Color::Black, line: points("g8 f8 k8") };
    store.keep(&trail(OPEN_THREE), &[proof]).unwrap();

    let won = Value::Proved { winner: Color::Black, plies: Some(3) };
    assert_eq!(value(&store, OPEN_THREE), Some(won));
    assert_eq!(winner(&store, &format!("{OPEN_THREE} g8")), Some(Color::Black));
    assert_eq!(winner(&store, &format!("{OPEN_THREE} g8 o15")), Some(Color::Black));

    let before = store.look(&trail("h8 a1 i8 a3 j8")).unwrap();
    assert_eq!(before.value, None);
    assert_eq!(before.moves[0].line, points("a5 g8 f8 k8"));
    assert_eq!(before.defences, points("g8 k8"));
    assert_eq!(winner(&store, "h8 a1 i8 a3"), None);
}

#[test]
fn the_quicker_of_two_wins_by_one_move_is_kept_whichever_came_first() {
    let quick = Finding::ProvedLine { winner: Color::Black, line: points("g8 f8 k8") };
    let slow = proved_move(Color::Black, "g8 o15 o1 f8 k8");
    for findings in [[quick.clone(), slow.clone()], [slow, quick]] {
        let mut store = Store::in_memory().unwrap();
        store.keep(&trail(OPEN_THREE), &findings).unwrap();
        let known = store.look(&trail(OPEN_THREE)).unwrap();
        let won = Value::Proved { winner: Color::Black, plies: Some(3) };
        assert_eq!((known.value, known.moves[0].value), (Some(won), won));
        assert_eq!(known.moves[0].line, points("g8 f8 k8"));
    }
}

#[test]
fn a_position_is_lost_once_its_last_defence_is() {
    let mut store = Store::in_memory().unwrap();
    let three = trail("h8 a1 i8 a3 j8");
    store.keep(&three, &[proved_move(Color::Black, "g8")]).unwrap();
    assert_eq!(store.winner(&three).unwrap(), None);
    store.keep(&three, &[proved_move(Color::Black, "k8")]).unwrap();
    assert_eq!(store.winner(&three).unwrap(), Some(Color::Black));
    assert_eq!(winner(&store, "h8 a1 i8 a3"), Some(Color::Black));
    assert_eq!(winner(&store, "h8 a1 i8"), None);
}

#[test]
fn a_win_is_carried_back_through_a_forced_reply() {
    let mut store = Store::in_memory().unwrap();
    store.keep(&trail(&format!("{FOUR} l8")), &[proved_move(Color::Black, "i9")]).unwrap();
    assert_eq!(winner(&store, FOUR), Some(Color::Black));
    assert_eq!(winner(&store, "h8 g8 i8 a3 j8 a6"), Some(Color::Black));
}

#[test]
fn in_renju_a_position_is_not_lost_while_a_pass_may_hold() {
    for (rule, expected) in [(Rule::Freestyle, Some(Color::Black)), (Rule::Renju, None)] {
        let mut store = Store::in_memory().unwrap();
        let quiet = under(rule, "h8 a1 c9");
        let every_move: Vec<Finding> = (quiet.position().board().empty_points())
            .map(|point| Finding::ProvedMove { winner: Color::Black, line: vec![point] })
            .collect();
        let (last, others) = every_move.split_last().unwrap();
        store.keep(&quiet, others).unwrap();
        assert_eq!(store.winner(&quiet).unwrap(), None);
        store.keep(&quiet, std::slice::from_ref(last)).unwrap();
        assert_eq!(store.winner(&quiet).unwrap(), expected);
    }
}

#[test]
fn no_search_replaces_a_proof_or_passes_for_one() {
    let mut store = Store::in_memory().unwrap();
    store.keep(&trail(OPEN_THREE), &[proved_move(Color::Black, "g8")]).unwrap();
    store.keep(&trail(OPEN_THREE), &[search("g8", -500, 60)]).unwrap();
    assert_eq!(winner(&store, OPEN_THREE), Some(Color::Black));

    let hope = ScoredLine { mate: Some(9), ..line("i8", 29_991, 30) };
    store.keep(&trail("h8 i9 j8"), &[Finding::Search(vec![hope])]).unwrap();
    assert_eq!(winner(&store, "h8 i9 j8"), None);
}

#[test]
fn a_refuted_move_no_longer_gives_the_position_its_score() {
    let mut store = Store::in_memory().unwrap();
    let opening = trail("h8 i9 j8");
    let both = Finding::Search(vec![line("i8", 40, 12), line("g8", 10, 12)]);
    store.keep(&opening, &[both, proved_move(Color::Black, "i8")]).unwrap();
    assert_eq!(value(&store, "h8 i9 j8"), scored(10, 12));
    store.keep(&opening, &[proved_move(Color::Black, "g8")]).unwrap();
    assert_eq!(value(&store, "h8 i9 j8"), None);
}

#[test]
fn a_proof_with_an_illegal_move_is_refused() {
    let mut store = Store::in_memory().unwrap();
    store.keep(&trail("h8 i9"), &[proved_move(Color::Black, "j8 h8")]).unwrap();
    assert_eq!(store.usage().unwrap().positions, 0);
}
