//! Leaves an order in a server's database, and waits for the server's answer.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use tengen_text::{Phrase, phrase};

use crate::{
    disk::{Lock, StorageError},
    host::AdminDb,
    hosting::{Admin, AdminAnswer, AdminReply},
};

const LOCK: &str = "server.lock";
const LOCK_TRIES: u32 = 10;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The lock that a running server holds. A command holds it for an instant, to learn that none does.
pub fn lock_folder(folder: &Path) -> Result<Lock, StorageError> {
    for _ in 1..LOCK_TRIES {
        match Lock::take(folder, LOCK) {
            Err(StorageError::InUse(_)) => thread::sleep(POLL_INTERVAL),
            taken => return taken,
        }
    }
    Lock::take(folder, LOCK)
}

/// A server as its commands reach it, whether or not it is running.
pub struct Server<'a> {
    pub database: AdminDb,
    pub folder: &'a Path,
}

impl Server<'_> {
    /// `None` if the order waits for the server's next start. One that cannot wait is refused.
    pub fn order(&self, order: &Admin) -> Result<Option<AdminReply>, Phrase> {
        let can_wait = !order.needs_running_server();
        if !can_wait {
            self.require_running()?;
        }
        let id = self.database.enqueue(order)?;
        let mut answer = self.await_answer(id)?;
        if answer.is_none() && !can_wait {
            if self.database.cancel(id)? {
                self.require_running()?;
                return Err(phrase!("admin-withdrawn", limit = ANSWER_TIMEOUT.as_secs()));
            }
            // The server may have taken it at the last moment.
            answer = self.await_answer(id)?;
        }
        match answer {
            Some(answer) => Ok(Some(answer?)),
            None if can_wait => Ok(None),
            None => {
                self.require_running()?;
                Err(no_answer())
            }
        }
    }

    fn await_answer(&self, id: i64) -> Result<Option<AdminAnswer>, Phrase> {
        let deadline = Instant::now() + ANSWER_TIMEOUT;
        loop {
            let may_come = self.is_running()? && Instant::now() < deadline;
            let answer = self.database.take_answer(id)?;
            if answer.is_some() || !may_come {
                return Ok(answer);
            }
            thread::sleep(POLL_INTERVAL);
        }
    }

    fn require_running(&self) -> Result<(), Phrase> {
        if self.is_running()? {
            return Ok(());
        }
        Err(phrase!("admin-not-running", path = self.folder))
    }

    fn is_running(&self) -> Result<bool, StorageError> {
        match Lock::take(self.folder, LOCK) {
            Ok(_) => Ok(false),
            Err(StorageError::InUse(_)) => Ok(true),
            Err(storage_error) => Err(storage_error),
        }
    }
}

pub fn no_answer() -> Phrase {
    phrase!("admin-no-answer", limit = ANSWER_TIMEOUT.as_secs())
}
