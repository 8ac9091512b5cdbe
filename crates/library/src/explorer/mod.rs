//! What was played from a position, however it is turned and however it was reached.

mod key;
mod tree;

pub(crate) use key::{Code, Key, Stones};
pub use tree::{Branch, TreeIndex};

use tengen_records::GameResult;
use tengen_rules::{Color, Move, Point};

/// Games, or a tree's lines. Those with no known result count in `total` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub total: u32,
    pub black_wins: u32,
    pub draws: u32,
    pub white_wins: u32,
}

impl Tally {
    /// How many have no known result.
    pub fn unknown(self) -> u32 {
        self.total.saturating_sub(self.black_wins + self.draws + self.white_wins)
    }

    pub(crate) fn add(&mut self, score: Score, count: u32) {
        self.total += count;
        match score {
            Score::Unknown => {}
            Score::BlackWins => self.black_wins += count,
            Score::Draw => self.draws += count,
            Score::WhiteWins => self.white_wins += count,
        }
    }
}

/// Who won. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Unknown = 0,
    BlackWins = 1,
    Draw = 2,
    WhiteWins = 3,
}

impl Score {
    pub const ALL: [Score; 4] = [Score::Unknown, Score::BlackWins, Score::Draw, Score::WhiteWins];
}

impl From<Option<GameResult>> for Score {
    fn from(result: Option<GameResult>) -> Score {
        match result.map(|result| result.winner) {
            None => Score::Unknown,
            Some(Some(Color::Black)) => Score::BlackWins,
            Some(None) => Score::Draw,
            Some(Some(Color::White)) => Score::WhiteWins,
        }
    }
}

/// A move on the asker's board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextMove {
    pub played: Move,
    /// The other points that the position's own symmetry makes the same move.
    pub twins: Vec<Point>,
    pub tally: Tally,
}
