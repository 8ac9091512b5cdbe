//! Figures as pictures.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2,
    vec2,
};

use super::finish;
use crate::gui::ui::{
    fonts,
    theme::{self, colors},
};

const NARROWEST_FIGURE: f32 = 30.0;

/// A curve over the area below it.
pub struct Chart<'a> {
    pub name: String,
    /// From 0 at the bottom to 1 at the top.
    pub values: &'a [f32],
    /// Above the curve, and below it.
    pub fills: [Color32; 2],
    /// Dots on the curve: an index, a colour and a radius.
    pub dots: &'a [(usize, Color32, f32)],
    pub cursor: Option<usize>,
}

impl Chart<'_> {
    /// Returns the index of the value that was clicked, or dragged to.
    pub fn show(self, ui: &mut Ui, height: f32) -> Option<usize> {
        let (whole, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &self.name));
        let rect = whole.shrink(5.0);
        let last = self.values.len().max(2) - 1;
        let painter = ui.painter();
        let points: Vec<Pos2> = (self.values.iter().enumerate())
            .map(|(index, value)| rect.lerp_inside([index as f32 / last as f32, 1.0 - value]))
            .collect();
        painter.rect_filled(whole, theme::RADIUS, colors(ui).raised);
        painter.rect_filled(rect, 0, self.fills[0]);
        let mut area = Mesh::default();
        for (index, &point) in (0_u32..).zip(&points) {
            for corner in [point, pos2(point.x, rect.bottom())] {
                area.colored_vertex(corner, self.fills[1]);
            }
            for first in 2 * index.max(1) - 2..2 * index {
                area.add_triangle(first, first + 1, first + 2);
            }
        }
        painter.add(area);
        painter.hline(
            rect.x_range(),
            rect.center().y,
            Stroke::new(1.0, Color32::from_gray(128).gamma_multiply(0.6)),
        );
        painter.line(points.clone(), Stroke::new(1.5, theme::HONEY));
        if let Some(here) = self.cursor.and_then(|index| points.get(index)) {
            painter.vline(here.x, rect.y_range(), Stroke::new(2.0, theme::JADE));
        }
        for &(index, color, radius) in self.dots.iter().filter(|dot| dot.0 < points.len()) {
            painter.circle(points[index], radius, color, Stroke::new(1.0, Color32::WHITE));
        }
        let along = (finish(ui, response).interact_pointer_pos()?.x - rect.left()) / rect.width();
        Some((along.clamp(0.0, 1.0) * last as f32).round() as usize)
    }
}

/// Parts side by side, each as wide as its share, which it shows if there is room.
pub fn shares(ui: &Ui, mut bar: Rect, parts: &[(f32, Color32)]) {
    let whole = parts.iter().map(|part| part.0).sum::<f32>();
    let width = bar.width();
    ui.painter().rect_filled(bar.expand(1.0), 3, colors(ui).hovered);
    for &(size, fill) in parts.iter().filter(|part| part.0 > 0.0) {
        let part = bar.with_max_x(bar.left() + size / whole * width);
        ui.painter().rect_filled(part, 2, fill);
        if part.width() >= NARROWEST_FIGURE {
            let ink = if fill.intensity() > 0.6 { theme::ON_HONEY } else { theme::ON_SLATE };
            let figure = format!("{:.0}%", 100.0 * size / whole);
            ui.painter().text(
                part.center(),
                Align2::CENTER_CENTER,
                figure,
                FontId::new(11.0, fonts::bold()),
                ink,
            );
        }
        bar.min.x = part.right();
    }
}
