//! The host's storage, run by a writer thread so that the disk never stalls the referee.

mod database;
mod keeper;
mod key;
mod queries;
mod schema;
mod shelf;

pub use database::Database;
pub use keeper::{Keeper, KeeperError};
pub use key::DamagedKey;
pub use queries::Shelved;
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

use super::{admin, lobby::in_lobby, outbox::Outbox, reception, tables};
use crate::{
    headless::{Wake, seconds_since_1970},
    protocol::{
        Admin, DiskFault, Fact, GameId, HostMessage, PlayerId, Refusal, Report, StorageTrouble,
        Unreadable,
    },
};
use shelf::Shelf;

/// How often a failing disk is tried again, and a server looks for orders.
const CHORES: Duration = Duration::from_secs(1);

pub enum Job {
    Commit(Vec<Entry>),
    List,
    /// To seat this player at it.
    Load(GameId, PlayerId),
    History(String, PlayerId),
    Delete(GameId),
}

enum Done {
    /// This many commits are over, whether or not the disk took them.
    Commits(u64),
    /// Writing has started to fail, or works again.
    Writing(Result<(), StorageTrouble>),
    Loaded(GameId, PlayerId, Result<Vec<Fact>, Unreadable>),
    Tell(PlayerId, HostMessage),
    Order(i64, Admin),
    Report(Report),
}

#[derive(Resource)]
pub struct Store {
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    done: Mutex<Receiver<Done>>,
}

impl Store {
    pub fn start(database: Option<Database>, wake: Wake) -> io::Result<Store> {
        let (jobs, pending) = mpsc::channel();
        let (finished, done) = mpsc::channel();
        let tell = move |done: Done| {
            if finished.send(done).is_ok() {
                wake.wake();
            }
        };
        let work = move || write(Shelf::new(database), &pending, tell);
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
fn write(mut shelf: Shelf, pending: &Receiver<Job>, tell: impl Fn(Done)) {
    let mut next_chores = Instant::now();
    loop {
        if Instant::now() >= next_chores {
            next_chores = Instant::now() + CHORES;
            shelf.new_orders().into_iter().for_each(|(id, order)| tell(Done::Order(id, order)));
        }
        let first =
            match pending.recv_timeout(if shelf.has_chores() { CHORES } else { Duration::MAX }) {
                Err(RecvTimeoutError::Disconnected) => break,
                job => job.ok(),
            };
        let jobs: Vec<Job> = first.into_iter().chain(pending.try_iter()).collect();
        let (mut commits, mut errands): (u64, Vec<Job>) = (0, Vec::new());
        for job in jobs {
            match job {
                Job::Commit(entries) => {
                    shelf.add(entries);
                    commits += 1;
                }
                errand => errands.push(errand),
            }
        }
        shelf.flush().into_iter().map(Done::Writing).for_each(&tell);
        if commits > 0 {
            tell(Done::Commits(commits));
        }
        errands.into_iter().filter_map(|errand| run(&mut shelf, errand)).for_each(&tell);
    }
    shelf.flush();
}

fn run(shelf: &mut Shelf, errand: Job) -> Option<Done> {
    Some(match errand {
        Job::Commit(_) => return None,
        Job::List => Done::Report(Report::Saves(shelf.unfinished())),
        Job::Load(game, player) => Done::Loaded(game, player, shelf.log(game)),
        Job::History(name, player) => {
            Done::Tell(player, HostMessage::History(name.clone(), shelf.history(&name)))
        }
        Job::Delete(game) => Done::Report(Report::Storage(shelf.delete(game).err()?)),
    })
}

pub fn hear_store(world: &mut World) {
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
            Done::Report(report) => outbox.report(report),
            Done::Order(id, order) => {
                outbox.store(Entry::Obeyed(id));
                admin::obey(world, order);
            }
        }
    }
}

fn follow_disk(world: &mut World, result: Result<(), StorageTrouble>) {
    let fault = result.clone().err().map(|trouble| match trouble {
        StorageTrouble::Unwritable { cause, .. } => cause,
        _ => DiskFault::Other("damaged".into()),
    });
    match &result {
        Ok(()) => info!("storage works again, and play goes on"),
        Err(trouble) => {
            warn!("networked play is paused: {}", Language::English.say(trouble.clone()))
        }
    }
    in_lobby(world, |lobby, outbox| {
        outbox.report(result.map_or_else(Report::Storage, |()| Report::StorageRecovered));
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
    player: PlayerId,
    log: Result<Vec<Fact>, Unreadable>,
) {
    let played_at = seconds_since_1970();
    let table = log.and_then(|log| {
        tables::reopen(world, Shelved { game, played_at, log }).map_err(|_| Unreadable::Damaged)
    });
    let is_own_save = player == PlayerId::OWNER && !world.resource::<Outbox>().is_owner_online;
    let seated = match table {
        Err(why) if is_own_save => {
            return world.resource_mut::<Outbox>().report(Report::CannotResume(why));
        }
        Err(_) => Err(Refusal::GameGone),
        Ok(table) => reception::visit(world, player, table),
    };
    seated.unwrap_or_else(|refusal| world.resource_mut::<Outbox>().refuse(player, refusal));
}
