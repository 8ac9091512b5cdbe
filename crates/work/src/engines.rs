//! The engines that are kept from one request to the next.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use tengen_coach::Analyst;
use tengen_engine::{Engine, Level};

use crate::WorkKind;

/// An analyst sets 64 MB aside for its solver, so this gives it a hash table of 16 MB.
const BROWSER_ANALYST_BYTES: usize = 80 << 20;

/// What requests borrow to search with. Several threads may share it.
#[derive(Default)]
pub struct Engines {
    /// Idle full-strength engines. If each were freed, every thread's heap would keep the memory of one.
    players: Mutex<Vec<Engine>>,
    /// With its size in bytes. It keeps its hash table from one position to the next.
    analyst: Mutex<Option<(usize, Analyst)>>,
}

impl Engines {
    /// Lends an engine that remembers no earlier search.
    pub(crate) fn with_player<T>(&self, level: Level, think: impl FnOnce(&mut Engine) -> T) -> T {
        if level < Level::HARD {
            // These searches are too short to fill more.
            return think(&mut Engine::new(1 << 20));
        }
        let pooled = lock(&self.players).pop();
        let mut engine = pooled.unwrap_or_else(|| Engine::new(16 << 20));
        engine.clear();
        let thought = think(&mut engine);
        lock(&self.players).push(engine);
        thought
    }

    /// Lends the analyst, as soon as its last search has stopped. A browser's has a fixed size.
    pub(crate) fn with_analyst(&self, bytes: usize, analyse: impl FnOnce(&mut Analyst)) {
        let (bytes, threads) = if cfg!(target_family = "wasm") {
            (BROWSER_ANALYST_BYTES, 1)
        } else {
            // One core is left to the window.
            (bytes, thread::available_parallelism().map_or(1, usize::from).clamp(2, 9) - 1)
        };
        let mut kept = lock(&self.analyst);
        kept.take_if(|(old_bytes, _)| *old_bytes != bytes);
        let (_, analyst) = kept.get_or_insert_with(|| (bytes, Analyst::new(bytes, threads)));
        analyse(analyst);
    }

    /// A worker's memory never shrinks, so each kind of work takes over that of the last.
    pub(crate) fn keep_only_for(&self, kind: WorkKind) {
        if kind != WorkKind::Turn {
            lock(&self.players).clear();
        }
        if kind != WorkKind::Analysis {
            *lock(&self.analyst) = None;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
