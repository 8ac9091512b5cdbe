//! The host's storage, run by a writer thread so that the disk never stalls the referee.

mod account;
mod admin_db;
mod database;
mod friend;
mod key;
mod link;
mod queries;
mod schema;
mod write_buffer;

pub use account::{Account, Series};
pub use admin_db::{AdminDb, AdminDbError};
pub use database::Database;
pub use friend::Friend;
pub use key::DamagedKey;
pub use queries::{MissedGame, StoredGame};
pub use schema::{Entry, Row};

use std::{
    io,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;
use web_time::Instant;

use crate::{
    disk::StorageError,
    hosting::Admin,
    link::{HostEvent, Unreadable},
    net::ConnectionId,
    protocol::{Fact, GameId, HostMessage, LinkSecret},
    runtime::Waker,
};
use write_buffer::WriteBuffer;

/// How often a failing disk is tried again, and a server looks for its administrator's commands.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub enum StoreRequest {
    Commit(Vec<Entry>),
    List,
    /// To seat this player at it.
    Load(GameId, ConnectionId),
    History(String, ConnectionId),
    /// The games that ended while the player with this name's key was away.
    Missed(String, ConnectionId),
    Delete(GameId),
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
}

#[derive(Resource)]
pub struct Store {
    writer: Option<Writer>,
    replies: Mutex<Receiver<StoreReply>>,
}

struct Writer {
    requests: Sender<StoreRequest>,
    thread: JoinHandle<()>,
}

impl Store {
    pub fn start(database: Option<Database>, waker: Waker) -> io::Result<Store> {
        let (requests, pending) = mpsc::channel();
        let (reply_sender, replies) = mpsc::channel();
        let tell = move |reply: StoreReply| {
            if reply_sender.send(reply).is_ok() {
                waker.wake();
            }
        };
        let work = move || write(WriteBuffer::new(database), &pending, tell);
        let thread = thread::Builder::new().name("store".into()).spawn(work)?;
        Ok(Store { writer: Some(Writer { requests, thread }), replies: Mutex::new(replies) })
    }

    /// What the writer thread has answered since the last call, oldest first.
    pub fn take_replies(&self) -> Vec<StoreReply> {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    pub fn ask(&self, request: StoreRequest) {
        if self.writer.as_ref().is_none_or(|writer| writer.requests.send(request).is_err()) {
            error!("the store's thread has ended");
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(Writer { requests, thread }) = self.writer.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

/// Commits that pile up during one write share the next, and so share its wait for the disk.
fn write(mut buffer: WriteBuffer, pending: &Receiver<StoreRequest>, tell: impl Fn(StoreReply)) {
    let mut next_poll = Instant::now();
    loop {
        if Instant::now() >= next_poll {
            next_poll = Instant::now() + POLL_INTERVAL;
            for (id, command) in buffer.new_commands() {
                tell(StoreReply::Admin(id, command));
            }
            if let Some(secret) = buffer.new_link() {
                tell(StoreReply::Link(secret));
            }
        }
        let timeout = if buffer.needs_polling() { POLL_INTERVAL } else { Duration::MAX };
        let first = match pending.recv_timeout(timeout) {
            Err(RecvTimeoutError::Disconnected) => break,
            request => request.ok(),
        };
        let requests: Vec<StoreRequest> = first.into_iter().chain(pending.try_iter()).collect();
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
            if let Some(reply) = run(&mut buffer, query) {
                tell(reply);
            }
        }
    }
    buffer.flush();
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
        StoreRequest::Delete(game) => {
            StoreReply::Event(HostEvent::Storage(buffer.delete(game).err()?))
        }
    })
}
