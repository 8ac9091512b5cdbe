//! Unattended analysis of a line or a subtree, from its leaves back.

mod plan;

pub use plan::{Plan, Scope};

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use tengen_engine::{Attack, Engine, Level, Limits, Proof, SearchResult, Solver, SolverLimits};
use tengen_rules::Point;
use web_time::Instant;

use crate::{Finding, SharedStore, StoreFailed, Trail, Value};

/// More than one, so that a position still has a score when its best move is refuted.
const LINES: usize = 3;
/// From this score on, the solver is asked whether the game is decided.
const CLEAR_LEAD: i32 = 700;
/// The solver's nodes for one question grow with the depth that is asked for.
const SOLVER_NODES_A_PLY: u64 = 20_000;
/// If no more moves than this may hold, the solver tries to refute each.
const FEW_DEFENCES: usize = 8;
/// Progress is reported, and the depths of a long search are kept, at most this often.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

/// How far a job has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The positions that are done with.
    pub done: u64,
    /// Those of them that were not known well enough, and were searched.
    pub searched: u64,
    /// All the positions.
    pub total: u64,
}

/// What to analyse, and how hard.
pub struct Job {
    /// The positions.
    pub plan: Plan,
    /// Those that are proved, or known to this depth, are skipped.
    pub depth: i32,
    /// The size of the search's hash table.
    pub hash_bytes: usize,
    /// How many threads search.
    pub threads: usize,
}

impl Job {
    /// Works until all is done, `stop` is raised or the store fails, and keeps each result as it
    /// comes. It writes nothing once it is stopped. Its last report says how far it came.
    pub fn run(&self, store: &SharedStore, stop: &AtomicBool, report: &mut dyn FnMut(Progress)) {
        let mut limits = Limits::of(Level::HARD);
        limits.depth = Some(self.depth);
        limits.threads = self.threads;
        limits.lines = LINES;
        limits.seed = None;
        let mut run = Run {
            engine: Engine::new(self.hash_bytes),
            solver: Solver::default(),
            limits,
            depth: self.depth,
            sink: Sink { store, stop },
        };
        let total = self.plan.leaves_first().count() as u64;
        let mut progress = Progress { total, ..Progress::default() };
        report(progress);
        let mut reported = Instant::now();
        for node in self.plan.leaves_first() {
            let is_top = progress.done + 1 == progress.total;
            let visited = match self.plan.trail(node) {
                Some(trail) => run.visit(&trail, is_top, &mut || report(progress)),
                None => Ok(false),
            };
            let Ok(was_searched) = visited else { break };
            if stop.load(Relaxed) {
                break;
            }
            progress.done += 1;
            progress.searched += u64::from(was_searched);
            if reported.elapsed() >= REPORT_INTERVAL {
                reported = Instant::now();
                report(progress);
            }
        }
        report(progress);
    }
}

#[derive(Clone, Copy)]
struct Sink<'a> {
    store: &'a SharedStore,
    stop: &'a AtomicBool,
}

impl Sink<'_> {
    /// The flag is read under the store's lock, so nothing lands in a store that was just cleared.
    fn keep(self, trail: &Trail, finding: Finding) -> Result<(), StoreFailed> {
        self.store.with(|store| match self.stop.load(Relaxed) {
            true => Ok(()),
            false => store.keep(trail, &[finding]),
        })
    }
}

struct Run<'a> {
    engine: Engine,
    solver: Solver,
    limits: Limits,
    depth: i32,
    sink: Sink<'a>,
}

impl Run<'_> {
    /// Returns whether the position had to be searched. It calls `tick` when a long search has kept a depth.
    fn visit(
        &mut self,
        trail: &Trail,
        is_top: bool,
        tick: &mut dyn FnMut(),
    ) -> Result<bool, StoreFailed> {
        let position = trail.position();
        let Sink { store, stop } = self.sink;
        if position.outcome().is_some() || self.is_enough(store.with(|it| it.value(position))?) {
            // The positions above have their own turn, unless they lie outside the plan.
            store.with(|it| it.back_up(trail, if is_top { usize::MAX } else { 1 }))?;
            return Ok(false);
        }
        let known = store.with(|it| it.look(trail))?;
        if self.is_enough(known.value) {
            return Ok(false);
        }
        // Leaving out the moves that are proved to lose does not change what the position is worth.
        let refuted = known.moves.iter().filter(|it| it.value.winner().is_some());
        let barred: Vec<Point> = refuted.map(|it| it.point).collect();
        let sink = self.sink;
        let mut kept = Instant::now();
        let mut keep_depth = |result: &SearchResult| {
            if kept.elapsed() >= REPORT_INTERVAL {
                kept = Instant::now();
                // If the store is failing, the last write will say so.
                let _ = sink.keep(trail, Finding::of_search(result));
                tick();
            }
        };
        let result =
            self.engine.analyse(position, &self.limits, &barred, stop, Some(&mut keep_depth));
        sink.keep(trail, Finding::of_search(&result))?;
        if result.score() >= CLEAR_LEAD {
            self.prove_win(trail, None)?;
        } else if result.score() <= -CLEAR_LEAD {
            self.prove_loss(trail)?;
        }
        Ok(true)
    }

    /// A five that only a search has seen still wants its proof.
    fn is_enough(&self, value: Option<Value>) -> bool {
        match value {
            Some(Value::Proved { .. }) => true,
            Some(Value::Scored { mate, depth, .. }) => mate.is_none() && depth >= self.depth,
            None => false,
        }
    }

    fn solver_limits(&self) -> SolverLimits {
        SolverLimits { time: None, nodes: Some(SOLVER_NODES_A_PLY * self.depth.max(1) as u64) }
    }

    /// Looks for a win of the side to move, or of its opponent after a defence. Returns whether there is one.
    fn prove_win(&mut self, trail: &Trail, defence: Option<Point>) -> Result<bool, StoreFailed> {
        let mut position = trail.position().clone();
        if defence.is_some_and(|point| position.play(point).is_err()) {
            return Ok(false);
        }
        let limits = self.solver_limits();
        for attack in [Attack::Vcf, Attack::Vct] {
            if let Proof::Win(win) = self.solver.solve(&position, attack, limits, self.sink.stop) {
                let line = defence.into_iter().chain(win).collect();
                self.sink.keep(trail, Finding::ProvedLine { winner: position.to_move(), line })?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn prove_loss(&mut self, trail: &Trail) -> Result<(), StoreFailed> {
        let limits = self.solver_limits();
        let found = self.solver.defences(trail.position(), Attack::Vct, limits, self.sink.stop);
        let Proof::Win(threat) = found.threat else { return Ok(()) };
        let mut tries = [found.stop, found.unsettled].concat();
        self.sink.keep(trail, Finding::Defences(tries.clone()))?;
        if tries.is_empty() {
            // The loss is proved, and this only gives it a line to show.
            tries.extend(threat.first());
        }
        if tries.len() <= FEW_DEFENCES {
            for point in tries {
                if !self.prove_win(trail, Some(point))? {
                    break;
                }
            }
        }
        Ok(())
    }
}
