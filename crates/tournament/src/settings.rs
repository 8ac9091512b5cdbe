//! What is settled when a tournament is created, and the limits on it.

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The most characters in a title or a name. A host allows fewer in a name.
pub const MAX_TITLE_LENGTH: usize = 60;
/// The most rounds of a Swiss.
pub const MAX_SWISS_ROUNDS: u16 = 30;
/// Long enough to look up from the last game, and to find the next board.
pub const DEFAULT_COUNTDOWN_SECONDS: u16 = 10;
/// The longest countdown to a round.
pub const MAX_COUNTDOWN_SECONDS: u16 = 3600;
/// The most time that one act adds to a clock.
pub const MAX_ADDED_SECONDS: u32 = 3600;
/// The longest log, but for its end. It bounds what a faulty host can make a client keep.
pub const MAX_FACTS: usize = 200_000;

/// How the rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with near scores meet, and no two twice.
    Swiss {
        /// `None` leaves it to the number of players at the start.
        rounds: Option<u16>,
    },
    /// Everybody meets everybody once.
    RoundRobin,
    /// Everybody meets everybody twice, and opens one of the two games.
    DoubleRoundRobin,
}

impl System {
    /// Whether it is a Swiss, of any length.
    pub fn is_swiss(self) -> bool {
        matches!(self, System::Swiss { .. })
    }

    /// How many players may enter, counting those who withdraw.
    pub fn max_entrants(self) -> u16 {
        if self.is_swiss() { 1024 } else { 200 }
    }

    /// The most rounds that so many players can play. A round robin has exactly these.
    pub fn max_rounds(self, players: u16) -> u16 {
        // With an odd number, each has one more round: their bye.
        let cycle = players.saturating_sub(1 - players % 2);
        match self {
            System::Swiss { .. } => cycle.min(MAX_SWISS_ROUNDS),
            System::RoundRobin => cycle,
            System::DoubleRoundRobin => cycle.saturating_mul(2),
        }
    }

    /// The rounds that so many players will play. Unless it is told, a Swiss has one more than a
    /// knockout would need.
    pub fn rounds_for(self, players: u16) -> u16 {
        match self {
            System::Swiss { rounds: Some(rounds) } => rounds,
            System::Swiss { rounds: None } => {
                let knockout = u32::from(players).next_power_of_two().ilog2() as u16;
                self.max_rounds(players).min(knockout + 1)
            }
            System::RoundRobin | System::DoubleRoundRobin => self.max_rounds(players),
        }
    }
}

/// A tournament's own settings. The rules and the clock of its games are its host's business.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What it is called.
    pub title: String,
    /// How its rounds are paired.
    pub system: System,
    /// Whether a round follows the last by itself, or waits for the organiser's word.
    pub is_automatic: bool,
    /// The time from when a round is due until it starts.
    pub countdown_seconds: u16,
    /// Whether players may enter a Swiss by themselves after its start.
    pub allows_late_entry: bool,
}

impl Settings {
    /// A tournament that runs by itself, and takes late entries if it can.
    pub fn new(title: impl Into<String>, system: System) -> Settings {
        Settings {
            title: title.into(),
            system,
            is_automatic: true,
            countdown_seconds: DEFAULT_COUNTDOWN_SECONDS,
            allows_late_entry: true,
        }
    }

    /// Why no tournament can be created with these, if none can.
    pub fn check(&self) -> Result<(), Refusal> {
        if !is_plain_text(&self.title) {
            return Err(Refusal::BadTitle);
        }
        if self.countdown_seconds > MAX_COUNTDOWN_SECONDS {
            return Err(Refusal::BadCountdown);
        }
        match self.system {
            System::Swiss { rounds: Some(rounds) } => check_swiss_rounds(rounds),
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_swiss_rounds(rounds: u16) -> Result<(), Refusal> {
    if (1..=MAX_SWISS_ROUNDS).contains(&rounds) { Ok(()) } else { Err(Refusal::BadRounds) }
}

/// Whether it may be a title or a name: one short line that cannot turn the text beside it round.
pub fn is_plain_text(text: &str) -> bool {
    let is_steering = |c: char| {
        c.is_control()
            || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    !text.trim().is_empty()
        && text.chars().count() <= MAX_TITLE_LENGTH
        && !text.contains(is_steering)
}
