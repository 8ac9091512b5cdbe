//! Runs one search off the main thread, by our engine or by another.

use std::{
    mem,
    sync::{Arc, Mutex, PoisonError, atomic::Ordering::Relaxed},
};

use tengen_coach::{AnalysisMode, AnalysisResult, Line};
use tengen_engine::{MoveFilter, Twins};
use tengen_gomocup::{ExternalEngine, Program, Report};
use tengen_rules::Position;
use tengen_text::{Phrase, phrase};
use tengen_work::AnalysisRequest;

use super::merge::distinct;
use crate::runtime::{BackgroundTask, Waker, Workers, run_soon};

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
pub struct Analyser {
    /// At most one of the two holds memory.
    own: Workers,
    other: Arc<Mutex<Option<ExternalEngine>>>,
    is_other: bool,
}

impl Analyser {
    /// Starts as soon as the engine's last search has stopped. Our engine takes at most `bytes`.
    pub fn start(
        &mut self,
        request: Request,
        bytes: usize,
        waker: &Waker,
    ) -> BackgroundTask<Answer> {
        let Request { position, mode, lines, filter, program } = request;
        if self.is_other != program.is_some() {
            mem::take(self).release();
            self.is_other = program.is_some();
        }
        let Some(program) = program else {
            let request = AnalysisRequest { position, mode, lines, filter, bytes };
            return self.own.start(waker, request, Ok);
        };
        let other = Arc::clone(&self.other);
        BackgroundTask::<Answer>::spawn(waker, move |stop, report| {
            let mut other = other.lock().unwrap_or_else(PoisonError::into_inner);
            if stop.load(Relaxed) {
                return;
            }
            other.take_if(|old| *old.program() != program);
            let engine = other.get_or_insert_with(|| ExternalEngine::new(&program));
            let twins = Twins::of_board(position.board());
            let mut translate = |said: Report| report(Ok(result_of(said, &twins, lines)));
            let ended = engine.analyse(&position, lines, stop, &mut translate);
            if let Err(error) = ended {
                report(Err(error.into()));
            }
        })
    }

    /// Gives back the hash table, and ends another engine's program. Either may take a while.
    pub fn release(self) {
        run_soon(move || drop(self));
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
