//! Avoiding learned mistakes. None is trusted until it is shown to lose on the present board.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use tengen_rules::{Point, Position};
use web_time::Instant;

use super::{Experience, mistake::Match};
use crate::{Attack, Engine, Level, Limits, Proof, SearchResult, Solver, SolverLimits};

/// For the solver, and as many for the search where the solver fails.
const NODES_TO_REFUTE: u64 = 150_000;
/// Only so many of the closest matches are checked.
const MAX_CHECKS: usize = 4;

/// Looks for the punishment of a move, by proof and by search.
pub(super) struct MistakeVerifier<'a> {
    solver: Solver,
    pub engine: Engine,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> MistakeVerifier<'a> {
    pub fn new(time: Option<Duration>, stop: &'a AtomicBool) -> MistakeVerifier<'a> {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        MistakeVerifier { solver: Solver::default(), engine: Engine::new(1 << 21), deadline, stop }
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Both sides' moves after this one, if it is shown to lose. `attack` is what won in a like position.
    pub fn refutation(
        &mut self,
        before: &Position,
        point: Point,
        attack: &[Point],
    ) -> Option<Vec<Point>> {
        let mut after = before.clone();
        after.play(point).ok()?;
        let solver_limits = SolverLimits {
            time: self.time_left().map(|left| left / 2),
            nodes: Some(NODES_TO_REFUTE),
        };
        if let Proof::Win(line) =
            self.solver.solve_with_clues(&after, Attack::Vct, attack, solver_limits, self.stop)
        {
            return Some(line);
        }
        // A win that starts with a quiet move is beyond the solver.
        let reply = *attack.first().filter(|&&reply| after.foul_at(reply).is_none())?;
        after.play(reply).ok()?;
        let limits = Limits {
            time: self.time_left(),
            seed: None,
            ..Limits::of(Level::HARD).with_nodes(NODES_TO_REFUTE)
        };
        let defence = self.engine.think(&after, &limits, self.stop).lines.pop()?;
        (defence.mate? < 0).then(|| [vec![reply], defence.moves].concat())
    }
}

#[derive(Default)]
pub(super) struct Advice {
    pub barred: Vec<Point>,
    better: Option<Point>,
}

impl Experience {
    pub(super) fn advice(
        &self,
        position: &Position,
        time: Option<Duration>,
        stop: &AtomicBool,
    ) -> Advice {
        let others = position.board().stones().filter(|&(_, color)| color != position.to_move());
        let anchors: Vec<Point> = others.map(|(point, _)| point).collect();
        let newest_first = self.mistakes.iter().rev().take_while(|_| !stop.load(Relaxed));
        let mut matches: Vec<Match> =
            newest_first.flat_map(|learned| learned.matches(position, &anchors)).collect();
        matches.sort_by_key(|found| Reverse(found.stones));
        matches.truncate(MAX_CHECKS);
        if matches.is_empty() {
            return Advice::default();
        }
        let mut verifier = MistakeVerifier::new(time, stop);
        matches
            .retain(|found| verifier.refutation(position, found.mistake, &found.attack).is_some());
        let barred: Vec<Point> = matches.iter().map(|found| found.mistake).collect();
        let better = matches.iter().find_map(|found| {
            let better = found
                .better
                .filter(|point| !barred.contains(point) && position.foul_at(*point).is_none())?;
            let mut after = position.clone();
            after.play(better).ok()?;
            let solver_limits =
                SolverLimits { time: verifier.time_left(), nodes: Some(NODES_TO_REFUTE / 3) };
            let proof = verifier.solver.solve_with_clues(
                &after,
                Attack::Vct,
                &found.attack,
                solver_limits,
                stop,
            );
            (!matches!(proof, Proof::Win(_))).then_some(better)
        });
        Advice { barred, better }
    }
}

impl Engine {
    /// Like `think`, but follows the opening book, and avoids the mistakes that it remembers.
    /// Checking those takes half the time at most.
    pub fn think_with(
        &mut self,
        experience: &Experience,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> SearchResult {
        let book = crate::book_move(position, limits);
        if !limits.level.learns() || experience.is_empty() {
            return book.unwrap_or_else(|| self.think(position, limits, stop));
        }
        let start = Instant::now();
        let allowance = limits
            .time
            .map(|time| time / 2)
            .into_iter()
            .chain(limits.clock.map(|clock| clock.left / 40));
        let advice = experience.advice(position, allowance.min(), stop);
        if let Some(book) = book.filter(|_| advice.barred.is_empty()) {
            return book;
        }
        let limits = Limits {
            time: limits.time.map(|time| time.saturating_sub(start.elapsed())),
            ..*limits
        };
        let result = self.analyse(position, &limits, &advice.barred, stop, None);
        let knows_better = result.mate().is_some_and(|plies| plies > 0)
            || result.nodes >= super::post_mortem::NODES_TO_IMPROVE;
        match advice.better {
            Some(better) if !knows_better && result.point() != Some(better) => {
                SearchResult::unsearched(better, result.score())
            }
            _ => result,
        }
    }
}
