//! The engine's lines, each shown whole. Moves stand in a grid, so a line's height is a sum, and
//! only the lines in view are laid out.

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Id, Layout, Rect, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use tengen_coach::Line;
use tengen_rules::Point;
use tengen_text::phrase;

use super::{commands::AnalysisCommand, engine_lines::Restriction};
use crate::gui::{
    records::RecordCommand,
    ui::{UiContext, fonts, theme, widgets},
};

const MIN_CELL_WIDTH: f32 = 28.0;
const FIGURE_CELLS: usize = 2;
/// Of each row but a line's first, which is as high as its buttons.
const ROW_HEIGHT: f32 = 19.0;
/// The pane makes room for lines of so many moves.
const USUAL_MOVES: usize = 14;
/// Lines this near to the view are there for the keyboard to reach.
const REACH: f32 = 80.0;

/// A line's first row has its figure, its first moves and its buttons. Later rows have only moves.
#[derive(Clone, Copy)]
struct Grid {
    cell_width: f32,
    columns: usize,
    first_row_height: f32,
    first_row_moves: usize,
}

impl Grid {
    fn new(width: f32, target: f32, has_buttons: bool) -> Grid {
        let columns = ((width / MIN_CELL_WIDTH) as usize).max(1);
        let cell_width = width / columns as f32;
        let buttons = if has_buttons { (2.0 * target / cell_width).ceil() as usize } else { 0 };
        let first_row_moves = columns.saturating_sub(buttons).saturating_sub(FIGURE_CELLS).max(1);
        Grid { cell_width, columns, first_row_height: target, first_row_moves }
    }

    fn height(self, moves: usize) -> f32 {
        let later_rows = moves.saturating_sub(self.first_row_moves).div_ceil(self.columns);
        let padding = if later_rows > 0 { 4.0 } else { 0.0 };
        self.first_row_height + later_rows as f32 * ROW_HEIGHT + padding
    }

    /// Where the move with this index stands in a line.
    fn cell(self, line: Rect, index: usize) -> Rect {
        let (column, top, height) = match index.checked_sub(self.first_row_moves) {
            None => (FIGURE_CELLS + index, 0.0, self.first_row_height),
            Some(later) => {
                let top = self.first_row_height + (later / self.columns) as f32 * ROW_HEIGHT;
                (later % self.columns, top, ROW_HEIGHT)
            }
        };
        let corner = line.min + vec2(column as f32 * self.cell_width, top);
        Rect::from_min_size(corner, vec2(self.cell_width, height))
    }
}

/// The height of a line of the usual length, in a list of this width.
pub fn usual_height(ui: &Ui, width: f32) -> f32 {
    Grid::new(width, theme::target(ui), true).height(USUAL_MOVES)
}

/// A chance in percent. Only a certainty is 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded.min(100) }
}

/// Returns the moves to preview. With `has_buttons`, each line can restrict the search.
pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    lines: &[Line],
    has_buttons: bool,
) -> Option<Vec<Point>> {
    let width = ui.available_width();
    let grid = Grid::new(width, theme::target(ui), has_buttons);
    let height: f32 = lines.iter().map(|line| grid.height(line.moves.len())).sum();
    let (_, whole) = ui.allocate_space(vec2(width, height));
    let in_reach = ui.clip_rect().expand(REACH);
    let mut preview = None;
    let mut top = whole.top();
    for (rank, line) in lines.iter().enumerate() {
        let rect = whole.with_min_y(top).with_max_y(top + grid.height(line.moves.len()));
        top = rect.bottom();
        if !in_reach.intersects(rect) {
            continue;
        }
        let id = Id::new(("engine line", rank));
        if let Some(count) = row(ui, cx, id, rect, grid, line) {
            preview = Some(line.moves[..count].to_vec());
        }
        if has_buttons && let Some(&point) = line.moves.first() {
            buttons(ui, cx, id, rect.with_max_y(rect.top() + grid.first_row_height), point);
        }
    }
    preview
}

