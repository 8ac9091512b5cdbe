//! Opening the SQLite file, and what to do when that cannot be done.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use tengen_storage::sqlite::{self, OpenError, Schema};

use super::{
    link,
    queries::{self, StartupData},
    schema::{self, Entry, MIGRATIONS},
    tournaments,
};
use crate::{
    disk::{self, StorageError},
    hosting::{Invitation, Relay},
    protocol::{DiskFault, GameId},
};

const SCHEMA: Schema = Schema {
    migrations: MIGRATIONS,
    probe: None,
    pragmas: &["PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"],
};

/// The host's SQLite file: its games, tournaments, accounts, bans and key.
pub struct Database {
    pub(super) connection: Connection,
    path: PathBuf,
    next_game: u64,
    next_tournament: u64,
    access: Access,
    startup_data: StartupData,
    /// Whether the server's commands may leave orders in it.
    pub takes_commands: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Full,
    ReadOnly,
    /// Read-only because the disk was full, and opened again at each write.
    AwaitingSpace,
}

impl Database {
    /// Opens or creates the file. A damaged one, or a newer version's, is refused and left as it is.
    pub fn open(path: &Path) -> Result<Database, StorageError> {
        let failed = |error: rusqlite::Error| storage_error(path, &error);
        check_for_orphaned_log(path)?;
        // It holds the host's private key. If it cannot be made, opening it says why.
        let _ = disk::create_private(path);
        disk::make_private(path);
        let mut connection = sqlite::connect(path, OpenFlags::default()).map_err(failed)?;
        SCHEMA.prepare(&mut connection).map_err(|error| open_error(path, error))?;
        sqlite::persist(&mut connection, path);
        let startup_data = queries::startup_data(&connection).map_err(failed)?;
        Ok(Database { startup_data, ..Database::from_connection(connection, path)? })
    }

    /// For a caller that holds the folder's lock: on a disk that cannot be written play goes on,
    /// and saving starts by itself once the disk allows it.
    pub fn open_or_wait(path: &Path) -> (Option<Database>, Option<StorageError>) {
        match Database::open(path) {
            Ok(database) => (Some(database), None),
            Err(storage_error @ StorageError::Unwritable { .. }) => {
                (Database::awaiting_space(path), Some(storage_error))
            }
            Err(storage_error) => (None, Some(storage_error)),
        }
    }

    /// For a window: a damaged file is also set aside and a new one started, so that saving goes on.
    pub fn open_or_replace(path: &Path) -> (Option<Database>, Option<StorageError>) {
        let (database, storage_error) = Database::open_or_wait(path);
        let storage_error =
            storage_error.map(|error| disk::set_aside_if_damaged(error, sqlite::COMPANIONS));
        if matches!(storage_error, Some(StorageError::SetAside { .. })) {
            (Database::open(path).ok(), storage_error)
        } else {
            (database, storage_error)
        }
    }

    /// Lets saved games be resumed from a disk that cannot be written.
    pub fn read_only(path: &Path) -> Option<Database> {
        check_for_orphaned_log(path).ok()?;
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
        // Reading needs the write-ahead log's files. If they cannot be made, `immutable` does without.
        ["", "?immutable=1"].into_iter().find_map(|options| {
            let connection =
                Connection::open_with_flags(format!("file:{escaped}{options}"), flags).ok()?;
            inspect(&connection, path).ok()?;
            let startup_data = queries::startup_data(&connection).unwrap_or_default();
            Some(Database {
                access: Access::ReadOnly,
                startup_data,
                ..Database::from_connection(connection, path).ok()?
            })
        })
    }

    fn awaiting_space(path: &Path) -> Option<Database> {
        let empty = || {
            let mut connection = Connection::open_in_memory().ok()?;
            SCHEMA.migrate(&mut connection).ok()?;
            Database::from_connection(connection, path).ok()
        };
        Some(Database {
            access: Access::AwaitingSpace,
            ..Database::read_only(path).or_else(empty)?
        })
    }

