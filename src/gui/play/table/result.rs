//! The card that tells how a game ended, and what it did to the player's rating.

use bevy_egui::egui::{Align2, FontId, Frame, Label, Margin, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_rules::{Outcome, Reason};
use tengen_text::{Phrase, phrase};

use super::{TableView, players};
use crate::gui::{
    play::commands::has_won,
    training::RatingChange,
    ui::{UiContext, fonts, theme, widgets},
};

const MEDAL: f32 = 44.0;

pub fn show(ui: &mut Ui, cx: &UiContext, game: TableView, outcome: Outcome) {
    let colors = cx.colors;
    let is_win = has_won(*game);
    let (fill, outline, ink) = if is_win {
        (colors.card.lerp_to_gamma(theme::HONEY, 0.12), colors.accent, colors.accent)
    } else {
        (colors.card, colors.hovered, colors.text)
    };
    let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, outline));
    frame.corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(11, 9)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            medal(ui, outcome, is_win);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let size = if is_win { theme::HEADING + 4.0 } else { theme::HEADING };
                let headline = widgets::strong(cx.say(headline(game, outcome)), size);
                widgets::announce(&widgets::line(ui, headline.color(ink)));
                widgets::announce(&ui.add(Label::new(widgets::muted(cx.say(outcome))).wrap()));
                if let Some(change) = rating_change(game) {
                    show_rating(ui, cx, change);
                }
            });
        });
    });
}

fn headline(game: TableView, outcome: Outcome) -> Phrase {
    match outcome.winner {
        None if outcome.reason == Reason::Aborted => phrase!("result-aborted"),
        None if outcome.reason == Reason::DoubleForfeit => phrase!("tourney-double-forfeit"),
        None => phrase!("result-draw"),
        Some(winner) if game.seats == [game.turn.seat_of(winner)] => phrase!("result-you-win"),
        Some(winner) => phrase!("result-wins", who = players::name(game, winner)),
    }
}

fn medal(ui: &mut Ui, outcome: Outcome, is_win: bool) {
    let colors = theme::colors(ui);
    let (sign, fill, ink) = match outcome.winner {
        _ if is_win => (icon::TROPHY, theme::HONEY, theme::ON_HONEY),
        Some(_) => (icon::FLAG_CHECKERED, colors.raised, colors.muted),
        None if matches!(outcome.reason, Reason::Aborted | Reason::DoubleForfeit) => {
            (icon::PROHIBIT, colors.raised, colors.muted)
        }
        None => (icon::HANDSHAKE, colors.raised, colors.muted),
    };
    let (_, rect) = ui.allocate_space(vec2(MEDAL, MEDAL));
    ui.painter().circle_filled(rect.center(), MEDAL / 2.0, fill);
    let font = FontId::new(0.58 * MEDAL, fonts::icons());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, sign, font, ink);
}

/// On the host if the game was rated there, and otherwise against the AI.
fn rating_change(game: TableView) -> Option<RatingChange> {
    let &[seat] = game.seats else { return None };
    let on_host = game.ratings()[seat as usize]
        .and_then(|after| Some(RatingChange { rating: after.rating, change: after.change? }));
    on_host.or_else(|| game.progress.change_at(game.moment()))
}

fn show_rating(ui: &mut Ui, cx: &UiContext, RatingChange { rating, change }: RatingChange) {
    let ink = match change {
        1.. => cx.colors.good,
        0 => cx.colors.text,
        _ => cx.colors.danger,
    };
    let text = phrase!("result-rating", rating = rating, change = format!("{change:+}"));
    widgets::announce(&widgets::line(ui, widgets::strong(cx.say(text), theme::BODY).color(ink)));
}
