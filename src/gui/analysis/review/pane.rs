//! The review's pane: the course of the game, the move on show in words, and what can be done next.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_coach::{Decision, MoveList, Review, ReviewedMove};
use tengen_rules::Point;
use tengen_text::phrase;

use super::{
    ReviewCommand, chart, moments,
    retry::Retry,
    retry_pane,
    state::{CurrentReview, ReviewState},
};
use crate::gui::{
    records::{OpenRecord, Pane, PaneAppExt, PaneCanvas, RecordCommand, Records},
    session::Connection,
    training::{PuzzleSource, TrainingCommand},
    ui::{
        UiContext, sidebar, theme,
        widgets::{self, ButtonStyle},
    },
};

/// A lower pane cannot show both the chart and the sentence, so the sentence comes first.
const MIN_HEIGHT_FOR_BOTH: f32 = 270.0;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Review, draw);
}

fn draw(
    mut canvas: PaneCanvas,
    records: Res<Records>,
    current: Res<CurrentReview>,
    retry: Res<Retry>,
    connection: Res<Connection>,
) {
    let (Some(open), Some(state)) = (&records.open, &current.0) else { return };
    let is_online = connection.is_online();
    let Some(attempt) = &retry.0 else {
        return canvas.scrolling(Pane::Review, |ui, cx| show(ui, cx, open, state, is_online));
    };
    // It scrolls apart from the review, so that it starts at its top.
    let mut height = 0.0;
    canvas.fixed(Pane::Review, |ui, cx| {
        let content = |ui: &mut Ui| retry_pane::show(ui, cx, open, state, attempt, is_online);
        height = sidebar::scroll(ui, "retry", content);
    });
    canvas.wish(Pane::Review, height);
}

fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, state: &ReviewState, is_online: bool) {
    let (line, review) = match (&state.line, &state.review) {
        (Err(why), _) => {
            return widgets::card(ui, None, |ui| sidebar::paragraph(ui, cx.say(why.clone())));
        }
        (Ok(line), None) if state.is_running() => return progress(ui, cx, state, line),
        (Ok(_), None) => {
            let button = cx.button(ButtonStyle::Primary, phrase!("review-this-line"));
            return cx.show(ui, button, ReviewCommand::ReviewLine);
        }
        (Ok(line), Some(review)) => (line, review),
    };
    if ui.clip_rect().height() < MIN_HEIGHT_FOR_BOTH {
        comments(ui, cx, open, state, review);
        chart::chances(ui, cx, open, state, review);
    } else {
        chart::chances(ui, cx, open, state, review);
        comments(ui, cx, open, state, review);
    }
    chart::accuracy(ui, cx, review);
    if let Some(first) = state.next_mistake(0) {
        let button = cx.button(ButtonStyle::Plain, phrase!("review-practise")).icon(icon::TARGET);
        cx.show(ui, button, ReviewCommand::Retry(first));
    }
    moments::show(ui, cx, open, state, review);
    puzzles(ui, cx, state, is_online);
    tools(ui, cx, state, line, review);
    if let Some(note) = line.shortfall() {
        widgets::caption(ui, cx.say(note));
    }
}

/// It shows nothing in the moment that it takes to ask the library.
fn progress(ui: &mut Ui, cx: &mut UiContext, state: &ReviewState, line: &MoveList) {
    let Some(done) = state.done else { return };
    let total = line.moves().len();
    let text = widgets::muted(cx.say(phrase!("review-progress", done = done, total = total)));
    widgets::card(ui, None, |ui| {
        let cancel = |ui: &mut Ui| {
            cx.show(ui, cx.button(ButtonStyle::Small, phrase!("cancel")), ReviewCommand::Cancel)
        };
        widgets::row(ui, 30.0, |ui| widgets::line(ui, text), cancel);
        widgets::progress(ui, done as f32 / total as f32);
    });
}

/// What the review says of the move on show, and of the choices that go with it.
fn comments(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    state: &ReviewState,
    review: &Review,
) {
    let Some((index, reviewed)) = state.at(open.node) else {
        if open.snapshot.moves > 0 {
            let button = cx.button(ButtonStyle::Plain, phrase!("review-this-line"));
            cx.show(ui, button, ReviewCommand::ReviewLine);
        }
        return;
    };
    let mut decisions = review.decisions.iter().filter(|it| it.index == index).peekable();
    if decisions.peek().is_none() {
        move_card(ui, cx, open, index, reviewed, state.puzzles.contains(&index));
    }
    for decision in decisions {
        decision_card(ui, cx, open, decision);
    }
}

