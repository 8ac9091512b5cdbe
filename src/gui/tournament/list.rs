//! A host's tournaments, as its lobby lists them.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;
use tengen_tournament::Phase;

use super::TournamentCommand;
use crate::{
    client::Tournaments,
    gui::ui::{UiContext, lists, widgets::ButtonStyle},
    protocol::{TournamentSummary, describe_phase, describe_system},
};

/// More would push the lobby's players off a phone.
const MAX_FEATURED: usize = 2;

/// All of them, and for an organiser the way to a new one. It fills its column down to `bottom`.
pub fn all(ui: &mut Ui, cx: &mut UiContext, tournaments: &Tournaments, bottom: f32) {
    if tournaments.is_organiser {
        new_button(ui, cx);
    }
    if tournaments.list.is_empty() {
        let why = phrase!("tourney-none");
        lists::down_to(ui, bottom, |ui| lists::empty(ui, cx, icon::MEDAL, why));
    }
    for summary in &tournaments.list {
        entry(ui, cx, summary);
    }
}

/// For an organiser alone.
pub fn new_button(ui: &mut Ui, cx: &mut UiContext) {
    let new = cx.button(ButtonStyle::Plain, phrase!("tourney-new")).icon(icon::MEDAL);
    cx.show(ui, new, TournamentCommand::New);
}

/// The first few that are not over, the player's own before the others.
pub fn featured(ui: &mut Ui, cx: &mut UiContext, tournaments: &Tournaments) {
    let mut open: Vec<&TournamentSummary> =
        tournaments.list.iter().filter(|it| !matches!(it.phase, Phase::Over(_))).collect();
    open.sort_by_key(|summary| !is_entered(summary));
    for summary in open.into_iter().take(MAX_FEATURED) {
        entry(ui, cx, summary);
    }
}

fn is_entered(summary: &TournamentSummary) -> bool {
    summary.own.is_some_and(|own| own.attendance.is_in())
}

fn entry(ui: &mut Ui, cx: &mut UiContext, summary: &TournamentSummary) {
    let settings = &summary.setup.settings;
    let phase = describe_phase(summary.phase, summary.round, summary.total_rounds);
    let players = phrase!("tourney-players", count = summary.players);
    let field = phrase!("pair", first = describe_system(settings.system), second = players);
    let detail = phrase!("pair", first = phase, second = field);
    let (sign, detail) = match summary.phase {
        Phase::Over(_) => (icon::FLAG_CHECKERED, detail),
        _ if is_entered(summary) => {
            let entered = phrase!("tourney-entered");
            (icon::CHECK_CIRCLE, phrase!("pair", first = entered, second = detail))
        }
        _ => (icon::MEDAL, detail),
    };
    let title = phrase!("player-name", name = settings.title.as_str());
    let button = cx.button(ButtonStyle::Entry, title).icon(sign).detail(cx.say(detail));
    cx.show(ui, button, TournamentCommand::Open(summary.id));
}
