//! The crosstable, whose cells open the games. It makes only the rows in view, and pages through
//! the rounds that it has no room for.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, CursorIcon, Frame, Rect, RichText, ScrollArea, Sense, StrokeKind, TextStyle,
    TextWrapMode, Ui, WidgetInfo, WidgetText, WidgetType, vec2,
};
use tengen_rules::Seat;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Cell, CrosstableRow, Points, Standing, Tournament};

use super::{
    TournamentCommand,
    page::{PageState, PageView},
};
use crate::{
    gui::ui::{UiContext, lists, theme, widgets},
    protocol::GameId,
};

const WELL_MARGIN: i8 = 4;
const PADDING: f32 = 5.0;
const DIGIT: f32 = 8.0;
/// What a round's column needs besides the opponent's number.
const CELL: f32 = 33.0;
const MAX_CELL: f32 = 76.0;
const MIN_NAME: f32 = 80.0;
const MAX_NAME: f32 = 260.0;
const POINTS: f32 = 52.0;

/// The widths of the columns, and the rounds that have one, from 0.
#[derive(Debug)]
struct Grid {
    number: f32,
    name: f32,
    cell: f32,
    rounds: Range<usize>,
}

impl Grid {
    /// As many rounds as fit, up to the round `last` if that leaves no room unused.
    fn fit(width: f32, players: usize, rounds: usize, last: usize) -> Grid {
        let digits = DIGIT * players.to_string().len() as f32;
        let number = digits + 2.0 * PADDING + 2.0;
        let room = width - number - POINTS;
        let count = (((room - MIN_NAME) / (CELL + digits)) as usize).clamp(1, rounds.max(1));
        let spare = (room - MIN_NAME - count as f32 * (CELL + digits)).max(0.0);
        let name = (MIN_NAME + spare / 2.0).min(MAX_NAME);
        let cell = ((room - name) / count as f32).min(MAX_CELL);
        let end = last.min(rounds).max(count);
        Grid { number, name, cell, rounds: end - count..end }
    }

    fn number(&self, row: Rect) -> Rect {
        span(row, 0.0, self.number)
    }

    fn name(&self, row: Rect) -> Rect {
        span(row, self.number, self.name)
    }

    fn points(&self, row: Rect) -> Rect {
        span(row, self.number + self.name, POINTS)
    }

    fn cell(&self, row: Rect, round: usize) -> Rect {
        let before = (round - self.rounds.start) as f32 * self.cell;
        span(row, self.number + self.name + POINTS + before, self.cell)
    }
}

fn span(row: Rect, from: f32, width: f32) -> Rect {
    Rect::from_min_size(row.min + vec2(from, 0.0), vec2(width, row.height()))
}

/// It fills its column down to `bottom`, if it has that many rows.
pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: PageView,
    tournament: &Tournament,
    state: &mut PageState,
    bottom: f32,
) {
    let rounds = tournament.rounds().len();
    let width = ui.available_width() - 2.0 * f32::from(WELL_MARGIN);
    let grid =
        Grid::fit(width, view.rows.len(), rounds, state.last_column.map_or(rounds, usize::from));
    if grid.rounds.len() < rounds {
        state.last_column = turn_page(ui, cx, &grid.rounds, rounds);
    }
    let marked = state.chosen.or(view.me());
    let marked = view.rows.iter().position(|row| Some(row.standing.player) == marked);
    if let Some(index) = marked.filter(|_| state.chosen.is_some()) {
        tie_breaks(ui, cx, tournament, view.rows[index].standing);
    }

    let legend = WidgetText::from(widgets::muted(cx.say(phrase!("standings-legend"))));
    let legend =
        legend.into_galley(ui, Some(TextWrapMode::Wrap), ui.available_width(), TextStyle::Body);
    let below = legend.size().y + ui.spacing().item_spacing.y;
    let room = (bottom - ui.cursor().top() - below).max(lists::table_height(ui, 3));
    let height = lists::table_height(ui, view.rows.len()).min(room);
    let line = theme::target(ui) + 2.0;
    let mut area =
        ScrollArea::vertical().id_salt("crosstable").auto_shrink(false).min_scrolled_height(0.0);
    if !std::mem::replace(&mut state.has_scrolled, true) {
        let end = (view.rows.len() + 1) as f32 * line - height + 2.0 * f32::from(WELL_MARGIN);
        let middle = marked.unwrap_or(0) as f32 * line - height / 2.0 + line;
        area = area.vertical_scroll_offset(middle.min(end).max(0.0));
    }
    let well = Frame::new().fill(cx.colors.well).corner_radius(theme::RADIUS);
    lists::with_height(ui, height, |ui| {
        well.inner_margin(WELL_MARGIN).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, rect) = ui.allocate_space(vec2(width, line));
            header(ui, cx, &grid, rect);
            area.show_rows(ui, line, view.rows.len(), |ui, visible| {
                for index in visible {
                    let (_, rect) = ui.allocate_space(vec2(width, line));
                    if marked == Some(index) {
                        ui.painter().rect_filled(rect, theme::RADIUS - 3, cx.colors.card);
                    }
                    Line { tournament, index, row: &view.rows[index] }.show(ui, cx, &grid, rect);
                }
                widgets::scroll_by_keys(ui);
            });
        });
    });
    ui.label(legend);
}