fn decision_card(ui: &mut Ui, cx: &UiContext, open: &OpenRecord, decision: &Decision) {
    let title = match decision.bad_verdict() {
        Some(verdict) => phrase!("pair", first = decision.name(), second = phrase!(verdict)),
        None => decision.name(),
    };
    widgets::card(ui, decision.bad_verdict().map(|verdict| theme::badge(verdict).0), |ui| {
        ui.horizontal(|ui| {
            if let Some(verdict) = decision.verdict {
                moments::badge(ui, verdict);
            }
            widgets::line(ui, widgets::strong(cx.say(title), theme::BODY));
        });
        sidebar::paragraph(ui, cx.say(decision.sentence(|point| open.shown(point))));
    });
}

fn move_card(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    index: usize,
    reviewed: &ReviewedMove,
    is_puzzle: bool,
) {
    widgets::card(ui, reviewed.bad_verdict().map(|verdict| theme::badge(verdict).0), |ui| {
        if let Some(verdict) = reviewed.verdict {
            ui.horizontal(|ui| {
                moments::badge(ui, verdict);
                widgets::line(ui, widgets::strong(cx.say(verdict), theme::BODY));
            });
        }
        sidebar::paragraph(ui, cx.say(reviewed.sentence(open.symmetry)));
        if is_puzzle {
            widgets::caption(ui, cx.say(phrase!("review-is-puzzle")));
        }
        if !reviewed.better.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                mistake_buttons(ui, cx, open, index, reviewed);
            });
        }
    });
}

fn mistake_buttons(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    index: usize,
    mistake: &ReviewedMove,
) {
    let add = |line: &[Point]| {
        RecordCommand::AddLine(line.iter().map(|&point| open.shown(point)).collect())
    };
    let retry = cx.button(ButtonStyle::Small, phrase!("review-retry"));
    cx.show(ui, retry, ReviewCommand::Retry(index));
    if cx.button(ButtonStyle::Small, phrase!("review-show-better")).show(ui) {
        cx.send(RecordCommand::Step(-1));
        cx.send(add(&mistake.better));
    }
    if let Some(win) = &mistake.allows {
        cx.show(ui, cx.button(ButtonStyle::Small, phrase!("review-show-loss")), add(&win.line));
    }
}

fn puzzles(ui: &mut Ui, cx: &mut UiContext, state: &ReviewState, is_online: bool) {
    if state.puzzles.is_empty() {
        return;
    }
    let numbers: Vec<String> = state.puzzles.iter().map(|index| (index + 1).to_string()).collect();
    let which = phrase!("review-puzzles-from", count = numbers.len(), numbers = numbers.join(", "));
    let button = cx.button(ButtonStyle::Entry, phrase!("review-puzzles"));
    let button = button.icon(icon::PUZZLE_PIECE).detail(cx.say(which)).enabled(!is_online);
    cx.show(ui, button, TrainingCommand::Puzzle(PuzzleSource::Due));
}

fn tools(ui: &mut Ui, cx: &mut UiContext, state: &ReviewState, line: &MoveList, review: &Review) {
    if state.is_running() {
        return progress(ui, cx, state, line);
    }
    let has_mistakes = review.moves.iter().any(|it| it.bad_verdict().is_some())
        || review.decisions.iter().any(|it| it.bad_verdict().is_some());
    let deepen = cx.button(ButtonStyle::Plain, phrase!("review-deepen"));
    let annotate = cx.button(ButtonStyle::Plain, phrase!("review-annotate"));
    let deepen = deepen.icon(icon::MAGNIFYING_GLASS_PLUS).enabled(state.can_deepen());
    let annotate = annotate.icon(icon::NOTE_PENCIL).enabled(has_mistakes);
    cx.show_row(ui, [(deepen, ReviewCommand::Deepen), (annotate, ReviewCommand::Annotate)]);
    if state.effort() > 1 {
        widgets::caption(ui, cx.say(phrase!("review-effort", times = state.effort())));
    }
}
