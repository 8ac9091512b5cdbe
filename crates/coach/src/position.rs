//! Positions as the coach takes them in and writes them down.

use tengen_rules::{Board, Color, FoulPolicy, Move, Outcome, Point, Position, Rules, Symmetry};
use tengen_text::{Phrase, phrase};

/// Why a set-up cannot be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvalidPosition {
    TwoFives,
    Over(Outcome),
}

impl From<InvalidPosition> for Phrase {
    fn from(invalid: InvalidPosition) -> Phrase {
        match invalid {
            InvalidPosition::TwoFives => phrase!("invalid-position-two-fives"),
            InvalidPosition::Over(outcome) => {
                phrase!("invalid-position-over", how = phrase!(outcome))
            }
        }
    }
}

/// A position in which there is something left to decide.
pub fn searchable(rules: Rules, board: Board, to_move: Color) -> Result<Position, InvalidPosition> {
    let rules = Rules { fouls: FoulPolicy::Refuse, ..rules };
    let position = Position::set_up(rules, board, to_move).ok_or(InvalidPosition::TwoFives)?;
    position.outcome().map_or(Ok(position), |outcome| Err(InvalidPosition::Over(outcome)))
}

pub(crate) fn after(position: &Position, played: impl Into<Move>) -> Option<Position> {
    let mut next = position.clone();
    next.make(played.into()).ok()?;
    Some(next)
}

/// As `Position::parse` reads it.
pub(crate) fn set_up_text(position: &Position) -> String {
    let [black, white] = Color::BOTH.map(|color| {
        let stones = position.board().stones().filter(|&(_, owner)| owner == color);
        stones.map(|(point, _)| point.to_string()).collect::<Vec<String>>().join(",")
    });
    let turn = if position.to_move() == Color::Black { "black" } else { "white" };
    format!("black:{black} white:{white} turn:{turn}")
}

/// The same for positions that differ only by a turn, a mirror or a shift. The mover's stones are in capitals.
pub(crate) fn canonical_key(position: &Position) -> String {
    let spell = |symmetry: Symmetry| {
        let turned = position
            .board()
            .stones()
            .map(|(point, color)| (symmetry.apply(point, position.rules().size), color));
        let mut stones: Vec<(Point, Color)> = turned.collect();
        stones.sort_by_key(|&(point, _)| point);
        let min = |part: fn(Point) -> i32| {
            stones.iter().map(|&(point, _)| part(point)).min().unwrap_or(0)
        };
        let shift = (-min(Point::column), -min(Point::row));
        let names = stones.iter().filter_map(|&(point, color)| {
            let name = point.shifted(shift)?.to_string();
            Some(if color == position.to_move() { name.to_uppercase() } else { name })
        });
        names.collect::<String>()
    };
    Symmetry::all().map(spell).min().unwrap_or_default()
}
