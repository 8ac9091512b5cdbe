//! The components of a game's entity that hold its board, its players and its result.

use bevy::prelude::*;
use tengen_rules::Position;

use crate::protocol::Participant;

/// The stones and the rules that they are played under.
#[derive(Component, Deref, Debug)]
pub struct Board(pub(super) Position);

/// By seat.
#[derive(Component, Deref, Debug)]
pub struct Players(pub(super) [Participant; 2]);

/// Present once the game has ended.
#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct Outcome(pub(super) tengen_rules::Outcome);
