//! The engine from outside, checked by the referee.

#![allow(clippy::unwrap_used)]

mod chosen;
mod learning;
mod openings;
mod play;
mod proofs;
mod slow;

use std::sync::atomic::AtomicBool;

use tengen_engine::{Engine, Level, Limits, SearchResult};
use tengen_rules::{Point, Position, Rule, Rules};

static NEVER: AtomicBool = AtomicBool::new(false);

fn position(rule: Rule, text: &str) -> Position {
    Position::parse(Rules { rule, ..Rules::default() }, text).unwrap()
}

fn limits(level: u8, nodes: u64) -> Limits {
    Limits::of(Level::try_from(level).unwrap()).with_nodes(nodes)
}

fn choose(position: &Position, level: u8, nodes: u64, seed: u64) -> SearchResult {
    Engine::new(1 << 18).think(position, &limits(level, nodes).with_seed(seed), &NEVER)
}

fn point(name: &str) -> Option<Point> {
    Some(name.parse().unwrap())
}

fn after(start: &Position, line: &[Point]) -> Position {
    let mut end = start.clone();
    for &point in line {
        end.play(point).unwrap();
    }
    end
}
