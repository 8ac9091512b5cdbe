//! The projector's standings. The leaders stay on show, and the rest turn their pages by themselves.

use std::{ops::Range, time::Duration};

use bevy_egui::egui::{Align, Rect, Stroke, StrokeKind, vec2};
use tengen_text::phrase;
use tengen_tournament::{Cell, CrosstableRow, Tournament};

use super::{card, text::Typesetter};
use crate::gui::ui::{UiContext, theme};

const PAGE_SECONDS: u64 = 8;
const LEADERS: usize = 3;
/// In units, as is the next.
const HEADING_HEIGHT: f32 = 2.0;
const ROW_HEIGHT: f32 = 1.7;
/// In the size of the headings' type, as a heading is the widest thing in its column.
const POINTS_WIDTH: f32 = 4.0;
const DETAIL_WIDTH: f32 = 6.6;
/// How far the type grows when there are few players.
const MAX_GROWTH: f32 = 1.25;

/// What the last column says.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Rating,
    /// Those who play on a real board may have no screen to tell them where to sit.
    Board,
    Buchholz,
}

/// The rows on show.
#[derive(Debug, PartialEq)]
struct Page {
    leaders: usize,
    rest: Range<usize>,
    /// From 1.
    number: usize,
    total: usize,
}

impl Page {
    /// For so many players in so many rows, after so many turns of the page.
    fn of(players: usize, rows: usize, turns: usize) -> Page {
        if players <= rows {
            return Page { leaders: 0, rest: 0..players, number: 1, total: 1 };
        }
        let leaders = if rows >= 3 * LEADERS { LEADERS } else { 0 };
        let length = rows - leaders;
        let total = (players - leaders).div_ceil(length);
        let start = leaders + turns % total * length;
        Page { leaders, rest: start..players.min(start + length), number: turns % total + 1, total }
    }
}

/// `age` is the time since the first page was shown.
pub fn show(
    text: Typesetter,
    cx: &mut UiContext,
    rect: Rect,
    tournament: &Tournament,
    rows: &[CrosstableRow],
    age: Duration,
) {
    let unit = text.unit;
    let colors = cx.colors;
    let outline = Stroke::new(1.0, colors.outline);
    text.painter().rect(rect, 0.35 * unit, colors.card, outline, StrokeKind::Inside);
    let room = rect.shrink(0.3 * unit);
    let (heading, list) = room.split_top_bottom_at_y(room.top() + HEADING_HEIGHT * unit);
    let detail = match tournament.rounds().last() {
        None => Detail::Rating,
        Some(round) if round.boards.iter().any(|it| it.result.is_none() && card::is_real(it)) => {
            Detail::Board
        }
        Some(_) => Detail::Buchholz,
    };
    let has_started = detail != Detail::Rating;
    let is_listed = |row: &&CrosstableRow| {
        has_started
            || tournament.entrant(row.standing.player).is_some_and(|it| it.attendance.is_in())
    };
    let rows: Vec<&CrosstableRow> = rows.iter().filter(is_listed).collect();

    let fitting = ((list.height() / (ROW_HEIGHT * unit)) as usize).max(1);
    let turns = age.as_secs() / PAGE_SECONDS;
    let page = Page::of(rows.len(), fitting, turns as usize);
    let mut title =
        if has_started { phrase!("projector-standings") } else { phrase!("projector-entrants") };
    if page.total > 1 {
        title = phrase!("pair", first = title, second = format!("{}/{}", page.number, page.total));
        cx.redraw_in(Duration::from_secs((turns + 1) * PAGE_SECONDS).saturating_sub(age));
    }
    let small = (0.7 * unit).max(theme::TINY);
    let columns = |line: Rect| {
        let line = line.shrink2(vec2(0.4 * unit, 0.0));
        let (rest, last) = line.split_left_right_at_x(line.right() - DETAIL_WIDTH * small);
        let width = if has_started { POINTS_WIDTH * small } else { 0.0 };
        let (first, points) = rest.split_left_right_at_x(rest.right() - width);
        [first, points, last.with_min_x(last.left() + 0.3 * unit)]
    };
    let [first, points, last] = columns(heading);
    text.label(first, Align::Min, &cx.say(title), unit, colors.accent);
    if has_started {
        text.line(points, Align::Max, &cx.say(phrase!("standings-points")), small, colors.muted);
    }
    let name = match detail {
        Detail::Rating => phrase!("standings-rating"),
        Detail::Board => phrase!("projector-board"),
        Detail::Buchholz => phrase!("standings-buchholz"),
    };
    text.line(last, Align::Max, &cx.say(name), small, colors.muted);

    let height =
        (list.height() / rows.len().clamp(1, fitting) as f32).min(MAX_GROWTH * ROW_HEIGHT * unit);
    let size = height / ROW_HEIGHT;
    let rank_width = 0.72 * size * rows.len().to_string().len() as f32;
    for (place, index) in (0..page.leaders).chain(page.rest).enumerate() {
        let row = rows[index];
        let standing = row.standing;
        let Some(entrant) = tournament.entrant(standing.player) else { continue };
        let top = list.top() + place as f32 * height;
        let line = list.with_min_y(top).with_max_y(top + height);
        if place % 2 == 0 {
            text.painter().rect_filled(line, 0.25 * unit, colors.raised);
        }
        if page.number > 1 && page.leaders > 0 && place == page.leaders {
            text.painter().hline(line.x_range(), top, Stroke::new(0.1 * unit, colors.accent));
        }
        let [first, points, last] = columns(line);
        let (margin, name) = first.split_left_right_at_x(first.left() + rank_width);
        let rank = if has_started { usize::from(standing.rank) } else { index + 1 };
        let ink = if entrant.attendance.is_in() { colors.text } else { colors.muted };
        text.line(margin, Align::Max, &rank.to_string(), size, colors.muted);
        text.line(name.with_min_x(name.left() + 0.6 * unit), Align::Min, &entrant.name, size, ink);
        let figure = match (detail, row.cells.last()) {
            (Detail::Rating, _) => entrant.rating.map_or_else(String::new, |it| it.to_string()),
            (Detail::Buchholz, _) => standing.buchholz.to_string(),
            (Detail::Board, Some(Cell::Paired { board, .. })) => board.number.to_string(),
            (Detail::Board, _) => "–".to_owned(),
        };
        text.line(last, Align::Max, &figure, 0.9 * size, colors.muted);
        if has_started {
            let score = standing.points.to_string();
            text.line(points, Align::Max, &score, size, colors.accent);
            let name = entrant.name.as_str();
            let whole = phrase!("projector-standing", rank = rank, name = name, points = score);
            text.describe(line, &cx.say(whole));
        } else {
            text.describe(line, &entrant.name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_show_everybody_in_turn_and_keep_the_leaders_where_there_is_room() {
        for (players, rows) in [(0, 5), (17, 17), (18, 17), (1000, 17), (20, 4), (3, 1)] {
            let first = Page::of(players, rows, 0);
            let mut seen: Vec<usize> = (0..first.leaders).collect();
            for turns in 0..first.total {
                let page = Page::of(players, rows, turns);
                assert!(page.leaders + page.rest.len() <= rows);
                seen.extend(page.rest);
            }
            assert_eq!(seen, (0..players).collect::<Vec<_>>());
            assert_eq!(Page::of(players, rows, first.total), first);
        }
        assert_eq!(Page::of(40, 17, 1), Page { leaders: 3, rest: 17..31, number: 2, total: 3 });
    }
}
