//! The host's storage: what it is asked, and what it replies once its writer has done the work.

mod account;
mod admin_db;
mod database;
mod friend;
mod key;
mod link;
mod queries;
mod schema;
mod tournaments;
mod write_buffer;
#[cfg_attr(not(web), path = "writer_native.rs")]
#[cfg_attr(web, path = "writer_web.rs")]
mod writer;

pub use account::{Account, Series};
pub use admin_db::{AdminDb, AdminDbError};
pub use database::Database;
pub use friend::Friend;
pub use key::DamagedKey;
pub use queries::{MissedGame, StoredGame};
pub use schema::{Entry, Row, TournamentRow};
pub use tournaments::{ReloadedTournament, StoredTournament};

use std::{
    io,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver},
    },
};

use bevy::prelude::*;
use tengen_tournament::BoardId;

use crate::{
    disk::StorageError,
    hosting::Admin,
    link::{HostEvent, Unreadable},
    net::ConnectionId,
    protocol::{
        Fact, GameId, GamesPage, HostMessage, LinkSecret, LiveBoard, OrganiserAct, TournamentId,
    },
    runtime::Waker,
};
use write_buffer::WriteBuffer;
use writer::Writer;

pub enum StoreRequest {
    Commit(Vec<Entry>),
    List,
    /// To seat this player at it.
    Load(GameId, ConnectionId),
    History(String, ConnectionId),
    /// The games that ended while the player with this name's key was away.
    Missed(String, ConnectionId),
    Delete(GameId),
    /// A finished tournament that the host does not have in memory.
    Tournament(TournamentId),
    /// A page of a tournament's games for this player, from the first of these on.
    TournamentGames(TournamentId, Vec<(BoardId, GameId)>, ConnectionId),
    /// The last positions of finished tournament games, for a player who watches them.
    FinalBoards(Vec<GameId>, ConnectionId),
}

pub enum StoreReply {
    /// This many commits are over, whether or not the disk took them.
    Commits(u64),
    /// Writing has started to fail, or works again.
    Writing(Result<(), StorageError>),
    Loaded(GameId, ConnectionId, Result<Vec<Fact>, Unreadable>),
    Tell(ConnectionId, HostMessage),
    /// A command that was left in the database, with the id of its row.
    Admin(i64, Admin),
    /// The secret of a server's link, at the start and whenever it is replaced.
    Link(LinkSecret),
    Missed(String, ConnectionId, Vec<MissedGame>),
    Event(HostEvent),
    /// `None` if the store has no such tournament that is finished and can be read.
    Tournament(TournamentId, Option<Box<StoredTournament>>),
    TournamentGames(ConnectionId, GamesPage),
}

#[derive(Resource)]
pub struct Store {
    writer: Writer,
    replies: Mutex<Receiver<StoreReply>>,
}

impl Store {
    pub fn start(database: Option<Database>, waker: Waker) -> io::Result<Store> {
        let (reply_sender, replies) = mpsc::channel();
        let tell = move |reply: StoreReply| {
            if reply_sender.send(reply).is_ok() {
                waker.wake();
            }
        };
        let writer = Writer::start(WriteBuffer::new(database), tell)?;
        Ok(Store { writer, replies: Mutex::new(replies) })
    }

    /// What the writer has answered since the last call, oldest first.
    pub fn take_replies(&self) -> Vec<StoreReply> {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    pub fn ask(&self, request: StoreRequest) {
        self.writer.ask(request);
    }
}

/// Looks for what a server's commands have left in the database.
fn poll(buffer: &mut WriteBuffer, tell: &impl Fn(StoreReply)) {
    for (id, command) in buffer.new_commands() {
        // The host answers a command at once, so it must have the tournament by then.
        if let Admin::Organise(OrganiserAct::In(tournament, _)) = command
            && let Some(stored) = buffer.finished_tournament(tournament)
        {
            tell(StoreReply::Tournament(tournament, Some(stored)));
        }
        tell(StoreReply::Admin(id, command));
    }
    if let Some(secret) = buffer.new_link() {
        tell(StoreReply::Link(secret));
    }
}

/// Writes the commits in one transaction, with any that failed before, and then answers the queries.
fn serve(buffer: &mut WriteBuffer, requests: Vec<StoreRequest>, tell: &impl Fn(StoreReply)) {
    let mut commits = 0_u64;
    let mut queries: Vec<StoreRequest> = Vec::new();
    for request in requests {
        match request {
            StoreRequest::Commit(entries) => {
                buffer.add(entries);
                commits += 1;
            }
            query => queries.push(query),
        }
    }
    if let Some(result) = buffer.flush() {
        tell(StoreReply::Writing(result));
    }
    if commits > 0 {
        tell(StoreReply::Commits(commits));
    }
    for query in queries {
        if let Some(reply) = run(buffer, query) {
            tell(reply);
        }
    }
}

fn run(buffer: &mut WriteBuffer, query: StoreRequest) -> Option<StoreReply> {
    Some(match query {
        StoreRequest::Commit(_) => return None,
        StoreRequest::List => StoreReply::Event(HostEvent::Saves(buffer.unfinished())),
        StoreRequest::Load(game, player) => StoreReply::Loaded(game, player, buffer.log(game)),
        StoreRequest::History(name, player) => {
            StoreReply::Tell(player, HostMessage::History(name.clone(), buffer.history(&name)))
        }
        StoreRequest::Missed(key, player) => {
            let games = Some(buffer.missed(&key)).filter(|games| !games.is_empty())?;
            StoreReply::Missed(key, player, games)
        }
        StoreRequest::Tournament(id) => StoreReply::Tournament(id, buffer.finished_tournament(id)),
        StoreRequest::TournamentGames(id, boards, player) => {
            StoreReply::TournamentGames(player, buffer.games_page(id, boards))
        }
        StoreRequest::FinalBoards(games, player) => {
            let boards: Vec<LiveBoard> =
                games.into_iter().filter_map(|game| buffer.final_board(game)).collect();
            if boards.is_empty() {
                return None;
            }
            StoreReply::Tell(player, HostMessage::Boards(boards))
        }
        StoreRequest::Delete(game) => {
            StoreReply::Event(HostEvent::Storage(buffer.delete(game).err()?))
        }
    })
}
