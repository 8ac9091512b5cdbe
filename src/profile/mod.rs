//! The player's data folder: settings, identity, saved games, progress and the AI's memory, owned by one window at a time.

#[cfg(feature = "gui")]
mod backup;
mod identity;
mod look;
mod restriction;
mod returns;
mod settings;

#[cfg(feature = "gui")]
pub use backup::{Backup, BackupError};
pub use identity::{Identity, KnownHost};
pub use look::{Quality, Theme, View, Wood};
pub use restriction::Restricted;
pub use returns::{FriendLink, GameHost, Returns, UnfinishedGame};
pub use settings::{ANALYSIS_MB, MAX_FIFTH_MOVES, OpponentKind, SCALES, Settings, THINK_MS};

use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use tengen_coach::Progress;

use crate::{
    ai::Memory,
    disk::{JsonFile, Lock, StorageError, Stored},
    host::Database,
    platform::KEEPS_ANALYSIS,
    runtime::Waker,
};

const SETTINGS: &str = "settings.json";
const IDENTITY: &str = "identity.json";
const RETURNS: &str = "returns.json";
const PROGRESS: &str = "progress.json";
const LESSONS: &str = "lessons.json";
const GAMES: &str = "games.sqlite";

#[derive(Resource)]
pub struct Profile {
    folder: PathBuf,
    lock: Result<Lock, StorageError>,
    settings_file: JsonFile<Settings>,
    returns_file: JsonFile<Returns>,
    returns: Returns,
    pub identity: Identity,
}

impl Stored for Progress {
    const VERSION: u32 = 2;
    const MAX_MEGABYTES: u64 = 8;
    const IS_PRETTY: bool = false;
}

impl Profile {
    /// Never fails: whatever is wrong is returned as a warning, and the game plays on.
    pub fn open(folder: PathBuf) -> (Profile, Settings, Vec<StorageError>) {
        let lock = Lock::take(&folder, "window.lock");
        let (settings_file, settings, settings_error) =
            JsonFile::read(folder.join(SETTINGS), lock.is_ok());
        let (identity, identity_error) = Identity::open(folder.join(IDENTITY), lock.is_ok());
        let (returns_file, returns, returns_error) =
            JsonFile::read(folder.join(RETURNS), lock.is_ok());
        let lock_error = lock.as_ref().err().cloned();
        let warnings = [lock_error, settings_error, identity_error, returns_error]
            .into_iter()
            .flatten()
            .collect();
        (
            Profile { folder, lock, settings_file, returns_file, returns, identity },
            settings,
            warnings,
        )
    }

    /// Whether another window holds the folder.
    pub fn is_in_use(&self) -> bool {
        matches!(self.lock, Err(StorageError::InUse(_)))
    }

    /// The folder, if this window holds it.
    pub fn own_folder(&self) -> Option<&Path> {
        self.lock.as_ref().is_ok_and(Lock::is_held).then_some(self.folder.as_path())
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), StorageError> {
        self.settings_file.write(settings)
    }

    /// The player's open links, and their unfinished game.
    pub fn returns(&self) -> &Returns {
        &self.returns
    }

    /// Stores the change at once. If that fails, it lasts for this run alone.
    pub fn change_returns(
        &mut self,
        change: impl FnOnce(&mut Returns),
    ) -> Result<(), StorageError> {
        change(&mut self.returns);
        self.returns_file.write(&self.returns)
    }

    #[cfg(feature = "gui")]
    pub fn library(&self) -> PathBuf {
        self.folder.join(tengen_library::Library::FILE_NAME)
    }

    /// The database of analysed positions, if this window holds the folder. A browser has none.
    pub fn analysis(&self) -> Option<PathBuf> {
        self.own_folder().filter(|_| KEEPS_ANALYSIS).map(|folder| folder.join("analysis.sqlite"))
    }

    /// The folder in which unsaved edits outlive a crash.
    pub fn journals(&self) -> PathBuf {
        self.folder.join("edits")
    }

    pub fn progress(&self) -> (JsonFile<Progress>, Progress, Option<StorageError>) {
        JsonFile::read(self.folder.join(PROGRESS), self.lock.is_ok())
    }

    pub fn memory(&self, window_waker: Waker) -> (Memory, Option<StorageError>) {
        Memory::open(self.folder.join(LESSONS), self.lock.is_ok(), window_waker)
    }

    /// How the host's thread is to open the saved games.
    pub fn games(&self) -> impl FnOnce() -> (Option<Database>, Option<StorageError>) + use<> {
        let path = self.folder.join(GAMES);
        let storage_error = self.lock.as_ref().err().cloned();
        move || match storage_error {
            None => Database::open_or_replace(&path),
            Some(StorageError::InUse(_)) => (None, None),
            Some(_) => (Database::read_only(&path), None),
        }
    }
}
