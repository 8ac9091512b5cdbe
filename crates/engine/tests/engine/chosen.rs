//! Analysis of chosen moves.

use tengen_engine::{Engine, MoveFilter, SearchResult, Twins};
use tengen_rules::{Point, Position, Rule};

use crate::{NEVER, limits, point, position};

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn rank(at: &Position, only: &str, excluded: &str, lines: usize) -> SearchResult {
    let filter = MoveFilter { only: points(only), excluded: points(excluded) };
    let moves = filter.moves(at, &Twins::of_board(at.board()));
    let mut limits = limits(10, 30_000);
    limits.lines = lines;
    Engine::new(1 << 20).analyse_among(at, &limits, &moves, &NEVER, None)
}

#[test]
fn twins_count_once_and_only_the_offering_rules_overlook_the_edges() {
    let count = |text: &str| {
        let at = position(Rule::Freestyle, text);
        MoveFilter::default().moves(&at, &Twins::of_board(at.board())).len()
    };
    assert_eq!([count(""), count("h8"), count("h8 h9"), count("h8 h9 j10")], [36, 35, 118, 222]);
    let at = position(Rule::Renju, "h8 h9 h6 h5");
    let [above, below] = ["i8", "i6"].map(|name| point(name).unwrap());
    assert!(Twins::of_offers(at.board()).are_same(above, below));
    assert!(!Twins::of_board(at.board()).are_same(above, below));
}

#[test]
fn thirty_two_lines_come_in_order_even_on_an_empty_board() {
    for text in ["", "h8", "h8 h9 h10 h7"] {
        let lines = rank(&position(Rule::Renju, text), "", "", 32).lines;
        assert_eq!(lines.len(), 32, "{text}");
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score), "{lines:?}");
    }
}

#[test]
fn a_filter_holds_even_against_a_five_or_the_only_block() {
    let four = "black:d4,e4,f4,g4 white:c4,m12";
    let to_win = position(Rule::Freestyle, &format!("{four} turn:black"));
    assert_eq!(rank(&to_win, "", "", 3).point(), point("h4"));
    assert_ne!(rank(&to_win, "", "h4", 3).point(), point("h4"));
    let to_block = position(Rule::Freestyle, &format!("{four} turn:white"));
    assert_eq!(rank(&to_block, "", "", 1).point(), point("h4"));
    let ignored = rank(&to_block, "a15", "", 3);
    assert_eq!((ignored.point(), ignored.mate()), (point("a15"), Some(-2)));
    assert_eq!(rank(&to_block, "a15", "a15", 3).lines, []);
}

#[test]
fn a_single_chosen_move_gets_the_whole_search() {
    assert!(rank(&position(Rule::Renju, "h8 i9 j6"), "i7", "", 1).nodes >= 30_000);
}
