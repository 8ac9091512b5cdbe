//! Games in SQLite: one row of JSON for each fact. `docs/formats.md` describes the schema.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig, params};
use rusqlite_migration::{M, Migrations};

use crate::{
    disk,
    headless::wall_clock,
    protocol::{DiskFault, Fact, GameId, StorageTrouble, Unreadable},
};

/// The version of the JSON in a row.
const FACT_VERSION: i64 = 1;
/// The schema's version is the number of these. Add to the list, and never change an entry.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE games (
         id        INTEGER PRIMARY KEY,
         online    INTEGER NOT NULL,
         finished  INTEGER NOT NULL,
         played_at INTEGER NOT NULL
     ) STRICT;
     CREATE INDEX suspended_games ON games (played_at) WHERE NOT online AND NOT finished;
     CREATE TABLE facts (
         game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
         position INTEGER NOT NULL,
         version  INTEGER NOT NULL,
         fact     TEXT NOT NULL,
         PRIMARY KEY (game, position)
     ) STRICT, WITHOUT ROWID;",
)];

pub struct Row {
    pub game: GameId,
    pub index: usize,
    pub is_online: bool,
    /// Seconds since 1970.
    pub time: i64,
    pub fact: Fact,
}

impl Row {
    pub fn now(game: GameId, index: usize, is_online: bool, fact: Fact) -> Row {
        let time = wall_clock().as_secs() as i64;
        Row { game, index, is_online, time, fact }
    }
}

pub struct Database {
    connection: Connection,
    path: PathBuf,
    next_game: u64,
    access: Access,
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
    pub fn open(path: &Path) -> Result<Database, StorageTrouble> {
        let failed = |error: rusqlite::Error| trouble(path, &error);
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
        Database::around(connection, path)
    }

    /// For a caller that holds the folder's lock: on a disk that cannot be written play goes on,
    /// and saving starts by itself once the disk allows it.
    pub fn open_or_wait(path: &Path) -> (Option<Database>, Option<StorageTrouble>) {
        match Database::open(path) {
            Ok(database) => (Some(database), None),
            Err(trouble @ StorageTrouble::Unwritable { .. }) => {
                (Database::awaiting_room(path), Some(trouble))
            }
            Err(trouble) => (None, Some(trouble)),
        }
    }

    /// For a window: a damaged file is also set aside and a new one started, so that saving goes on.
    pub fn open_or_replace(path: &Path) -> (Option<Database>, Option<StorageTrouble>) {
        let (database, trouble) = Database::open_or_wait(path);
        match trouble.map(|trouble| disk::set_aside_if_damaged(trouble, &["-wal", "-shm"])) {
            trouble @ Some(StorageTrouble::SetAside { .. }) => (Database::open(path).ok(), trouble),
            trouble => (database, trouble),
        }
    }

