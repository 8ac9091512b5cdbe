//! The buttons under a game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, FoulPolicy, Reason, Rule, Step};
use tengen_text::{Phrase, phrase};

use super::TableView;
use crate::{
    gui::{
        analysis::AnalysisCommand,
        play::{aid::Aid, commands::PlayCommand},
        ui::{Navigate, Screen, UiContext, widgets::ButtonStyle},
    },
    protocol::{Action, ClientMessage, Offer, Participant},
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let is_live =
        game.outcome.is_none() && !game.live.status.is_adjourned && !game.seats.is_empty();
    if !game.connection.is_reachable() {
        if game.outcome.is_some_and(|outcome| !outcome.is_aborted()) {
            review(ui, cx);
        }
        return cx.show(
            ui,
            cx.button(ButtonStyle::Plain, phrase!("to-menu")),
            Navigate::BackTo(Screen::Menu),
        );
    }
    let rules = game.board.rules();
    // The claim is there whether or not there is a foul, which would otherwise be given away.
    let may_claim =
        rules.fouls == FoulPolicy::Claim && game.seats.contains(&game.turn.seat_of(Color::White));
    if is_live && rules.rule == Rule::Renju && !game.board.game().is_in_opening() {
        let may_pass = game.is_our_turn() && game.board.game().check(Step::Pass).is_ok();
        ui.columns(1 + usize::from(may_claim), |columns| {
            let pass = cx.button(ButtonStyle::Plain, phrase!("pass")).enabled(may_pass);
            cx.show(
                &mut columns[0],
                if may_claim { pass } else { pass.icon(icon::SKIP_FORWARD) },
                PlayCommand::Request(Action::Take(Step::Pass)),
            );
            if let Some(ui) = columns.get_mut(1) {
                cx.show(
                    ui,
                    cx.button(ButtonStyle::Plain, phrase!("claim-foul")),
                    PlayCommand::Request(Action::ClaimFoul),
                );
            }
        });
    }
    match (game.connection.is_online(), is_live) {
        (true, true) => networked(ui, cx, game),
        (true, false) => networked_at_rest(ui, cx, game),
        (false, _) => local(ui, cx, game),
    }
}

fn networked(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let status = game.live.status;
    let button = |icon: &'static str, name: Phrase| cx.button(ButtonStyle::Icon, name).icon(icon);
    let offer = |offer: Offer| PlayCommand::Request(Action::Offer(offer));
    let faces_ai = game.players.iter().any(|player| matches!(player, Participant::Ai(_)));
    let take_back =
        button(icon::ARROW_U_UP_LEFT, phrase!("offer-take-back")).enabled(game.has_moved());
    let hint = if status.allows_hints {
        let hint = button(icon::LIGHTBULB, phrase!("hint")).enabled(game.may_have_hint);
        (hint, PlayCommand::AskForAid(Aid::Hint))
    } else {
        let hints =
            button(icon::LIGHTBULB, phrase!("offer-hints")).enabled(!game.log.setup().rated);
        (hints, offer(Offer::Hints))
    };
    let give_up = if status.may_abort {
        (button(icon::X, phrase!("abort")), PlayCommand::Request(Action::Abort))
    } else {
        (button(icon::FLAG, phrase!("resign")), PlayCommand::AskToResign)
    };
    let buttons = [
        (take_back, PlayCommand::AskForAid(Aid::Undo)),
        hint,
        (button(icon::PAUSE, phrase!("offer-adjourn")), offer(Offer::Adjourn)),
        (button(icon::HANDSHAKE, phrase!("offer-draw")).enabled(!faces_ai), offer(Offer::Draw)),
        give_up,
    ];
    cx.show_row(ui, buttons);
}

fn networked_at_rest(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    if let Some((opponent, _)) = game.client.rematch(game.log).filter(|_| game.outcome.is_some()) {
        let is_offered = game.client.challenges.iter().any(|open| open.to == opponent);
        let rematch =
            cx.button(ButtonStyle::Primary, phrase!("rematch")).icon(icon::ARROWS_CLOCKWISE);
        cx.show(ui, rematch.enabled(!is_offered), PlayCommand::Rematch);
    }
    if game.outcome.is_some_and(|outcome| !outcome.is_aborted()) {
        review(ui, cx);
    }
    if game.connection.is_friend_game() {
        // There is no lobby from which to sit down again.
        if game.is_playing() {
            let resume = cx.button(ButtonStyle::Plain, phrase!("resume")).icon(icon::PLAY);
            cx.show(ui, resume, ClientMessage::Sit(game.current.id));
        }
        return cx.show(ui, cx.button(ButtonStyle::Plain, phrase!("to-menu")), PlayCommand::Back);
    }
    cx.show(
        ui,
        cx.button(ButtonStyle::Plain, phrase!("to-lobby")).icon(icon::USERS),
        Navigate::BackTo(Screen::Lobby),
    );
}

fn local(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let has_resigned = game.outcome.is_some_and(|outcome| outcome.reason == Reason::Resigned);
    let undo = cx.button(ButtonStyle::Plain, phrase!("undo")).icon(icon::ARROW_U_UP_LEFT);
    let undo = undo.enabled(game.has_moved() && !has_resigned);
    let new_game = cx.button(ButtonStyle::Plain, phrase!("new-game")).icon(icon::PLUS);
    if game.outcome.is_some() {
        let rematch =
            cx.button(ButtonStyle::Primary, phrase!("rematch")).icon(icon::ARROWS_CLOCKWISE);
        ui.columns_const(|[left, right]| {
            cx.show(left, undo, PlayCommand::AskForAid(Aid::Undo));
            cx.show(right, new_game, Navigate::Replace(Screen::NewGame));
        });
        ui.columns_const(|[left, right]| {
            review(left, cx);
            cx.show(right, rematch, PlayCommand::Rematch);
        });
    } else {
        let hint = cx.button(ButtonStyle::Plain, phrase!("hint")).icon(icon::LIGHTBULB);
        let resign = cx.button(ButtonStyle::Plain, phrase!("resign")).icon(icon::FLAG);
        ui.columns_const(|[left, right]| {
            cx.show(left, undo, PlayCommand::AskForAid(Aid::Undo));
            cx.show(right, hint.enabled(game.may_have_hint), PlayCommand::AskForAid(Aid::Hint));
        });
        ui.columns_const(|[left, right]| {
            cx.show(left, new_game, Navigate::Replace(Screen::NewGame));
            cx.show(right, resign, PlayCommand::AskToResign);
        });
    }
}

fn review(ui: &mut Ui, cx: &mut UiContext) {
    let button = cx.button(ButtonStyle::Plain, phrase!("review")).icon(icon::CHART_LINE_UP);
    cx.show(ui, button, AnalysisCommand::ReviewGame);
}
