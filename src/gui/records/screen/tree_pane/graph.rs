//! The drawn tree, and what the pointer does to it.

use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo,
    WidgetType, pos2,
};
use tengen_text::phrase;

use super::{
    layout::Spot,
    menu::OpenMenu,
    stone::{self, RADIUS},
    viewport::{Direction, Viewport},
};
use crate::gui::{
    records::{
        commands::RecordCommand,
        open_record::OpenRecord,
        screen::{excerpt, next_moves},
        tree_results::TreeResults,
    },
    ui::{UiContext, theme, widgets},
};

/// The room for the move numbers, at the left of a tree that runs down and above any other.
const RULER_WIDTH: f32 = 24.0;
const RULER_HEIGHT: f32 = 15.0;
const LONG_PRESS_SECONDS: f64 = 0.5;
const MAX_TIP_CHARS: usize = 200;

/// What drawing the tree reads and writes.
pub struct Graph<'a> {
    pub open: &'a OpenRecord,
    pub viewport: &'a mut Viewport,
    pub results: &'a mut TreeResults,
}

impl Graph<'_> {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, whole: Rect, direction: Direction) {
        ui.painter().rect_filled(whole, theme::RADIUS, cx.colors.well);
        let mut view = whole.shrink(2.0);
        match direction {
            Direction::Down => view.min.x += RULER_WIDTH,
            Direction::Right => view.min.y += RULER_HEIGHT,
        }
        self.results.in_view.clear();
        if !view.is_positive() {
            return;
        }
        self.viewport.update(self.open, direction, view.size());
        let ground = ui.interact(whole, ui.id().with("tree"), Sense::CLICK | Sense::DRAG);
        self.viewport.pan(ground.drag_delta());
        if ui.rect_contains_pointer(whole) {
            self.viewport.scroll(ui.input(|input| input.smooth_scroll_delta()));
        }
        let was_held = self.was_held(ui);
        let menu_place = |response: &Response| {
            let is_asked = response.secondary_clicked() || (was_held && response.clicked());
            is_asked.then(|| response.interact_pointer_pos().unwrap_or(response.rect.center()))
        };

        let origin = view.min + self.viewport.anchor;
        let centre = |spot: &Spot| origin + direction.offset(spot.row, spot.lane);
        let painter = ui.painter_at(view);
        // Backwards, so that the current line lies on top.
        for spot in self.viewport.layout.spots.iter().rev() {
            self.paint_edge(&painter, cx, spot, centre(spot));
        }
        let ruler = ui.painter_at(whole.shrink(2.0));
        let mut numbered: Vec<i32> = Vec::new();
        let mut menu = menu_place(&ground);
        for spot in &self.viewport.layout.spots {
            let cell = Rect::from_center_size(centre(spot), direction.cell());
            let (is_row_in_view, at) = match direction {
                Direction::Down => (
                    view.y_range().contains(cell.center().y),
                    pos2(view.left() - RULER_WIDTH / 2.0, cell.center().y),
                ),
                Direction::Right => (
                    view.x_range().contains(cell.center().x),
                    pos2(cell.center().x, view.top() - RULER_HEIGHT / 2.0),
                ),
            };
            if is_row_in_view && spot.number > 0 && !numbered.contains(&spot.row) {
                numbered.push(spot.row);
                let ink = if spot.row == 0 { cx.colors.accent } else { cx.colors.muted };
                let number = next_moves::short_count(spot.number);
                ruler.text(
                    at,
                    Align2::CENTER_CENTER,
                    number,
                    FontId::proportional(theme::TINY),
                    ink,
                );
            }
            if !cell.intersects(view) {
                continue;
            }
            let response = self.interact(ui, cx, spot, cell.intersect(view));
            let winner = self.results.winners.get(&spot.node).copied();
            if response.hovered() {
                painter.circle_filled(cell.center(), RADIUS + 4.5, cx.colors.hovered);
            }
            stone::paint(&painter, cx.colors, self.open, spot, cell.center(), winner);
            self.results.in_view.push(spot.node);
            let is_chosen = response.clicked() || response.secondary_clicked();
            cx.send_if(is_chosen && spot.node != self.open.node, RecordCommand::Go(spot.node));
            menu = menu.or(menu_place(&response));
        }
        if let Some(place) = menu {
            cx.send(OpenMenu(place));
        }
    }

    /// Whether a finger has been down for long. egui's own long press is off, as it has no patience
    /// for slow frames.
    fn was_held(&mut self, ui: &Ui) -> bool {
        let (now, touched_at) = ui.input(|input| {
            (input.time, input.pointer.press_start_time().filter(|_| input.any_touches()))
        });
        let before = std::mem::replace(&mut self.viewport.touched_at, touched_at);
        before.is_some_and(|start| now - start > LONG_PRESS_SECONDS)
    }

    /// The way from a node's parent to it, and a dotted stub if more follows than is drawn.
    fn paint_edge(&self, painter: &Painter, cx: &UiContext, spot: &Spot, centre: Pos2) {
        let direction = self.viewport.direction;
        let from_lane = if spot.starts_branch { 0 } else { spot.lane };
        let parent = centre + direction.offset(-1, from_lane - spot.lane);
        if !Rect::from_two_pos(parent, centre).expand(2.0 * RADIUS).intersects(painter.clip_rect())
        {
            return;
        }
        let colors = cx.colors;
        let stroke = match (spot.lane, spot.row) {
            (0, ..=0) => Stroke::new(2.5, colors.accent),
            (0, _) => Stroke::new(2.5, colors.accent.lerp_to_gamma(colors.well, 0.45)),
            _ => Stroke::new(1.5, colors.muted.lerp_to_gamma(colors.well, 0.45)),
        };
        if spot.node != self.open.tree().root() {
            let bend = centre - direction.vector(RADIUS + 6.0, 0.0);
            painter.line_segment([bend, centre], stroke);
            if from_lane == spot.lane {
                painter.line_segment([parent, bend], stroke);
            } else {
                painter.line_segment([bend + direction.offset(0, -spot.lane), bend], stroke);
            }
        }
        if spot.is_cut {
            for distance in [4.0, 8.0] {
                let dot = centre + direction.vector(RADIUS + distance, 0.0);
                painter.circle_filled(dot, 1.2, colors.muted);
            }
        }
    }

    fn interact(&self, ui: &Ui, cx: &UiContext, spot: &Spot, rect: Rect) -> Response {
        let tree = self.open.tree();
        let name = || {
            let name = next_moves::name(cx, self.open, spot.node);
            match tree.play(spot.node) {
                Some(_) => cx.say(phrase!("tree-move", number = spot.number, name = name)),
                None => name,
            }
        };
        let response = ui.interact(rect, ui.id().with(spot.node), Sense::CLICK);
        let is_current = spot.node == self.open.node;
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, name()));
        if !response.hovered() || ui.input(|input| input.any_touches()) {
            return response;
        }
        let mut lines = vec![name()];
        if let Some(size) = self.open.known.size(tree, spot.node) {
            lines.push(cx.say(phrase!("tree-size", count = size)));
        }
        if let Some(&winner) = self.results.winners.get(&spot.node) {
            lines.push(cx.say(phrase!("tree-winner", color = phrase!(winner))));
        }
        for text in tree.notes(spot.node).iter().flat_map(|notes| [&notes.title, &notes.comment]) {
            if !text.is_empty() {
                lines.push(excerpt(text, MAX_TIP_CHARS));
            }
        }
        let tip = widgets::muted(lines.join("\n")).color(cx.colors.text);
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip)
    }
}
