//! Who must do what in an opening, and the buttons for the steps that are not clicks on the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_rules::{Color, NamedOpening, Opening, RequiredAction, Rule, Step};
use tengen_text::{Phrase, describe_action, phrase};

use super::TableView;
use crate::{
    gui::{
        play::commands::PlayCommand,
        ui::{
            UiContext,
            action_bar::Space,
            terms,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::{Action, Participant},
};

const NUMBERS_IN_A_ROW: usize = 8;

/// A headline and its explanation.
pub fn words(game: TableView) -> (Phrase, Phrase) {
    let seat = game.turn.seat;
    let who = match &game.players[seat as usize] {
        Participant::Local if game.seats.len() == 2 => terms::seat_name(seat),
        other => terms::participant_name(other),
    };
    if game.current.is_to_act(game.turn) {
        let headline = if game.seats.len() == 2 {
            phrase!("opening-turn-of", who = who)
        } else {
            phrase!("opening-turn-yours")
        };
        return (headline, describe_action(game.board.game()));
    }
    let doing = match game.turn.action {
        RequiredAction::Place { .. } => {
            phrase!("opening-placing", who = who, number = game.board.moves().len() + 1)
        }
        RequiredAction::Choose { .. } => phrase!("opening-choosing", who = who),
        RequiredAction::Name { .. } => phrase!("opening-naming", who = who),
        RequiredAction::Offer { made, total } => {
            phrase!("opening-offering", who = who, number = made + 1, total = total)
        }
        RequiredAction::Pick => phrase!("opening-picking", who = who),
    };
    (game.board.rules().opening.into(), doing)
}

/// The last choice, where it leaves no trace on the board; or else the opening's name.
pub fn remark(game: TableView) -> Option<Phrase> {
    let &(seat, step) = game.board.game().steps().last()?;
    let who = match &game.players[seat as usize] {
        Participant::Local => terms::seat_name(seat),
        other => terms::participant_name(other),
    };
    let is_own =
        game.players[seat as usize] == Participant::Local && game.players[0] != game.players[1];
    match step {
        Step::Choose(color) if !is_own => {
            Some(phrase!("opening-took", who = who, color = phrase!(color)))
        }
        Step::Name(count) => Some(phrase!("opening-named", count = count)),
        Step::Pass => Some(phrase!("passed", color = phrase!(game.board.to_move().opponent()))),
        _ => name(game),
    }
}

fn name(game: TableView) -> Option<Phrase> {
    let [first, second, third] = game.board.moves().first_chunk()?.map(|played| played.point());
    let rules = game.board.rules();
    let named = NamedOpening::of(rules.size, [first?, second?, third?])?;
    (rules.rule == Rule::Renju || !matches!(rules.opening, Opening::Free | Opening::Swap2))
        .then(|| terms::named_opening(named))
}

pub fn buttons(ui: &mut Ui, cx: &mut UiContext, game: TableView, space: Space) {
    let take = |step: Step| PlayCommand::Request(Action::Take(step));
    match game.turn.action {
        RequiredAction::Choose { may_defer } => {
            let is_one_row = space != Space::Ample;
            let other_way = match (game.board.rules().opening, is_one_row) {
                (Opening::Swap2, false) => phrase!("opening-two-more"),
                (Opening::Swap2, true) => phrase!("opening-two-more-short"),
                (_, false) => phrase!("opening-offer-ten"),
                (_, true) => phrase!("opening-offer-ten-short"),
            };
            let defer = |ui: &mut Ui, cx: &mut UiContext| {
                cx.show(ui, cx.button(ButtonStyle::Plain, other_way.clone()), take(Step::Defer));
            };
            ui.columns(2 + usize::from(may_defer && is_one_row), |columns| {
                for (ui, color) in columns.iter_mut().zip(Color::BOTH) {
                    let text = phrase!("opening-take", color = phrase!(color));
                    cx.show(ui, cx.button(ButtonStyle::Primary, text), take(Step::Choose(color)));
                }
                if let Some(ui) = columns.get_mut(2) {
                    defer(ui, cx);
                }
            });
            if may_defer && !is_one_row {
                defer(ui, cx);
            }
        }
        RequiredAction::Name { max } => {
            let mut named: u8 = 0;
            let counts: Vec<(u8, String)> =
                (1..=max).map(|count| (count, count.to_string())).collect();
            let is_named = widgets::grid(ui, &mut named, &counts, NUMBERS_IN_A_ROW);
            cx.send_if(is_named, take(Step::Name(named)));
        }
        _ => {}
    }
}
