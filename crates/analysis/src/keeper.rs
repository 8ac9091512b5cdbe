//! The store on a thread of its own, so that a window never waits for it.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use tengen_records::NodeId;
use tengen_rules::Color;
use web_time::Instant;

use crate::{Error, Finding, Known, SharedStore, Store, Trail, Usage, shared::lock};

/// A search reports every depth. Its findings wait this long for deeper ones before they are written.
const WRITE_DELAY: Duration = Duration::from_secs(1);

/// The latest answers. Each comes with the tag that its question was given.
#[derive(Debug, Default)]
pub struct Answers {
    /// To [`Keeper::look`].
    pub known: Option<(u64, Known)>,
    /// To [`Keeper::watch`].
    pub winners: Option<(u64, HashMap<NodeId, Color>)>,
    /// How much is kept.
    pub usage: Option<Usage>,
}

enum Request {
    Keep(Box<Trail>, Vec<Finding>),
    Look(u64, Box<Trail>),
    Watch { tag: u64, nodes: HashSet<NodeId>, added: Vec<(NodeId, Trail)> },
    Refresh,
    Clear,
}

/// Keeps findings, and answers again whenever they may have changed what is on show.
/// Dropping it waits until all that it was given is written.
pub struct Keeper {
    store: SharedStore,
    answers: Arc<Mutex<Answers>>,
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// With no path it keeps things in memory. It calls `wake` when it has answers, and opens
    /// nothing until it is asked something.
    pub fn start(path: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> io::Result<Keeper> {
        let store = SharedStore::new(path);
        let answers: Arc<Mutex<Answers>> = Arc::default();
        let (requests, inbox) = mpsc::channel();
        let worker = Worker {
            store: store.clone(),
            answers: Arc::clone(&answers),
            unwritten: None,
            shown: None,
            watch_tag: 0,
            watched: HashMap::new(),
        };
        let builder = thread::Builder::new().name("kept analysis".into());
        let thread = builder.spawn(move || worker.run(&inbox, &wake))?;
        Ok(Keeper { store, answers, requests: Some(requests), thread: Some(thread) })
    }

    /// The store itself, for a [`Job`](crate::Job) and for its errors.
    pub fn store(&self) -> &SharedStore {
        &self.store
    }

    /// Keeps what was found at the end of a trail.
    pub fn keep(&self, trail: Trail, findings: Vec<Finding>) {
        self.send(Request::Keep(Box::new(trail), findings));
    }

    /// Makes this the position on show.
    pub fn look(&self, tag: u64, trail: Trail) {
        self.send(Request::Look(tag, Box::new(trail)));
    }

    /// Asks who wins at these nodes. `added` has the boards of those that are new under this tag.
    pub fn watch(&self, tag: u64, nodes: HashSet<NodeId>, added: Vec<(NodeId, Trail)>) {
        self.send(Request::Watch { tag, nodes, added });
    }

    /// Answers again, as another thread has written to the store.
    pub fn refresh(&self) {
        self.send(Request::Refresh);
    }

    /// Forgets everything.
    pub fn clear(&self) {
        self.send(Request::Clear);
    }

    /// The answers since the last call.
    pub fn take_answers(&self) -> Answers {
        std::mem::take(&mut *lock(&self.answers))
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // It fails only after a panic of the thread, which is reported by itself.
            let _ = requests.send(request);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Unwritten {
    trail: Trail,
    findings: Vec<Finding>,
    due: Instant,
}

struct Watched {
    trail: Trail,
    /// Whether its proof has been carried back.
    is_backed_up: bool,
}

struct Worker {
    store: SharedStore,
    answers: Arc<Mutex<Answers>>,
    unwritten: Option<Unwritten>,
    shown: Option<(u64, Trail)>,
    watch_tag: u64,
    watched: HashMap<NodeId, Watched>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Request>, wake: &dyn Fn()) {
        loop {
            let next = match &self.unwritten {
                Some(it) => inbox.recv_timeout(it.due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(next, Err(RecvTimeoutError::Disconnected)) {
                self.write();
                return;
            }
            let mut must_answer = false;
            for request in next.into_iter().chain(inbox.try_iter()) {
                must_answer |= self.take(request);
            }
            if self.unwritten.as_ref().is_some_and(|it| it.due <= Instant::now()) {
                must_answer |= self.write();
            }
            if must_answer {
                self.answer(wake);
            }
        }
    }

    /// Returns whether the answers may have changed.
    fn take(&mut self, request: Request) -> bool {
        match request {
            Request::Keep(trail, findings) => return self.hold(*trail, findings),
            Request::Look(tag, trail) => {
                self.write();
                self.shown = Some((tag, *trail));
            }
            Request::Watch { tag, nodes, added } => {
                let is_same_tree = std::mem::replace(&mut self.watch_tag, tag) == tag;
                self.watched.retain(|node, _| is_same_tree && nodes.contains(node));
                for (node, trail) in added {
                    self.watched.insert(node, Watched { trail, is_backed_up: false });
                }
            }
            Request::Refresh => {}
            Request::Clear => {
                self.unwritten = None;
                let _ = self.store.with(Store::clear);
            }
        }
        true
    }

    /// Returns whether it wrote anything. A proof is written at once.
    fn hold(&mut self, trail: Trail, findings: Vec<Finding>) -> bool {
        let is_superseded = |old: &mut Unwritten| {
            old.trail == trail
                && old.findings.iter().all(|old| findings.iter().any(|new| new.supersedes(old)))
        };
        let superseded = self.unwritten.take_if(is_superseded);
        let has_written = self.write();
        let is_search =
            |it: &Finding| matches!(it, Finding::Search(_) | Finding::RestrictedSearch(_));
        let can_wait = findings.iter().all(is_search);
        let due = superseded.map_or_else(|| Instant::now() + WRITE_DELAY, |old| old.due);
        self.unwritten = Some(Unwritten { trail, findings, due });
        if can_wait { has_written } else { self.write() }
    }

    /// Returns whether there was anything to write. The store itself tells of a failure.
    fn write(&mut self) -> bool {
        let Some(Unwritten { trail, findings, .. }) = self.unwritten.take() else { return false };
        let _ = self.store.with(|store| store.keep(&trail, &findings));
        true
    }

    fn answer(&mut self, wake: &dyn Fn()) {
        if let Some((tag, trail)) = &self.shown
            && let Ok(known) = self.store.with(|store| store.look(trail))
        {
            lock(&self.answers).known = Some((*tag, known));
            wake();
        }
        let winners = self.store.with(|store| find_winners(store, &mut self.watched));
        let usage = self.store.with(|store| store.usage());
        let mut answers = lock(&self.answers);
        answers.winners = winners.ok().map(|winners| (self.watch_tag, winners));
        answers.usage = usage.ok();
        drop(answers);
        wake();
    }
}

fn find_winners(
    store: &mut Store,
    watched: &mut HashMap<NodeId, Watched>,
) -> Result<HashMap<NodeId, Color>, Error> {
    // A proof may have come by another order of moves, and be new to the nodes above.
    for node in watched.values_mut().filter(|node| !node.is_backed_up) {
        if store.winner(&node.trail)?.is_some() {
            store.back_up(&node.trail, usize::MAX)?;
            node.is_backed_up = true;
        }
    }
    let mut winners = HashMap::new();
    for (&id, node) in watched.iter() {
        if let Some(winner) = store.winner(&node.trail)? {
            winners.insert(id, winner);
        }
    }
    Ok(winners)
}
