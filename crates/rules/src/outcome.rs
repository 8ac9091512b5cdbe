//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::{Color, Foul, Point};

/// Who won a game, and why it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw, an aborted game or a double forfeit.
    pub winner: Option<Color>,
    /// What ended the game.
    pub reason: Reason,
}

/// What ended a game. The stones decide some of these, and the host the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// A five, with the two ends of the winning line.
    Five(Point, Point),
    /// Black committed this foul on this point.
    Foul(Point, Foul),
    /// No empty point is left.
    Full,
    /// Every empty point is forbidden to Black, and White has no room for five.
    NoLegalMove,
    /// The loser resigned.
    Resigned,
    /// The loser left the game.
    Left,
    /// The loser's clock ran out.
    Time,
    /// The players agreed to a draw.
    Agreed,
    /// It was adjourned, and never resumed.
    Expired,
    /// Two passes in succession.
    Passes,
    /// It was called off before both players had acted. It has no winner, and is no draw.
    Aborted,
    /// A tournament's organiser has given the result.
    Adjudicated,
    /// Both players of a tournament game have forfeited it. It has no winner, and is no draw.
    DoubleForfeit,
}

impl Outcome {
    /// A win for this colour.
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    /// An outcome with no winner.
    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}
