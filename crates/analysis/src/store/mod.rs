//! The database of positions: opening it, its rows, and its bound.

mod back_up;
mod look;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, params};
use rusqlite_migration::M;
use tengen_engine::Solver;
use tengen_rules::Position;
use tengen_storage::sqlite::{OpenError, Schema, orphaned_log};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{Error, codec, entry::Entry, key::Key};

/// The schema's version is the number of these. Add to the list, and never change an entry.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE analysis (
         key   BLOB PRIMARY KEY,
         worth INTEGER NOT NULL,
         day   INTEGER NOT NULL,
         entry BLOB NOT NULL
     ) STRICT, WITHOUT ROWID",
)];
/// A power cut may lose the last results, but cannot damage the file.
const PRAGMAS: &str = "PRAGMA page_size = 8192; PRAGMA journal_mode = WAL;
                       PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8192;
                       PRAGMA journal_size_limit = 8388608";
const SCHEMA: Schema = Schema {
    migrations: MIGRATIONS,
    probe: Some("SELECT key, worth, day, entry FROM analysis"),
    pragmas: &[PRAGMAS],
};

const FILE_LIMIT_BYTES: u64 = 400_000_000;
const MEMORY_LIMIT_BYTES: u64 = 32_000_000;
/// Eviction reads every row, so it makes room for long: one part in so many goes.
const EVICTED_PART: u64 = 10;
const SECONDS_A_DAY: u64 = 86_400;

/// How much is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The positions of which something is known.
    pub positions: u64,
    /// The size of the database.
    pub bytes: u64,
    /// Whether it is in a file. If not, it ends with the program.
    pub is_on_disk: bool,
}

/// Scores and proofs by rule, size, side to move and stones, in any orientation.
pub struct Store {
    connection: Connection,
    /// `None` in memory.
    path: Option<PathBuf>,
    positions: u64,
    /// The bytes of all keys and entries, and the most that there may be.
    content_bytes: u64,
    limit_bytes: u64,
    /// Made when it is first needed.
    solver: Option<Solver>,
}

impl Store {
    /// Opens or creates the file, whose folder must exist. A damaged one, or a newer version's, is
    /// refused untouched. Checking reads all of it, so call this off the window's thread.
    pub fn open(path: &Path) -> Result<Store, Error> {
        if orphaned_log(path).is_some_and(|log| !log.is_empty) {
            let cause = "only its write-ahead log is left".to_owned();
            return Err(Error::Damaged { path: path.to_owned(), cause });
        }
        Store::prepare(Connection::open(path), Some(path), FILE_LIMIT_BYTES)
    }

    /// A smaller store, which lasts until it is dropped.
    pub fn in_memory() -> Result<Store, Error> {
        Store::prepare(Connection::open_in_memory(), None, MEMORY_LIMIT_BYTES)
    }

    fn prepare(
        connection: rusqlite::Result<Connection>,
        path: Option<&Path>,
        limit_bytes: u64,
    ) -> Result<Store, Error> {
        let name = path.unwrap_or(Path::new(""));
        let mut connection = connection.map_err(|error| Error::database(name, &error))?;
        SCHEMA.prepare(&mut connection).map_err(|error| match error {
            OpenError::Newer => Error::Newer(name.to_owned()),
            OpenError::Corrupt(cause) | OpenError::Migration(cause) => {
                Error::Damaged { path: name.to_owned(), cause: cause.replace('\n', " ") }
            }
            OpenError::Sqlite(error) => Error::database(name, &error),
        })?;
        let mut store = Store {
            connection,
            path: path.map(Path::to_owned),
            positions: 0,
            content_bytes: 0,
            limit_bytes,
            solver: None,
        };
        store.count().map_err(|error| store.error(&error))?;
        Ok(store)
    }

    /// Bounds the bytes of all keys and entries. SQLite's own pages come on top.
    pub fn with_limit(self, limit_bytes: u64) -> Store {
        Store { limit_bytes, ..self }
    }

