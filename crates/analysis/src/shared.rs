//! One store for several threads, which carries on whatever happens to its file.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use tengen_storage::{set_aside, sqlite::COMPANIONS};

use crate::{Error, Store};

/// The work was not done. [`SharedStore::take_errors`] has the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFailed;

/// A store that is opened by whichever thread first uses it. A damaged file is set aside. If the
/// file cannot be used, as when a newer version wrote it, it is left alone and memory serves instead.
#[derive(Clone)]
pub struct SharedStore(Arc<Shared>);

struct Shared {
    path: Option<PathBuf>,
    store: Mutex<Option<Store>>,
    errors: Mutex<Vec<Error>>,
    /// A full disk fails every write, and is told of once.
    has_told_of_disk: AtomicBool,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl SharedStore {
    /// With no path it is in memory. Nothing is opened yet.
    pub fn new(path: Option<PathBuf>) -> SharedStore {
        SharedStore(Arc::new(Shared {
            path,
            store: Mutex::new(None),
            errors: Mutex::new(Vec::new()),
            has_told_of_disk: AtomicBool::new(false),
        }))
    }

    /// Waits for the store, and for the disk.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, Error>,
    ) -> Result<T, StoreFailed> {
        let mut slot = lock(&self.0.store);
        if slot.is_none() {
            let on_disk = self.0.path.as_deref().and_then(|path| self.open(path));
            *slot = on_disk.or_else(|| self.note(Store::in_memory()));
        }
        match work(slot.as_mut().ok_or(StoreFailed)?) {
            Ok(value) => return Ok(value),
            Err(Error::Damaged { path, cause }) if self.0.path.as_ref() == Some(&path) => {
                *slot = None;
                self.set_aside(path, cause);
            }
            Err(error) => self.tell(error),
        }
        Err(StoreFailed)
    }

    /// What has gone wrong since the last call. It never waits for the store.
    pub fn take_errors(&self) -> Vec<Error> {
        std::mem::take(&mut *lock(&self.0.errors))
    }

    fn open(&self, path: &Path) -> Option<Store> {
        match Store::open(path) {
            Err(Error::Damaged { path: damaged, cause }) => {
                if self.set_aside(damaged, cause) {
                    self.note(Store::open(path))
                } else {
                    None
                }
            }
            opened => self.note(opened),
        }
    }

    /// Returns whether the way is clear for a new file.
    fn set_aside(&self, path: PathBuf, cause: String) -> bool {
        let kept = set_aside(&path, COMPANIONS);
        let is_clear = kept.is_ok();
        self.tell(match kept {
            Ok(kept) => Error::SetAside { kept, cause },
            Err(_) => Error::Damaged { path, cause },
        });
        is_clear
    }

    fn note(&self, opened: Result<Store, Error>) -> Option<Store> {
        opened.map_err(|error| self.tell(error)).ok()
    }

    fn tell(&self, error: Error) {
        if !matches!(error, Error::Disk { .. }) || !self.0.has_told_of_disk.swap(true, Relaxed) {
            lock(&self.0.errors).push(error);
        }
    }
}
