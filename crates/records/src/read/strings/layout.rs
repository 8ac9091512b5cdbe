//! Decides whether lines of moves are one game, or a game each.

use std::collections::BTreeSet;

use tengen_rules::{Point, Size};

use super::rows::{Kind, Row, rows};
use crate::read::words::Token;

/// How many lines of moves are looked at.
const LINES_SAMPLED: usize = 200;
/// Lines of one width, and this many bytes or more, were broken by a program.
const MIN_WRAPPED: usize = 60;

/// How lines of moves were read where both ways were possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// All the lines are one game.
    OneGame,
    /// Each line is a game of its own.
    GameOnEachLine,
}

pub struct Layout {
    pub reading: Reading,
    /// The other reading gives good games too.
    pub is_ambiguous: bool,
}

pub fn layout(text: &str, size: Size) -> Layout {
    let rows: Vec<Row> =
        rows(text).filter(|row| row.kind == Kind::Moves).take(LINES_SAMPLED).collect();
    let lines: Vec<&Row> = rows.iter().filter(|row| row.has(Token::is_move)).collect();
    let moves: usize = lines.iter().map(|row| row.points().count()).sum();
    let are_long = moves > 2 * lines.len();
    let repeats = repeats(&rows);
    // Numbers, colours and results show where a game goes on and where it ends.
    let is_bare = |row: &Row| row.tokens.iter().all(|(_, it)| it.is_move() || it.is_other());
    let are_bare = rows.iter().all(|row| row.is_whole || row.is_turn() || is_bare(row));
    let are_runs = lines.iter().all(|row| row.is_whole || row.is_run);
    let open_alike = lines.windows(2).all(|two| two[0].points().next() == two[1].points().next());
    let is_wrapped = repeats == 0 && is_wrapped(&lines);
    // One game never repeats a point, but a single repeat inside a line is more likely a typo.
    let is_list = (repeats >= 2 && are_long)
        || (are_bare && (are_runs || open_alike) && moves >= 2 * lines.len() && !is_wrapped);
    let may_join = rows.windows(2).any(|two| {
        let goes_on = two[1].tokens.first().is_some_and(|(_, token)| token.is_move());
        is_bare(&two[0]) && !two[0].is_whole && goes_on && !two[1].starts_game
    });
    let is_list = is_list && (may_join || repeats > 0);
    let fits = lines.iter().all(|row| row.points().all(|point| size.contains(point)));
    Layout {
        reading: if is_list { Reading::GameOnEachLine } else { Reading::OneGame },
        is_ambiguous: may_join && repeats == 0 && fits && (is_list || are_long),
    }
}

/// How often a line takes a point of the lines above it. Its first point counts twice.
fn repeats(rows: &[Row]) -> usize {
    let mut taken: BTreeSet<Point> = BTreeSet::new();
    let mut repeats: usize = 0;
    let has_set_ups = rows.iter().any(Row::is_set_up);
    for row in rows {
        if row.starts_game {
            taken.clear();
        }
        for (index, point) in row.points().enumerate() {
            if taken.contains(&point) {
                repeats += if index == 0 { 2 } else { 1 };
            }
        }
        taken.extend(row.points());
        if row.ends_game() || (has_set_ups && row.is_turn()) {
            taken.clear();
        }
    }
    repeats
}

fn is_wrapped(lines: &[&Row]) -> bool {
    let widths: Vec<usize> = lines.iter().map(|row| row.end - row.start).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    // A line falls short by the move that did not fit on it.
    widest >= MIN_WRAPPED && widths.iter().rev().skip(1).all(|width| width + 3 >= widest)
}
