//! The review: the course of the game, the move on show in words, and the moments that mattered.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_coach::{MoveList, MoveVerdict, Review, ReviewedMove};
use tengen_rules::{Color, Point};
use tengen_text::phrase;

use super::{
    AnalysisCommand,
    review::{CurrentReview, ReviewState},
};
use crate::gui::{
    records::{OpenRecord, Pane, PaneAppExt, PaneCanvas, RecordCommand, Records},
    session::Connection,
    training::{PuzzleSource, TrainingCommand},
    ui::{
        UiContext, fonts, move_list, sidebar, theme,
        widgets::{self, ButtonStyle, Chart},
    },
};

const CHART_HEIGHT: f32 = 76.0;
const ROW_HEIGHT: f32 = 28.0;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Review, draw);
}

fn draw(
    mut canvas: PaneCanvas,
    records: Res<Records>,
    review: Res<CurrentReview>,
    connection: Res<Connection>,
) {
    let (Some(open), Some(state)) = (&records.open, &review.0) else { return };
    canvas.scrolling(Pane::Review, |ui, cx| show(ui, cx, open, state, connection.is_online()));
}

fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, state: &ReviewState, is_online: bool) {
    match (&state.line, &state.review) {
        (Err(why), _) => widgets::card(ui, None, |ui| sidebar::paragraph(ui, cx.say(why.clone()))),
        (Ok(line), None) => under_way(ui, cx, state, line),
        (Ok(line), Some(review)) => {
            chart(ui, cx, open, state, review);
            accuracy(ui, cx, review);
            match state.at(open.node) {
                Some((index, reviewed)) => comment(ui, cx, open, index, reviewed),
                None if open.snapshot.moves == 0 => {}
                None => cx.show(
                    ui,
                    cx.button(ButtonStyle::Plain, phrase!("review-this-line")),
                    AnalysisCommand::Review,
                ),
            }
            if state.new_puzzles > 0 && !is_online {
                let text = phrase!("review-new-puzzles", count = state.new_puzzles);
                cx.show(
                    ui,
                    cx.button(ButtonStyle::Entry, text).icon(icon::PUZZLE_PIECE),
                    TrainingCommand::Puzzle(PuzzleSource::Due),
                );
            }
            moments(ui, cx, open, state, review);
            if let Some(note) = line.shortfall() {
                widgets::caption(ui, cx.say(note));
            }
        }
    }
}

fn under_way(ui: &mut Ui, cx: &mut UiContext, state: &ReviewState, line: &MoveList) {
    if !state.is_running() {
        return cx.show(
            ui,
            cx.button(ButtonStyle::Primary, phrase!("review-this-line")),
            AnalysisCommand::Review,
        );
    }
    let done = state.done;
    let total = line.moves().len();
    let text = widgets::muted(cx.say(phrase!("review-progress", done = done, total = total)));
    widgets::card(ui, None, |ui| {
        let cancel = |ui: &mut Ui| {
            cx.show(
                ui,
                cx.button(ButtonStyle::Small, phrase!("cancel")),
                AnalysisCommand::CancelReview,
            )
        };
        widgets::row(ui, 30.0, |ui| widgets::line(ui, text), cancel);
        widgets::progress(ui, done as f32 / total as f32);
    });
}

/// Each with its index and its verdict.
fn mistakes(review: &Review) -> impl Iterator<Item = (usize, &ReviewedMove, MoveVerdict)> {
    review.moves.iter().enumerate().filter_map(|(index, it)| Some((index, it, it.bad_verdict()?)))
}

/// Black's share of the chances fills it from below. It begins where the opening rule ends.
fn chart(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, state: &ReviewState, review: &Review) {
    let values: Vec<f32> = review.moves.iter().filter_map(ReviewedMove::black_chance).collect();
    // One figure makes no curve, and a bare chart would read as a win for White.
    if values.len() < 2 {
        return;
    }
    let first = review.moves.len() - values.len();
    let radius = |verdict: MoveVerdict| match verdict {
        MoveVerdict::Good | MoveVerdict::Inaccuracy => 2.0,
        MoveVerdict::Mistake => 3.25,
        MoveVerdict::Blunder | MoveVerdict::MissedWin => 4.5,
    };
    let dots: Vec<(usize, Color32, f32)> = mistakes(review)
        .map(|(index, _, verdict)| (index - first, theme::badge(verdict).0, radius(verdict)))
        .collect();
    let name = cx.say(phrase!("review-chances"));
    let cursor = state.at(open.node).and_then(|(index, _)| index.checked_sub(first));
    let chart = Chart {
        name,
        values: &values,
        fills: [theme::SIDES[2], theme::SIDES[0]],
        dots: &dots,
        cursor,
    };
    let clicked = chart.show(ui, CHART_HEIGHT).filter(|&index| Some(index) != cursor);
    if let Some(&node) = clicked.and_then(|index| state.nodes().get(first + index)) {
        cx.send(RecordCommand::Go(node));
    }
}

