//! The ten levels, and what each one is allowed to see.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

pub(crate) enum Style {
    /// Judges each move alone, and fails to notice this share of the opponent's threes.
    Glance {
        carelessness: f32,
    },
    Search(Sight),
}

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub depth: i32,
    /// The longest run of fours that it finds.
    pub fours: i32,
    /// The most by which it misjudges a position, in thousandths of its tension. This also varies
    /// its play, and does so without absurd moves in the opening, where little is at stake.
    pub noise: i32,
}

impl Level {
    pub const EASY: Level = Level(1);
    pub const MEDIUM: Level = Level(5);
    pub const HARD: Level = Level(10);

    pub(crate) fn style(self) -> Style {
        let search =
            |depth: i32, fours: i32, noise: i32| Style::Search(Sight { depth, fours, noise });
        match self.0 {
            1 => Style::Glance { carelessness: 0.4 },
            2 => Style::Glance { carelessness: 0.15 },
            3 => Style::Glance { carelessness: 0.0 },
            4 => search(1, 2, 40),
            5 => search(2, 3, 40),
            6 => search(3, 5, 30),
            7 => search(5, 8, 20),
            8 => search(7, 12, 12),
            9 => search(9, 20, 6),
            _ => search(60, 50, 0),
        }
    }
}

/// A level outside 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLevel;

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level is a number from 1 to 10")
    }
}

impl std::error::Error for UnknownLevel {}

impl TryFrom<u8> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u8) -> Result<Level, UnknownLevel> {
        (1..=10).contains(&number).then_some(Level(number)).ok_or(UnknownLevel)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        text.parse::<u8>().map_err(|_| UnknownLevel)?.try_into()
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
