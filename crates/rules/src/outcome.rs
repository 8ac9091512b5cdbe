//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::{Color, Foul, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The two ends of the winning line.
    Five(Point, Point),
    Foul(Point, Foul),
    Full,
    /// Every empty point is forbidden to Black, and White has no room for five.
    NoLegalMove,
    Resigned,
    Left,
    /// The loser's clock ran out.
    Time,
    Agreed,
    /// It was adjourned, and never resumed.
    Expired,
    /// Two passes in succession.
    Passes,
    /// It was called off before both players had acted. It has no winner, and is no draw.
    Aborted,
}

impl Outcome {
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}
