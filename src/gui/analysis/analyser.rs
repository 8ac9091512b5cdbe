//! Runs one search off the main thread, by our engine or by another.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use bevy::tasks::AsyncComputeTaskPool;
use tengen_coach::{AnalysisMode, AnalysisResult, Analyst, Line};
use tengen_engine::{MoveFilter, Twins};
use tengen_gomocup::{EngineError, ExternalEngine, Program, Report};
use tengen_rules::Position;
use tengen_text::{Phrase, phrase};

use super::merge::distinct;
use crate::runtime::{BackgroundTask, Waker};

/// A search goes on for as long as this stays the same. Its points are the record's own, so
/// turning the board changes nothing.
#[derive(Clone, PartialEq)]
pub struct Request {
    pub position: Position,
    pub mode: AnalysisMode,
    pub lines: usize,
    pub filter: MoveFilter,
    /// `None` is our own engine.
    pub program: Option<Program>,
}

/// What a search has found so far, or why another engine was stopped.
pub type Answer = Result<AnalysisResult, Phrase>;

/// The engine that searched last. It keeps its hash table from one position to the next.
#[derive(Default)]
pub struct Analyser(Arc<Mutex<Engines>>);

/// At most one of them holds memory.
#[derive(Default)]
struct Engines {
    /// With its hash size in bytes.
    own: Option<(usize, Analyst)>,
    other: Option<ExternalEngine>,
}

impl Analyser {
    /// Starts as soon as the last search has stopped. Our engine takes at most `bytes`.
    pub fn start(&self, request: Request, bytes: usize, waker: &Waker) -> BackgroundTask<Answer> {
        let engines = Arc::clone(&self.0);
        let work = move |stop: &AtomicBool, report: &mut dyn FnMut(Answer)| {
            let mut engines = engines.lock().unwrap_or_else(PoisonError::into_inner);
            if stop.load(Relaxed) {
                return;
            }
            let mut found = |result: AnalysisResult| report(Ok(result));
            let Some(program) = &request.program else {
                return engines.ask_own(&request, bytes, stop, &mut found);
            };
            if let Err(error) = engines.ask_other(program, &request, stop, &mut found) {
                report(Err(error.into()));
            }
        };
        BackgroundTask::spawn(waker, work)
    }

    /// Gives back the hash table, and ends another engine's program. Either may take a while.
    pub fn release(self) {
        AsyncComputeTaskPool::get().spawn(async move { drop(self) }).detach();
    }
}

impl Engines {
    fn ask_own(
        &mut self,
        request: &Request,
        bytes: usize,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) {
        // One core is left to the window.
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 9) - 1;
        self.other = None;
        self.own.take_if(|old| old.0 != bytes);
        let (_, analyst) = self.own.get_or_insert_with(|| (bytes, Analyst::new(bytes, threads)));
        analyst.set_scope(request.lines, request.filter.clone());
        analyst.answer(&request.position, request.mode, stop, report);
    }

    fn ask_other(
        &mut self,
        program: &Program,
        request: &Request,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) -> Result<(), EngineError> {
        self.own = None;
        self.other.take_if(|old| old.program() != program);
        let engine = self.other.get_or_insert_with(|| ExternalEngine::new(program));
        let twins = Twins::of_board(request.position.board());
        let mut translate = |said: Report| report(result_of(said, &twins, request.lines));
        engine.analyse(&request.position, request.lines, stop, &mut translate)
    }
}

/// Another engine's word is never taken for a proof.
fn result_of(report: Report, twins: &Twins, count: usize) -> AnalysisResult {
    let lines = report.lines.into_iter().map(|line| Line {
        chance: line.chance.or(line.mate.map(|plies| if plies > 0 { 0.99 } else { 0.01 })),
        moves: line.moves,
        mate: line.mate,
        score: line.score,
        is_proved: false,
    });
    let mut lines = distinct(lines, twins);
    lines.truncate(count);
    let depth = report.depth.unwrap_or(0);
    let summary = phrase!("analysis-depth-alone", depth = depth);
    AnalysisResult { summary, lines, depth, nodes: 0, is_restricted: false, defences: None }
}