    fn from_connection(connection: Connection, path: &Path) -> Result<Database, StorageError> {
        let query = "SELECT max(coalesce((SELECT max(id) FROM games), 0),
                                coalesce((SELECT max(game) FROM facts), 0))";
        let last: i64 = connection
            .query_row(query, [], |row| row.get(0))
            .map_err(|error| storage_error(path, &error))?;
        let next_tournament =
            tournaments::next_id(&connection).map_err(|error| storage_error(path, &error))?;
        Ok(Database {
            connection,
            path: path.to_owned(),
            next_game: last.max(0) as u64 + 1,
            next_tournament,
            access: Access::Full,
            startup_data: StartupData::default(),
            takes_commands: false,
        })
    }

    pub fn next_game(&self) -> u64 {
        self.next_game
    }

    pub(in crate::host) fn next_tournament(&self) -> u64 {
        self.next_tournament
    }

    /// A server's invitation to its lobby. The secret is made and stored the first time.
    pub fn invitation(&self, relay: Relay) -> Result<Invitation, StorageError> {
        let stored = link::read(&self.connection)
            .and_then(|stored| stored.map_or_else(|| link::renew(&self.connection), Ok))
            .map_err(|error| storage_error(&self.path, &error))?;
        let relay = match (relay, stored.public_relay) {
            (Relay::Public, Some(chosen)) => Relay::Own(chosen),
            (relay, _) => relay,
        };
        Ok(Invitation { secret: stored.secret, terms: None, relay: Some(relay) })
    }

    pub(in crate::host) fn take_startup_data(&mut self) -> StartupData {
        std::mem::take(&mut self.startup_data)
    }

    /// Why it could not be opened for writing.
    pub(in crate::host) fn fault(&self) -> Option<DiskFault> {
        match self.access {
            Access::Full => None,
            Access::ReadOnly => Some(DiskFault::ReadOnly),
            Access::AwaitingSpace => Some(DiskFault::Full),
        }
    }

    pub(super) fn append(&mut self, entries: &[Entry]) -> Result<(), StorageError> {
        if self.access == Access::AwaitingSpace {
            let reopened = Database::open(&self.path)?;
            if reopened.next_game > self.next_game
                || reopened.next_tournament > self.next_tournament
            {
                return Err(damaged(&self.path, "it holds games that could not be read before"));
            }
            *self = reopened;
        }
        let appended = schema::append(&mut self.connection, entries);
        self.finish_write(appended)
    }

    pub(super) fn delete(&mut self, game: GameId) -> Result<(), StorageError> {
        let deleted = self.connection.execute("DELETE FROM games WHERE id = ?1", [game.0 as i64]);
        self.finish_write(deleted.map(drop))
    }

    fn finish_write(&mut self, written: rusqlite::Result<()>) -> Result<(), StorageError> {
        written.map_err(|error| StorageError::unwritable(&self.path, &error))?;
        // A stand-in for a file that could not be opened must never take its place.
        if self.access == Access::Full {
            sqlite::persist(&mut self.connection, &self.path);
        }
        Ok(())
    }
}

/// Refuses a file whose write-ahead log would be deleted by opening it.
pub(super) fn check_for_orphaned_log(path: &Path) -> Result<(), StorageError> {
    let Some(log) = sqlite::orphaned_log(path) else { return Ok(()) };
    if !log.is_database_missing {
        Err(damaged(path, "it is empty or cut short, but has a -wal file"))
    } else if !log.is_empty {
        Err(damaged(path, "it is missing, but its -wal file is there"))
    } else {
        Ok(())
    }
}

/// Checks the file without changing it, and returns its version.
pub(super) fn inspect(connection: &Connection, path: &Path) -> Result<usize, StorageError> {
    SCHEMA.check(connection).map_err(|error| open_error(path, error))
}

fn open_error(path: &Path, error: OpenError) -> StorageError {
    match error {
        OpenError::Newer => StorageError::Newer(path.to_owned()),
        OpenError::Corrupt(report) => damaged(path, report.lines().last().unwrap_or_default()),
        OpenError::Migration(cause) => damaged(path, cause),
        OpenError::Sqlite(error) => storage_error(path, &error),
    }
}

fn damaged(path: &Path, cause: impl ToString) -> StorageError {
    StorageError::Damaged { path: path.to_owned(), cause: cause.to_string() }
}

pub(super) fn storage_error(path: &Path, error: &rusqlite::Error) -> StorageError {
    if sqlite::is_damage(error) {
        damaged(path, error)
    } else {
        StorageError::unwritable(path, error)
    }
}

impl From<&rusqlite::Error> for DiskFault {
    fn from(error: &rusqlite::Error) -> DiskFault {
        match error.sqlite_error().map(|failure| (failure.code, failure.extended_code)) {
            Some((ErrorCode::DiskFull, _) | (_, rusqlite::ffi::SQLITE_IOERR_SHMSIZE)) => {
                DiskFault::Full
            }
            Some((ErrorCode::ReadOnly | ErrorCode::PermissionDenied, _)) => DiskFault::ReadOnly,
            _ => DiskFault::Other(error.to_string()),
        }
    }
}