fn accuracy(ui: &mut Ui, cx: &UiContext, review: &Review) {
    let name = widgets::muted(cx.say(phrase!("review-accuracy")));
    widgets::row(
        ui,
        20.0,
        |ui| widgets::line(ui, name),
        |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for color in [Color::White, Color::Black] {
                let figure = review
                    .accuracy(color)
                    .map_or("–".to_owned(), |percent| format!("{percent:.0}%"));
                ui.label(widgets::strong(figure, theme::BODY));
                widgets::stone(ui, color, 16.0);
                ui.add_space(theme::GAP);
            }
        },
    );
}

fn badge(ui: &Ui, centre: Pos2, verdict: MoveVerdict) {
    let (color, sign) = theme::badge(verdict);
    ui.painter().circle_filled(centre, 10.0, color);
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        sign,
        FontId::new(11.0, fonts::bold()),
        Color32::WHITE,
    );
}

fn comment(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    index: usize,
    reviewed: &ReviewedMove,
) {
    widgets::card(ui, reviewed.bad_verdict().map(|verdict| theme::badge(verdict).0), |ui| {
        if let Some(verdict) = reviewed.verdict {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                badge(ui, rect.center(), verdict);
                ui.label(widgets::strong(cx.say(verdict), theme::BODY));
            });
        }
        sidebar::paragraph(ui, cx.say(reviewed.sentence(open.symmetry)));
        if reviewed.bad_verdict().is_none() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            cx.show(
                ui,
                cx.button(ButtonStyle::Small, phrase!("review-retry")),
                AnalysisCommand::Retry(index),
            );
            let shown = |line: &[Point]| {
                RecordCommand::AddLine(line.iter().map(|&point| open.shown(point)).collect())
            };
            let (name, commands) = match (&reviewed.allows, reviewed.misses) {
                (Some(win), None) => (phrase!("review-show-loss"), vec![shown(&win.line)]),
                _ if reviewed.better.is_empty() => return,
                _ => (
                    phrase!("review-show-better"),
                    vec![RecordCommand::Step(-1), shown(&reviewed.better)],
                ),
            };
            if cx.button(ButtonStyle::Small, name).show(ui) {
                for command in commands {
                    cx.send(command);
                }
            }
        });
    });
}

fn moments(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    state: &ReviewState,
    review: &Review,
) {
    if review.moves.iter().all(|it| it.verdict.is_none()) {
        return;
    }
    if mistakes(review).next().is_none() {
        return widgets::caption(ui, cx.say(phrase!("review-flawless")));
    }
    let turning_point = review.turning_point();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, mistake, verdict) in mistakes(review) {
            let node = state.nodes()[index];
            let played = move_list::name(cx, open.shown_move(mistake.played));
            let is_turn = Some(index) == turning_point;
            let remark = cx.say(if is_turn { phrase!("review-turn") } else { verdict.into() });
            let response = widgets::list_row(
                ui,
                ROW_HEIGHT,
                &format!("{}. {played}, {remark}", index + 1),
                node == open.node,
            );
            let at = |x: f32| response.rect.left_center() + vec2(x, 0.0);
            let painter = ui.painter();
            let colors = cx.colors;
            let small = FontId::proportional(theme::SMALL);
            painter.text(at(26.0), Align2::RIGHT_CENTER, index + 1, small, colors.muted);
            widgets::paint_stone(painter, at(39.0), 6.0, mistake.color());
            painter.text(
                at(51.0),
                Align2::LEFT_CENTER,
                played,
                FontId::monospace(theme::BODY),
                colors.text,
            );
            badge(ui, at(104.0), verdict);
            let ink = if is_turn { colors.accent } else { colors.muted };
            let remark = widgets::fitted(
                ui,
                widgets::muted(remark).color(ink),
                response.rect.width() - 122.0,
            );
            painter.galley(at(120.0) - vec2(0.0, remark.size().y / 2.0), remark, ink);
            cx.send_if(response.clicked(), RecordCommand::Go(node));
        }
    });
    cx.show(
        ui,
        cx.button(ButtonStyle::Plain, phrase!("review-annotate")).icon(icon::NOTE_PENCIL),
        AnalysisCommand::Annotate,
    );
}
