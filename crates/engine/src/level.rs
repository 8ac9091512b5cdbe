//! The ten levels, and what each one is allowed to see.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

pub(crate) enum Style {
    /// Judges each move alone.
    OnePly(MistakeRates),
    Search(LevelParams),
}

/// Each is a share of the turns.
#[derive(Clone, Copy)]
pub struct MistakeRates {
    /// It overlooks the opponent's threes.
    pub careless: f32,
    /// It overlooks its own lines, and only reacts to the opponent's.
    pub aimless: f32,
}

#[derive(Clone, Copy)]
pub struct LevelParams {
    /// Whether it judges by the net, rather than by the pattern weights.
    pub has_net: bool,
    pub depth: i32,
    /// The longest run of fours that it finds at the end of a line.
    pub fours: u8,
    /// The most by which it misjudges a position. This also varies its play.
    pub noise: i32,
    pub nodes: u64,
}

impl Level {
    pub const EASY: Level = Level(1);
    pub const MEDIUM: Level = Level(5);
    pub const HARD: Level = Level(10);
    /// It has the opening book too.
    pub(crate) const FIRST_WITH_NET: Level = Level(9);

    /// Weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::EASY.0..=Level::HARD.0).map(Level)
    }

    /// Whether it studies its losses and heeds what it learned.
    pub fn learns(self) -> bool {
        matches!(self.style(false), Style::Search(_))
    }

    pub(crate) fn style(self, is_net_at_hand: bool) -> Style {
        let search = |depth: i32, fours: u8, noise: i32, nodes: u64| {
            Style::Search(LevelParams {
                has_net: is_net_at_hand && self >= Level::FIRST_WITH_NET,
                depth,
                fours,
                noise,
                nodes,
            })
        };
        match self.0 {
            1 => Style::OnePly(MistakeRates { careless: 0.85, aimless: 0.42 }),
            2 => Style::OnePly(MistakeRates { careless: 0.22, aimless: 0.22 }),
            3 => Style::OnePly(MistakeRates { careless: 0.0, aimless: 0.0 }),
            4 => search(1, 2, 55, 1000),
            5 => search(2, 4, 75, 1000),
            6 => search(60, 5, 45, 1350),
            7 => search(60, 8, 25, 4600),
            8 => search(60, 14, 15, 21_000),
            9 => search(60, 50, 10, if is_net_at_hand { 25_000 } else { 110_000 }),
            _ => search(60, 50, 3, u64::MAX),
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