    /// Lets saved games be resumed from a disk that cannot be written.
    pub fn read_only(path: &Path) -> Option<Database> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
        // Reading needs the write-ahead log's files. If they cannot be made, `immutable` does without.
        ["", "?immutable=1"].into_iter().find_map(|options| {
            let connection =
                Connection::open_with_flags(format!("file:{escaped}{options}"), flags).ok()?;
            inspect(&connection, path).ok()?;
            Some(Database { access: Access::ReadOnly, ..Database::around(connection, path).ok()? })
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

    fn around(connection: Connection, path: &Path) -> Result<Database, StorageTrouble> {
        let query = "SELECT max(coalesce((SELECT max(id) FROM games), 0),
                                coalesce((SELECT max(game) FROM facts), 0))";
        let last: i64 =
            connection.query_row(query, [], |row| row.get(0)).map_err(|e| trouble(path, &e))?;
        Ok(Database {
            connection,
            path: path.to_owned(),
            next_game: last.max(0) as u64 + 1,
            access: Access::Full,
        })
    }

    pub fn next_game(&self) -> u64 {
        self.next_game
    }

    pub(super) fn is_writable(&self) -> bool {
        self.access == Access::Full
    }

    /// All of the rows or none.
    pub(super) fn append(&mut self, rows: &[Row]) -> Result<(), StorageTrouble> {
        if self.access == Access::AwaitingRoom {
            let reopened = Database::open(&self.path)?;
            if reopened.next_game > self.next_game {
                return Err(damaged(&self.path, "it holds games that could not be read before"));
            }
            *self = reopened;
        }
        append(&mut self.connection, rows)
            .map_err(|error| StorageTrouble::unwritable(&self.path, &error))
    }

    pub(super) fn log(&self, game: GameId) -> Result<Vec<Fact>, Unreadable> {
        let query = "SELECT position, version, fact FROM facts WHERE game = ?1 ORDER BY position";
        let rows: Vec<(i64, i64, String)> = (self.connection.prepare_cached(query))
            .and_then(|mut rows| rows.query_map([game.0 as i64], |row| row.try_into())?.collect())
            .map_err(|_| Unreadable::Damaged)?;
        let read = |(expected, (position, version, json)): (i64, (i64, i64, String))| match version
        {
            _ if version > FACT_VERSION => Err(Unreadable::Newer),
            _ if position != expected => Err(Unreadable::Damaged),
            _ => serde_json::from_str(&json).map_err(|_| Unreadable::Damaged),
        };
        (0..).zip(rows).map(read).collect()
    }

    /// Each suspended game, with the time of its last fact.
    pub(super) fn unfinished(&self) -> Vec<(GameId, i64)> {
        let query = "SELECT id, played_at FROM games WHERE NOT online AND NOT finished";
        let read = |row: &rusqlite::Row| Ok((GameId(row.get::<_, i64>(0)? as u64), row.get(1)?));
        let rows = self.connection.prepare_cached(query);
        rows.and_then(|mut rows| Ok(rows.query_map([], read)?.flatten().collect()))
            .unwrap_or_default()
    }

    pub(super) fn delete(&mut self, game: GameId) -> Result<(), StorageTrouble> {
        let deleted = self.connection.execute("DELETE FROM games WHERE id = ?1", [game.0 as i64]);
        deleted.map(drop).map_err(|error| StorageTrouble::unwritable(&self.path, &error))
    }
}

fn append(connection: &mut Connection, rows: &[Row]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    for row in rows {
        let (game, is_finished) = (row.game.0 as i64, matches!(row.fact, Fact::Ended(_)));
        let json = serde_json::to_string(&row.fact).expect("facts hold only strings and numbers");
        let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4)
                      ON CONFLICT (id) DO UPDATE SET finished = ?3, played_at = ?4";
        transaction.prepare_cached(upsert)?.execute(params![
            game,
            row.is_online,
            is_finished,
            row.time
        ])?;
        let insert = "INSERT INTO facts VALUES (?1, ?2, ?3, ?4)";
        transaction.prepare_cached(insert)?.execute(params![
            game,
            row.index as i64,
            FACT_VERSION,
            json
        ])?;
    }
    transaction.commit()
}

/// Only reads, so that a file which is refused is not changed.
fn inspect(connection: &Connection, path: &Path) -> Result<(), StorageTrouble> {
    let failed = |error: rusqlite::Error| trouble(path, &error);
    let version: i64 =
        connection.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(failed)?;
    if version > MIGRATIONS.len() as i64 {
        return Err(StorageTrouble::Newer(path.to_owned()));
    }
    let health: String =
        connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(failed)?;
    if health == "ok" {
        Ok(())
    } else {
        Err(damaged(path, health.lines().last().unwrap_or_default()))
    }
}

fn damaged(path: &Path, cause: impl ToString) -> StorageTrouble {
    StorageTrouble::Damaged { path: path.to_owned(), cause: cause.to_string() }
}

fn trouble(path: &Path, error: &rusqlite::Error) -> StorageTrouble {
    match error.sqlite_error_code() {
        // `Unknown` is SQLite's general error, which our fixed statements get only from a wrong schema.
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
            damaged(path, error)
        }
        Some(_) => StorageTrouble::unwritable(path, error),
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
