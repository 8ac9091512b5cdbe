//! Small controls that several parts of the desk share.

use bevy_egui::egui::{RichText, Ui};
use tengen_text::phrase;

use crate::gui::ui::{UiContext, lists, widgets};

/// A shorter list is quicker to read than to search.
const MIN_ROWS_FOR_SEARCH: usize = 17;

/// Returns the number after any click, which the caller must keep within its limits.
pub fn step_rounds(ui: &mut Ui, cx: &UiContext, rounds: u16) -> u16 {
    let names = [phrase!("desk-fewer-rounds"), phrase!("desk-more-rounds")].map(|it| cx.say(it));
    let step = widgets::stepper(ui, cx.say(phrase!("desk-rounds")), rounds.to_string(), names);
    rounds.saturating_add_signed(step as i16)
}

/// A player's name in a table, with a warning if they are offline.
pub fn name_cell(cx: &UiContext, name: &str, is_offline: bool) -> RichText {
    if !is_offline {
        return lists::strong_cell(name);
    }
    let marked = phrase!("pair", first = name, second = phrase!("desk-offline"));
    lists::strong_cell(cx.say(marked)).color(cx.colors.danger)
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
