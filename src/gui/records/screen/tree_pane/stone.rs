//! One node of the drawn tree: its stone, and the signs at its four corners.

use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use tengen_rules::Color;

use super::layout::Spot;
use crate::gui::{
    records::{open_record::OpenRecord, screen::next_moves::short_count},
    ui::{
        fonts,
        theme::{self, Palette},
        widgets,
    },
};

pub const RADIUS: f32 = 13.0;
const MAX_LABEL_CHARS: usize = 3;

pub fn paint(
    painter: &Painter,
    colors: &Palette,
    open: &OpenRecord,
    spot: &Spot,
    centre: Pos2,
    winner: Option<Color>,
) {
    let tree = open.tree();
    let bold = || FontId::new(theme::TINY, fonts::bold());
    if spot.node == open.node {
        painter.circle(centre, RADIUS + 3.0, colors.well, Stroke::new(2.5, colors.accent));
    }
    if let Some((color, played)) = tree.play(spot.node) {
        widgets::paint_stone(painter, centre, RADIUS, color);
        let name = played.point().map_or("–".to_owned(), |point| open.shown(point).to_string());
        let ink = if color == Color::Black { theme::ON_SLATE } else { theme::ON_HONEY };
        painter.text(centre, Align2::CENTER_CENTER, name, bold(), ink);
    } else {
        let board = Rect::from_center_size(centre, Vec2::splat(1.3 * RADIUS));
        let line = Stroke::new(1.0, theme::ON_HONEY);
        painter.rect(board, 2, theme::UNDER_MARK, line, StrokeKind::Inside);
        painter.hline(board.x_range(), centre.y, line);
        painter.vline(centre.x, board.y_range(), line);
    }

    if (spot.starts_branch || spot.is_cut)
        && let Some(size) = open.known.size(tree, spot.node).filter(|&size| size > 1)
    {
        let font = FontId::proportional(theme::TINY);
        painter.text(
            centre + vec2(12.0, 9.0),
            Align2::LEFT_TOP,
            short_count(size),
            font,
            colors.muted,
        );
    }
    if let Some(notes) = tree.notes(spot.node) {
        let corner = centre - Vec2::splat(RADIUS - 2.0);
        if !notes.comment.is_empty() || !notes.title.is_empty() {
            painter.circle(corner, 4.0, colors.accent, Stroke::new(1.0, colors.well));
        } else if !notes.marks.is_empty() || notes.marked {
            painter.circle(corner, 3.0, colors.well, Stroke::new(1.5, colors.accent));
        }
        if !notes.label.is_empty() {
            let length = if notes.label.is_ascii() { MAX_LABEL_CHARS } else { 2 };
            let label: String = notes.label.chars().take(length).collect();
            painter.text(
                centre + vec2(12.0, -11.0),
                Align2::LEFT_CENTER,
                label,
                bold(),
                colors.accent,
            );
        }
    }
    if let Some(winner) = winner {
        let corner = centre + vec2(2.0 - RADIUS, RADIUS - 2.0);
        painter.circle_filled(corner, 7.0, theme::JADE);
        widgets::paint_stone(painter, corner, 4.5, winner);
    }
}
