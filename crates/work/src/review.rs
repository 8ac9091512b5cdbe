//! The review of a game, and another try at one of its mistakes.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_coach::{MoveList, Review, ReviewedMove, Reviewer, Trial};
use tengen_engine::SolverLimits;
use tengen_rules::{Point, Rules};

use crate::{Engines, Work, WorkKind};

#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewRequest {
    pub line: MoveList,
    pub effort: SolverLimits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewReport {
    /// The moves judged so far.
    Progress(usize),
    Finished(Review),
}

/// Asks how `point` compares with a mistake's better move. The report is `None` if no stone can go there.
#[derive(Clone, Serialize, Deserialize)]
pub struct RetryRequest {
    pub mistake: ReviewedMove,
    pub point: Point,
    pub effort: SolverLimits,
}

impl Work for ReviewRequest {
    type Report = ReviewReport;

    const KIND: WorkKind = WorkKind::Review;

    fn rules(&self) -> Rules {
        self.line.end().rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        let mut progress = |done: usize| report(ReviewReport::Progress(done));
        let review = Reviewer::new(self.effort).review(&self.line, stop, &mut progress);
        if let Some(review) = review {
            report(ReviewReport::Finished(review));
        }
    }
}

impl Work for RetryRequest {
    type Report = Option<Trial>;

    const KIND: WorkKind = WorkKind::Retry;

    fn rules(&self) -> Rules {
        self.mistake.before.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        report(Reviewer::new(self.effort).try_instead(&self.mistake, self.point, stop));
    }
}
