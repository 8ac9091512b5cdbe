//! The coach, through its public functions.

#![allow(clippy::unwrap_used)]

mod analysis;
mod exercises;
mod openings;
mod passing;
mod patterns;
mod progress;
mod review;
mod stored_reviews;

use std::sync::atomic::AtomicBool;

use tengen_coach::{MoveList, Review, Reviewer};
use tengen_engine::SolverLimits;
use tengen_rules::{Point, Position, Rule, Rules};
use tengen_text::{Language, Phrase};

static NEVER: AtomicBool = AtomicBool::new(false);
const EFFORT: SolverLimits = SolverLimits { time: None, nodes: Some(60_000) };

fn position(rule: Rule, text: &str) -> Position {
    Position::parse(Rules { rule, ..Rules::default() }, text).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn english(phrase: impl Into<Phrase>) -> String {
    Language::English.say(phrase)
}

fn review_of(set_up: &str, moves: &str) -> Review {
    let mut game = position(Rule::Freestyle, set_up);
    for name in moves.split(' ') {
        game.play(point(name)).unwrap();
    }
    Reviewer::new(EFFORT).review(&MoveList::of(game), &NEVER, &mut drop).unwrap()
}
