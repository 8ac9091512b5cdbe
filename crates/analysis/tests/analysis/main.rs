//! The store, its file, its thread and its jobs.

#![allow(clippy::unwrap_used)]

mod files;
mod jobs;
mod proofs;
mod scores;

use tengen_analysis::{Finding, ScoredLine, Store, Trail, Value};
use tengen_rules::{Color, Point, Position, Rule, Rules};

/// Black is to move, and has an open three.
const OPEN_THREE: &str = "h8 a1 i8 a3 j8 a5";

fn under(rule: Rule, moves: &str) -> Trail {
    Trail::from(Position::parse(Rules { rule, ..Rules::default() }, moves).unwrap())
}

fn trail(moves: &str) -> Trail {
    under(Rule::Freestyle, moves)
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn line(moves: &str, score: i32, depth: i32) -> ScoredLine {
    ScoredLine { moves: points(moves), score, mate: None, depth }
}

fn search(moves: &str, score: i32, depth: i32) -> Finding {
    Finding::Search(vec![line(moves, score, depth)])
}

fn proved_move(winner: Color, moves: &str) -> Finding {
    Finding::ProvedMove { winner, line: points(moves) }
}

fn scored(score: i32, depth: i32) -> Option<Value> {
    Some(Value::Scored { score, mate: None, depth })
}

fn value(store: &Store, moves: &str) -> Option<Value> {
    store.value(trail(moves).position()).unwrap()
}

fn winner(store: &Store, moves: &str) -> Option<Color> {
    store.winner(&trail(moves)).unwrap()
}
