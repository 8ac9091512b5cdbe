//! How much of a game clock one move may take.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{cell::Cell, search::RootResult};

/// A player's game clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The time left for the rest of the game.
    pub left: Duration,
    /// Added after each move.
    pub increment: Duration,
}

/// Games between strong players are mostly decided within so many more moves each.
const MOVES_TO_PLAN_FOR: u32 = 18;

/// Decides between depths whether to go on. A doubtful position gets more time than a clear one.
pub struct TimeManager {
    optimum: Duration,
    best_and_score: Option<(Cell, i32)>,
    instability: f32,
}

impl TimeManager {
    pub fn new(clock: Clock, vacancies: usize) -> TimeManager {
        let moves = MOVES_TO_PLAN_FOR.min(vacancies as u32 / 2 + 1);
        TimeManager {
            optimum: (clock.left / moves).saturating_add(clock.increment / 4 * 3),
            best_and_score: None,
            instability: 0.0,
        }
    }

    /// The time at which the search is cut off, however doubtful it is.
    pub fn maximum(&self, clock: Clock) -> Duration {
        self.optimum.saturating_mul(3).min(clock.left / 2)
    }

    pub fn should_continue(&mut self, result: &RootResult, elapsed: Duration) -> bool {
        let best = &result.moves[0];
        let (cell, score) =
            self.best_and_score.replace((best.cell, best.score)).unwrap_or((best.cell, best.score));
        let fall = (score - best.score).clamp(0, 100) as f32 / 100.0;
        self.instability = self.instability * 0.6 + f32::from(cell != best.cell) * 0.6 + fall;
        // The next depth takes about as long again as all before it.
        let share = 0.55 * (1.0 + self.instability) * (1.5 - result.best_move_node_share());
        elapsed.as_secs_f32() < self.optimum.as_secs_f32() * share
    }
}
