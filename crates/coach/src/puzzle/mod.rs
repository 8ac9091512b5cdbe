//! Puzzles: those that ship, and those made of a player's own slips.

mod find;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Position, Rule, Rules, Size};
use tengen_text::{Phrase, phrase};

use crate::{
    Exercise, Goal, Judged, Means, Verdict,
    position::{likeness, set_up_text},
};

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/puzzles.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).expect("a test reads every puzzle")).collect()
});

/// A player's own missed win may be longer, since they have been shown it.
const LONGEST_OWN_LINE: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    Fours,
    Threats,
    /// One move alone stops the opponent's forced win.
    Defence,
    /// White wins by a four that Black may not block.
    Foul,
}

impl Theme {
    pub const ALL: &[Theme] = &[Theme::Fours, Theme::Threats, Theme::Defence, Theme::Foul];

    fn of(means: Means) -> Theme {
        match means {
            Means::Five | Means::Fours => Theme::Fours,
            Means::Foul => Theme::Foul,
            Means::Threats => Theme::Threats,
        }
    }
}

impl From<Theme> for Phrase {
    fn from(theme: Theme) -> Phrase {
        match theme {
            Theme::Fours => phrase!("puzzles-fours"),
            Theme::Threats => phrase!("puzzles-threats"),
            Theme::Defence => phrase!("puzzles-defence"),
            Theme::Foul => phrase!("puzzles-foul"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    pub theme: Theme,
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
    pub(crate) fn of_slip(slip: &Judged) -> Option<Puzzle> {
        let theme = match slip.misses {
            Some(means) if slip.better.len() <= LONGEST_OWN_LINE => Theme::of(means),
            None if slip.verdict >= Some(Verdict::Mistake)
                && slip.is_defence_proved
                && slip.allows.is_some() =>
            {
                Theme::Defence
            }
            _ => return None,
        };
        Some(Puzzle::at(&slip.before, theme, *slip.better.first()?))
    }

    fn at(position: &Position, theme: Theme, key: Point) -> Puzzle {
        let Rules { rule, size, .. } = position.rules();
        Puzzle { theme, rating: None, rule, size, position: set_up_text(position), key }
    }

    /// `None` if a stored one makes no sense.
    pub fn exercise(&self) -> Option<Exercise> {
        let rules = Rules { rule: self.rule, size: self.size, ..Rules::default() };
        let position =
            Position::parse(rules, &self.position).ok().filter(|it| it.check(self.key).is_ok())?;
        let goal = if self.theme == Theme::Defence { Goal::Defend } else { Goal::Win };
        Some(Exercise { position, goal, key: self.key })
    }

    /// Twins by a turn, a mirror, a shift or a change of colours share it.
    pub fn likeness(&self) -> String {
        self.exercise().map(|exercise| likeness(&exercise.position)).unwrap_or_default()
    }
}
