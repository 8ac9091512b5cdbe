//! Cards with a small board, in a grid that fills the page: one for each lesson or kind of puzzle.

use bevy_egui::egui::{Color32, FontId, Rect, Stroke, StrokeKind, Ui, text::LayoutJob, vec2};
use tengen_rules::{Color, Point, Position};

use super::commands::TrainingCommand;
use crate::gui::{
    board::Thumbnail,
    ui::{UiContext, sidebar, theme, widgets},
};

const MIN_WIDTH: f32 = 360.0;
const MIN_HEIGHT: f32 = 108.0;
const MAX_HEIGHT: f32 = 250.0;
/// A higher tile has larger type.
const LARGE: f32 = 150.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 10.0;

/// A card that starts an exercise.
pub struct Tile {
    pub position: Option<Position>,
    /// A few small words above the title.
    pub kicker: String,
    pub title: String,
    pub detail: String,
    /// How much of it is done, from 0 to 1.
    pub share_done: Option<f32>,
    /// Whether it is the one to take next.
    pub is_suggested: bool,
    pub command: TrainingCommand,
}

/// The body of a page. The tiles grow to fill it, and scroll where it is too small for them.
pub fn body(ui: &mut Ui, cx: &mut UiContext, name: &str, tiles: &[Tile], max_columns: usize) {
    sidebar::show_banners(ui, cx);
    let room = ui.available_size() - vec2(2.0 * f32::from(theme::MARGIN), 16.0);
    let columns = ((room.x / MIN_WIDTH) as usize).clamp(1, max_columns);
    let rows = tiles.len().div_ceil(columns).max(1) as f32;
    let highest = (0.4 * room.x / columns as f32).min(MAX_HEIGHT);
    let height = ((room.y + GAP) / rows - GAP).min(highest).max(MIN_HEIGHT).floor();
    sidebar::scroll(ui, name, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for row in tiles.chunks(columns) {
            ui.columns(columns, |cells| {
                for (ui, tile) in cells.iter_mut().zip(row) {
                    if tile.show(ui, cx, height) {
                        cx.send(tile.command.clone());
                    }
                }
            });
        }
    });
}

/// Fills a square with a small board.
pub fn paint_position(ui: &Ui, cx: &UiContext, square: Rect, position: &Position) {
    let stones: Vec<(Point, Color)> = position.board().stones().collect();
    let thumbnail = Thumbnail { size: position.rules().size, stones: &stones, last: None };
    thumbnail.paint(ui.painter(), square, cx.settings.board);
}

impl Tile {
    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, cx: &UiContext, height: f32) -> bool {
        let colors = cx.colors;
        let corner = ui.available_rect_before_wrap().min;
        let rect = Rect::from_min_size(corner, vec2(ui.available_width(), height));
        ui.painter().rect_filled(rect, theme::RADIUS, colors.card);
        let response = widgets::list_row(ui, height, &self.title, false);
        let description = format!("{}. {}", self.kicker, self.detail);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(description));
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let outline = if self.is_suggested { colors.accent } else { colors.raised };
        let outline = Stroke::new(1.0, outline.blend(colors.outline));
        ui.painter().rect_stroke(rect, theme::RADIUS, outline, StrokeKind::Inside);

        let inner = rect.shrink(PADDING);
        let square = Rect::from_min_size(inner.min, vec2(inner.height(), inner.height()));
        if let Some(position) = &self.position {
            paint_position(ui, cx, square, position);
        }
        let mut words = inner.with_min_x(square.right() + PADDING + 2.0);
        if let Some(share) = self.share_done {
            let rail = words.with_min_y(words.bottom() - 4.0);
            let ink = if share >= 1.0 { colors.good } else { theme::HONEY };
            ui.painter().rect_filled(rail, 2, colors.hovered);
            ui.painter().rect_filled(rail.with_max_x(rail.lerp_inside([share, 0.0]).x), 2, ink);
            words.max.y -= 7.0;
        }
        self.paint_words(ui, words, height >= LARGE);
        response.clicked()
    }

    fn paint_words(&self, ui: &Ui, room: Rect, is_large: bool) {
        let colors = theme::colors(ui);
        let (title_size, detail_size, gap) = if is_large {
            (theme::HEADING, theme::BODY, 5.0)
        } else {
            (theme::BODY, theme::SMALL, 1.0)
        };
        let kicker_ink = if self.is_suggested { colors.accent } else { colors.muted };
        let line = |text: &str, size: f32, ink: Color32| {
            widgets::fitted(ui, widgets::strong(text, size).color(ink), room.width())
        };
        let kicker = line(&self.kicker, theme::SMALL - 1.0, kicker_ink);
        let title = line(&self.title, title_size, colors.text);
        let above = kicker.size().y + title.size().y + 2.0 * gap;
        let font = FontId::proportional(detail_size);
        let mut detail = LayoutJob::simple(self.detail.clone(), font, colors.muted, room.width());
        detail.wrap.max_rows = (((room.height() - above) / (1.22 * detail_size)) as usize).max(1);
        let detail = ui.painter().layout_job(detail);

        let mut at = room.left_center() - vec2(0.0, (above + detail.size().y) / 2.0).round();
        for text in [kicker, title, detail] {
            let height = text.size().y;
            ui.painter().galley(at, text, colors.text);
            at.y += height + gap;
        }
    }
}
