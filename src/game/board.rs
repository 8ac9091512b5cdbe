//! The components of a game's entity that hold its board, its players and its result.

use bevy::prelude::*;
use tengen_rules::{Game, Position, Reason};

use crate::protocol::Participant;

/// The stones, the rules that they are played under, and the steps that brought them there.
#[derive(Component, Debug)]
pub struct Board(pub(super) Game);

impl Board {
    pub fn game(&self) -> &Game {
        &self.0
    }
}

impl std::ops::Deref for Board {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0.position()
    }
}

/// By seat.
#[derive(Component, Deref, Debug)]
pub struct Players(pub(super) [Participant; 2]);

/// Present once the game has ended.
#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct Outcome(pub(super) tengen_rules::Outcome);

impl Outcome {
    /// An aborted game is over, but has no result and is not kept.
    pub fn is_aborted(&self) -> bool {
        self.0.reason == Reason::Aborted
    }
}
