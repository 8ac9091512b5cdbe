//! The table of one round's boards. A row opens its board's dialog.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tengen_text::phrase;
use tengen_tournament::{Board, BoardId, ResultSource};

use super::{
    commands::DeskCommand,
    controls,
    drafts::{DeskDialog, Drafts},
    view::DeskView,
};
use crate::{
    gui::ui::{
        UiContext, lists,
        widgets::{self, Column, Row, Table},
    },
    protocol::result_text,
};

/// It fills its column down to `bottom`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: DeskView, drafts: &mut Drafts, bottom: f32) {
    let tournament = view.tournament;
    let shown = choose_round(ui, cx, tournament.round(), &mut drafts.round);
    let index = usize::from(shown).checked_sub(1);
    let Some(round) = index.and_then(|index| tournament.rounds().get(index)) else {
        let why = phrase!("desk-no-boards");
        return lists::down_to(ui, bottom, |ui| lists::empty(ui, cx, icon::SQUARES_FOUR, why));
    };
    let is_wanted = controls::search(ui, cx, &mut drafts.search, round.boards.len());
    let has_wanted = |board: &Board| board.players.iter().any(|&it| is_wanted(tournament.name(it)));
    let listed: Vec<(u16, &Board)> =
        (1..).zip(&round.boards).filter(|(_, board)| has_wanted(board)).collect();
    widgets::caption(ui, cx.say(phrase!("desk-boards-explained")));
    if let Some(player) = round.bye {
        widgets::caption(ui, cx.say(phrase!("desk-bye", name = tournament.name(player))));
    }

    let columns = [
        Column::new("#".to_owned(), 44.0).numeric().grow(0.0).unsorted(),
        Column::new(cx.say(phrase!("desk-column-first")), 94.0).grow(2.0).unsorted(),
        Column::new(cx.say(phrase!("lobby-column-result")), 84.0).grow(0.3).unsorted(),
        Column::new(cx.say(phrase!("desk-column-second")), 94.0).grow(2.0).unsorted(),
        Column::new(cx.say(phrase!("lobby-column-status")), 190.0).unsorted().optional(1),
    ];
    let table =
        Table { name: "boards", columns: &columns, rows: listed.len(), sort: None, ticks: None };
    let done =
        lists::down_to(ui, bottom, |ui| table.show(ui, |index| row(cx, view, listed[index])));
    if let Some(index) = done.clicked {
        let board = BoardId { round: shown, number: listed[index].0 };
        cx.send(DeskCommand::Open(DeskDialog::Board(board)));
    }
}

/// Returns the round to show. The present one is left unchosen, so that the next takes its place.
fn choose_round(ui: &mut Ui, cx: &UiContext, present: u16, chosen: &mut Option<u16>) -> u16 {
    if present < 2 {
        return present;
    }
    let shown = chosen.unwrap_or(present);
    let names = [phrase!("desk-previous-round"), phrase!("desk-next-round")].map(|it| cx.say(it));
    let step = widgets::stepper(ui, cx.say(phrase!("desk-round")), shown.to_string(), names);
    let shown = shown.saturating_add_signed(step as i16).clamp(1, present);
    *chosen = (shown < present).then_some(shown);
    shown
}

fn row(cx: &UiContext, view: DeskView, (number, board): (u16, &Board)) -> Row {
    let is_awaited = board.result.is_none() && board.game.is_none();
    let (ink, status) = match (board.result, board.source) {
        (None, _) if is_awaited => (cx.colors.accent, phrase!("desk-status-awaited")),
        (None, _) => (cx.colors.good, phrase!("desk-status-in-play")),
        (_, ResultSource::Organiser) => (cx.colors.muted, phrase!("desk-status-set")),
        (_, ResultSource::RealBoard) => (cx.colors.muted, phrase!("desk-real-board")),
        (Some(result), _) if result.is_forfeit() => {
            (cx.colors.muted, phrase!("desk-status-forfeit"))
        }
        _ => (cx.colors.muted, phrase!("desk-status-finished")),
    };
    let result = match board.result {
        Some(result) => lists::strong_cell(result_text(result)),
        None => lists::strong_cell(if is_awaited { "? : ?" } else { "…" }).color(ink),
    };
    let is_in_play = board.result.is_none() && !is_awaited;
    let [first, second] = board.players.map(|player| {
        let name = view.tournament.name(player);
        controls::name_cell(cx, name, is_in_play && view.is_offline(name))
    });
    let number = RichText::new(number.to_string()).weak();
    let cells = vec![number, first, result, second, RichText::new(cx.say(status)).color(ink)];
    Row { cells, is_highlighted: is_awaited, is_ticked: false }
}
