//! The requests that wait at a game for the referee.

use std::collections::VecDeque;

use bevy::prelude::*;
use tengen_rules::Seat;

use crate::{
    net::ConnectionId,
    protocol::{Refusal, Request},
};

/// For each player, so that one cannot crowd the other out.
const MAX_WAITING_REQUESTS: usize = 8;

pub enum QueuedRequest {
    /// From a player, or from the AI, which is told nothing.
    Request(Option<ConnectionId>, Request),
    Deserted(Seat),
    /// One of its players has been paired in a tournament.
    CalledAway,
}

/// A game's waiting requests. One is handled in each update, so that each sees the last one's effect.
#[derive(Component, Default, Deref, DerefMut)]
pub struct RequestQueue(VecDeque<QueuedRequest>);

impl RequestQueue {
    /// Whether somebody has left the game or been called away, and the referee has yet to handle that.
    pub fn has_desertion(&self) -> bool {
        self.iter().any(|queued| !matches!(queued, QueuedRequest::Request(..)))
    }

    pub fn push(&mut self, player: ConnectionId, request: Request) -> Result<(), Refusal> {
        let is_theirs = |queued: &&QueuedRequest| matches!(queued, QueuedRequest::Request(Some(asker), _) if *asker == player);
        if self.iter().filter(is_theirs).count() >= MAX_WAITING_REQUESTS {
            return Err(Refusal::TooFast);
        }
        self.push_back(QueuedRequest::Request(Some(player), request));
        Ok(())
    }
}
