//! Opening the SQLite file, and what to do when that cannot be done.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig};
use rusqlite_migration::Migrations;

use super::{
    queries::{self, StartupData},
    schema::{self, Entry, MIGRATIONS},
};
use crate::{
    disk,
    protocol::{DiskFault, GameId, StorageError},
};

pub struct Database {
    pub(super) connection: Connection,
    path: PathBuf,
    next_game: u64,
    access: Access,
    startup_data: StartupData,
    /// Whether the server's commands may leave orders in it.
    pub takes_orders: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Full,
    ReadOnly,
    /// Read-only because the disk was full, and opened again at each write.
    AwaitingRoom,
}

impl Database {
    /// Opens or creates the file. A damaged one, or a newer version's, is refused and left as it is.
    pub fn open(path: &Path) -> Result<Database, StorageError> {
        let failed = |error: rusqlite::Error| storage_error(path, &error);
        check_for_orphaned_log(path)?;
        // It holds the host's private key. If it cannot be made, opening it says why.
        let _ = disk::create_private(path);
        disk::make_private(path);
        let mut connection = Connection::open(path).map_err(failed)?;
        // Closing would otherwise fold the write-ahead log into a file that we are about to refuse.
        let leave_alone =
            |yes: bool| connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, yes);
        leave_alone(true).map_err(failed)?;
        inspect(&connection, path)?;
        leave_alone(false).map_err(failed)?;
        let settings =
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
        connection.execute_batch(settings).map_err(failed)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
                other => damaged(path, other),
            },
        )?;
        let startup_data = queries::startup_data(&connection).map_err(failed)?;
        Ok(Database { startup_data, ..Database::around(connection, path)? })
    }

    /// For a caller that holds the folder's lock: on a disk that cannot be written play goes on,
    /// and saving starts by itself once the disk allows it.
    pub fn open_or_wait(path: &Path) -> (Option<Database>, Option<StorageError>) {
        match Database::open(path) {
            Ok(database) => (Some(database), None),
            Err(storage_error @ StorageError::Unwritable { .. }) => {
                (Database::awaiting_room(path), Some(storage_error))
            }
            Err(storage_error) => (None, Some(storage_error)),
        }
    }

    /// For a window: a damaged file is also set aside and a new one started, so that saving goes on.
    pub fn open_or_replace(path: &Path) -> (Option<Database>, Option<StorageError>) {
        let (database, storage_error) = Database::open_or_wait(path);
        match storage_error
            .map(|storage_error| disk::set_aside_if_damaged(storage_error, &["-wal", "-shm"]))
        {
            storage_error @ Some(StorageError::SetAside { .. }) => {
                (Database::open(path).ok(), storage_error)
            }
            storage_error => (database, storage_error),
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
                ..Database::around(connection, path).ok()?
            })
        })
    }

    fn awaiting_room(path: &Path) -> Option<Database> {
        let empty = || {
            let mut connection = Connection::open_in_memory().ok()?;
            Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).ok()?;
            Database::around(connection, path).ok()
        };
        Some(Database { access: Access::AwaitingRoom, ..Database::read_only(path).or_else(empty)? })
    }

    fn around(connection: Connection, path: &Path) -> Result<Database, StorageError> {
        let query = "SELECT max(coalesce((SELECT max(id) FROM games), 0),
                                coalesce((SELECT max(game) FROM facts), 0))";
        let last: i64 = connection
            .query_row(query, [], |row| row.get(0))
            .map_err(|e| storage_error(path, &e))?;
        Ok(Database {
            connection,
            path: path.to_owned(),
            next_game: last.max(0) as u64 + 1,
            access: Access::Full,
            startup_data: StartupData::default(),
            takes_orders: false,
        })
    }

    pub fn next_game(&self) -> u64 {
        self.next_game
    }

    pub(in crate::host) fn take_startup_data(&mut self) -> StartupData {
        std::mem::take(&mut self.startup_data)
    }

    /// Why it could not be opened for writing.
    pub(in crate::host) fn fault(&self) -> Option<DiskFault> {
        match self.access {
            Access::Full => None,
            Access::ReadOnly => Some(DiskFault::ReadOnly),
            Access::AwaitingRoom => Some(DiskFault::Full),
        }
    }

    pub(super) fn append(&mut self, entries: &[Entry]) -> Result<(), StorageError> {
        if self.access == Access::AwaitingRoom {
            let reopened = Database::open(&self.path)?;
            if reopened.next_game > self.next_game {
                return Err(damaged(&self.path, "it holds games that could not be read before"));
            }
            *self = reopened;
        }
        schema::append(&mut self.connection, entries)
            .map_err(|error| StorageError::unwritable(&self.path, &error))
    }

    pub(super) fn delete(&mut self, game: GameId) -> Result<(), StorageError> {
        let deleted = self.connection.execute("DELETE FROM games WHERE id = ?1", [game.0 as i64]);
        deleted.map(drop).map_err(|error| StorageError::unwritable(&self.path, &error))
    }
}

/// SQLite takes an empty or missing file for a new database, and deletes the write-ahead log beside
/// it, which may be all that is left. It writes the file's header before it ever makes a log.
pub(super) fn check_for_orphaned_log(path: &Path) -> Result<(), StorageError> {
    const HEADER_BYTES: u64 = 100;
    let length = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match (length(&real), length(&disk::with_suffix(&real, "-wal"))) {
        (Some(..HEADER_BYTES), Some(_)) => {
            Err(damaged(path, "it is empty or cut short, but has a -wal file"))
        }
        (None, Some(1..)) => Err(damaged(path, "it is missing, but its -wal file is there")),
        _ => Ok(()),
    }
}

/// Only reads, so that a file which is refused is not changed. Returns its version.
pub(super) fn inspect(connection: &Connection, path: &Path) -> Result<usize, StorageError> {
    let failed = |error: rusqlite::Error| storage_error(path, &error);
    let version: i64 =
        connection.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(failed)?;
    if version > MIGRATIONS.len() as i64 {
        return Err(StorageError::Newer(path.to_owned()));
    }
    let health: String =
        connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(failed)?;
    if health == "ok" {
        Ok(version.max(0) as usize)
    } else {
        Err(damaged(path, health.lines().last().unwrap_or_default()))
    }
}

fn damaged(path: &Path, cause: impl ToString) -> StorageError {
    StorageError::Damaged { path: path.to_owned(), cause: cause.to_string() }
}

pub(super) fn storage_error(path: &Path, error: &rusqlite::Error) -> StorageError {
    match error.sqlite_error_code() {
        // `Unknown` is SQLite's general error, which our fixed statements get only from a wrong schema.
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
            damaged(path, error)
        }
        Some(_) => StorageError::unwritable(path, error),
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
