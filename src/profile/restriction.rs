//! The points to which the player last narrowed analysis.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Point, Position, Rule, Size};

/// The points that are excluded in one position, or are the only ones searched there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Restricted {
    rule: Rule,
    size: Size,
    to_move: Color,
    stones: Vec<(Point, Color)>,
    pub excluded: Vec<Point>,
    pub only: Vec<Point>,
}

impl Restricted {
    pub fn new(position: &Position, excluded: Vec<Point>, only: Vec<Point>) -> Restricted {
        Restricted {
            rule: position.rules().rule,
            size: position.rules().size,
            to_move: position.to_move(),
            stones: position.board().stones().collect(),
            excluded,
            only,
        }
    }

    /// Whether this is its position. An edited file may name points that are off the board.
    pub fn applies_to(&self, position: &Position) -> bool {
        let rules = position.rules();
        (self.rule, self.size, self.to_move) == (rules.rule, rules.size, position.to_move())
            && position.board().stones().eq(self.stones.iter().copied())
            && self.excluded.iter().chain(&self.only).all(|&point| self.size.contains(point))
    }
}
