//! The library's database, shared between background tasks.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use tengen_library::{Error, Library};
use tengen_text::Phrase;

/// It is opened by whichever task first needs it, and tried again after a failure.
#[derive(Clone, Default)]
pub struct LibraryHandle {
    path: PathBuf,
    library: Arc<Mutex<Option<Library>>>,
}

impl LibraryHandle {
    pub fn new(path: PathBuf) -> LibraryHandle {
        LibraryHandle { path, library: Arc::default() }
    }

    /// Opens it, setting a damaged file aside. Returns what the player must be told of damage;
    /// any other failure is told when the library is first wanted.
    pub fn open_or_replace(&self) -> Option<Phrase> {
        let mut slot = self.library.lock().unwrap_or_else(PoisonError::into_inner);
        match Library::open_or_replace(&self.path) {
            Ok((opened, set_aside)) => {
                *slot = Some(opened);
                set_aside.map(Phrase::from)
            }
            Err(damage @ Error::OrphanedLog { .. }) => Some(damage.into()),
            Err(_) => None,
        }
    }

    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Library) -> Result<T, Error>,
    ) -> Result<T, Phrase> {
        let mut slot = self.library.lock().unwrap_or_else(PoisonError::into_inner);
        let library = slot.take().map_or_else(|| Library::open(&self.path), Ok)?;
        Ok(work(slot.insert(library))?)
    }
}
