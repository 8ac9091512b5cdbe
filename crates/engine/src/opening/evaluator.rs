//! Scores openings by many short searches, which share one budget.

use std::{
    cmp::Reverse,
    ops::{Div, Mul},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use fastrand::Rng;
use tengen_rules::{Color, Point, Position, Symmetries};
use web_time::Instant;

use crate::{Engine, Level, Limits, cell::Cell, level::Style, time_manager::TimeManager};

/// A task weighs many positions, so it gets the nodes of so many moves.
const MOVES_A_TASK: u64 = 10;
/// A move's nodes, by level. Even the weakest must tell a lost opening from an even one.
const MIN_NODES: u64 = 15_000;
const MAX_NODES: u64 = 2_000_000;
/// Where stone 4 is still to come, Black must be ready for so many of them.
const FOURTH_MOVES: usize = 3;

/// A part of the budget.
#[derive(Clone, Copy)]
pub struct Share {
    nodes: u64,
    time: Option<Duration>,
}

impl Div<usize> for Share {
    type Output = Share;

    fn div(self, parts: usize) -> Share {
        Share { nodes: self.nodes / parts as u64, time: self.time.map(|time| time / parts as u32) }
    }
}

impl Mul<u32> for Share {
    type Output = Share;

    fn mul(self, parts: u32) -> Share {
        Share { nodes: self.nodes * u64::from(parts), time: self.time.map(|time| time * parts) }
    }
}

pub struct OpeningEvaluator<'a> {
    pub whole: Share,
    pub random: Rng,
    engine: &'a mut Engine,
    limits: Limits,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> OpeningEvaluator<'a> {
    pub fn new(
        engine: &'a mut Engine,
        position: &Position,
        limits: &Limits,
        stop: &'a AtomicBool,
    ) -> OpeningEvaluator<'a> {
        let of_level = match limits.level.style(false) {
            Style::Search(params) => params.nodes.max(MIN_NODES),
            Style::OnePly(_) => MIN_NODES,
        };
        let area = position.rules().size.area();
        let of_clock = limits.clock.map(|clock| TimeManager::new(clock, area).maximum(clock) / 2);
        // What is held back covers the work between the searches.
        let time = limits.time.into_iter().chain(of_clock).min().map(|time| time / 10 * 9);
        let nodes = limits.nodes.unwrap_or(if time.is_some() { u64::MAX } else { MAX_NODES });
        OpeningEvaluator {
            whole: Share { nodes: nodes.min(of_level).saturating_mul(MOVES_A_TASK), time },
            random: Rng::with_seed(limits.seed.unwrap_or(0)),
            engine,
            limits: Limits { level: Level::HARD, clock: None, ..*limits },
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
            stop,
        }
    }

    /// The position whose score for Black costs least. Each round thinks twice as long about half as many.
    pub fn successive_halving(
        &mut self,
        mut positions: Vec<Position>,
        fifths: u8,
        cost: impl Fn(i32) -> i32,
    ) -> Option<Position> {
        let rounds = positions.len().next_power_of_two().ilog2() as usize;
        for round in 0..rounds {
            let share = self.whole / (rounds * positions.len());
            let mut costs: Vec<(i32, Position)> = (positions.iter())
                .map(|position| (cost(self.black_score(position, fifths, share)), position.clone()))
                .collect();
            // A round that was cut short knows less than the one before.
            if round > 0 && self.is_spent() {
                break;
            }
            costs.sort_by_key(|&(cost, _)| cost);
            costs.truncate(positions.len().div_ceil(2));
            positions = costs.into_iter().map(|(_, position)| position).collect();
        }
        positions.into_iter().next()
    }

    /// Black's score, if it must offer so many fifth moves and White keeps the worst.
    pub fn black_score(&mut self, position: &Position, fifths: u8, share: Share) -> i32 {
        if fifths > 1 && (3..=4).contains(&position.board().stone_count()) && !self.is_spent() {
            return self.scores_by_fifths(position, fifths, share).pop().unwrap_or(0);
        }
        let score = match self.search(position, 1, &[], share).first() {
            Some(&(_, score)) => score,
            None => self.engine.state(position).evaluate(),
        };
        if position.to_move() == Color::Black { score } else { -score }
    }

    /// Black's score for each number of fifth moves from 1, with three or four stones on the board.
    pub fn scores_by_fifths(&mut self, position: &Position, max: u8, share: Share) -> Vec<i32> {
        if position.to_move() == Color::Black {
            let fifths = self.best_moves(position, max.into(), &[], share);
            return fifths.into_iter().map(|(_, score)| score).collect();
        }
        let share = share / (FOURTH_MOVES + 1);
        let mut lowest: Vec<i32> = vec![i32::MAX; max.into()];
        for (fourth, _) in self.best_moves(position, FOURTH_MOVES, &[], share) {
            let scores = after(position, fourth).map(|at| self.scores_by_fifths(&at, max, share));
            for (lowest, score) in lowest.iter_mut().zip(scores.unwrap_or_default()) {
                *lowest = score.min(*lowest);
            }
        }
        lowest
    }

    /// So many moves with the mover's score, best first. By symmetry, each differs from the others
    /// and from those `taken`. What the search does not reach is filled in by policy score.
    pub fn best_moves(
        &mut self,
        position: &Position,
        count: usize,
        taken: &[Point],
        share: Share,
    ) -> Vec<(Point, i32)> {
        let board = position.board();
        let symmetries = Symmetries::of(position.board());
        let mut points: Vec<Point> = board.empty_points().collect();
        self.random.shuffle(&mut points);
        points.sort_by_key(|point| point.distance(board.size().centre()));
        let mut distinct: Vec<Point> = taken.to_vec();
        let mut barred: Vec<Point> = taken.to_vec();
        for point in points {
            let is_twin = symmetries.images(point).any(|image| distinct.contains(&image));
            if is_twin {
                barred.push(point);
            } else {
                distinct.push(point);
            }
        }
        let mut best = self.search(position, count, &barred, share);
        best.sort_by_key(|&(_, score)| Reverse(score));
        let state = self.engine.state(position);
        let near = state.candidates();
        let last = best.last().map_or(state.evaluate(), |&(_, score)| score);
        distinct
            .retain(|point| !taken.contains(point) && best.iter().all(|(found, _)| found != point));
        distinct.sort_by_cached_key(|&point| {
            let cell = Cell::of(point);
            Reverse((near.contains(cell), state.policy_score(cell, false)))
        });
        best.into_iter()
            .chain(distinct.into_iter().map(|point| (point, last)))
            .take(count)
            .collect()
    }

    /// The first move and the score of each line; none once the budget is spent.
    fn search(
        &mut self,
        position: &Position,
        lines: usize,
        barred: &[Point],
        share: Share,
    ) -> Vec<(Point, i32)> {
        if self.is_spent() {
            return Vec::new();
        }
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let time = share.time.into_iter().chain(left).min();
        let limits = Limits { time, lines, ..self.limits.with_nodes(share.nodes) };
        let result = self.engine.analyse(position, &limits, barred, self.stop, None);
        result.lines.iter().filter_map(|line| Some((*line.moves.first()?, line.score))).collect()
    }

    fn is_spent(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok()?;
    Some(next)
}
