//! Scores: whose they are, which outranks which, and how they are backed up.

use tengen_analysis::{Finding, Store};
use tengen_rules::{Point, Position, Rule, Rules, Size};

use crate::{line, points, scored, search, trail, under, value};

const OPENING: &str = "h8 i9 j8";

fn store_with(moves: &str, finding: Finding) -> Store {
    let mut store = Store::in_memory().unwrap();
    store.keep(&trail(moves), &[finding]).unwrap();
    store
}

fn listed(store: &mut Store, moves: &str) -> Vec<Point> {
    store.look(&trail(moves)).unwrap().moves.iter().map(|it| it.point).collect()
}

#[test]
fn a_mirror_image_in_another_order_has_the_same_lines_mirrored() {
    let mut store = store_with("h8 i9 j8 a1", search("i8 g8 k7", 40, 12));
    let known = store.look(&trail("f8 o1 h8 g9")).unwrap();
    assert_eq!(known.value, scored(40, 12));
    assert_eq!(known.moves[0].line, points("g8 i8 e7"));
}

#[test]
fn another_rule_size_turn_or_place_is_another_position() {
    let store = store_with(OPENING, search("i8", 40, 12));
    let large = Rules { size: Size::MAX, ..Rules::default() };
    let others = [
        under(Rule::Renju, OPENING).position().clone(),
        Position::parse(large, OPENING).unwrap(),
        trail("black:h8,j8 white:i9 turn:black").position().clone(),
        trail("h7 i8 j7").position().clone(),
    ];
    for other in others {
        assert_eq!(store.value(&other).unwrap(), None, "{other:?}");
    }
    assert_eq!(value(&store, "black:h8,j8 white:i9 turn:white"), scored(40, 12));
}

#[test]
fn every_twin_of_a_move_shows_its_score_and_one_stands_for_them() {
    let mut store = store_with("h8", search("i9 j8", -80, 10));
    let known = store.look(&trail("h8")).unwrap();
    assert_eq!(listed(&mut store, "h8"), points("g7 i7 g9 i9"));
    assert_eq!(known.moves.iter().filter(|it| !it.is_twin).count(), 1);
    assert!(known.moves.iter().all(|it| it.line[0] == it.point));
}

#[test]
fn a_deeper_search_replaces_a_shallower_one_and_not_the_reverse() {
    let mut store = store_with(OPENING, search("i8", 40, 12));
    store.keep(&trail(OPENING), &[search("i8", 300, 8), search("g8", 500, 8)]).unwrap();
    assert_eq!(value(&store, OPENING), scored(40, 12));
    store.keep(&trail(OPENING), &[search("k8", -10, 16)]).unwrap();
    assert_eq!(value(&store, OPENING), scored(-10, 16));
    assert_eq!(listed(&mut store, OPENING), points("k8 i8 g8"));
}

#[test]
fn a_restricted_search_scores_its_moves_but_not_the_position() {
    let restricted = Finding::RestrictedSearch(vec![line("a1", -600, 20)]);
    let mut store = store_with(OPENING, restricted);
    assert_eq!(value(&store, OPENING), None);
    assert_eq!(listed(&mut store, OPENING), points("a1"));
    assert_eq!(listed(&mut store, "h8 i9"), points(""));

    store.keep(&trail(OPENING), &[search("i8", 40, 12)]).unwrap();
    assert_eq!(value(&store, OPENING), scored(40, 12));
}

#[test]
fn a_deeper_look_at_a_reply_is_backed_up_and_a_shallower_one_is_not() {
    let both = Finding::Search(vec![line("i8", 40, 12), line("g8", 10, 12)]);
    let mut store = store_with(OPENING, both);
    store.keep(&trail("h8 i9"), &[search("j8", -40, 12)]).unwrap();

    store.keep(&trail("h8 i9 j8 i8"), &[search("i7", 200, 6)]).unwrap();
    assert_eq!(value(&store, OPENING), scored(40, 12));

    store.keep(&trail("h8 i9 j8 i8"), &[search("i7", 200, 14)]).unwrap();
    assert_eq!(value(&store, OPENING), scored(10, 12));
    assert_eq!(value(&store, "h8 i9"), scored(-10, 12));
}
