//! The host's storage, run by a writer thread so that the disk never stalls the referee.

mod admin_db;
mod database;
mod key;
mod queries;
mod schema;
mod write_buffer;

pub use admin_db::{AdminDb, AdminDbError};
pub use database::Database;
pub use key::DamagedKey;
pub use queries::StoredGame;
pub use schema::{Entry, Row};

use std::{
    io,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use tengen_text::Language;

use super::{admin, dispatch, lobby::in_lobby, outbox::Outbox, tables};
use crate::{
    protocol::{
        Admin, ConnectionId, DiskFault, Fact, GameId, HostEvent, HostMessage, Refusal,
        StorageError, Unreadable,
    },
    runtime::{Waker, seconds_since_1970},
};
use write_buffer::WriteBuffer;

/// How often a failing disk is tried again, and a server looks for orders.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub enum Job {
    Commit(Vec<Entry>),
    List,
    /// To seat this player at it.
    Load(GameId, ConnectionId),
    History(String, ConnectionId),
    Delete(GameId),
}

enum Done {
    /// This many commits are over, whether or not the disk took them.
    Commits(u64),
    /// Writing has started to fail, or works again.
    Writing(Result<(), StorageError>),
    Loaded(GameId, ConnectionId, Result<Vec<Fact>, Unreadable>),
    Tell(ConnectionId, HostMessage),
    Admin(i64, Admin),
    Event(HostEvent),
}

#[derive(Resource)]
pub struct Store {
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    done: Mutex<Receiver<Done>>,
}

impl Store {
    pub fn start(database: Option<Database>, waker: Waker) -> io::Result<Store> {
        let (jobs, pending) = mpsc::channel();
        let (finished, done) = mpsc::channel();
        let tell = move |done: Done| {
            if finished.send(done).is_ok() {
                waker.wake();
            }
        };
        let work = move || write(WriteBuffer::new(database), &pending, tell);
        let thread = thread::Builder::new().name("store".into()).spawn(work)?;
        Ok(Store { writer: Some((jobs, thread)), done: Mutex::new(done) })
    }

    pub fn ask(&self, job: Job) {
        if self.writer.as_ref().is_none_or(|(jobs, _)| jobs.send(job).is_err()) {
            error!("the store's thread has ended");
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

/// Commits that pile up during one write share the next, and so share its wait for the disk.
fn write(mut buffer: WriteBuffer, pending: &Receiver<Job>, tell: impl Fn(Done)) {
    let mut next_poll = Instant::now();
    loop {
        if Instant::now() >= next_poll {
            next_poll = Instant::now() + POLL_INTERVAL;
            buffer.new_orders().into_iter().for_each(|(id, order)| tell(Done::Admin(id, order)));
        }
        let first = match pending.recv_timeout(if buffer.needs_polling() {
            POLL_INTERVAL
        } else {
            Duration::MAX
        }) {
            Err(RecvTimeoutError::Disconnected) => break,
            job => job.ok(),
        };
        let jobs: Vec<Job> = first.into_iter().chain(pending.try_iter()).collect();
        let (mut commits, mut queries): (u64, Vec<Job>) = (0, Vec::new());
        for job in jobs {
            match job {
                Job::Commit(entries) => {
                    buffer.add(entries);
                    commits += 1;
                }
                query => queries.push(query),
            }
        }
        buffer.flush().into_iter().map(Done::Writing).for_each(&tell);
        if commits > 0 {
            tell(Done::Commits(commits));
        }
        queries.into_iter().filter_map(|query| run(&mut buffer, query)).for_each(&tell);
    }
    buffer.flush();
}

fn run(buffer: &mut WriteBuffer, query: Job) -> Option<Done> {
    Some(match query {
        Job::Commit(_) => return None,
        Job::List => Done::Event(HostEvent::Saves(buffer.unfinished())),
        Job::Load(game, player) => Done::Loaded(game, player, buffer.log(game)),
        Job::History(name, player) => {
            Done::Tell(player, HostMessage::History(name.clone(), buffer.history(&name)))
        }
        Job::Delete(game) => Done::Event(HostEvent::Storage(buffer.delete(game).err()?)),
    })
}

pub fn receive_from_store(world: &mut World) {
    let store = world.resource::<Store>();
    let done: Vec<Done> =
        store.done.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect();
    for done in done {
        let mut outbox = world.resource_mut::<Outbox>();
        match done {
            Done::Commits(count) => outbox.commits_done(count),
            Done::Writing(result) => follow_disk(world, result),
            Done::Loaded(game, player, log) => seat_at_loaded(world, game, player, log),
            Done::Tell(player, message) => outbox.tell(player, message),
            Done::Event(report) => outbox.report(report),
            Done::Admin(id, order) => {
                outbox.store(Entry::Obeyed(id));
                admin::apply_admin(world, order);
            }
        }
    }
}

fn follow_disk(world: &mut World, result: Result<(), StorageError>) {
    let fault = result.clone().err().map(|storage_error| match storage_error {
        StorageError::Unwritable { cause, .. } => cause,
        _ => DiskFault::Other("damaged".into()),
    });
    match &result {
        Ok(()) => info!("storage works again, and play goes on"),
        Err(storage_error) => {
            warn!("networked play is paused: {}", Language::English.say(storage_error.clone()))
        }
    }
    in_lobby(world, |lobby, outbox| {
        outbox.report(result.map_or_else(HostEvent::Storage, |()| HostEvent::StorageRecovered));
        lobby
            .members
            .keys()
            .for_each(|&member| outbox.tell_at_once(member, HostMessage::Storage(fault.clone())));
        outbox.set_fault(fault);
    });
}

fn seat_at_loaded(
    world: &mut World,
    game: GameId,
    player: ConnectionId,
    log: Result<Vec<Fact>, Unreadable>,
) {
    let played_at = seconds_since_1970();
    let table = log.and_then(|log| {
        tables::reopen(world, StoredGame { game, played_at, log }).map_err(|_| Unreadable::Damaged)
    });
    let is_own_save = player == ConnectionId::OWNER && !world.resource::<Outbox>().is_owner_online;
    let seated = match table {
        Err(why) if is_own_save => {
            return world.resource_mut::<Outbox>().report(HostEvent::CannotResume(why));
        }
        Err(_) => Err(Refusal::GameGone),
        Ok(table) => dispatch::visit(world, player, table),
    };
    seated.unwrap_or_else(|refusal| world.resource_mut::<Outbox>().refuse(player, refusal));
}
