//! Type of any size, set in a given place, and what a screen reader makes of it.

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Painter, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
};

use crate::gui::ui::{fonts, theme};

/// The least to which a line shrinks before it is cut short, in units.
const LEAST: f32 = 0.7;

/// Sizes are in points. All its type is bold, as thin strokes are lost on a wall.
#[derive(Clone, Copy)]
pub struct Typesetter<'a> {
    ui: &'a Ui,
    /// The size of ordinary type.
    pub unit: f32,
}

impl<'a> Typesetter<'a> {
    pub fn new(ui: &'a Ui, unit: f32) -> Typesetter<'a> {
        Typesetter { ui, unit }
    }

    pub fn painter(self) -> &'a Painter {
        self.ui.painter()
    }

    /// Paints one line, smaller if it is too long. Returns the place that it has taken.
    pub fn line(self, room: Rect, align: Align, text: &str, size: f32, ink: Color32) -> Rect {
        let job = |size: f32| LayoutJob::simple_singleline(text.to_owned(), font(size), ink);
        let mut galley = self.painter().layout_job(job(size));
        if galley.size().x > room.width() {
            let fitting = font(size).size * (room.width() - 2.0) / galley.size().x;
            let mut smaller = job(fitting.max(LEAST * self.unit).min(size));
            smaller.wrap = TextWrapping::truncate_at_width(room.width().max(0.0));
            galley = self.painter().layout_job(smaller);
        }
        let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), room);
        self.painter().galley(place.min, galley, ink);
        place
    }

    /// A `line` that a screen reader reads as it stands.
    pub fn label(self, room: Rect, align: Align, text: &str, size: f32, ink: Color32) -> Rect {
        self.describe(room, text);
        self.line(room, align, text, size, ink)
    }

    /// Centred lines, as many as fit.
    pub fn paragraph(self, room: Rect, text: &str, size: f32, ink: Color32) {
        let mut job = LayoutJob::simple(text.to_owned(), font(size), ink, room.width().max(0.0));
        job.halign = Align::Center;
        job.wrap.max_rows = ((room.height() / (1.25 * font(size).size)) as usize).max(1);
        let galley = self.painter().layout_job(job);
        let top = room.center().y - galley.size().y / 2.0;
        self.painter().galley(pos2(room.center().x, top), galley, ink);
        self.describe(room, text);
    }

    /// Tells a screen reader what is painted in a place. It is known by that place, so that the
    /// reader keeps its position while the words change.
    pub fn describe(self, room: Rect, text: &str) {
        let corners = [room.left(), room.top(), room.right(), room.bottom()];
        let id = self.ui.id().with(corners.map(f32::to_bits));
        let response = self.ui.interact(room, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    }
}

/// In whole points, so that few sizes of each glyph are ever made.
fn font(size: f32) -> FontId {
    FontId::new(size.floor().max(theme::TINY), fonts::bold())
}