    /// How much it holds.
    pub fn usage(&self) -> Result<Usage, Error> {
        let pragma = |name: &str| {
            let value = self.connection.query_row(name, [], |row| row.get::<_, i64>(0));
            value.map_err(|error| self.error(&error))
        };
        let bytes = (pragma("PRAGMA page_count")? * pragma("PRAGMA page_size")?) as u64;
        Ok(Usage { positions: self.positions, bytes, is_on_disk: self.path.is_some() })
    }

    /// Forgets everything, and gives the room back.
    pub fn clear(&mut self) -> Result<(), Error> {
        let statements = "DELETE FROM analysis; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)";
        let cleared = self.connection.execute_batch(statements);
        self.count().and(cleared).map_err(|error| self.error(&error))
    }

    fn error(&self, error: &rusqlite::Error) -> Error {
        Error::database(self.path.as_deref().unwrap_or(Path::new("")), error)
    }

    /// Does all of the work or none of it, and then holds the store to its bound.
    fn transaction<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let counts = (self.positions, self.content_bytes);
        let result = self.connection.execute_batch("BEGIN").and_then(|()| {
            let value = work(self)?;
            self.evict()?;
            self.connection.execute_batch("COMMIT")?;
            Ok(value)
        });
        if result.is_err() {
            // This fails only if SQLite has rolled back by itself.
            let _ = self.connection.execute_batch("ROLLBACK");
            (self.positions, self.content_bytes) = counts;
        }
        result.map_err(|error| self.error(&error))
    }

    fn count(&mut self) -> rusqlite::Result<()> {
        let query = "SELECT count(*), coalesce(sum(length(key) + length(entry)), 0) FROM analysis";
        let (positions, bytes): (i64, i64) =
            self.connection.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        self.positions = positions as u64;
        self.content_bytes = bytes as u64;
        Ok(())
    }

    fn evict(&mut self) -> rusqlite::Result<()> {
        while self.content_bytes > self.limit_bytes {
            self.connection.execute(
                "DELETE FROM analysis
                 WHERE key IN (SELECT key FROM analysis ORDER BY worth, day LIMIT ?1)",
                [(self.positions / EVICTED_PART + 1) as i64],
            )?;
            self.count()?;
        }
        Ok(())
    }

    fn row(&self, key: &Key) -> rusqlite::Result<Option<Vec<u8>>> {
        let mut query =
            self.connection.prepare_cached("SELECT entry FROM analysis WHERE key = ?1")?;
        query.query_row([&key.bytes], |row| row.get(0)).optional()
    }

    /// A row that cannot be read counts as none, and is overwritten in time.
    fn entry(&self, key: &Key) -> rusqlite::Result<Entry> {
        Ok(self.row(key)?.and_then(|bytes| codec::decode(&bytes)).unwrap_or_default())
    }

    /// Changes a position's entry, and returns whether it is different now.
    fn update(
        &mut self,
        position: &Position,
        change: impl FnOnce(&mut Entry, &Key),
    ) -> rusqlite::Result<bool> {
        let key = Key::of(position);
        let old_row = self.row(&key)?;
        let old = old_row.as_deref().and_then(codec::decode).unwrap_or_default();
        let mut entry = old.clone();
        change(&mut entry, &key);
        if entry == old {
            return Ok(false);
        }
        let row = codec::encode(&entry);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let day = (now.as_secs() / SECONDS_A_DAY) as i64;
        self.connection
            .prepare_cached("INSERT OR REPLACE INTO analysis VALUES (?1, ?2, ?3, ?4)")?
            .execute(params![key.bytes, entry.worth(), day, row])?;
        self.positions += u64::from(old_row.is_none());
        let freed = old_row.map_or(0, |old_row| key.bytes.len() + old_row.len());
        let taken = key.bytes.len() + row.len();
        self.content_bytes = (self.content_bytes + taken as u64).saturating_sub(freed as u64);
        Ok(true)
    }
}
