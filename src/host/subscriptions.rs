//! What each member has asked to hear of tournaments, and how much of it they have been sent.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use crate::{
    net::ConnectionId,
    protocol::{GameId, TournamentId},
};

/// With many receivers news comes less often, so that a host sends under 200 messages a second.
pub const PAUSE: Duration = Duration::from_millis(250);
const PAUSE_FOR_EACH_RECEIVER: Duration = Duration::from_millis(5);

/// The least time between two messages of one kind to each of so many receivers.
pub fn pause_for(receivers: usize) -> Duration {
    PAUSE + PAUSE_FOR_EACH_RECEIVER * receivers as u32
}

pub struct LogFollower {
    pub tournament: TournamentId,
    /// How many of its facts they have been sent.
    pub sent: usize,
    /// Whether their last page stopped short of the log's end.
    pub is_behind: bool,
    pub next_at: Duration,
}

/// What tells whether a watcher needs a board again.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardProgress {
    InPlay {
        facts: usize,
        is_running: bool,
    },
    Over,
    /// It has no table, and the store has been asked for it.
    AskedOfStore,
}

pub struct BoardWatcher {
    /// Each with how it stood when it was last sent.
    pub games: BTreeMap<GameId, Option<BoardProgress>>,
    pub next_at: Duration,
}

#[derive(Default)]
pub struct Subscriptions {
    /// Those who get the list of tournaments in this update.
    pub owed_list: BTreeSet<ConnectionId>,
    /// Whether the list has changed since everybody was last sent it.
    pub is_list_stale: bool,
    pub logs: BTreeMap<ConnectionId, LogFollower>,
    pub boards: BTreeMap<ConnectionId, BoardWatcher>,
    /// Those for whom the store is reading a page of games.
    pub awaiting_games: BTreeSet<ConnectionId>,
}

impl Subscriptions {
    pub fn remove(&mut self, player: ConnectionId) {
        self.owed_list.remove(&player);
        self.logs.remove(&player);
        self.boards.remove(&player);
        self.awaiting_games.remove(&player);
    }
}
