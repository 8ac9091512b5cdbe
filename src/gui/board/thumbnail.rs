//! A flat picture of a position, for a list's preview, a wall of live games or the projector.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, emath::GuiRounding, pos2};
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
        let cell = self.cell(square);
        let ink = grain.pale.lerp_to_gamma(grain.ink, (cell / 24.0).clamp(0.35, 0.8));
        let thin = Stroke::new(1.0 / painter.pixels_per_point(), ink);
        self.paint_position(painter, square, grain.pale, thin);
        self.mark_last(painter, square, 0.17 * cell);
    }

    /// The same to be seen from afar, with a line between the ends of a winning five.
    pub fn paint_large(
        &self,
        painter: &Painter,
        square: Rect,
        wood: Wood,
        five: Option<[Point; 2]>,
    ) {
        let grain = Grain::of(wood);
        let cell = self.cell(square);
        let pixels = (cell * painter.pixels_per_point() / 18.0).round().max(1.0);
        let bold = Stroke::new(pixels / painter.pixels_per_point(), grain.ink);
        self.paint_position(painter, square, grain.pale, bold);
        self.mark_last(painter, square, 0.22 * cell);
        if let Some(ends) = five.filter(|ends| ends.iter().all(|&end| self.size.contains(end))) {
            let ends = ends.map(|end| self.place(painter, square, end.column(), end.row()));
            painter.line_segment(ends, Stroke::new(0.22 * cell, theme::VERMILION));
        }
    }

    fn cell(&self, square: Rect) -> f32 {
        square.width() / (self.size.lines() as f32 + 0.4)
    }

    fn place(&self, painter: &Painter, square: Rect, column: i32, row: i32) -> Pos2 {
        let cell = self.cell(square);
        let x = square.left() + cell * (column as f32 + 0.7);
        let y = square.bottom() - cell * (row as f32 + 0.7);
        pos2(x, y).round_to_pixel_center(painter.pixels_per_point())
    }

    fn paint_position(&self, painter: &Painter, square: Rect, fill: Color32, grid: Stroke) {
        let lines = self.size.lines();
        let cell = self.cell(square);
        let at = |column: i32, row: i32| self.place(painter, square, column, row);
        painter.rect_filled(square, 4, fill);
        for line in 0..lines {
            painter.line_segment([at(line, 0), at(line, lines - 1)], grid);
            painter.line_segment([at(0, line), at(lines - 1, line)], grid);
        }
        let near = if lines < 13 { 2 } else { 3 };
        let far = lines - 1 - near;
        let centre = (lines % 2 == 1).then_some((lines / 2, lines / 2));
        for (column, row) in
            [(near, near), (near, far), (far, near), (far, far)].into_iter().chain(centre)
        {
            painter.circle_filled(at(column, row), 0.12 * cell, grid.color);
        }
        for &(point, color) in self.stones {
            widgets::paint_stone(painter, at(point.column(), point.row()), 0.48 * cell, color);
        }
    }

    fn mark_last(&self, painter: &Painter, square: Rect, radius: f32) {
        if let Some(last) = self.last {
            let centre = self.place(painter, square, last.column(), last.row());
            painter.circle_filled(centre, radius, theme::VERMILION);
        }
    }
}
