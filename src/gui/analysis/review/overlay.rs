//! What a review adds to the board: the verdict and the better move, or the tries of a retry.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_coach::{MoveVerdict, Trial};
use tengen_rules::Point;

use super::{
    retry::{Attempt, Retry, Stage},
    state::CurrentReview,
};
use crate::gui::{
    app::DrawSystems,
    board::{BoardCanvas, BoardPainter, STONE_HEIGHT},
    records::{OpenRecord, Pane, Records},
    ui::{Screen, theme},
};

/// A search's line is a guess past this many moves. A proof is shown whole.
const MAX_ANSWER_MOVES: usize = 5;

pub fn plugin(app: &mut App) {
    // Next moves, statistics and the engine's marks would all give the answer away.
    let others = (DrawSystems::BoardNotes, DrawSystems::BoardAdvice);
    app.configure_sets(EguiPrimaryContextPass, others.run_if(|it: Res<Retry>| !it.is_active()));
    let draw = draw.after(DrawSystems::BoardAdvice).before(DrawSystems::BoardLabels);
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Screen::Record)));
}

fn draw(
    mut canvas: BoardCanvas,
    records: Res<Records>,
    current: Res<CurrentReview>,
    retry: Res<Retry>,
) {
    let Some(open) = records.open.as_ref().filter(|_| records.tab == Pane::Review) else { return };
    if let Some(attempt) = &retry.0 {
        return tries(&mut canvas, open, attempt);
    }
    let Some(state) = &current.0 else { return };
    let (Some(review), Some((index, reviewed))) = (&state.review, state.at(open.node)) else {
        return;
    };
    let painter = canvas.painter();
    let decisions = review.decisions.iter().filter(|it| it.index == index);
    for better in decisions.filter_map(|it| it.better()).chain(reviewed.better.first().copied()) {
        painter.target(open.shown(better));
    }
    if let (Some(played), Some(verdict)) = (reviewed.played.point(), reviewed.bad_verdict()) {
        badge(&painter, open.shown(played), verdict);
    }
}

fn tries(canvas: &mut BoardCanvas, open: &OpenRecord, attempt: &Attempt) {
    let mistake = &attempt.mistake;
    let line: Vec<Point> = match attempt.stage {
        Stage::Asking => Vec::new(),
        Stage::Shown | Stage::Tried(_, Trial::Best) => {
            let length = if mistake.misses.is_some() { usize::MAX } else { MAX_ANSWER_MOVES };
            mistake.better.iter().take(length).map(|&point| open.shown(point)).collect()
        }
        Stage::Checking(point) | Stage::Tried(point, _) => vec![open.shown(point)],
    };
    // The move of the game, so that the player need not remember it.
    if let (Some(played), Some(verdict)) = (mistake.played.point(), mistake.bad_verdict()) {
        let painter = canvas.painter();
        let (color, sign) = theme::badge(verdict);
        let place = painter.projection.locate(open.shown(played));
        painter.disc(place, 0.3, color);
        painter.label(place, sign, 0.34, Color32::WHITE);
    }
    if !line.is_empty() {
        canvas.preview(mistake.color(), &line);
    }
    if let Stage::Tried(point, trial) = attempt.stage {
        let verdict = if trial.is_found() { MoveVerdict::Good } else { MoveVerdict::Mistake };
        badge(&canvas.painter(), open.shown(point), verdict);
    }
}

/// At the corner of the stone on this point.
fn badge(painter: &BoardPainter, point: Point, verdict: MoveVerdict) {
    let (color, sign) = theme::badge(verdict);
    let corner = painter.projection.locate(point) + Vec3::new(0.36, 0.36, STONE_HEIGHT);
    painter.disc(corner, 0.27, color);
    painter.label(corner, sign, 0.32, Color32::WHITE);
}
