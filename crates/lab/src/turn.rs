//! What one search teaches: its score, and the moves that it thought best.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tengen_engine::{Engine, Limits, SearchResult};
use tengen_rules::{Point, Position};

use crate::{player::NEVER, shard::PackedPoint};

/// The weight of the move that a search ends with.
pub const BEST_WEIGHT: u8 = u8::MAX;
/// What a move earns by being best at the last depth but one.
const RIVAL_WEIGHT: f32 = 64.0;
/// Each depth before that earns this share of the next.
const RIVAL_DECAY: f32 = 0.65;
const MAX_RIVALS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Turn {
    /// Not always the best move, as self-play draws a few at random.
    pub played: PackedPoint,
    pub best: PackedPoint,
    pub score: i32,
    /// The moves that were best at earlier depths, with their weights. They soften the policy's
    /// target, and cost no further search.
    pub rivals: Vec<(PackedPoint, u8)>,
}

impl Turn {
    /// Searches the position. `None` if there is no move to make.
    pub fn search(engine: &mut Engine, position: &Position, limits: &Limits) -> Option<Turn> {
        let mut by_depth: Vec<Point> = Vec::new();
        let mut note = |result: &SearchResult| by_depth.extend(result.point());
        let result = engine.analyse(position, limits, &[], &NEVER, Some(&mut note));
        let best = result.point()?;
        let pack = |point: Point| PackedPoint::of(point, position.rules().size);
        let rivals = rivals(best, &by_depth).into_iter();
        Some(Turn {
            played: pack(best),
            best: pack(best),
            score: result.score(),
            rivals: rivals.map(|(point, weight)| (pack(point), weight)).collect(),
        })
    }
}

fn rivals(best: Point, by_depth: &[Point]) -> Vec<(Point, u8)> {
    let mut rivals: Vec<(Point, u8)> = Vec::new();
    let mut weight = RIVAL_WEIGHT;
    for &point in by_depth.iter().rev() {
        if point != best {
            match rivals.iter_mut().find(|rival| rival.0 == point) {
                Some((_, sum)) => *sum = sum.saturating_add(weight as u8),
                None => rivals.push((point, weight as u8)),
            }
        }
        weight *= RIVAL_DECAY;
    }
    rivals.retain(|&(_, weight)| weight > 0);
    rivals.sort_by_key(|&(_, weight)| Reverse(weight));
    rivals.truncate(MAX_RIVALS);
    rivals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_was_best_at_a_later_depth_weighs_more() {
        let [best, early, late] = ["h8", "i9", "g7"].map(|name| name.parse::<Point>().unwrap());
        let found = rivals(best, &[early, best, late, best]);
        assert_eq!(found.iter().map(|rival| rival.0).collect::<Vec<_>>(), [late, early]);
        assert!(found[0].1 > found[1].1);
        assert_eq!(rivals(best, &[best, best]), []);
    }
}
