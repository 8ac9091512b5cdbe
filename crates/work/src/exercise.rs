//! Puzzles and lessons: the reply to a click, and the whole solution.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_coach::{Exercise, Prover, Reply};
use tengen_rules::{Point, Position, Rules};

use crate::{Engines, Work, WorkKind};

/// Asks what the coach says to this answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReplyRequest {
    pub exercise: Exercise,
    pub point: Point,
}

/// Asks for the position at the end of the solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolutionRequest {
    pub exercise: Exercise,
}

impl Work for ReplyRequest {
    type Report = Reply;

    const KIND: WorkKind = WorkKind::Reply;

    fn rules(&self) -> Rules {
        self.exercise.position.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        report(self.exercise.reply(self.point, &mut Prover::default(), stop));
    }
}

impl Work for SolutionRequest {
    type Report = Position;

    const KIND: WorkKind = WorkKind::Solution;

    fn rules(&self) -> Rules {
        self.exercise.position.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        report(self.exercise.solution(&mut Prover::default(), stop));
    }
}
