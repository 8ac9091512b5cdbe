//! Reads the manager's commands, and ends the searches that nobody waits for.

use std::{
    collections::VecDeque,
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender, SyncSender, TryRecvError},
    },
    time::{Duration, Instant},
};

use super::{command::Command, parser::Parser, problem::Problem, settings::Settings};
use crate::lines::standard_input;

/// Once the input has ended, no command takes longer than this, unless it has few nodes to search.
/// The manager may have died in the middle of an endless search, or it may be a script that still
/// waits for its answers.
const MAX_TIME_AFTER_INPUT: Duration = Duration::from_secs(1);

/// A command on its way to the brain, which drops it once it is done.
pub struct Request {
    pub command: Result<Command, Problem>,
    pub received: Instant,
    /// Raised by a later `yxstop` or `END`, and soon after the end of the input.
    pub stop: Arc<AtomicBool>,
    /// Raised by any later command, and by the end of the input.
    pub followed: Arc<AtomicBool>,
    _done: Sender<Infallible>,
}

/// The listener's end of a request.
struct Pending {
    received: Instant,
    stop: Arc<AtomicBool>,
    /// Its count of nodes ends it, so that the answer does not depend on the machine's speed.
    has_few_nodes: bool,
    /// Disconnects when the request is dropped.
    done: Receiver<Infallible>,
}

impl Pending {
    fn is_done(&self) -> bool {
        matches!(self.done.try_recv(), Err(TryRecvError::Disconnected))
    }
}

/// Returns when the input has ended and every request is done, or when the brain has gone.
pub fn listen(requests: &SyncSender<Request>) {
    let mut parser = Parser::default();
    // As they will be when the brain comes to the command.
    let mut settings = Settings::new();
    let mut pending: VecDeque<Pending> = VecDeque::new();
    let mut followed: Arc<AtomicBool> = Arc::default();
    for line in standard_input().into_iter().flatten().map_while(Result::ok) {
        for command in parser.read(line.as_deref()) {
            std::mem::take(&mut followed).store(true, Relaxed);
            remove_done(&mut pending);
            if matches!(command, Ok(Command::Stop | Command::End)) {
                for earlier in pending.drain(..) {
                    earlier.stop.store(true, Relaxed);
                }
            }
            if let Ok(Command::Info(key, value)) = &command {
                settings.set(key, value);
            }
            let has_few_nodes = settings.has_few_nodes();
            let received = Instant::now();
            let stop = Arc::new(AtomicBool::new(false));
            let (sender, done) = mpsc::channel();
            pending.push_back(Pending { received, stop: Arc::clone(&stop), has_few_nodes, done });
            let followed = Arc::clone(&followed);
            if requests.send(Request { command, received, stop, followed, _done: sender }).is_err()
            {
                return;
            }
        }
    }
    followed.store(true, Relaxed);
    remove_done(&mut pending);
    stop_after_grace(pending);
}

fn remove_done(pending: &mut VecDeque<Pending>) {
    while pending.front().is_some_and(Pending::is_done) {
        pending.pop_front();
    }
}

/// Stops each request in turn once it has had its time. The brain still answers it.
fn stop_after_grace(pending: VecDeque<Pending>) {
    let mut last_done: Option<Instant> = None;
    for request in pending {
        let begun = last_done.unwrap_or(request.received);
        // Nothing is ever sent, so these only wait.
        let _ = request.done.recv_timeout(MAX_TIME_AFTER_INPUT.saturating_sub(begun.elapsed()));
        if !request.has_few_nodes {
            request.stop.store(true, Relaxed);
        }
        let _ = request.done.recv();
        last_done = Some(Instant::now());
    }
}
