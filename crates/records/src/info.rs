//! Who played a game, when, on what terms, and how it ended.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Opening, Outcome, Reason};

use crate::Property;

/// The details of a game. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    /// The name of Black's player.
    pub black: String,
    /// The name of White's player.
    pub white: String,
    /// The result that the record states. [`Record::result`](crate::Record::result) also looks at
    /// the stones.
    pub result: Option<GameResult>,
    /// The date as it was written; see [`Info::sortable_date`].
    pub date: String,
    /// The tournament or match.
    pub event: String,
    /// The round within the event.
    pub round: String,
    /// The opening rule.
    pub opening: Option<Opening>,
    /// The time control.
    pub time: Option<TimeControl>,
    /// Ranks, place, copyright and the like, under their SGF names.
    pub other: Vec<Property>,
}

impl Info {
    /// `YYYY-MM-DD`, with `00` for a month or day that is missing or could be either way round.
    pub fn sortable_date(&self) -> Option<String> {
        let mut runs = self.date.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let runs: [&str; 3] = [(); 3].map(|()| runs.next().unwrap_or(""));
        let number = |run: &str| run.parse::<u32>().unwrap_or(0);
        let [first, second, third] = runs.map(number);
        let words = self.date.to_ascii_lowercase();
        let named = (1..).zip(MONTHS).find(|(_, name)| words.contains(name)).map(|found| found.0);
        let (year, month, day) = match (runs.map(str::len), named) {
            ([8, ..], _) => (first / 10_000, first / 100 % 100, first % 100),
            ([4, ..], Some(month)) => (first, month, second),
            ([4, ..], None) => (first, second, third),
            ([_, 4, _], Some(month)) => (second, month, first),
            ([_, 4, _], None) => (second, first, 0),
            // Only the slash and the dash are written month first anywhere.
            ([_, _, 4], _) if first > 12 || first == second || self.date.contains('.') => {
                (third, second, first)
            }
            ([_, _, 4], _) if second > 12 => (third, first, second),
            ([_, _, 4], _) => (third, 0, 0),
            _ => return None,
        };
        let month = if month <= 12 { month } else { 0 };
        let day = if month > 0 && day <= 31 { day } else { 0 };
        (year > 0).then(|| format!("{year:04}-{month:02}-{day:02}"))
    }
}

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A game's result, as records state it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// `None` is a draw.
    pub winner: Option<Color>,
    /// How the game ended.
    pub how: Ending,
}

impl GameResult {
    /// A draw.
    pub const DRAW: GameResult = GameResult { winner: None, how: Ending::Played };

    /// A win for this colour.
    pub const fn win(winner: Color, how: Ending) -> GameResult {
        GameResult { winner: Some(winner), how }
    }
}

/// The ways of ending a game that records tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// By a five, a foul or a draw, or in a way that the record does not tell.
    #[default]
    Played,
    /// The loser resigned.
    Resigned,
    /// The loser's clock ran out.
    Time,
    /// The loser left, or was disqualified.
    Forfeit,
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, reason }: Outcome) -> GameResult {
        let how = match reason {
            Reason::Resigned => Ending::Resigned,
            Reason::Time => Ending::Time,
            Reason::Left => Ending::Forfeit,
            _ => Ending::Played,
        };
        winner.map_or(GameResult::DRAW, |winner| GameResult::win(winner, how))
    }
}

/// The time that each player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// The time on the clock at the start.
    pub main_seconds: u32,
    /// The time added for each move.
    pub increment_seconds: u32,
}
