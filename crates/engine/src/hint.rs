//! What a move does, in a player's terms: the threat that it makes, and the one that it answers.

use std::sync::atomic::AtomicBool;

use tengen_rules::{Color, Point, Position};

use crate::{
    budget::Budget,
    cell::Cell,
    eval::Evaluation,
    pattern::{Shape, Threat},
    solve::{ANY_LENGTH, VcfSolver, Width},
    state::State,
    tactics::{ThreatStatus, keyed},
};

const NODES_FOR_FOURS: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    OpenTwo,
    ClosedThree,
    OpenThree,
    /// A forced win by consecutive fours. As what a move makes, the threat of one.
    RunOfFours,
    DoubleThree,
    Four,
    FourThree,
    /// A white four whose only block is forbidden to Black.
    FoulTrap,
    DoubleFour,
    OpenFour,
    Five,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub point: Point,
    pub makes: Option<Tactic>,
    /// What the opponent would have made next, and now cannot.
    pub stops: Option<Tactic>,
    /// The stones of both threats.
    pub stones: Vec<Point>,
}

impl Hint {
    /// `None` if the move is not legal.
    pub fn about(position: &Position, point: Point) -> Option<Hint> {
        position.check(point).ok().filter(|()| position.foul_at(point).is_none())?;
        let (mut state, cell) = (Evaluation::built_in().state(position), Cell::of(point));
        let mut stones = stones_behind(&state, cell);
        let mut makes = tactic(&mut state, cell);
        state.pass();
        let threat =
            best_threat(&mut state).map(|(tactic, cell)| (tactic, stones_behind(&state, cell)));
        state.undo();
        state.place(cell);
        // A four only puts a lesser threat off.
        let may_stop = |tactic: Tactic| {
            makes < Some(Tactic::Four) || (tactic == Tactic::Five && makes != Some(tactic))
        };
        let stopped = threat.filter(|(tactic, _)| {
            may_stop(*tactic) && best_threat(&mut state).is_none_or(|(left, _)| left < *tactic)
        });
        if makes < Some(Tactic::OpenThree) && state.urgency() == ThreatStatus::Open {
            state.pass();
            let follows = best_threat(&mut state).filter(|threat| threat.0 != Tactic::DoubleThree);
            makes = follows.map(|_| Tactic::RunOfFours).or(makes);
        }
        let stops = stopped.map(|(tactic, theirs)| {
            stones.extend(theirs);
            tactic
        });
        Some(Hint { point, makes, stops, stones })
    }
}

/// The side to move's strongest winning threat, and where it starts.
fn best_threat(state: &mut State) -> Option<(Tactic, Cell)> {
    let own = state.to_move();
    let cells: Vec<Cell> = state
        .legal_moves()
        .filter(|&cell| state.threat(own, cell) >= Threat::DoubleThree)
        .collect();
    let named = cells.into_iter().filter_map(|cell| Some((tactic(state, cell)?, cell)));
    let best =
        named.filter(|threat| threat.0 >= Tactic::DoubleThree && threat.0 != Tactic::Four).max();
    if best.is_some_and(|best| best.0 >= Tactic::FourThree) {
        return best;
    }
    let (mut vcf, never) = (VcfSolver::new(10), AtomicBool::new(false));
    let mut budget = Budget::new(None, Some(state.nodes() + NODES_FOR_FOURS), &never);
    let wins = vcf.find(state, ANY_LENGTH, Width::Promising, &mut budget);
    vcf.line().next().filter(|_| wins).map(|first| (Tactic::RunOfFours, first)).or(best)
}

/// What the side to move makes on a legal cell. Black's false threes in Renju do not count.
fn tactic(state: &mut State, cell: Cell) -> Option<Tactic> {
    let own = state.to_move();
    let shapes = [0, 1, 2, 3].map(|line| state.shape(own, cell, line));
    let openers = [0, 1, 2, 3].map(|line| state.keys(own, cell, line).openers);
    let count = |shape: Shape| shapes.iter().filter(|&&made| made == shape).count();
    state.place(cell);
    let is_trap = state.making(own, Threat::Five).next().is_some_and(|block| !state.allows(block));
    state.pass();
    let is_real = |line: &usize| {
        shapes[*line].is_live_three()
            && keyed(cell, *line, openers[*line]).any(|at| state.allows(at))
    };
    let threes = (0..4).filter(is_real).count();
    (0..2).for_each(|_| state.undo());
    let names = [
        (count(Shape::Five) > 0, Tactic::Five),
        (count(Shape::OpenFour) > 0, Tactic::OpenFour),
        (count(Shape::Four) > 1, Tactic::DoubleFour),
        (count(Shape::Four) > 0 && is_trap, Tactic::FoulTrap),
        (count(Shape::Four) > 0 && threes > 0, Tactic::FourThree),
        (count(Shape::Four) > 0, Tactic::Four),
        (threes > 1, Tactic::DoubleThree),
        (threes > 0, Tactic::OpenThree),
        (shapes.iter().any(|shape| *shape >= Shape::ClosedThree), Tactic::ClosedThree),
        (shapes.iter().any(|shape| shape.is_open_two()), Tactic::OpenTwo),
    ];
    names.into_iter().find(|name| name.0).map(|name| name.1)
}

/// The stones that the side to move's best lines through a cell are made of.
fn stones_behind(state: &State, cell: Cell) -> Vec<Point> {
    let own: Color = state.to_move();
    let shape = |line: usize| state.shape(own, cell, line);
    let floor = (0..4).map(shape).max().unwrap_or(Shape::Dead).min(Shape::BrokenThree);
    let lines = (0..4).filter(|&line| shape(line) >= floor);
    lines
        .flat_map(|line| keyed(cell, line, state.keys(own, cell, line).stones))
        .map(Cell::point)
        .collect()
}
