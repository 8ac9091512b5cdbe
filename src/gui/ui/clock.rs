//! Choosing a clock, naming one, and writing the time.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_text::{Language, Phrase, phrase};

use super::widgets::{grid, legend, stepper};
use crate::protocol::TimeControl::{self, Increment, PerMove, SuddenDeath};

const MINUTES: [u32; 13] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 135];
const SECONDS: [u32; 10] = [1, 2, 3, 5, 10, 15, 20, 30, 60, 120];
/// In less, the names of the four kinds run together.
const WIDTH_FOR_ONE_ROW: f32 = 280.0;

/// The controls that choose a time control, or none.
pub fn edit(ui: &mut Ui, language: Language, clock: &mut Option<TimeControl>) {
    legend(ui, language.say(phrase!("clock")));
    let kinds = [
        (None, phrase!("clock-none")),
        (Some(SuddenDeath { seconds: 600 }), phrase!("clock-total")),
        (Some(Increment { seconds: 300, increment: 3 }), phrase!("clock-bonus")),
        (Some(PerMove { seconds: 30 }), phrase!("clock-per-move")),
    ];
    let kind = |clock: Option<TimeControl>| clock.as_ref().map(std::mem::discriminant);
    let chosen = *clock;
    let columns = if ui.available_width() < WIDTH_FOR_ONE_ROW { 2 } else { kinds.len() };
    grid(
        ui,
        clock,
        &kinds.map(|(usual, name)| {
            (if kind(usual) == kind(chosen) { chosen } else { usual }, language.say(name))
        }),
        columns,
    );
    let mut step = |name: Phrase, seconds: &mut u32, offered: &[u32]| {
        let names = [phrase!("think-less"), phrase!("think-more")].map(|name| language.say(name));
        let next = match stepper(ui, language.say(name), face((*seconds).into()), names) {
            1 => offered.iter().find(|time| *time > seconds),
            -1 => offered.iter().rfind(|time| *time < seconds),
            _ => None,
        };
        *seconds = next.copied().unwrap_or(*seconds);
    };
    let main = MINUTES.map(|minutes| minutes * 60);
    match clock {
        None => {}
        Some(SuddenDeath { seconds }) => step(phrase!("clock-each-player"), seconds, &main),
        Some(PerMove { seconds }) => step(phrase!("clock-each-move"), seconds, &SECONDS[3..]),
        Some(Increment { seconds, increment }) => {
            step(phrase!("clock-each-player"), seconds, &main);
            step(phrase!("clock-added"), increment, &SECONDS);
        }
    }
}

/// A time control in a few words.
pub fn name(clock: Option<TimeControl>) -> Phrase {
    match clock {
        None => phrase!("clock-name-none"),
        Some(SuddenDeath { seconds }) => phrase!("clock-name-total", time = face(seconds.into())),
        Some(Increment { seconds, increment }) => {
            phrase!("clock-name-bonus", time = face(seconds.into()), seconds = increment)
        }
        Some(PerMove { seconds }) => phrase!("clock-name-per-move", seconds = seconds),
    }
}

/// A time as `m:ss`, or `h:mm:ss` from an hour up.
pub fn face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A moment, given in seconds since 1970, by the local clock.
pub fn local_time(seconds: i64) -> Option<String> {
    let time = jiff::ZonedDateTime::new(
        jiff::Timestamp::from_second(seconds).ok()?,
        jiff::tz::TimeZone::system(),
    );
    Some(time.strftime("%Y-%m-%d %H:%M").to_string())
}
