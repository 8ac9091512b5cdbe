//! The host's storage, run by a writer thread so that the disk never stalls the referee.

mod database;
mod shelf;

pub use database::{Database, Row};

use std::{
    io,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use tengen_text::Language;

use super::{outbox::Outbox, tables};
use crate::{
    headless::Wake,
    protocol::{Fact, GameId, Report, Unreadable},
};
use shelf::Shelf;

pub enum Job {
    Commit(Vec<Row>),
    List,
    Load(GameId),
    Delete(GameId),
}

enum Done {
    /// This many commits are over, whether or not the disk took them.
    Commits(u64),
    Loaded(GameId, Vec<Fact>),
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
    let report = |report: Option<Report>| report.into_iter().map(Done::Report).for_each(&tell);
    while let Ok(first) = pending.recv() {
        let mut commits: u64 = 0;
        let jobs: Vec<Job> = [first].into_iter().chain(pending.try_iter()).collect();
        for job in jobs {
            match job {
                Job::Commit(rows) => {
                    shelf.add(rows);
                    commits += 1;
                }
                Job::List => report(Some(Report::Saves(shelf.unfinished()))),
                Job::Load(game) => match shelf.log(game) {
                    Ok(log) => tell(Done::Loaded(game, log)),
                    Err(why) => report(Some(Report::CannotResume(why))),
                },
                Job::Delete(game) => report(shelf.delete(game).err().map(Report::Storage)),
            }
        }
        report(shelf.flush());
        tell(Done::Commits(commits));
    }
    shelf.flush();
}

pub fn hear_store(world: &mut World) {
    let store = world.resource::<Store>();
    let done: Vec<Done> =
        store.done.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect();
    for done in done {
        let report = match done {
            Done::Commits(count) => {
                world.resource_mut::<Outbox>().commits_done(count);
                continue;
            }
            Done::Loaded(game, log) => match tables::resume(world, game, log) {
                Ok(()) => continue,
                Err(_) => Report::CannotResume(Unreadable::Damaged),
            },
            Done::Report(report) => report,
        };
        if let Report::Storage(trouble) = &report {
            warn!("{}", Language::English.say(trouble.clone()));
        }
        world.resource_mut::<Outbox>().report(report);
    }
}
