//! What players and the terms of a game are called, in the window, the commands and exports alike.

use tengen_engine::Level;
use tengen_rules::{Opening, Rules, Seat, Size};
use tengen_text::{Phrase, phrase};

use crate::protocol::{
    Participant, Terms,
    TimeControl::{self, Increment, PerMove, SuddenDeath},
};

pub fn seat_name(seat: Seat) -> Phrase {
    if seat == Seat::First { phrase!("player-first") } else { phrase!("player-second") }
}

pub fn level_name(level: Level) -> Phrase {
    match level {
        Level::EASY => phrase!("level-easy"),
        Level::MEDIUM => phrase!("level-medium"),
        Level::HARD => phrase!("level-hard"),
        _ => phrase!("level-number", level = u8::from(level)),
    }
}

pub fn participant_name(participant: &Participant) -> Phrase {
    match participant {
        Participant::Named(name) => phrase!("player-name", name = name.as_str()),
        Participant::Ai(ai) => phrase!("ai-name", level = level_name(ai.level)),
        Participant::Engine(engine) => phrase!("player-name", name = engine.name.as_str()),
        Participant::Local => phrase!("you"),
    }
}

pub fn size_name(size: Size) -> Phrase {
    phrase!("board-size", lines = size.lines())
}

/// The rule and the size.
pub fn rules_name(rules: Rules) -> Phrase {
    phrase!("pair", first = phrase!(rules.rule), second = size_name(rules.size))
}

/// The rule, the size and any opening rule.
pub fn full_rules_name(rules: Rules) -> Phrase {
    match rules.opening {
        Opening::Free => rules_name(rules),
        opening => phrase!("pair", first = rules_name(rules), second = phrase!(opening)),
    }
}

/// The clock, and whether ratings are at stake.
pub fn stakes(terms: Terms) -> Phrase {
    let rated = if terms.rated { phrase!("rated") } else { phrase!("unrated") };
    phrase!("pair", first = clock_name(terms.clock), second = rated)
}

/// The rule, the size, any opening rule, and the stakes.
pub fn terms_name(terms: Terms) -> Phrase {
    phrase!("pair", first = full_rules_name(terms.rules), second = stakes(terms))
}

/// A time control in a few words.
pub fn clock_name(clock: Option<TimeControl>) -> Phrase {
    match clock {
        None => phrase!("clock-name-none"),
        Some(SuddenDeath { seconds }) => {
            phrase!("clock-name-total", time = clock_face(seconds.into()))
        }
        Some(Increment { seconds, increment }) => {
            phrase!("clock-name-bonus", time = clock_face(seconds.into()), seconds = increment)
        }
        Some(PerMove { seconds }) => phrase!("clock-name-per-move", seconds = seconds),
    }
}

/// A time as `m:ss`, or `h:mm:ss` from an hour up.
pub fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The local day of a moment, which is given in seconds since 1970.
pub fn local_date(seconds: i64) -> Option<String> {
    format_local(seconds, "%Y-%m-%d")
}

/// A moment, given in seconds since 1970, by the local clock.
pub fn local_time(seconds: i64) -> Option<String> {
    format_local(seconds, "%Y-%m-%d %H:%M")
}

fn format_local(seconds: i64, format: &str) -> Option<String> {
    let moment = jiff::Timestamp::from_second(seconds).ok()?;
    let time = jiff::ZonedDateTime::new(moment, jiff::tz::TimeZone::system());
    Some(time.strftime(format).to_string())
}
