//! Why a move or a step is refused.

use serde::{Deserialize, Serialize};

use crate::{Foul, Point, Zone};

/// Why a move or a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The point lies outside the board.
    OffBoard(Point),
    /// A stone is already there.
    Occupied(Point),
    /// The first stone belongs on this point.
    MustOpenAt(Point),
    /// The move is a foul, and the rules refuse fouls.
    Forbidden(Point, Foul),
    /// The opening wants the stone in this zone.
    OutOfZone(Point, Zone),
    /// Only Renju has passes.
    NoPassing,
    /// In the first three moves, or in the opening.
    EarlyPass,
    /// The required action is another kind of step.
    WrongStep,
    /// The number of fifth moves lies outside 1 to `max`.
    BadCount {
        /// The largest number that the opening allows.
        #[serde(rename = "most")]
        max: u8,
    },
    /// This fifth move is already on offer.
    AlreadyOffered(Point),
    /// The new offer, and the earlier one that is the same by symmetry.
    SymmetricOffer(Point, Point),
    /// The picked point is not one of the offers.
    NotOffered(Point),
}
