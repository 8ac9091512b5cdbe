//! Who must do what in a game, and the steps by which they do it.

use serde::{Deserialize, Serialize};

use crate::{Color, Move, Point, Zone};

/// A player, whichever colour they hold. `First` starts as Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub const fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToAct {
    pub side: Side,
    pub action: RequiredAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequiredAction {
    /// In an opening, the stone may be of the opponent's colour.
    Place {
        color: Color,
        zone: Zone,
    },
    Choose {
        may_defer: bool,
    },
    /// The number of fifth moves, from 1.
    Name {
        max: u8,
    },
    Offer {
        made: u8,
        total: u8,
    },
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Place(Point),
    Pass,
    /// The side to act takes this colour, which may be the one that it holds.
    Choose(Color),
    /// Instead of choosing: lays two more stones in Swap2, and offers ten fifth moves in Taraguchi-10.
    Defer,
    /// How many fifth moves Black must offer.
    Name(u8),
    Offer(Point),
    /// Makes one offer the fifth stone. The others leave the board.
    Pick(Point),
}

impl Step {
    /// The move that it adds to the position, if any.
    pub const fn played(self) -> Option<Move> {
        match self {
            Step::Place(point) | Step::Pick(point) => Some(Move::Stone(point)),
            Step::Pass => Some(Move::Pass),
            Step::Choose(_) | Step::Defer | Step::Name(_) | Step::Offer(_) => None,
        }
    }
}

impl From<Move> for Step {
    fn from(played: Move) -> Step {
        played.point().map_or(Step::Pass, Step::Place)
    }
}
