//! The table of those who have entered, in the order of entry. A row opens its player's dialog.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Attendance, Entrant, PlayerId};

use super::{commands::DeskCommand, controls, drafts::DeskDialog, view::DeskView};
use crate::{
    gui::ui::{
        Field, UiContext, lists,
        widgets::{ButtonStyle, Column, Row, Table},
    },
    protocol::TournamentAct,
};

/// It fills its column down to `bottom`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: DeskView, search: &mut String, bottom: f32) {
    if view.takes_entries() {
        ui.horizontal_wrapped(|ui| entry_buttons(ui, cx, view));
    }
    let count = view.tournament.entrants().len();
    if count == 0 {
        let why = phrase!("desk-no-players");
        return lists::down_to(ui, bottom, |ui| lists::empty(ui, cx, icon::USERS, why));
    }
    let is_wanted = controls::search(ui, cx, search, count);
    let listed: Vec<(PlayerId, &Entrant)> =
        view.tournament.players().filter(|(_, entrant)| is_wanted(&entrant.name)).collect();
    let columns = [
        Column::new(cx.say(phrase!("standings-name")), 130.0).grow(2.0).unsorted(),
        Column::new(cx.say(phrase!("standings-rating")), 84.0).numeric().unsorted().optional(1),
        Column::new(cx.say(phrase!("lobby-column-status")), 170.0).unsorted(),
    ];
    let table =
        Table { name: "entrants", columns: &columns, rows: listed.len(), sort: None, ticks: None };
    let done =
        lists::down_to(ui, bottom, |ui| table.show(ui, |index| row(cx, view, listed[index].1)));
    if let Some(index) = done.clicked {
        cx.send(DeskCommand::Open(DeskDialog::Entrant(listed[index].0)));
    }
}

fn entry_buttons(ui: &mut Ui, cx: &mut UiContext, view: DeskView) {
    if cx.button(ButtonStyle::Small, phrase!("desk-enter-player")).icon(icon::USER_PLUS).show(ui) {
        cx.request_focus(Field::Name);
        cx.send(DeskCommand::Open(DeskDialog::Entry));
    }
    let is_out = view.session.tournaments.summary(view.id).is_some_and(|it| it.own.is_none());
    if let Some(name) = view.session.me.clone().filter(|_| is_out) {
        let enter = TournamentAct::Enter { name, uses_real_board: false };
        let button = cx.button(ButtonStyle::Small, phrase!("desk-enter-self"));
        cx.show(ui, button, DeskCommand::act(view.id, enter));
    }
}

pub fn attendance_name(attendance: Attendance) -> Phrase {
    match attendance {
        Attendance::Playing => phrase!("desk-playing"),
        Attendance::SittingOut => phrase!("desk-sitting-out"),
        Attendance::Withdrawn => phrase!("desk-withdrawn"),
        Attendance::Removed => phrase!("desk-removed"),
    }
}

fn row(cx: &UiContext, view: DeskView, entrant: &Entrant) -> Row {
    let (ink, status) = match entrant.attendance {
        Attendance::Playing if entrant.uses_real_board => {
            (cx.colors.good, phrase!("desk-real-board"))
        }
        it @ Attendance::Playing => (cx.colors.good, attendance_name(it)),
        it @ Attendance::SittingOut => (cx.colors.accent, attendance_name(it)),
        it => (cx.colors.muted, attendance_name(it)),
    };
    let is_expected =
        entrant.attendance == Attendance::Playing && !entrant.uses_real_board && !view.is_over();
    let cells = vec![
        controls::name_cell(cx, &entrant.name, is_expected && view.is_offline(&entrant.name)),
        entrant.rating.map_or(RichText::new("–").weak(), |it| RichText::new(it.to_string())),
        RichText::new(cx.say(status)).color(ink),
    ];
    Row { cells, is_highlighted: view.session.is_me(&entrant.name), is_ticked: false }
}
