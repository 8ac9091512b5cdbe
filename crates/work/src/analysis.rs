//! A question of the analysis board, put to our own engine.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};
use tengen_coach::{AnalysisMode, AnalysisResult};
use tengen_engine::MoveFilter;
use tengen_rules::{Position, Rules};

use crate::{Engines, Work, WorkKind};

/// It is answered bit by bit, and may go on until it is stopped.
#[derive(Clone, Serialize, Deserialize)]
pub struct AnalysisRequest {
    pub position: Position,
    pub mode: AnalysisMode,
    pub lines: usize,
    pub filter: MoveFilter,
    /// The most memory that it may take. A browser pays no heed to it.
    pub bytes: usize,
}

impl Work for AnalysisRequest {
    type Report = AnalysisResult;

    const KIND: WorkKind = WorkKind::Analysis;

    fn rules(&self) -> Rules {
        self.position.rules()
    }

    fn run(self, engines: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        let AnalysisRequest { position, mode, lines, filter, bytes } = self;
        engines.with_analyst(bytes, |analyst| {
            // It may have been stopped while it waited for the last search.
            if !stop.load(Relaxed) {
                analyst.set_scope(lines, filter);
                analyst.answer(&position, mode, stop, report);
            }
        });
    }
}
