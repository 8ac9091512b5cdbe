//! Who must do what in a game, and the steps by which they do it.

use serde::{Deserialize, Serialize};

use crate::{Color, Move, Point, Zone};

/// A player, whichever colour they hold. `First` starts as Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// The player who lays the first stone.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// First, then second: the order of `seat as usize`.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The opponent's seat.
    pub const fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// Who must act next, and what they must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToAct {
    /// The player who must act.
    pub seat: Seat,
    /// What the rules ask of them.
    pub action: RequiredAction,
}

/// What the rules ask of the seat to act. The [`Step`] of the same name does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequiredAction {
    /// Put down a stone.
    Place {
        /// The stone's colour. In an opening, it may be the opponent's.
        color: Color,
        /// Where the stone may go.
        zone: Zone,
    },
    /// Choose a colour.
    Choose {
        /// Whether [`Step::Defer`] is allowed instead.
        may_defer: bool,
    },
    /// Name the number of fifth moves.
    Name {
        /// The largest number allowed. The smallest is 1.
        max: u8,
    },
    /// Offer one more fifth move.
    Offer {
        /// How many are on offer so far.
        made: u8,
        /// How many must be offered in all.
        total: u8,
    },
    /// Pick one of the fifth moves on offer.
    Pick,
}

/// One thing that a player does in a [`Game`](crate::Game): a move, or a decision in the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// Puts a stone on this point.
    Place(Point),
    /// Gives up the turn.
    Pass,
    /// The seat to act takes this colour, which may be the one that it holds.
    Choose(Color),
    /// Instead of choosing: lays two more stones in Swap2, and offers ten fifth moves in Taraguchi-10.
    Defer,
    /// How many fifth moves Black must offer.
    Name(u8),
    /// Offers this point as a fifth move.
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
