//! What a search is asked for, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tengen_rules::Point;

use crate::{Clock, Level};

/// A search ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// How strongly to play.
    pub level: Level,
    /// The time for this move.
    pub time: Option<Duration>,
    /// The time for the rest of the game. The engine decides how much of it this move deserves.
    pub clock: Option<Clock>,
    /// Counted on the main thread. With one thread and no limit on time, a search is repeatable.
    pub nodes: Option<u64>,
    /// The deepest iteration, in plies.
    pub depth: Option<i32>,
    /// How many threads search.
    pub threads: usize,
    /// How many of the best moves get a line and an exact score.
    pub lines: usize,
    /// Varies the play. `None` turns variety off.
    pub seed: Option<u64>,
}

impl Limits {
    /// One thread, one line and no limit but the level's own.
    pub fn of(level: Level) -> Limits {
        Limits {
            level,
            time: None,
            clock: None,
            nodes: None,
            depth: None,
            threads: 1,
            lines: 1,
            seed: Some(0),
        }
    }

    /// Limits the time for this move.
    pub fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Limits the nodes of the main thread.
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Varies the play by this seed.
    pub fn with_seed(self, seed: u64) -> Limits {
        Limits { seed: Some(seed), ..self }
    }
}

/// One line of play, with its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// A move and the play expected to follow.
    pub moves: Vec<Point>,
    /// For the side to move. The coach's `chance` turns it into a chance of winning.
    pub score: i32,
    /// The most plies to a forced five, negative when it is the opponent's.
    pub mate: Option<i32>,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchResult {
    /// Best first; none once the game is over.
    pub lines: Vec<Variation>,
    /// The last depth that was finished.
    pub depth: i32,
    /// The nodes searched, on all threads.
    pub nodes: u64,
}

impl SearchResult {
    /// The best move. `None` if the game is over, or if Black must pass.
    pub fn point(&self) -> Option<Point> {
        self.lines.first()?.moves.first().copied()
    }

    /// The best line's score for the side to move, or 0 if there is no line.
    pub fn score(&self) -> i32 {
        self.lines.first().map_or(0, |line| line.score)
    }

    /// The best line's [`Variation::mate`].
    pub fn mate(&self) -> Option<i32> {
        self.lines.first()?.mate
    }

    /// A move that was not searched.
    pub(crate) fn unsearched(point: Point, score: i32) -> SearchResult {
        SearchResult {
            lines: vec![Variation { moves: vec![point], score, mate: None }],
            depth: 1,
            nodes: 1,
        }
    }
}
