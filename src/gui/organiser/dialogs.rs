//! The desk's dialogs: their frame, the one that enters players, and the one about an entrant.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Label, Ui},
};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Attendance, Entrant, Moderation};

use super::{
    board_dialog,
    commands::DeskCommand,
    drafts::{DeskDialog, Drafts},
    entrants::attendance_name,
    view::DeskView,
};
use crate::{
    gui::{
        app::DrawSystems,
        session::SessionView,
        tournament::ShownTournament,
        ui::{
            Canvas, Field, Navigate, Navigation, UiContext, show_beside_cancel, show_dialog,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::TournamentAct,
};

const ATTENDANCES: [Attendance; 4] =
    [Attendance::Playing, Attendance::SittingOut, Attendance::Withdrawn, Attendance::Removed];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(
    mut canvas: Canvas,
    navigation: Res<Navigation>,
    session: SessionView,
    shown: Res<ShownTournament>,
    mut drafts: ResMut<Drafts>,
) {
    let Some(&dialog) = navigation.dialog::<DeskDialog>() else { return };
    canvas.window(|context, cx| match DeskView::of(&session, &shown) {
        Some(view) => show(context, cx, view, dialog, &mut drafts),
        // After a reconnection, a long log takes a moment to come again.
        None => show_dialog(context, cx, phrase!("desk-loading"), close),
    });
}

fn show(
    context: &Context,
    cx: &mut UiContext,
    view: DeskView,
    dialog: DeskDialog,
    drafts: &mut Drafts,
) {
    let title = match dialog {
        DeskDialog::Board(id) => phrase!("desk-board", round = id.round, number = id.number),
        DeskDialog::Entrant(player) => phrase!("player-name", name = view.tournament.name(player)),
        DeskDialog::Entry => phrase!("desk-enter-player"),
    };
    show_dialog(context, cx, title, |ui, cx| match dialog {
        DeskDialog::Board(id) => match (view.tournament.board(id), &mut drafts.board) {
            (Some(board), Some(draft)) => {
                let (name, act) = board_dialog::show(ui, cx, view, board, draft);
                answer(ui, cx, drafts.answer.as_ref());
                let button = cx.button(ButtonStyle::Primary, name).enabled(act.is_some());
                match act {
                    Some(act) => show_beside_cancel(ui, cx, button, DeskCommand::act(view.id, act)),
                    None => show_beside_cancel(ui, cx, button, Navigate::CloseDialog),
                }
            }
            _ => close(ui, cx),
        },
        DeskDialog::Entrant(player) => {
            if let Some(entrant) = view.tournament.entrant(player) {
                attendance(ui, cx, view, entrant);
                moderation(ui, cx, view, &entrant.name);
            }
            answer(ui, cx, drafts.answer.as_ref());
            close(ui, cx);
        }
        DeskDialog::Entry => entry(ui, cx, view, drafts),
    });
}

fn answer(ui: &mut Ui, cx: &UiContext, answer: Option<&Result<Phrase, Phrase>>) {
    let (ink, text) = match answer {
        Some(Ok(text)) => (cx.colors.good, text),
        Some(Err(why)) => (cx.colors.danger, why),
        None => return,
    };
    let text = widgets::muted(cx.say(text.clone())).color(ink);
    widgets::announce(&ui.add(Label::new(text).wrap()));
}

fn close(ui: &mut Ui, cx: &mut UiContext) {
    cx.show(ui, cx.button(ButtonStyle::Plain, phrase!("table-close")), Navigate::CloseDialog);
}

/// It stays open and keeps the keyboard, so that a list of names can be typed straight through.
fn entry(ui: &mut Ui, cx: &mut UiContext, view: DeskView, drafts: &mut Drafts) {
    let takes_focus = cx.takes_focus(ui, Field::Name);
    let label = cx.say(phrase!("standings-name"));
    let mut is_sent =
        widgets::focusable_field(ui, &mut drafts.name, label, String::new(), takes_focus);
    widgets::switch(ui, &mut drafts.uses_real_board, cx.say(phrase!("desk-uses-real-board")));
    widgets::caption(ui, cx.say(phrase!("desk-entry-explained")));
    answer(ui, cx, drafts.answer.as_ref());
    let name = drafts.name.trim().to_owned();
    ui.columns_const(|[left, right]| {
        close(left, cx);
        let enter = cx.button(ButtonStyle::Primary, phrase!("desk-enter"));
        is_sent |= enter.enabled(!name.is_empty()).show(right);
    });
    if is_sent && !name.is_empty() {
        cx.request_focus(Field::Name);
        let act = TournamentAct::Enter { name, uses_real_board: drafts.uses_real_board };
        cx.send(DeskCommand::act(view.id, act));
    }
}

/// Each change is sent at once, as another undoes it.
fn attendance(ui: &mut Ui, cx: &mut UiContext, view: DeskView, entrant: &Entrant) {
    if view.is_over() {
        return;
    }
    let mut chosen = entrant.attendance;
    widgets::grid(ui, &mut chosen, &ATTENDANCES.map(|it| (it, cx.say(attendance_name(it)))), 2);
    widgets::caption(ui, cx.say(phrase!("desk-attendance-explained")));
    let act = TournamentAct::SetAttendance(entrant.name.clone(), chosen);
    cx.send_if(chosen != entrant.attendance, DeskCommand::act(view.id, act));

    let mut is_on = entrant.uses_real_board;
    widgets::switch(ui, &mut is_on, cx.say(phrase!("desk-uses-real-board")));
    let act = TournamentAct::SetRealBoard(entrant.name.clone(), is_on);
    cx.send_if(is_on != entrant.uses_real_board, DeskCommand::act(view.id, act));
}

fn moderation(ui: &mut Ui, cx: &mut UiContext, view: DeskView, name: &str) {
    if view.session.is_me(name) {
        return;
    }
    widgets::legend(ui, cx.say(phrase!("lobby")));
    let kick = cx.button(ButtonStyle::Plain, phrase!("kick")).icon(icon::SIGN_OUT);
    let ban = cx.button(ButtonStyle::Plain, phrase!("ban")).icon(icon::PROHIBIT);
    let buttons = [
        (kick, DeskCommand::moderate(name.to_owned(), Moderation::Kick)),
        (ban, DeskCommand::AskToBan(name.to_owned())),
    ];
    cx.show_row(ui, buttons);
    let release = cx.button(ButtonStyle::Plain, phrase!("release")).icon(icon::KEY);
    cx.show(ui, release, DeskCommand::AskToRelease(name.to_owned()));
}
