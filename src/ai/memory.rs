//! What the AI has learned from its losses. The window and its host share one memory.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tengen_engine::Experience;
use tengen_rules::{Color, Position};
use tengen_work::PostMortemRequest;

use super::{AiPlayer, EngineSeat};
use crate::{
    disk::{JsonFile, StorageError, Stored},
    game::{Board, Outcome, SeatId, SeatOf, Turn},
    runtime::{Waker, request_then},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Lessons {
    lessons: Experience,
}

impl Stored for Lessons {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 16;
    const IS_PRETTY: bool = false;
}

/// For the window to tell the player.
#[derive(Debug, PartialEq)]
pub enum MemoryEvent {
    Learned,
    NotSaved(StorageError),
}

#[derive(Default)]
struct MemoryState {
    experience: Arc<Experience>,
    is_off: bool,
    pending_analyses: usize,
    /// How often it has been cleared. A post-mortem that began before then is dropped.
    clearings: u32,
    events: Vec<MemoryEvent>,
}

struct Shared {
    state: Mutex<MemoryState>,
    /// Locked apart, so that the window never waits for the disk to count lessons.
    file: Mutex<JsonFile<Lessons>>,
    analysis_done: Condvar,
    window_waker: Waker,
}

#[derive(Resource, Clone)]
pub struct Memory(Arc<Shared>);

impl Memory {
    pub fn open(
        path: PathBuf,
        is_ours: bool,
        window_waker: Waker,
    ) -> (Memory, Option<StorageError>) {
        let (file, Lessons { lessons }, storage_error) = JsonFile::read(path, is_ours);
        let state = Mutex::new(MemoryState { experience: Arc::new(lessons), ..default() });
        let shared =
            Shared { state, file: Mutex::new(file), analysis_done: Condvar::new(), window_waker };
        (Memory(Arc::new(shared)), storage_error)
    }

    /// Whether the file could be read. It is left as it is.
    pub fn check(path: &Path) -> Result<(), StorageError> {
        JsonFile::<Lessons>::check(path)
    }

    fn state(&self) -> MutexGuard<'_, MemoryState> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn lessons(&self) -> usize {
        self.state().experience.len()
    }

    /// While it is off, the AI neither learns nor recalls. Its lessons are kept.
    pub fn switch(&self, is_on: bool) {
        self.state().is_off = !is_on;
    }

    pub fn clear(&self) {
        let mut state = self.state();
        state.experience = default();
        state.clearings += 1;
        drop(state);
        self.save();
    }

    pub fn take_events(&self) -> Vec<MemoryEvent> {
        std::mem::take(&mut self.state().events)
    }

    /// So that a player who wins and quits at once is still remembered. A page cannot wait.
    pub fn finish_learning(&self, timeout: Duration) {
        if cfg!(web) {
            return;
        }
        drop(
            self.0
                .analysis_done
                .wait_timeout_while(self.state(), timeout, |state| state.pending_analyses > 0),
        );
    }

    pub(super) fn experience(&self) -> Option<Arc<Experience>> {
        let state = self.state();
        (!state.is_off).then(|| Arc::clone(&state.experience))
    }

    fn learn_from(&self, game: Position, loser: Color) {
        let Some(experience) = self.experience() else { return };
        let memory = self.clone();
        let mut state = self.state();
        let clearings = state.clearings;
        state.pending_analyses += 1;
        drop(state);
        request_then(PostMortemRequest { game, loser, experience }, move |lesson| {
            let mut state = memory.state();
            if let Some(lesson) = lesson.flatten().filter(|_| state.clearings == clearings) {
                Arc::make_mut(&mut state.experience).add(lesson);
                state.events.push(MemoryEvent::Learned);
            }
            drop(state);
            memory.save();
            memory.state().pending_analyses -= 1;
            memory.0.analysis_done.notify_all();
        });
    }

    fn save(&self) {
        let mut file = self.0.file.lock().unwrap_or_else(PoisonError::into_inner);
        let lessons = Experience::clone(&self.state().experience);
        let storage_error = file.write(&Lessons { lessons }).err();
        self.state().events.extend(storage_error.map(MemoryEvent::NotSaved));
        self.0.window_waker.wake();
    }
}

pub(super) fn learn_from_losses(
    seats: Query<(&SeatId, &SeatOf, &AiPlayer), Without<EngineSeat>>,
    ended: Query<(&Board, &Turn, &Outcome), Added<Outcome>>,
    memory: Res<Memory>,
) {
    for (&SeatId(seat), game, player) in &seats {
        if player.settings.level.learns()
            && let Ok((board, turn, outcome)) = ended.get(game.0)
            && outcome.winner == Some(turn.color_of(seat.other()))
        {
            memory.learn_from(Position::clone(board), turn.color_of(seat));
        }
    }
}
