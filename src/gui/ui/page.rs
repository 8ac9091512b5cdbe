//! The parts of a screen that takes the whole window. Its header, bar and footer are the sidebar's.

use bevy_egui::egui::{Rect, Ui, UiBuilder};

use super::theme;

/// A narrower page has no room for a second column.
const MIN_WIDTH_FOR_ASIDE: f32 = 720.0;
/// A line longer than this is hard to follow, so a wider window gets margins.
pub(super) const MAX_WIDTH: f32 = 1560.0;

/// Splits the room that is left into a main column, and an aside for a preview if there is room.
/// Call it inside `sidebar::fixed_body`.
pub fn columns(ui: &mut Ui) -> (Ui, Option<Ui>) {
    let whole = ui.available_rect_before_wrap();
    if whole.width() < MIN_WIDTH_FOR_ASIDE {
        return (child(ui, "main", whole), None);
    }
    let edge = whole.right() - (0.3 * whole.width()).clamp(240.0, 460.0).round();
    let main = child(ui, "main", whole.with_max_x(edge - f32::from(theme::MARGIN)));
    (main, Some(child(ui, "aside", whole.with_min_x(edge))))
}

/// A part of `ui` with a place of its own, outside which nothing is drawn.
pub fn child(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}
