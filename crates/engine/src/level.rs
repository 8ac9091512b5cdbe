//! The ten levels, and what each one is allowed to see.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tengen_rules::Rule;

/// How strongly the engine plays, from 1 to 10.
///
/// ```
/// use tengen_engine::Level;
///
/// let level: Level = "7".parse().unwrap();
/// assert!(Level::MEDIUM < level && level < Level::HARD);
/// assert_eq!(Level::all().count(), 10);
/// assert!(Level::try_from(11_u8).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

pub(crate) enum Style {
    /// Judges each move alone.
    OnePly(MistakeRates),
    Search(LevelParams),
}

/// The share of its turns on which a one-ply player makes each kind of mistake.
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
    /// Level 1, which plays like a beginner and does not search.
    pub const EASY: Level = Level(1);
    /// Level 5, which searches two plies deep.
    pub const MEDIUM: Level = Level(5);
    /// Level 10, the engine's full strength.
    pub const HARD: Level = Level(10);
    /// The lowest level that searches.
    pub(crate) const FIRST_TO_SEARCH: Level = Level(4);
    /// The lowest level that uses the network and the opening book.
    pub(crate) const FIRST_WITH_NET: Level = Level(9);

    /// All ten levels, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::EASY.0..=Level::HARD.0).map(Level)
    }

    /// Whether it learns from its losses. The levels that do not search do not.
    pub fn learns(self) -> bool {
        matches!(self.style(false), Style::Search(_))
    }

    /// Whether it judges by the network, if there is one. In Caro level 9 is measured by the patterns.
    pub(crate) fn wants_net(self, rule: Rule) -> bool {
        self == Level::HARD || (self >= Level::FIRST_WITH_NET && !rule.caps_spoil_five())
    }

    pub(crate) fn style(self, has_net: bool) -> Style {
        let search = |depth: i32, fours: u8, noise: i32, nodes: u64| {
            Style::Search(LevelParams { has_net, depth, fours, noise, nodes })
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
            9 => search(60, 50, 10, if has_net { 8500 } else { 110_000 }),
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
