//! Opening the library's file, or refusing it.

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use rusqlite::OpenFlags;
use tengen_storage::{
    fs, set_aside,
    sqlite::{COMPANIONS, OpenError, Schema, connect, orphaned_log, persist},
};

use super::{Library, schema::MIGRATIONS};
use crate::{Error, HAS_THREADS};

/// How long one writer waits for another.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
/// Large pages hold several blocks of postings with little waste.
const FILE_PRAGMAS: &str = "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL";
const CONNECTION_PRAGMAS: &str = "PRAGMA synchronous = FULL; PRAGMA cache_size = -32768;
                                  PRAGMA journal_size_limit = 8388608";
const SCHEMA: Schema = Schema {
    migrations: MIGRATIONS,
    probe: Some("SELECT 1 FROM games, records, positions"),
    pragmas: &[FILE_PRAGMAS, CONNECTION_PRAGMAS],
};

impl Library {
    /// The file's name in the player's data folder.
    pub const FILE_NAME: &str = "library.sqlite";

    /// Opens or creates the file, whose folder must exist. A damaged one, or a newer version's, is
    /// refused untouched. Checking reads all of it, so call this off the window's thread.
    pub fn open(path: &Path) -> Result<Library, Error> {
        if let Some(log) = orphaned_log(path) {
            return Err(Error::OrphanedLog { path: path.to_owned(), log: log.path });
        }
        let library = Library::connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        SCHEMA.prepare(&mut library.connection()).map_err(|error| match error {
            OpenError::Newer => Error::Newer(path.to_owned()),
            OpenError::Corrupt(report) => Error::damaged(path, report.replace('\n', " ")),
            OpenError::Migration(cause) => Error::damaged(path, cause),
            OpenError::Sqlite(error) => Error::database(path, &error),
        })?;
        persist(&mut library.connection(), path);
        Ok(library)
    }

    /// As [`Library::open`], but a damaged file is renamed to `NAME.damaged-N` and a new one
    /// started. The [`Error::SetAside`] that then comes with it is for the player to read. An empty or
    /// missing file beside its write-ahead log is still refused, as the log belongs to a file that
    /// the player may be about to put back.
    pub fn open_or_replace(path: &Path) -> Result<(Library, Option<Error>), Error> {
        match Library::open(path) {
            Ok(library) => Ok((library, None)),
            Err(damage @ Error::Damaged { .. }) => match set_aside(path, COMPANIONS) {
                Ok(kept) => Ok((Library::open(path)?, Some(Error::SetAside(kept)))),
                Err(_) if fs::exists(path) => Err(damage),
                // The file was renamed, and one of its companions could not be.
                Err(error) => Err(Error::disk(path, &error)),
            },
            Err(error) => Err(error),
        }
    }

    /// Another handle, for another thread. It reads while this one imports, and its writes wait
    /// for one batch at most.
    pub fn try_clone(&self) -> Result<Library, Error> {
        if !HAS_THREADS {
            let connection = Arc::clone(&self.connection);
            return Ok(Library { connection, path: self.path.clone() });
        }
        let library = Library::connect(&self.path, OpenFlags::empty())?;
        let failed = |error: rusqlite::Error| Error::database(&self.path, &error);
        library.connection().execute_batch(CONNECTION_PRAGMAS).map_err(failed)?;
        Ok(library)
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Library, Error> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let failed = |error: rusqlite::Error| Error::database(path, &error);
        let connection = connect(path, flags).map_err(failed)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
        Ok(Library { connection: Arc::new(Mutex::new(connection)), path: path.to_owned() })
    }
}
