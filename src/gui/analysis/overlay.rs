//! What the engine adds to the board: its candidates, the restricted points, or a line in preview.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_coach::AnalysisResult;
use tengen_engine::MoveFilter;

use super::{engine_lines::Analysis, line_list::percent};
use crate::gui::{
    app::DrawSystems,
    board::{BoardCanvas, BoardPainter},
    records::Records,
    ui::{Screen, theme},
};

pub fn plugin(app: &mut App) {
    // The preview is settled before any overlay draws, so that the others can make way for it.
    let systems = (
        forget_preview.in_set(DrawSystems::Banners),
        preview_pointed.in_set(DrawSystems::BoardMarks),
        draw.in_set(DrawSystems::BoardAdvice),
    );
    app.add_systems(EguiPrimaryContextPass, systems.run_if(in_state(Screen::Record)));
}

fn forget_preview(mut analysis: ResMut<Analysis>) {
    analysis.preview = None;
}

/// Pointing at a candidate on the board shows its line.
fn preview_pointed(canvas: BoardCanvas, mut analysis: ResMut<Analysis>) {
    let Some(pointed) = canvas.pointed().filter(|_| analysis.choosing.is_none()) else { return };
    let analysis = &mut *analysis;
    let mut lines = analysis.result.iter().flat_map(|result| &result.lines);
    if let Some(line) = lines.find(|line| line.moves.len() > 1 && line.moves[0] == pointed) {
        analysis.preview.get_or_insert_with(|| line.moves.clone());
    }
}

fn draw(mut canvas: BoardCanvas, records: Res<Records>, analysis: Res<Analysis>) {
    let Some(open) = &records.open else { return };
    if let Some(line) = &analysis.preview {
        return canvas.preview(open.snapshot.to_move, line);
    }
    let painter = canvas.painter();
    if let Some(result) = &analysis.result {
        candidates(&painter, result);
    }
    restrictions(&painter, &analysis.filter);
}

fn candidates(painter: &BoardPainter, result: &AnalysisResult) {
    for (rank, line) in result.lines.iter().enumerate() {
        let Some(&point) = line.moves.first() else { continue };
        let Some(chance) = line.chance else {
            painter.target(point);
            continue;
        };
        let place = painter.projection.locate(point);
        let color = match line.mate {
            Some(..0) => theme::VERMILION,
            Some(_) => theme::JADE,
            None if line.is_proved && chance < 0.5 => theme::VERMILION,
            None if line.is_proved || rank == 0 => theme::JADE,
            None => theme::INDIGO,
        };
        painter.disc(place, 0.42, color);
        if rank == 0 {
            painter.ring(place, 0.44, 0.06, Color32::WHITE);
        }
        let figure = percent(chance).to_string();
        painter.label(place, &figure, if figure.len() < 3 { 0.38 } else { 0.32 }, Color32::WHITE);
    }
}

/// A struck ring, which is not taken for a foul's cross, and a frame that leaves room for a figure.
fn restrictions(painter: &BoardPainter, filter: &MoveFilter) {
    for &point in &filter.excluded {
        let place = painter.projection.locate(point);
        let arm = Vec3::new(0.21, -0.21, 0.0);
        painter.disc(place, 0.3, theme::UNDER_MARK);
        painter.ring(place, 0.3, 0.08, theme::VERMILION);
        painter.stroke(place - arm, place + arm, 0.08, theme::VERMILION);
    }
    for &point in &filter.only {
        painter.polygon(painter.projection.locate(point), 0.66, 4, 0.07, theme::INDIGO);
    }
}
