//! What was played from a position, however it is turned and however it was reached.

mod key;
mod survey;
mod tree;

pub(crate) use key::{Code, Key, Stones};
pub use survey::{Survey, Twin};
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

    pub(crate) fn add(&mut self, score: GameScore, count: u32) {
        self.total += count;
        match score {
            GameScore::Unknown => {}
            GameScore::BlackWins => self.black_wins += count,
            GameScore::Draw => self.draws += count,
            GameScore::WhiteWins => self.white_wins += count,
        }
    }
}

/// Who won. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameScore {
    Unknown = 0,
    BlackWins = 1,
    Draw = 2,
    WhiteWins = 3,
}

impl GameScore {
    pub const ALL: [GameScore; 4] =
        [GameScore::Unknown, GameScore::BlackWins, GameScore::Draw, GameScore::WhiteWins];
}

impl From<Option<GameResult>> for GameScore {
    fn from(result: Option<GameResult>) -> GameScore {
        match result.map(|result| result.winner) {
            None => GameScore::Unknown,
            Some(Some(Color::Black)) => GameScore::BlackWins,
            Some(None) => GameScore::Draw,
            Some(Some(Color::White)) => GameScore::WhiteWins,
        }
    }
}

/// A move on the caller's board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextMove {
    pub played: Move,
    /// The other points that the position's own symmetry makes the same move.
    pub twins: Vec<Point>,
    pub tally: Tally,
}
