//! The store's thread, so that the disk never stalls the referee.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::log::error;
use web_time::Instant;

use super::{StoreReply, StoreRequest, WriteBuffer, poll, serve};

/// How often a failing disk is tried again, and a server looks for its administrator's commands.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Dropping it waits until all is written.
pub struct Writer {
    requests: Option<Sender<StoreRequest>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(
        buffer: WriteBuffer,
        tell: impl Fn(StoreReply) + Send + 'static,
    ) -> io::Result<Writer> {
        let (requests, pending) = mpsc::channel();
        let work = move || write(buffer, &pending, &tell);
        let thread = thread::Builder::new().name("store".into()).spawn(work)?;
        Ok(Writer { requests: Some(requests), thread: Some(thread) })
    }

    pub fn ask(&self, request: StoreRequest) {
        if self.requests.as_ref().is_none_or(|requests| requests.send(request).is_err()) {
            error!("the store's thread has ended");
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Commits that pile up during one write share the next, and so share its wait for the disk.
fn write(mut buffer: WriteBuffer, pending: &Receiver<StoreRequest>, tell: &impl Fn(StoreReply)) {
    let mut next_poll = Instant::now();
    loop {
        if Instant::now() >= next_poll {
            next_poll = Instant::now() + POLL_INTERVAL;
            poll(&mut buffer, tell);
        }
        let timeout = if buffer.needs_polling() { POLL_INTERVAL } else { Duration::MAX };
        let first = match pending.recv_timeout(timeout) {
            Err(RecvTimeoutError::Disconnected) => break,
            request => request.ok(),
        };
        serve(&mut buffer, first.into_iter().chain(pending.try_iter()).collect(), tell);
    }
    buffer.flush();
}
