//! The state of play in words: whose turn it is, a hint or a warning; or else the result.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_text::{Phrase, phrase};

use super::{TableView, opening, result};
use crate::{
    gui::{
        board::InputDevice,
        play::blunder_check::Danger,
        session::Network,
        training::Stake,
        ui::{UiContext, action_bar::Space, sidebar, terms, theme, widgets},
    },
    protocol::Terms,
};

pub fn show(ui: &mut Ui, cx: &UiContext, game: TableView, space: Space) {
    match game.outcome {
        Some(outcome) if game.table.cursor.is_none() => result::show(ui, cx, game, **outcome),
        _ => state_of_play(ui, cx, game, space),
    }
    stake(ui, cx, game);
    if let Some(place) = game.log.tournament() {
        let rules = terms::rules_name(game.board.rules());
        widgets::caption(ui, cx.say(phrase!("pair", first = place.title.as_str(), second = rules)));
    }
}

fn state_of_play(ui: &mut Ui, cx: &UiContext, game: TableView, space: Space) {
    let (headline, detail) = match game.table.cursor {
        Some(shown) => (phrase!("browsing", number = shown), phrase!("browsing-explained")),
        _ if game.connection.network == Network::CutOff => {
            (phrase!("game-stopped"), phrase!("game-stopped-explained"))
        }
        _ if game.live.status.is_adjourned && game.log.tournament().is_some() => {
            (phrase!("adjourned"), phrase!("tourney-game-waits"))
        }
        _ if game.live.status.is_adjourned => {
            (phrase!("adjourned"), phrase!("adjourned-explained"))
        }
        _ if let Some((point, danger)) =
            game.input.unconfirmed.and_then(|it| Some((it, game.check.danger(it)?))) =>
        {
            let color = phrase!(game.turn.color.opponent());
            let why = match danger {
                Danger::Win(win) => phrase!(
                    "coach-warning",
                    point = point,
                    color = color,
                    means = phrase!(win.kind)
                ),
                &Danger::Foul(foul) => phrase!("coach-foul", point = point, foul = phrase!(foul)),
            };
            (phrase!("coach-careful"), why)
        }
        None if game.board.game().is_in_opening() && game.input.unconfirmed.is_none() => {
            opening::words(game)
        }
        None => match game.hint.words().filter(|_| game.input.unconfirmed.is_none()) {
            Some(words) => words,
            None => (turn(game), advice(game)),
        },
    };
    let is_notable = game.outcome.is_some() || game.is_our_turn();
    // A steady height, so that the moves below do not jump from turn to turn.
    let bottom = ui.cursor().top() + if game.connection.is_online() { 58.0 } else { 74.0 };
    if space != Space::Scarce {
        ui.add_space(4.0);
    }
    let headline = widgets::strong(cx.say(headline), theme::HEADING);
    let ink = if is_notable { cx.colors.accent } else { cx.colors.text };
    widgets::announce(&widgets::line(ui, headline.color(ink)));
    ui.add_space(-4.0);
    let remark = opening::remark(game)
        .filter(|_| game.outcome.is_none() && game.board.game().is_in_opening());
    if let Some(remark) = remark {
        sidebar::paragraph(ui, cx.say(remark));
    }
    let detail = ui.label(widgets::muted(cx.say(detail)));
    // The rule's small print comes back with every turn, and is not worth hearing each time.
    if game.table.cursor.is_some()
        || game.hint.words().is_some()
        || game.input.unconfirmed.is_some()
        || game.board.game().is_in_opening()
    {
        widgets::announce(&detail);
    }
    if space != Space::Scarce {
        ui.add_space((bottom - ui.cursor().top()).max(0.0));
    }
}

fn turn(game: TableView) -> Phrase {
    match &game.players[game.turn.seat as usize] {
        _ if game.seats.len() == 1 && game.is_our_turn() => phrase!("turn-yours"),
        crate::protocol::Participant::Engine(engine) => {
            phrase!("turn-engine", name = engine.name.as_str())
        }
        player if player.is_computer() => phrase!("turn-ai"),
        _ => phrase!("turn-color", color = phrase!(game.turn.color)),
    }
}

fn advice(game: TableView) -> Phrase {
    match (game.input.unconfirmed, opening::remark(game)) {
        (Some(point), _) if game.input.device == InputDevice::Touch => {
            phrase!("confirm-tap", point = point)
        }
        (Some(point), _) => phrase!("confirm-explained", point = point),
        (None, Some(remark)) => remark,
        (None, None) if game.connection.is_online() => {
            let setup = game.log.setup();
            terms::stakes(Terms { clock: setup.clock, rated: setup.rated, ..Terms::default() })
        }
        (None, None) => terms::rule_explained(game.board.rules().rule),
    }
}

/// In a game against the AI, says whether it counts. The coach warns unasked, so this is there from the start.
fn stake(ui: &mut Ui, cx: &UiContext, game: TableView) {
    let text = match Stake::of(*game) {
        Some(Stake::Open) if cx.settings.coach && !game.connection.is_online() => {
            phrase!("stake-open-coached")
        }
        Some(Stake::Open) => phrase!("stake-open"),
        Some(Stake::Aided) => phrase!("stake-aided"),
        Some(Stake::Counted) | None => return,
    };
    widgets::caption(ui, cx.say(text));
}
