//! What the store can say of a position and of each of its moves.

use tengen_rules::{Color, Point};

/// What a position or a move is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It is won, whatever the loser does.
    Proved {
        /// Who wins.
        winner: Color,
        /// The length of the line, if that is known all the way to the five.
        plies: Option<i32>,
    },
    /// A search's opinion.
    Scored {
        /// For the side to move.
        score: i32,
        /// The plies to a five that the search saw, negative when it is the opponent's.
        mate: Option<i32>,
        /// How deep it was.
        depth: i32,
    },
}

impl Value {
    /// The winner, if there is a proof.
    pub fn winner(self) -> Option<Color> {
        match self {
            Value::Proved { winner, .. } => Some(winner),
            Value::Scored { .. } => None,
        }
    }

    /// Lower is better for the mover: quick wins, then scores, then slow losses.
    pub(crate) fn rank(self, mover: Color) -> (u8, i32, i32) {
        match self {
            Value::Proved { winner, plies } if winner == mover => (0, plies.unwrap_or(i32::MAX), 0),
            Value::Scored { score, depth, .. } => (1, -score, -depth),
            Value::Proved { plies, .. } => (2, -plies.unwrap_or(0), 0),
        }
    }
}

/// A move with a known result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMove {
    /// Where it goes.
    pub point: Point,
    /// The move itself, and the play that follows.
    pub line: Vec<Point>,
    /// For the side that makes it.
    pub value: Value,
    /// Whether it is a mirror image of an earlier move in the list.
    pub is_twin: bool,
}

/// All that is kept of a position, with its points as they lie there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// A proof, or the score of a search of all the moves with what has been backed up into it.
    pub value: Option<Value>,
    /// Best first.
    pub moves: Vec<KnownMove>,
    /// Against a proved threat, the moves that are not proved to lose. Otherwise it is empty.
    pub defences: Vec<Point>,
}
