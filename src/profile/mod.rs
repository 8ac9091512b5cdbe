//! The player's data folder: settings, identity, saved games, progress and the AI's memory, owned by one window at a time.

mod identity;
mod look;
mod settings;

pub use identity::{Identity, KnownHost};
pub use look::{Quality, Theme, Timber, View};
pub use settings::{ANALYSIS_MB, Opponent, SCALES, Settings, THINK_MS};

use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use tengen_coach::Progress;

use crate::{
    ai::Memory,
    disk::{JsonFile, Lock, Stored},
    headless::Wake,
    host::Database,
    protocol::StorageTrouble,
};

#[derive(Resource)]
pub struct Profile {
    folder: PathBuf,
    lock: Result<Lock, StorageTrouble>,
    settings_file: JsonFile<Settings>,
    pub identity: Identity,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    const MOST_MEGABYTES: u64 = 8;
    const IS_PRETTY: bool = false;
}

impl Profile {
    /// Never fails: whatever is wrong is returned as a warning, and the game plays on.
    pub fn open(folder: PathBuf) -> (Profile, Settings, Vec<StorageTrouble>) {
        let lock = Lock::take(&folder, "window.lock");
        let (settings_file, settings, trouble) =
            JsonFile::read(folder.join("settings.json"), lock.is_ok());
        let (identity, more) = Identity::open(folder.join("identity.json"), lock.is_ok());
        let warnings =
            lock.as_ref().err().cloned().into_iter().chain(trouble).chain(more).collect();
        (Profile { folder, lock, settings_file, identity }, settings, warnings)
    }

    /// Whether another window holds the folder.
    pub fn is_in_use(&self) -> bool {
        matches!(self.lock, Err(StorageTrouble::InUse(_)))
    }

    /// The folder, if this window holds it.
    pub fn own_folder(&self) -> Option<&Path> {
        self.lock.is_ok().then_some(self.folder.as_path())
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), StorageTrouble> {
        self.settings_file.write(settings)
    }

    pub fn library(&self) -> PathBuf {
        self.folder.join("library.sqlite")
    }

    /// The folder in which unsaved edits outlive a crash.
    pub fn journals(&self) -> PathBuf {
        self.folder.join("edits")
    }

    pub fn progress(&self) -> (JsonFile<Progress>, Progress, Option<StorageTrouble>) {
        JsonFile::read(self.folder.join("progress.json"), self.lock.is_ok())
    }

    pub fn memory(&self, wake_window: Wake) -> (Memory, Option<StorageTrouble>) {
        Memory::open(self.folder.join("lessons.json"), self.lock.is_ok(), wake_window)
    }

    /// How the host's thread is to open the saved games.
    pub fn games(&self) -> impl FnOnce() -> (Option<Database>, Option<StorageTrouble>) + use<> {
        let path = self.folder.join("games.sqlite");
        let trouble = self.lock.as_ref().err().cloned();
        move || match trouble {
            None => Database::open_or_replace(&path),
            Some(StorageTrouble::InUse(_)) => (None, None),
            Some(_) => (Database::read_only(&path), None),
        }
    }
}
