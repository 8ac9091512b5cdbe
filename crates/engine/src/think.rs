//! The engine's one entry point: a position and limits in, a move out.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use fastrand::Rng;
use tengen_rules::{Point, Position};

use crate::{
    budget::Budget,
    cell::Cell,
    glance::glance,
    level::{Level, Sight, Style},
    search::{Finding, PROVEN, Search, WIN},
    state::State,
    table::Table,
};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub level: Level,
    pub time: Option<Duration>,
    /// Counted on the main thread. With one thread and no time limit, a search is repeatable.
    pub nodes: Option<u64>,
    pub threads: usize,
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        let time = Some(Duration::from_secs(2));
        Limits { level: Level::HARD, time, nodes: None, threads: 1, seed: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// The move and the play expected to follow; empty once the game is over.
    pub line: Vec<Point>,
    /// For the side to move.
    pub score: i32,
    /// Plies to a forced five, negative when it is the opponent's.
    pub mate: Option<i32>,
    pub depth: i32,
    pub nodes: u64,
}

impl Choice {
    pub fn point(&self) -> Option<Point> {
        self.line.first().copied()
    }
}

/// Chooses a legal move that is not a foul, however small the limits. Raising `stop` ends it early.
pub fn think(position: &Position, limits: &Limits, stop: &AtomicBool) -> Choice {
    let budget = Budget::new(limits.time, limits.nodes, stop);
    if position.outcome().is_some() {
        return Choice::default();
    }
    if position.board().stone_count() == 0 {
        return Choice { line: vec![position.rules().size.centre()], ..Choice::default() };
    }
    let state = State::new(position);
    let mut random = Rng::with_seed(limits.seed);
    let (carelessness, (mut finding, nodes)) = match limits.level.style() {
        Style::Glance { carelessness } => {
            (carelessness, (Finding { line: Vec::new(), score: state.evaluate(), depth: 1 }, 1))
        }
        Style::Search(sight) => {
            (0.0, search(&state, sight, limits.threads, budget, random.u64(..)))
        }
    };
    if finding.line.is_empty() {
        finding.line.extend(glance(&state, position, carelessness, &mut random));
    }
    let Finding { line, score, depth } = finding;
    let mate = (score.abs() > PROVEN).then(|| score.signum() * (WIN - score.abs()));
    let mut line: Vec<Point> = line.into_iter().map(Cell::point).collect();
    if let Some(plies) = mate {
        play_out(position, &mut line, plies.unsigned_abs() as usize, &mut random);
    }
    Choice { line, score, mate, depth, nodes }
}

/// The search stops where a threat has no defence, up to four plies short. This adds the rest.
fn play_out(start: &Position, line: &mut Vec<Point>, plies: usize, random: &mut Rng) -> Option<()> {
    let mut position = start.clone();
    line.iter().try_for_each(|&point| position.play(point)).ok()?;
    while line.len() < plies && line.len() + 4 >= plies {
        let point = glance(&State::new(&position), &position, 0.0, random)?.point();
        position.play(point).ok()?;
        line.push(point);
    }
    Some(())
}

/// Further threads search the same root and help only by filling the shared table.
fn search(
    state: &State,
    sight: Sight,
    threads: usize,
    budget: Budget,
    seed: u64,
) -> (Finding, u64) {
    let table = Table::new((12 + sight.depth as u32).min(19));
    let mut main = Search::new(state.clone(), &table, budget, sight, seed);
    if let Some(win) = main.prove_by_fours() {
        return (win, main.budget.nodes());
    }
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .filter_map(|index| {
                let budget = Budget::new(None, None, &done);
                let mut helper = Search::new(state.clone(), &table, budget, sight, seed);
                let work = move || {
                    helper.deepen(2 + index as i32 % 3);
                    helper.budget.nodes()
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            })
            .collect();
        let finding = main.deepen(1);
        done.store(true, Relaxed);
        let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
        (finding, main.budget.nodes() + helped)
    })
}
