//! What the engine adds to the board: its candidates, a line in preview, and the review's verdict.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_coach::{AnalysisResult, ReviewedMove};

use super::{engine_lines::Analysis, review::CurrentReview};
use crate::gui::{
    app::DrawSystems,
    board::{BoardCanvas, BoardPainter, STONE_HEIGHT},
    records::{OpenRecord, Pane, Records},
    ui::{Screen, theme},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(DrawSystems::BoardAdvice).run_if(in_state(Screen::Record)),
    );
}

fn draw(
    mut canvas: BoardCanvas,
    records: Res<Records>,
    mut analysis: ResMut<Analysis>,
    review: Res<CurrentReview>,
) {
    let Some(open) = &records.open else { return };
    let to_move = open.snapshot.to_move;
    if let Some(line) = analysis.preview.take() {
        return canvas.preview(to_move, &line);
    }
    if let Some(result) = &analysis.result {
        let pointed = canvas.pointed();
        match result
            .lines
            .iter()
            .find(|line| line.moves.len() > 1 && Some(line.moves[0]) == pointed)
        {
            Some(line) => canvas.preview(to_move, &line.moves),
            None => candidates(&canvas.painter(), result),
        }
    }
    if records.tab == Pane::Review
        && let Some((_, reviewed)) = review.0.as_ref().and_then(|state| state.at(open.node))
    {
        verdict(&canvas.painter(), open, reviewed);
    }
}

fn candidates(painter: &BoardPainter, result: &AnalysisResult) {
    for (rank, line) in result.lines.iter().enumerate() {
        let Some(chance) = line.chance else {
            painter.target(line.moves[0]);
            continue;
        };
        let place = painter.projection.locate(line.moves[0]);
        painter.disc(place, 0.42, if rank == 0 { theme::JADE } else { theme::INDIGO });
        if rank == 0 {
            painter.ring(place, 0.44, 0.06, Color32::WHITE);
        }
        painter.label(
            place,
            &format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0)),
            0.38,
            Color32::WHITE,
        );
    }
}

fn verdict(painter: &BoardPainter, open: &OpenRecord, reviewed: &ReviewedMove) {
    if let Some(&better) = reviewed.better.first() {
        painter.target(open.shown(better));
    }
    let (Some(played), Some(verdict)) = (reviewed.played.point(), reviewed.bad_verdict()) else {
        return;
    };
    let (color, sign) = theme::badge(verdict);
    let corner =
        painter.projection.locate(open.shown(played)) + Vec3::new(0.36, 0.36, STONE_HEIGHT);
    painter.disc(corner, 0.27, color);
    painter.label(corner, sign, 0.32, Color32::WHITE);
}
