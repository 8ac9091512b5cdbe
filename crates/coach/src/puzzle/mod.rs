//! Puzzles: those that ship, and those made of a player's own mistakes.

mod find;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Position, Rule, Rules, Size};
use tengen_text::{Phrase, phrase};

use crate::{
    Exercise, Goal, MoveVerdict, ReviewedMove, WinKind,
    position::{canonical_key, set_up_text},
};

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/puzzles.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).expect("a test reads every puzzle")).collect()
});

/// A player's own missed win may be longer, since they have been shown it.
const MAX_OWN_LINE_MOVES: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    Fours,
    Threats,
    /// One move alone stops the opponent's forced win.
    Defence,
    /// White wins by a four that Black may not block.
    Foul,
}

impl PuzzleTheme {
    pub const ALL: &[PuzzleTheme] =
        &[PuzzleTheme::Fours, PuzzleTheme::Threats, PuzzleTheme::Defence, PuzzleTheme::Foul];

    fn of(kind: WinKind) -> PuzzleTheme {
        match kind {
            WinKind::Five | WinKind::Fours => PuzzleTheme::Fours,
            WinKind::Foul => PuzzleTheme::Foul,
            WinKind::Threats => PuzzleTheme::Threats,
        }
    }
}

impl From<PuzzleTheme> for Phrase {
    fn from(theme: PuzzleTheme) -> Phrase {
        match theme {
            PuzzleTheme::Fours => phrase!("puzzles-fours"),
            PuzzleTheme::Threats => phrase!("puzzles-threats"),
            PuzzleTheme::Defence => phrase!("puzzles-defence"),
            PuzzleTheme::Foul => phrase!("puzzles-foul"),
        }
    }
}

/// Which puzzles are wanted. `None` allows any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub theme: Option<PuzzleTheme>,
    pub rule: Option<Rule>,
}

impl PuzzleFilter {
    /// The shipped puzzles that it allows.
    pub fn shipped(self) -> impl Iterator<Item = &'static Puzzle> {
        Puzzle::shipped().iter().filter(move |puzzle| {
            self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.rule.is_none_or(|rule| rule == puzzle.rule)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    pub theme: PuzzleTheme,
    /// `None` for one from the player's own games.
    pub rating: Option<u16>,
    pub rule: Rule,
    pub size: Size,
    /// A set-up, as `Position::parse` reads it.
    pub position: String,
    /// A right first move.
    pub key: Point,
}

impl Puzzle {
    pub fn shipped() -> &'static [Puzzle] {
        &SHIPPED
    }

    /// From a missed win, or from a blunder that gave the opponent one.
    pub(crate) fn from_mistake(mistake: &ReviewedMove) -> Option<Puzzle> {
        let theme = match mistake.misses {
            Some(kind) if mistake.better.len() <= MAX_OWN_LINE_MOVES => PuzzleTheme::of(kind),
            None if mistake.verdict >= Some(MoveVerdict::Mistake)
                && mistake.is_defence_proved
                && mistake.allows.is_some() =>
            {
                PuzzleTheme::Defence
            }
            _ => return None,
        };
        Some(Puzzle::at(&mistake.before, theme, *mistake.better.first()?))
    }

    fn at(position: &Position, theme: PuzzleTheme, key: Point) -> Puzzle {
        let Rules { rule, size, .. } = position.rules();
        Puzzle { theme, rating: None, rule, size, position: set_up_text(position), key }
    }

    /// `None` if a stored one makes no sense.
    pub fn exercise(&self) -> Option<Exercise> {
        let rules = Rules { rule: self.rule, size: self.size, ..Rules::default() };
        let position =
            Position::parse(rules, &self.position).ok().filter(|it| it.check(self.key).is_ok())?;
        let goal = if self.theme == PuzzleTheme::Defence { Goal::Defend } else { Goal::Win };
        Some(Exercise { position, goal, key: self.key })
    }

    /// Twins by a turn, a mirror, a shift or a change of colours share it.
    pub fn canonical_key(&self) -> String {
        self.exercise().map(|exercise| canonical_key(&exercise.position)).unwrap_or_default()
    }
}
