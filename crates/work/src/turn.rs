//! The AI's turn, and what it learns from a loss.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use tengen_engine::{Engine, Experience, LearnedMistake, Limits};
use tengen_rules::{Color, Game, Position, Rules, Step};

use crate::{Engines, Work, WorkKind};

/// Asks what the seat to act should do.
#[derive(Clone, Serialize, Deserialize)]
pub struct TurnRequest {
    pub game: Game,
    pub limits: Limits,
    #[serde(with = "shared")]
    pub experience: Arc<Experience>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TurnPlan {
    /// In an opening, a turn may hold several steps, which are thought of together.
    Take(Vec<Step>),
    ClaimFoul,
    Resign,
}

/// Asks for the move that lost a game. The report is `None` if no move can be shown to lose.
#[derive(Clone, Serialize, Deserialize)]
pub struct PostMortemRequest {
    pub game: Position,
    pub loser: Color,
    #[serde(with = "shared")]
    pub experience: Arc<Experience>,
}

impl Work for TurnRequest {
    type Report = TurnPlan;

    const KIND: WorkKind = WorkKind::Turn;

    fn rules(&self) -> Rules {
        self.game.position().rules()
    }

    fn run(self, engines: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        report(engines.with_player(self.limits.level, |engine| self.decide(engine, stop)));
    }
}

impl TurnRequest {
    fn decide(&self, engine: &mut Engine, stop: &AtomicBool) -> TurnPlan {
        let TurnRequest { game, limits, experience } = self;
        let position = game.position();
        if can_claim_foul(game) {
            return TurnPlan::ClaimFoul;
        }
        if game.is_in_opening() {
            return TurnPlan::Take(engine.play_opening(game, limits, stop));
        }
        if position.must_pass() {
            return TurnPlan::Take(vec![Step::Pass]);
        }
        let point = engine.think_with(experience, position, limits, stop).point();
        point.map_or(TurnPlan::Resign, |point| TurnPlan::Take(vec![Step::Place(point)]))
    }
}

impl Work for PostMortemRequest {
    type Report = Option<LearnedMistake>;

    const KIND: WorkKind = WorkKind::PostMortem;

    fn rules(&self) -> Rules {
        self.game.rules()
    }

    fn run(self, _: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report)) {
        report(self.experience.post_mortem(&self.game, self.loser, stop));
    }
}

/// Whether the seat to act holds White, and would win by a claim.
pub fn can_claim_foul(game: &Game) -> bool {
    game.color_of(game.to_act().seat) == Color::White && game.position().claim().is_some()
}

/// Threads share one experience, and a worker gets a copy.
mod shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tengen_engine::Experience;

    pub fn serialize<S: Serializer>(
        experience: &Experience,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        experience.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Arc<Experience>, D::Error> {
        Experience::deserialize(deserializer).map(Arc::new)
    }
}
