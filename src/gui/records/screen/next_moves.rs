//! Every move that goes on from the board on show, in a grid, each with the size of its branch.

use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use tengen_records::NodeId;
use tengen_text::phrase;

use crate::gui::{
    records::{
        commands::RecordCommand,
        open_record::{MAX_CHILDREN, OpenRecord},
    },
    ui::{UiContext, move_list, theme, widgets},
};

const MIN_CELL_WIDTH: f32 = 72.0;

/// A count in at most four signs.
pub fn short_count(count: u32) -> String {
    match count {
        0..1_000 => count.to_string(),
        1_000..10_000 => format!("{}.{}k", count / 1_000, count / 100 % 10),
        10_000..1_000_000 => format!("{}k", count / 1_000),
        1_000_000..10_000_000 => format!("{}.{}M", count / 1_000_000, count / 100_000 % 10),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// A node's move as it lies on screen, or what the node is if it has none.
pub fn name(cx: &UiContext, open: &OpenRecord, node: NodeId) -> String {
    match open.tree().play(node) {
        Some((_, played)) => move_list::name(cx, open.shown_move(played)),
        None if node == open.tree().root() => cx.say(phrase!("tree-root")),
        None => cx.say(phrase!("tree-set-up")),
    }
}

pub fn count(open: &OpenRecord) -> usize {
    open.tree().children(open.node).take(MAX_CHILDREN).count()
}

/// The height at which the grid would not scroll.
pub fn height(ui: &Ui, open: &OpenRecord, width: f32) -> f32 {
    count(open).div_ceil(columns(width)) as f32 * theme::target(ui)
}

fn columns(width: f32) -> usize {
    ((width / MIN_CELL_WIDTH) as usize).max(1)
}

/// Fills `ui`, and scrolls if it must.
pub fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let children: Vec<NodeId> = open.tree().children(open.node).take(MAX_CHILDREN).collect();
    let width = ui.available_width();
    let columns = columns(width);
    let size = vec2(width / columns as f32, theme::target(ui));
    let followed = open.line.get(open.place_in_line() + 1);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        for nodes in children.chunks(columns) {
            let (_, row) = ui.allocate_space(vec2(width, size.y));
            if !ui.is_rect_visible(row) {
                continue;
            }
            for (column, node) in nodes.iter().enumerate() {
                let rect = Rect::from_min_size(row.min + vec2(column as f32 * size.x, 0.0), size);
                cell(ui, cx, open, *node, rect, followed == Some(node));
            }
        }
        widgets::follow_focus(ui);
    });
}

fn cell(ui: &Ui, cx: &mut UiContext, open: &OpenRecord, node: NodeId, rect: Rect, is_next: bool) {
    let name = name(cx, open, node);
    let size = open.known.size(open.tree(), node);
    let response = ui.interact(rect, ui.id().with(node), Sense::click());
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    let is_lit = response.hovered() || response.has_focus();
    let fill = if is_lit { cx.colors.hovered } else { cx.colors.card };
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect.shrink(1.5), theme::RADIUS - 3, fill);
    let ink = if is_next { cx.colors.accent } else { cx.colors.text };
    let font = FontId::monospace(theme::SMALL);
    let named =
        painter.text(rect.left_center() + vec2(7.0, 0.0), Align2::LEFT_CENTER, name, font, ink);
    if let Some(size) = size.filter(|_| named.right() < rect.right() - 34.0) {
        let at = rect.right_center() - vec2(7.0, 0.0);
        let font = FontId::proportional(theme::TINY);
        painter.text(at, Align2::RIGHT_CENTER, short_count(size), font, cx.colors.muted);
    }
    cx.send_if(response.clicked(), RecordCommand::Go(node));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_short_and_never_rounded_up() {
        let counts = [999, 1_000, 9_999, 999_999, 1_990_000, 32_000_000].map(short_count);
        assert_eq!(counts, ["999", "1.0k", "9.9k", "999k", "1.9M", "32M"]);
    }
}
