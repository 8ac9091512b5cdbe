//! The two players' cards: name, rating, running score, and the clock or the result.

use bevy_egui::egui::{Frame, Margin, RichText, Stroke, Ui};
use tengen_rules::{Color, Reason};
use tengen_text::{Phrase, phrase};

use super::TableView;
use crate::{
    gui::{
        session::Network,
        ui::{UiContext, action_bar::Space, clock, terms, theme, widgets},
    },
    protocol::Participant,
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView, space: Space) {
    if space == Space::Ample {
        for color in Color::BOTH {
            full_card(ui, cx, game, color);
        }
        return;
    }
    ui.columns(2, |columns| {
        for (ui, color) in columns.iter_mut().zip(Color::BOTH) {
            half_card(ui, cx, game, color);
        }
    });
}

/// Two at one screen go by their colours.
pub fn name(game: TableView, color: Color) -> Phrase {
    match &game.players[game.turn.seat_of(color) as usize] {
        Participant::Local if game.seats.len() == 2 => color.into(),
        other => terms::participant_name(other),
    }
}

fn full_card(ui: &mut Ui, cx: &mut UiContext, game: TableView, color: Color) {
    let figure = figure(cx, game, color, theme::HEADING + 4.0);
    let seat = game.turn.seat_of(color);
    let side = match &game.players[seat as usize] {
        Participant::Named(_) if game.seats == [seat] => {
            phrase!("pair", first = phrase!(color), second = phrase!("you"))
        }
        Participant::Local if game.seats.len() == 2 => terms::seat_name(seat),
        _ => color.into(),
    };
    let detail = match standing(game, color) {
        Some(standing) => phrase!("pair", first = side, second = standing),
        None => side,
    };
    widgets::card(ui, is_to_move(game, color).then_some(cx.colors.accent), |ui| {
        let left = |ui: &mut Ui| {
            widgets::stone(ui, color, 28.0);
            let name = widgets::strong(cx.say(name(game, color)), theme::BODY);
            widgets::two_lines(ui, name, widgets::muted(cx.say(detail)));
        };
        widgets::row(ui, 36.0, left, |ui| figure.map(|figure| ui.label(figure)));
    });
}

/// The name has a line to itself, and shares none of its little width with the clock.
fn half_card(ui: &mut Ui, cx: &mut UiContext, game: TableView, color: Color) {
    let figure = figure(cx, game, color, theme::HEADING - 2.0);
    let detail = widgets::muted(cx.say(standing(game, color).unwrap_or_else(|| color.into())));
    let outline = if is_to_move(game, color) { cx.colors.accent } else { cx.colors.raised };
    let frame = Frame::new().fill(cx.colors.card).stroke(Stroke::new(1.0, outline));
    frame.corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(8, 3)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = [6.0, 0.0].into();
        ui.horizontal(|ui| {
            widgets::stone(ui, color, 14.0);
            widgets::line(ui, widgets::strong(cx.say(name(game, color)), theme::SMALL + 1.0));
        });
        ui.horizontal(|ui| {
            if let Some(figure) = figure {
                ui.label(figure);
            }
            widgets::line(ui, detail);
        });
    });
}

fn is_to_move(game: TableView, color: Color) -> bool {
    game.outcome.is_none() && game.turn.color == color && game.connection.network != Network::CutOff
}

/// The player's rating on the host and their score in a run of rematches, where there are such.
fn standing(game: TableView, color: Color) -> Option<Phrase> {
    let seat = game.turn.seat_of(color) as usize;
    let rating = game.ratings()[seat].map(|it| match it.change {
        Some(change) => format!("{} ({change:+})", it.rating),
        None => it.rating.to_string(),
    });
    let rating = rating.map(|rating| phrase!("player-name", name = rating));
    let setup = game.log.setup();
    let result = game.outcome.filter(|outcome| !outcome.is_aborted());
    let running = result
        .map_or(setup.score, |end| setup.score_after(end.winner.map(|it| game.turn.seat_of(it))));
    let score =
        (setup.score != [0, 0]).then(|| phrase!("running-score", points = points(running[seat])));
    let parts = rating.into_iter().chain(score);
    parts.reduce(|first, second| phrase!("pair", first = first, second = second))
}

/// The player's points once the game has a result, and until then their clock.
fn figure(cx: &mut UiContext, game: TableView, color: Color, size: f32) -> Option<RichText> {
    if let Some(outcome) = game.outcome.filter(|outcome| !outcome.is_aborted()) {
        let ink = if outcome.winner == Some(color) { cx.colors.accent } else { cx.colors.muted };
        let shared = u16::from(outcome.reason != Reason::DoubleForfeit);
        let halves = outcome.winner.map_or(shared, |winner| 2 * u16::from(winner == color));
        return Some(widgets::strong(points(halves), size).color(ink));
    }
    let is_to_move = is_to_move(game, color);
    let left = game.live.time_left(game.turn.seat_of(color), game.turn.seat)?;
    let seconds = cx.seconds(left, game.live.is_running() && is_to_move);
    let calm = if is_to_move { cx.colors.text } else { cx.colors.muted };
    let ink = if seconds <= clock::SHORT_SECONDS && is_to_move { cx.colors.danger } else { calm };
    Some(widgets::strong(clock::face(seconds), size).color(ink))
}

fn points(halves: u16) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
