//! The kinds of clock.

use std::{str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

const MAX_SECONDS: u32 = 24 * 3600;

/// How much time each player has. As text it is `MINUTES`, `MINUTES+SECONDS` or `SECONDS/move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeControl {
    /// One allowance for the whole game.
    SuddenDeath {
        /// Each player's time.
        seconds: u32,
    },
    /// An allowance that grows with each move.
    Increment {
        /// Each player's time at the start.
        seconds: u32,
        /// The seconds added after each move.
        increment: u32,
    },
    /// An allowance for each move. What a move does not use is lost.
    PerMove {
        /// The time for one move.
        seconds: u32,
    },
}

impl TimeControl {
    /// The seconds that each player starts with.
    pub fn seconds(self) -> u32 {
        let (TimeControl::SuddenDeath { seconds }
        | TimeControl::Increment { seconds, .. }
        | TimeControl::PerMove { seconds }) = self;
        seconds
    }

    /// What a player gets for each move.
    pub fn gain(self) -> Duration {
        Duration::from_secs(match self {
            TimeControl::SuddenDeath { .. } => 0,
            TimeControl::Increment { increment: seconds, .. }
            | TimeControl::PerMove { seconds } => seconds.into(),
        })
    }

    /// Whether it starts with at least a second, and neither that nor its gain is over a day.
    pub fn is_valid(self) -> bool {
        (1..=MAX_SECONDS).contains(&self.seconds()) && self.gain().as_secs() <= MAX_SECONDS.into()
    }

    /// The milliseconds that each player starts with.
    pub fn start_ms(self) -> u32 {
        self.seconds().saturating_mul(1000)
    }

    /// The milliseconds on the clock of a player who has moved with `left_ms` to spare.
    pub fn after_move(self, left_ms: u32) -> u32 {
        match self {
            TimeControl::SuddenDeath { .. } => left_ms,
            TimeControl::Increment { increment, .. } => {
                left_ms.saturating_add(increment.saturating_mul(1000))
            }
            TimeControl::PerMove { .. } => self.start_ms(),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, &'static str> {
        let number = |text: &str| text.trim().parse::<u32>().ok();
        let minutes = |text: &str| number(text)?.checked_mul(60);
        let control = match (text.strip_suffix("/move"), text.split_once('+')) {
            (Some(seconds), _) => number(seconds).map(|seconds| TimeControl::PerMove { seconds }),
            (None, Some((main, increment))) => minutes(main)
                .zip(number(increment))
                .map(|(seconds, increment)| TimeControl::Increment { seconds, increment }),
            (None, None) => minutes(text).map(|seconds| TimeControl::SuddenDeath { seconds }),
        };
        control
            .filter(|control| control.is_valid())
            .ok_or("a clock is MINUTES, MINUTES+SECONDS or SECONDS/move, up to a day")
    }
}
