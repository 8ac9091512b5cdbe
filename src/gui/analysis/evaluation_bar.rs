//! The bar along the board that shares the winning chances between Black and White.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, FontId, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};
use tengen_text::phrase;

use super::{engine_lines::Analysis, line_list::percent};
use crate::gui::{
    records::Pane,
    ui::{Canvas, Screen, ScreenAppExt, UiContext, fonts, theme},
};

/// Three digits fit across the strip.
const FIGURE_SIZE: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Record, draw.after(Pane::Engine));
}

fn draw(mut canvas: Canvas, analysis: Res<Analysis>) {
    let Some(strip) = canvas.areas().evaluation else { return };
    canvas.panel("evaluation".into(), strip, |ui, cx| show(ui, cx, strip, analysis.black_chance));
}

fn show(ui: &Ui, cx: &UiContext, strip: egui::Rect, black_chance: Option<f32>) {
    let painter = ui.painter();
    let is_upright = strip.height() > strip.width();
    if let Some(chance) = black_chance {
        painter.rect_filled(strip, 0, theme::SIDES[2]);
        painter.rect_filled(black_part(strip, chance), 0, theme::SIDES[0]);
        // The figure is the leader's, at the leader's end.
        let (end, ink) = match (chance >= 0.5, is_upright) {
            (true, true) => (Align2::CENTER_BOTTOM, theme::ON_SLATE),
            (true, false) => (Align2::LEFT_CENTER, theme::ON_SLATE),
            (false, true) => (Align2::CENTER_TOP, theme::ON_HONEY),
            (false, false) => (Align2::RIGHT_CENTER, theme::ON_HONEY),
        };
        let black = percent(chance);
        let font = FontId::new(if is_upright { FIGURE_SIZE } else { theme::TINY }, fonts::bold());
        painter.text(end.pos_in_rect(&strip.shrink(5.0)), end, black.max(100 - black), font, ink);
        let name = cx.say(phrase!("analysis-black-chance", percent = black));
        let response = ui.interact(strip, ui.id().with("bar"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
        response.on_hover_text(name);
    } else {
        painter.rect_filled(strip, 0, cx.colors.well);
    }
    let middle = Stroke::new(2.0, black_chance.map_or(cx.colors.hovered, |_| theme::HONEY));
    if is_upright {
        painter.hline(strip.x_range(), strip.center().y, middle);
    } else {
        painter.vline(strip.center().x, strip.y_range(), middle);
    }
    painter.rect_stroke(strip, 0, Stroke::new(1.0, cx.colors.hovered), StrokeKind::Inside);
}

/// Black's share grows from the bottom of an upright strip, and from the left of a lying one.
fn black_part(strip: egui::Rect, chance: f32) -> egui::Rect {
    let chance = chance.clamp(0.0, 1.0);
    if strip.height() > strip.width() {
        strip.with_min_y(strip.bottom() - chance * strip.height())
    } else {
        strip.with_max_x(strip.left() + chance * strip.width())
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, pos2};

    use super::*;

    #[test]
    fn the_bar_fills_along_its_length() {
        let part = |corner: Pos2| black_part(egui::Rect::from_min_max(Pos2::ZERO, corner), 0.25);
        assert_eq!(part(pos2(18.0, 400.0)).min, pos2(0.0, 300.0));
        assert_eq!(part(pos2(400.0, 18.0)).max, pos2(100.0, 18.0));
    }
}
