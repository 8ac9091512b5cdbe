//! The organisers' acts, the latest first.

use bevy_egui::egui::Ui;
use tengen_text::phrase;
use tengen_tournament::Tournament;

use crate::{
    gui::ui::{
        UiContext, clock, sidebar,
        widgets::{self, ButtonStyle},
    },
    protocol::describe_act,
};

/// The lines wrap, so they cannot be a table's rows, and each one on show costs a layout.
const PAGE_LENGTH: usize = 40;

pub fn show(ui: &mut Ui, cx: &UiContext, tournament: &Tournament, earlier_pages: &mut usize) {
    let latest_first = tournament.log().iter().rev();
    let mut acts = latest_first.filter_map(|logged| Some((logged, tournament.notice(logged)?)));
    for (logged, notice) in acts.by_ref().take((*earlier_pages + 1) * PAGE_LENGTH) {
        widgets::card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            sidebar::paragraph(ui, cx.say(describe_act(&logged.by, notice)));
            widgets::caption(ui, clock::local_time(logged.at).unwrap_or_default());
        });
    }
    if acts.next().is_some() && cx.button(ButtonStyle::Plain, phrase!("desk-earlier")).show(ui) {
        *earlier_pages += 1;
    }
}
