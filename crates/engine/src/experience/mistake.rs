//! One mistake: the stones that made it one, how it was punished, and what was better.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Point, Position, Symmetry};

use crate::{cell::Cell, eval::Evaluation, pattern::Shape, tactics::keyed};

/// Columns and rows from the mistake.
type Offset = (i8, i8);

/// These bound the file. The stones nearest the mistake and the first moves are kept.
const MAX_STONES: usize = 32;
const MAX_ATTACKS: usize = 24;

/// A losing move with the stones around it, which is recognised in any place and orientation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LearnedMistake {
    /// The stones of the side that erred, and of the other.
    own: Vec<Offset>,
    other: Vec<Offset>,
    /// The winner's moves, starting with its answer to the mistake.
    attack: Vec<Offset>,
    better: Option<Offset>,
}

/// A learned mistake, placed on the present board.
pub struct Match {
    pub mistake: Point,
    pub attack: Vec<Point>,
    pub better: Option<Point>,
    /// How many stones agree.
    pub stones: usize,
}

impl LearnedMistake {
    /// `line` holds both sides' moves after the mistake.
    pub(super) fn new(
        before: &Position,
        mistake: Point,
        line: &[Point],
        better: Option<Point>,
    ) -> LearnedMistake {
        let offset = |point: Point| {
            let (columns, rows) = point.offset_from(mistake);
            (columns as i8, rows as i8)
        };
        let mut stones = stones_that_matter(before, mistake, line);
        stones.sort_by_key(|(point, _)| point.distance(mistake));
        stones.truncate(MAX_STONES);
        let of = |color: Color| {
            stones
                .iter()
                .filter(|(_, owner)| *owner == color)
                .map(|&(point, _)| offset(point))
                .collect()
        };
        LearnedMistake {
            own: of(before.to_move()),
            other: of(before.to_move().opponent()),
            attack: line.iter().step_by(2).take(MAX_ATTACKS).copied().map(offset).collect(),
            better: better.map(offset),
        }
    }

    pub(super) fn is_about_the_same(&self, other: &LearnedMistake) -> bool {
        (&self.own, &self.other) == (&other.own, &other.other)
    }

    /// Every place and orientation in which its stones stand on the board. `anchors` are the opponent's stones.
    pub(super) fn matches(
        &self,
        position: &Position,
        anchors: &[Point],
    ) -> impl Iterator<Item = Match> {
        let board = position.board();
        let own = position.to_move();
        let placings =
            Symmetry::all().flat_map(move |way| anchors.iter().map(move |&anchor| (way, anchor)));
        placings.filter_map(move |(way, anchor)| {
            let turned = |(columns, rows): Offset| way.turn((columns.into(), rows.into()));
            let (columns, rows) = turned(*self.other.first()?);
            let mistake =
                anchor.shifted((-columns, -rows)).filter(|&point| board.is_empty(point))?;
            let at = |offset: Offset| mistake.shifted(turned(offset));
            let stand = |offsets: &[Offset], color: Color| {
                offsets
                    .iter()
                    .all(|&offset| at(offset).and_then(|point| board.get(point)) == Some(color))
            };
            let free = |offset: &Offset| at(*offset).filter(|&point| board.is_empty(point));
            (stand(&self.other, own.opponent()) && stand(&self.own, own)).then(|| Match {
                mistake,
                attack: self.attack.iter().filter_map(free).collect(),
                better: self.better.as_ref().and_then(free),
                stones: self.own.len() + self.other.len(),
            })
        })
    }
}

/// The stones that the winner's threats were made of, and those that touch the start of the line.
fn stones_that_matter(before: &Position, mistake: Point, line: &[Point]) -> Vec<(Point, Color)> {
    let mut state = Evaluation::built_in().state(before);
    let winner = before.to_move().opponent();
    let mut used: Vec<Cell> = Vec::new();
    state.place(Cell::of(mistake));
    for cell in line.iter().map(|&point| Cell::of(point)) {
        if state.to_move() == winner {
            let lines =
                (0..4).filter(|&line| state.shape(winner, cell, line) >= Shape::ClosedThree);
            used.extend(
                lines.flat_map(|line| keyed(cell, line, state.keys(winner, cell, line).stones)),
            );
        }
        state.place(cell);
    }
    let is_near =
        |point: Point| line.iter().take(5).chain([&mistake]).any(|step| step.distance(point) <= 1);
    before
        .board()
        .stones()
        .filter(|&(point, _)| used.contains(&Cell::of(point)) || is_near(point))
        .collect()
}