/// Returns the last round to show, or `None` for the latest.
fn turn_page(ui: &mut Ui, cx: &UiContext, shown: &Range<usize>, rounds: usize) -> Option<u16> {
    let names = [phrase!("tourney-earlier"), phrase!("tourney-later")].map(|name| cx.say(name));
    let value = format!("{}–{}", shown.start + 1, shown.end);
    let step = widgets::stepper(ui, cx.say(phrase!("tourney-round")), value, names);
    let last = shown.end.saturating_add_signed(step as isize * shown.len() as isize);
    (last < rounds).then_some(last as u16)
}

/// A phone's standings have no room for both.
fn tie_breaks(ui: &mut Ui, cx: &UiContext, tournament: &Tournament, standing: Standing) {
    let buchholz = cx.say(phrase!("standings-buchholz"));
    let sonneborn_berger = cx.say(phrase!("standings-sonneborn-berger"));
    let figures = format!(
        "{buchholz} {} · {sonneborn_berger} {}",
        standing.buchholz, standing.sonneborn_berger
    );
    let text = phrase!("pair", first = tournament.name(standing.player), second = figures);
    widgets::caption(ui, cx.say(text));
}

fn header(ui: &Ui, cx: &UiContext, grid: &Grid, rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, cx.colors.raised));
    let title = |text: String| widgets::strong(text, theme::SMALL).color(cx.colors.muted);
    write(ui, grid.number(rect), Align2::RIGHT_CENTER, title("#".to_owned()));
    write(ui, grid.name(rect), Align2::LEFT_CENTER, title(cx.say(phrase!("standings-name"))));
    write(ui, grid.points(rect), Align2::CENTER_CENTER, title(cx.say(phrase!("standings-points"))));
    for round in grid.rounds.clone() {
        write(ui, grid.cell(rect, round), Align2::CENTER_CENTER, title((round + 1).to_string()));
    }
}

fn write(ui: &Ui, place: Rect, align: Align2, text: RichText) {
    let room = place.shrink2(vec2(PADDING, 0.0));
    let text = widgets::fitted(ui, text, room.width());
    let corner = align.align_size_within_rect(text.size(), room).min;
    ui.painter().galley(corner, text, theme::colors(ui).text);
}

/// One player's row.
struct Line<'a> {
    tournament: &'a Tournament,
    index: usize,
    row: &'a CrosstableRow,
}

