//! What a player does with a turn.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{NotAPoint, Point};

/// A stone or a pass, written `h8` or `pass`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// A stone of the colour to move, on this point.
    Stone(Point),
    /// No stone. Only Renju allows it.
    Pass,
}

impl Move {
    /// Where the stone goes, or `None` for a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Stone(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Stone(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Stone(point) => point.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotAPoint;

    fn from_str(text: &str) -> Result<Move, NotAPoint> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Stone)
        }
    }
}

impl From<Move> for String {
    fn from(played: Move) -> String {
        played.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = NotAPoint;

    fn try_from(text: String) -> Result<Move, NotAPoint> {
        text.parse()
    }
}
