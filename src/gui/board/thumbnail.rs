//! A small flat picture of a position, for a list's preview or a wall of live games.

use bevy_egui::egui::{Painter, Pos2, Rect, Stroke, emath::GuiRounding, pos2};
use tengen_rules::{Color, Point, Size};

use super::wood::Grain;
use crate::{
    gui::ui::{theme, widgets},
    profile::Wood,
};

/// A position that has yet to be painted.
pub struct Thumbnail<'a> {
    pub size: Size,
    pub stones: &'a [(Point, Color)],
    /// The stone that is marked as the last move.
    pub last: Option<Point>,
}

impl Thumbnail<'_> {
    /// Fills a square.
    pub fn paint(&self, painter: &Painter, square: Rect, wood: Wood) {
        let grain = Grain::of(wood);
        let lines = self.size.lines();
        let cell = square.width() / (lines as f32 + 0.4);
        let at = |column: i32, row: i32| -> Pos2 {
            let x = square.left() + cell * (column as f32 + 0.7);
            let y = square.bottom() - cell * (row as f32 + 0.7);
            pos2(x, y).round_to_pixel_center(painter.pixels_per_point())
        };
        painter.rect_filled(square, 4, grain.pale);
        let ink = grain.pale.lerp_to_gamma(grain.ink, (cell / 24.0).clamp(0.35, 0.8));
        let thin = Stroke::new(1.0 / painter.pixels_per_point(), ink);
        for line in 0..lines {
            painter.line_segment([at(line, 0), at(line, lines - 1)], thin);
            painter.line_segment([at(0, line), at(lines - 1, line)], thin);
        }
        let near = if lines < 13 { 2 } else { 3 };
        let far = lines - 1 - near;
        let centre = (lines % 2 == 1).then_some((lines / 2, lines / 2));
        for (column, row) in
            [(near, near), (near, far), (far, near), (far, far)].into_iter().chain(centre)
        {
            painter.circle_filled(at(column, row), 0.12 * cell, ink);
        }
        for &(point, color) in self.stones {
            widgets::paint_stone(painter, at(point.column(), point.row()), 0.48 * cell, color);
        }
        if let Some(last) = self.last {
            painter.circle_filled(at(last.column(), last.row()), 0.17 * cell, theme::VERMILION);
        }
    }
}
