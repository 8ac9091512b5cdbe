//! The controls and the pieces of text that every screen is built from.

mod access;
mod buttons;
mod charts;
mod fields;
mod inputs;
mod line_chart;
mod qr;
mod table;
mod tabs;

pub use access::{announce, focused_rect, follow_focus, name_group, scroll_by_keys};
pub use buttons::{Button, ButtonStyle, icon_button};
pub use charts::{Chart, shares};
pub use fields::{
    chat_prompt, field, focusable_field, long_field, password_field, prompt, text_area,
};
pub use inputs::{bare_switch, choice, grid, slider, stepper, swatches, switch, tiles};
pub use line_chart::LineChart;
pub use qr::qr_code;
pub use table::{Column, Row, Sort, Table, TableResponse, Ticks};
pub use tabs::{Tab, tabs};

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, FontId, FontSelection, Frame, Galley, Label, Pos2, Response, RichText, Sense,
    Stroke, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use tengen_rules::Color;

use super::{
    fonts,
    theme::{self, colors},
};

/// Bold text, in one of the theme's sizes.
pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(FontId::new(size, fonts::bold()))
}

/// Small, faint text.
pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).size(theme::SMALL).weak()
}

/// Text on one line. What is too long is set smaller, and cut short only as a last resort.
pub fn fitted(ui: &Ui, text: RichText, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    text.append_to(&mut job, ui.style(), FontSelection::Default, egui::Align::Center);
    let whole = ui.painter().layout_job(job.clone());
    if whole.size().x <= width {
        return whole;
    }
    for section in &mut job.sections {
        let size = &mut section.format.font_id.size;
        // In half points, so that few sizes of each glyph are ever made.
        *size = ((2.0 * *size * (width - 1.0) / whole.size().x).floor() / 2.0)
            .max(theme::TINY)
            .max(*size - 4.5);
    }
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Shows text on one line, `fitted` to the room that is left.
pub fn line(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    ui.label(fitted(ui, text.into(), ui.available_width()))
}

/// Fills a control, with the theme's outline if it has one.
fn fill(ui: &Ui, rect: egui::Rect, radius: u8, color: Color32) {
    ui.painter().rect(
        rect,
        radius,
        color,
        Stroke::new(1.0, colors(ui).outline),
        egui::StrokeKind::Inside,
    );
}

/// Small wrapped text that explains a control.
pub fn caption(ui: &mut Ui, text: String) {
    ui.add(Label::new(muted(text)).wrap());
}

/// Names the control below it.
pub fn legend(ui: &mut Ui, text: String) -> Response {
    ui.add_space(4.0);
    let legend = ui.label(strong(text, theme::SMALL).weak());
    ui.add_space(-3.0);
    legend
}

/// A rounded box of the full width. A coloured outline calls attention to it.
pub fn card<T>(ui: &mut Ui, outline: Option<Color32>, content: impl FnOnce(&mut Ui) -> T) -> T {
    let plain = colors(ui).card.lerp_to_gamma(colors(ui).raised, 0.4).blend(colors(ui).outline);
    let stroke = Stroke::new(1.0, outline.unwrap_or(plain));
    let frame = Frame::new().fill(colors(ui).card).stroke(stroke).corner_radius(theme::RADIUS);
    let shown = frame.inner_margin(egui::Margin::symmetric(11, 9)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    shown.inner
}

/// One line of a given height. `right` is laid out first, and `left` gets the rest.
pub fn row<L, R>(
    ui: &mut Ui,
    height: f32,
    left: impl FnOnce(&mut Ui) -> L,
    right: impl FnOnce(&mut Ui) -> R,
) {
    let size = vec2(ui.available_width(), height.max(theme::target(ui) - 2.0));
    ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.set_min_size(size);
        right(ui);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), left);
    });
}

/// A title over a line of detail, each cut short if it is too long.
pub fn two_lines(ui: &mut Ui, title: RichText, detail: RichText) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
    let builder =
        egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min));
    let mut lines = ui.new_child(builder);
    lines.spacing_mut().item_spacing.y = 1.0;
    for text in [title, detail] {
        line(&mut lines, text);
    }
}

/// A row of a list that lights up under the pointer. The caller paints its text.
pub fn list_row(ui: &mut Ui, height: f32, name: &str, is_chosen: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS - 3, colors(ui).raised);
    }
    finish(ui, response)
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn progress(ui: &mut Ui, share: f32) {
    let (_, rail) = ui.allocate_space(vec2(ui.available_width(), 6.0));
    ui.painter().rect_filled(rail, 3, colors(ui).raised);
    ui.painter().rect_filled(rail.with_max_x(rail.lerp_inside([share, 0.0]).x), 3, theme::HONEY);
}

/// A stone as an icon. `paint_stone` draws one without taking room.
pub fn stone(ui: &mut Ui, color: Color, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(diameter, diameter), Sense::hover());
    paint_stone(ui.painter(), rect.center(), diameter / 2.0, color);
}

pub fn paint_stone(painter: &egui::Painter, centre: Pos2, radius: f32, color: Color) {
    let (rim, edge, gleam) = match color {
        Color::Black => (Color32::from_gray(92), Color32::from_gray(10), Color32::from_gray(74)),
        Color::White => {
            (Color32::from_rgb(176, 168, 154), Color32::from_rgb(214, 208, 196), Color32::WHITE)
        }
    };
    painter.circle(centre, radius - 0.5, edge, Stroke::new(1.0, rim));
    let mut shading = egui::Mesh::default();
    shading.colored_vertex(centre - vec2(0.3, 0.36) * radius, gleam);
    for step in 0..24_u32 {
        let direction = egui::Vec2::angled(std::f32::consts::TAU * step as f32 / 24.0);
        shading.colored_vertex(centre + direction * (radius - 1.2), edge);
        shading.add_triangle(0, 1 + step, 1 + (step + 1) % 24);
    }
    painter.add(shading);
}

/// The pointer's shape, and the outline that shows the keyboard's focus.
fn finish(ui: &Ui, response: Response) -> Response {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            theme::RADIUS,
            Stroke::new(2.5, colors(ui).text),
            egui::StrokeKind::Inside,
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
