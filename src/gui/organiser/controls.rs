//! Small controls that several parts of the desk share.

use bevy_egui::egui::Ui;
use tengen_text::{Phrase, phrase};

use crate::gui::ui::{UiContext, clock, widgets};

/// A shorter list is quicker to read than to search.
const MIN_ROWS_FOR_SEARCH: usize = 17;

/// Returns the number after any click, which the caller must keep within its limits.
pub fn step_rounds(ui: &mut Ui, cx: &UiContext, rounds: u16) -> u16 {
    let names = [phrase!("desk-fewer-rounds"), phrase!("desk-more-rounds")].map(|it| cx.say(it));
    let step = widgets::stepper(ui, cx.say(phrase!("desk-rounds")), rounds.to_string(), names);
    rounds.saturating_add_signed(step as i16)
}

/// Steps through the times that are `offered`, in seconds. Returns the one after any click.
pub fn step_time(ui: &mut Ui, cx: &UiContext, name: Phrase, seconds: u32, offered: &[u32]) -> u32 {
    let names = [phrase!("think-less"), phrase!("think-more")].map(|it| cx.say(it));
    let next = match widgets::stepper(ui, cx.say(name), clock::face(seconds.into()), names) {
        1 => offered.iter().find(|&&time| time > seconds),
        -1 => offered.iter().rfind(|&&time| time < seconds),
        _ => None,
    };
    next.copied().unwrap_or(seconds)
}

/// A field above a long list of names. Returns the test that a name must pass to be listed.
pub fn search(
    ui: &mut Ui,
    cx: &UiContext,
    text: &mut String,
    rows: usize,
) -> impl Fn(&str) -> bool + use<> {
    if rows >= MIN_ROWS_FOR_SEARCH || !text.is_empty() {
        widgets::prompt(ui, text, cx.say(phrase!("lobby-search")));
    }
    let wanted = text.trim().to_lowercase();
    move |name: &str| wanted.is_empty() || name.to_lowercase().contains(&wanted)
}
