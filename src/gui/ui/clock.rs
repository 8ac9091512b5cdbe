//! Choosing a clock, naming one, and writing the time.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_text::{Language, Phrase, phrase};

use super::widgets::{grid, legend, stepper};
use crate::protocol::TimeControl::{self, Increment, PerMove, SuddenDeath};
pub use crate::wording::{clock_face as face, clock_name as name, local_time};

/// From here down a running clock turns red.
pub const SHORT_SECONDS: u64 = 10;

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
        *seconds = step_time(ui, language, name, *seconds, offered);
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

/// Steps through the times that are `offered`, in seconds. Returns the one after any click.
pub fn step_time(
    ui: &mut Ui,
    language: Language,
    name: Phrase,
    seconds: u32,
    offered: &[u32],
) -> u32 {
    let names = [phrase!("think-less"), phrase!("think-more")].map(|name| language.say(name));
    let next = match stepper(ui, language.say(name), face(seconds.into()), names) {
        1 => offered.iter().find(|&&time| time > seconds),
        -1 => offered.iter().rfind(|&&time| time < seconds),
        _ => None,
    };
    next.copied().unwrap_or(seconds)
}