impl Line<'_> {
    fn show(&self, ui: &Ui, cx: &mut UiContext, grid: &Grid, rect: Rect) {
        let Standing { player, points, .. } = self.row.standing;
        let (number, name) = (self.index + 1, self.tournament.name(player));
        let id = ui.id().with(("crosstable", player));
        ui.interact(grid.number(rect).union(grid.points(rect)), id, Sense::hover()).widget_info(
            || WidgetInfo::labeled(WidgetType::Label, true, format!("{number}, {name}, {points}")),
        );
        write(ui, grid.number(rect), Align2::RIGHT_CENTER, widgets::muted(number.to_string()));
        write(ui, grid.name(rect), Align2::LEFT_CENTER, lists::strong_cell(name));
        write(ui, grid.points(rect), Align2::CENTER_CENTER, lists::strong_cell(points.to_string()));
        for round in grid.rounds.clone() {
            let Some(&cell) = self.row.cells.get(round) else { continue };
            let place = grid.cell(rect, round);
            let game = match cell {
                Cell::Paired { game, .. } => game,
                Cell::Bye | Cell::Absent => None,
            };
            let (sense, kind) = match game {
                Some(_) => (Sense::click(), WidgetType::Button),
                None => (Sense::hover(), WidgetType::Label),
            };
            let response = ui.interact(place, id.with(round), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(kind, true, cx.say(self.describe(round, cell)))
            });
            if let Some(game) = game {
                if response.hovered() {
                    ui.painter().rect_filled(place, theme::RADIUS - 3, cx.colors.raised);
                }
                if response.has_focus() {
                    let outline = (2.5, cx.colors.text);
                    ui.painter().rect_stroke(place, theme::RADIUS, outline, StrokeKind::Inside);
                }
                let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
                cx.send_if(is_clicked, TournamentCommand::Sit(GameId(game)));
            }
            paint_cell(ui, cx, place, cell);
        }
    }

    /// What a screen reader says of a cell.
    fn describe(&self, round: usize, cell: Cell) -> Phrase {
        let name = self.tournament.name(self.row.standing.player);
        let what = match cell {
            Cell::Paired { seat, opponent, result, .. } => {
                let result = match result {
                    Some(result) => phrase!("player-name", name = result.sign(seat)),
                    None => phrase!("tourney-in-play"),
                };
                let opponent = self.tournament.name(opponent);
                phrase!("tourney-against", opponent = opponent, result = result)
            }
            Cell::Bye => phrase!("standings-bye"),
            Cell::Absent => phrase!("tourney-absent"),
        };
        phrase!("tourney-cell", name = name, round = round + 1, what = what)
    }
}

fn paint_cell(ui: &Ui, cx: &UiContext, place: Rect, cell: Cell) {
    let colors = cx.colors;
    let (seat, opponent_row, result) = match cell {
        Cell::Paired { seat, opponent_row, result, .. } => (seat, opponent_row, result),
        Cell::Bye => {
            let point = lists::strong_cell(Points::ONE.to_string()).color(colors.good);
            return write(ui, place, Align2::CENTER_CENTER, point);
        }
        Cell::Absent => return write(ui, place, Align2::CENTER_CENTER, widgets::muted("·")),
    };
    let (sign, ink) = match result {
        None => ("…", colors.accent),
        Some(result) => match result.points(seat) {
            Points::ONE => (result.sign(seat), colors.good),
            Points::ZERO => (result.sign(seat), colors.danger),
            _ => (result.sign(seat), colors.text),
        },
    };
    let number = widgets::fitted(ui, widgets::muted(opponent_row.to_string()), f32::INFINITY);
    let sign = widgets::fitted(ui, lists::strong_cell(sign).color(ink), f32::INFINITY);
    // The dots of a column stand in a line, whatever the length of the numbers before them.
    let dot = place.center() + vec2(((place.width() - CELL) / 2.0 - 4.0).clamp(0.0, 9.0), 0.0);
    if seat == Seat::First {
        ui.painter().circle_filled(dot, 3.0, colors.muted);
    } else {
        ui.painter().circle_stroke(dot, 2.6, (1.0, colors.muted));
    }
    let before = vec2(number.size().x + 5.5, number.size().y / 2.0);
    ui.painter().galley(dot - before, number, colors.muted);
    ui.painter().galley(dot + vec2(6.0, -sign.size().y / 2.0), sign, ink);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_has_room_for_a_club_night_and_pages_through_a_longer_event() {
        assert_eq!(Grid::fit(320.0, 8, 4, 4).rounds, 0..4);
        assert_eq!(Grid::fit(320.0, 1000, 11, 11).rounds, 9..11);
        assert_eq!(Grid::fit(320.0, 1000, 11, 0).rounds, 0..2);
        for (width, players, rounds) in [(320.0, 8, 4), (320.0, 1000, 11), (1100.0, 200, 398)] {
            let grid = Grid::fit(width, players, rounds, rounds);
            let row = Rect::from_min_size([0.0, 0.0].into(), vec2(width, 30.0));
            assert!(grid.cell(row, rounds - 1).right() <= width + 0.01, "{grid:?}");
        }
    }
}
