//! Help during a game: a hint, and the check of a move before it is played.

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};
use tengen_coach::{Hint, Reviewer, Win};
use tengen_engine::{Engine, Level, Limits, SolverLimits};
use tengen_rules::{Foul, Point, Position, Rules};

use crate::{Engines, Work, WorkKind};

const TIME_FOR_A_HINT: Duration = Duration::from_millis(700);
const HINT_HASH_BYTES: usize = 8 << 20;
const BLUNDER_EFFORT: SolverLimits = SolverLimits { time: None, nodes: Some(600_000) };

/// Asks for a good move and its reason. The report is `None` if no stone can be played.
#[derive(Clone, Serialize, Deserialize)]
pub struct HintRequest {
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundHint {
    pub hint: Hint,
    /// Whether the move wins by force.
    pub wins: bool,
}

/// Asks whether a legal move loses. The report is `None` if it is not shown to.
#[derive(Clone, Serialize, Deserialize)]
pub struct BlunderRequest {
    pub position: Position,
    pub point: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Danger {
    /// The opponent's.
    Win(Win),
    Foul(Foul),
}

impl Work for HintRequest {
    type Report = Option<FoundHint>;

    const KIND: WorkKind = WorkKind::Hint;

    fn rules(&self) -> Rules {
        self.position.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        let limits = Limits::of(Level::HARD).with_time(TIME_FOR_A_HINT);
        let choice = Engine::new(HINT_HASH_BYTES).think(&self.position, &limits, stop);
        let wins = choice.mate().is_some_and(|plies| plies > 1);
        let hint = choice.point().and_then(|point| Hint::about(&self.position, point));
        report(hint.map(|hint| FoundHint { hint, wins }));
    }
}

impl Work for BlunderRequest {
    type Report = Option<Danger>;

    const KIND: WorkKind = WorkKind::Blunder;

    fn rules(&self) -> Rules {
        self.position.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        let BlunderRequest { position, point } = self;
        let win = || Reviewer::new(BLUNDER_EFFORT).warning(&position, point, stop).map(Danger::Win);
        report(position.foul_at(point).map(Danger::Foul).or_else(win));
    }
}
