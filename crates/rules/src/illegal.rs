//! Why a move or a step is refused.

use serde::{Deserialize, Serialize};

use crate::{Foul, Point, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IllegalMove {
    GameOver,
    OffBoard(Point),
    Occupied(Point),
    /// The first stone belongs on this point.
    MustOpenAt(Point),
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
        #[serde(rename = "most")]
        max: u8,
    },
    AlreadyOffered(Point),
    /// The new offer, and the earlier one that is the same by symmetry.
    SymmetricOffer(Point, Point),
    NotOffered(Point),
}