/// Returns how many of its moves to preview, if the pointer or the focus rests on it.
fn row(ui: &Ui, cx: &mut UiContext, id: Id, rect: Rect, grid: Grid, line: &Line) -> Option<usize> {
    let response = ui.interact(rect, id, Sense::click());
    let figure = figure(cx, line);
    let names: Vec<String> = line.moves.iter().map(Point::to_string).collect();
    response.widget_info(|| {
        let proved =
            if line.is_proved { cx.say(phrase!("analysis-proved")) } else { String::new() };
        let name = format!("{proved} {figure} {}", names.join(" "));
        WidgetInfo::labeled(WidgetType::Button, true, name.trim())
    });
    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let pointed =
        pointer.and_then(|at| (0..names.len()).find(|&index| grid.cell(rect, index).contains(at)));
    let count = pointed.map_or(names.len(), |index| index + 1);

    let painter = ui.painter();
    painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, cx.colors.raised));
    if response.hovered() {
        painter.rect_filled(rect, theme::RADIUS - 3, cx.colors.card);
    }
    if let Some(index) = pointed {
        painter.rect_filled(grid.cell(rect, index), theme::RADIUS - 3, cx.colors.raised);
    }
    let figure_size = vec2(FIGURE_CELLS as f32 * grid.cell_width, grid.first_row_height);
    paint_figure(ui, cx, Rect::from_min_size(rect.min, figure_size), figure, line);
    for (index, name) in names.into_iter().enumerate() {
        let font = match index {
            0 => FontId::new(theme::SMALL + 0.5, fonts::bold()),
            _ => FontId::proportional(theme::SMALL),
        };
        // The opponent's replies are fainter.
        let color = if index % 2 == 0 { cx.colors.text } else { cx.colors.muted };
        painter.text(grid.cell(rect, index).center(), Align2::CENTER_CENTER, name, font, color);
    }
    if response.has_focus() {
        let outline = Stroke::new(2.5, cx.colors.text);
        painter.rect_stroke(rect, theme::RADIUS, outline, StrokeKind::Inside);
    }
    if response.clicked() {
        cx.send(RecordCommand::AddLine(line.moves[..count].to_vec()));
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    (response.hovered() || response.has_focus()).then_some(count)
}

fn figure(cx: &UiContext, line: &Line) -> String {
    match (line.mate, line.chance, line.score) {
        (Some(plies @ 1..), ..) => {
            cx.say(phrase!("analysis-wins-in", moves = plies.unsigned_abs().div_ceil(2)))
        }
        (Some(plies), ..) => cx.say(phrase!("analysis-loses-in", moves = plies.unsigned_abs() / 2)),
        (None, Some(chance), _) => format!("{}%", percent(chance)),
        (None, None, Some(score)) => format!("{score:+}"),
        (None, None, None) => String::new(),
    }
}

/// A proved result stands on a plate.
fn paint_figure(ui: &Ui, cx: &UiContext, rect: Rect, figure: String, line: &Line) {
    let color = if line.is_proved { Color32::WHITE } else { cx.colors.accent };
    if line.is_proved {
        let fill = if line.chance > Some(0.5) { theme::JADE } else { theme::VERMILION };
        let plate = Rect::from_center_size(rect.center(), vec2(rect.width(), ROW_HEIGHT));
        ui.painter().rect_filled(plate, theme::RADIUS - 3, fill);
    }
    let text = widgets::strong(figure, theme::SMALL).color(color);
    let text = widgets::fitted(ui, text, rect.width() - 2.0);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, color);
}

fn buttons(ui: &mut Ui, cx: &mut UiContext, id: Id, first_row: Rect, point: Point) {
    let builder = UiBuilder::new().id(id.with("buttons")).max_rect(first_row);
    let mut ui = ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    for (sign, name, restriction) in [
        (icon::PROHIBIT, phrase!("analysis-exclude-point", point = point), Restriction::Exclude),
        (icon::CROSSHAIR_SIMPLE, phrase!("analysis-only-point", point = point), Restriction::Only),
    ] {
        let is_clicked = widgets::icon_button(&mut ui, sign, cx.say(name));
        cx.send_if(is_clicked, AnalysisCommand::Restrict(restriction, point));
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn every_move_of_a_long_line_has_a_place_of_its_own_clear_of_the_buttons() {
        for (width, target) in [(268.0, 30.0), (328.0, 40.0), (448.0, 30.0)] {
            let grid = Grid::new(width, target, true);
            let line = Rect::from_min_size(Pos2::ZERO, vec2(width, grid.height(61)));
            let buttons = line.with_min_x(width - 2.0 * target).with_max_y(target);
            let mut taken = vec![buttons];
            for index in 0..61 {
                let cell = grid.cell(line, index).shrink(0.1);
                assert!(line.contains_rect(cell), "{width} {index}");
                assert!(taken.iter().all(|other| !other.intersects(cell)), "{width} {index}");
                taken.push(cell);
            }
        }
    }

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        assert_eq!([0.0, 0.001, 0.624, 0.999, 1.0].map(percent), [0, 1, 62, 99, 100]);
    }
}
