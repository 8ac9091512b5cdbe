//! The list of a review's mistakes, in the opening's choices and in the moves.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_coach::{MoveVerdict, Review};
use tengen_rules::Color;
use tengen_text::phrase;

use super::state::ReviewState;
use crate::gui::{
    records::{OpenRecord, RecordCommand},
    ui::{UiContext, fonts, move_list, theme, widgets},
};

/// Where a row's remark begins, and the room that a puzzle's icon takes at its end.
const REMARK_LEFT: f32 = 120.0;
const ICON_WIDTH: f32 = 26.0;

/// A row of the list.
struct Moment {
    /// Its move's place in the review.
    index: usize,
    color: Color,
    /// Empty for a choice of the opening.
    played: String,
    verdict: MoveVerdict,
    remark: String,
    is_turning_point: bool,
    is_puzzle: bool,
}

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    state: &ReviewState,
    review: &Review,
) {
    let moments = moments(cx, open, state, review);
    if moments.is_empty() {
        if review.moves.iter().any(|it| it.verdict.is_some()) {
            widgets::caption(ui, cx.say(phrase!("review-flawless")));
        }
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for moment in moments {
            let Some(&node) = state.nodes().get(moment.index) else { continue };
            let is_clicked = row(ui, cx, moment, node == open.node);
            cx.send_if(is_clicked, RecordCommand::Go(node));
        }
    });
}

fn moments(cx: &UiContext, open: &OpenRecord, state: &ReviewState, review: &Review) -> Vec<Moment> {
    let mut moments: Vec<Moment> = Vec::new();
    for decision in &review.decisions {
        if let (Some(verdict), Some(color)) = (decision.bad_verdict(), decision.color()) {
            moments.push(Moment {
                index: decision.index,
                color,
                played: String::new(),
                verdict,
                remark: cx.say(decision.name()),
                is_turning_point: false,
                is_puzzle: false,
            });
        }
    }
    let turning_point = review.turning_point();
    for (index, reviewed) in review.moves.iter().enumerate() {
        let Some(verdict) = reviewed.bad_verdict() else { continue };
        let is_turning_point = Some(index) == turning_point;
        moments.push(Moment {
            index,
            color: reviewed.color(),
            played: move_list::name(cx, open.shown_move(reviewed.played)),
            verdict,
            remark: cx.say(if is_turning_point { phrase!("review-turn") } else { verdict.into() }),
            is_turning_point,
            is_puzzle: state.puzzles.contains(&index),
        });
    }
    moments
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, cx: &UiContext, moment: Moment, is_chosen: bool) -> bool {
    let Moment { index, color, played, verdict, remark, is_turning_point, is_puzzle } = moment;
    let puzzle = if is_puzzle { cx.say(phrase!("puzzle")) } else { String::new() };
    let parts = [played.as_str(), remark.as_str(), puzzle.as_str()];
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let name = format!("{}. {}", index + 1, parts.join(", "));
    let height = theme::target(ui);
    let response = widgets::list_row(ui, height, &name, is_chosen);
    let rect = response.rect;
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let painter = ui.painter();
    let colors = cx.colors;
    let small = FontId::proportional(theme::SMALL);
    painter.text(at(26.0), Align2::RIGHT_CENTER, index + 1, small, colors.muted);
    widgets::paint_stone(painter, at(39.0), 6.0, color);
    // In the monospaced font the column l cannot be taken for the digit 1.
    let played = RichText::new(played).font(FontId::monospace(theme::BODY)).color(colors.text);
    let played = widgets::fitted(ui, played, 42.0);
    painter.galley(at(51.0) - vec2(0.0, played.size().y / 2.0), played, colors.text);
    paint_badge(ui, at(104.0), verdict);
    let ink = if is_turning_point { colors.accent } else { colors.muted };
    let room = rect.width() - REMARK_LEFT - if is_puzzle { ICON_WIDTH } else { 2.0 };
    let remark = widgets::fitted(ui, widgets::muted(remark).color(ink), room);
    painter.galley(at(REMARK_LEFT) - vec2(0.0, remark.size().y / 2.0), remark, ink);
    if is_puzzle {
        let font = FontId::new(16.0, fonts::icons());
        let centre = at(rect.width() - ICON_WIDTH / 2.0);
        painter.text(centre, Align2::CENTER_CENTER, icon::PUZZLE_PIECE, font, colors.accent);
    }
    response.clicked()
}

/// A verdict's sign on its colour, as a widget.
pub fn badge(ui: &mut Ui, verdict: MoveVerdict) {
    let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
    paint_badge(ui, rect.center(), verdict);
}

fn paint_badge(ui: &Ui, centre: Pos2, verdict: MoveVerdict) {
    let (color, sign) = theme::badge(verdict);
    ui.painter().circle_filled(centre, 10.0, color);
    let font = FontId::new(11.0, fonts::bold());
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, font, Color32::WHITE);
}
