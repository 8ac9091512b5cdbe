//! Checks an SQLite file and brings it up to date. A file that is refused is left as it is.
//!
//! To open a database, ask [`orphaned_log`] first, then [`connect`], then call [`Schema::prepare`].
//! Call [`persist`] after that, and after each commit.
//!
//! ```
//! use rusqlite::Connection;
//! use rusqlite_migration::M;
//! use tengen_storage::sqlite::{OpenError, Schema};
//!
//! const MIGRATIONS: &[M] = &[M::up("CREATE TABLE games (id INTEGER PRIMARY KEY)")];
//! let schema = Schema { migrations: MIGRATIONS, probe: None, pragmas: &[] };
//!
//! let mut connection = Connection::open_in_memory().unwrap();
//! schema.prepare(&mut connection).unwrap();
//! assert_eq!(schema.check(&connection).unwrap(), 1);
//!
//! connection.execute_batch("PRAGMA user_version = 2").unwrap();
//! assert!(matches!(schema.prepare(&mut connection), Err(OpenError::Newer)));
//! ```

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;

pub use platform::{connect, persist};

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use rusqlite_migration::{M, Migrations};

use crate::files::with_suffix;

/// The suffixes of the files that belong to a database, for [`set_aside`](crate::set_aside).
pub const COMPANIONS: &[&str] = &["-wal", "-shm"];
/// The length of SQLite's header. No database that holds anything is shorter.
const HEADER_BYTES: u64 = 100;

/// What one kind of database holds, and how a connection to it is set up.
pub struct Schema {
    /// The schema's version is the number of these.
    pub migrations: &'static [M<'static>],
    /// A query that compiles in every version. It tells our file from another program's, which may
    /// be healthy and have the same version number.
    pub probe: Option<&'static str>,
    /// Statements that run once the file has passed its check, before the migrations.
    pub pragmas: &'static [&'static str],
}

/// Why a database is refused.
#[derive(Debug)]
pub enum OpenError {
    /// A newer version of the program wrote it.
    Newer,
    /// It failed SQLite's integrity check, with this report of one or more lines.
    Corrupt(String),
    /// The migrations do not apply to it, for this reason.
    Migration(String),
    /// A statement failed. [`is_damage`] tells whether the file or the disk is at fault.
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> OpenError {
        OpenError::Sqlite(error)
    }
}

impl Schema {
    /// Makes a new connection ready for use: checks the file, runs the pragmas, and migrates.
    pub fn prepare(&self, connection: &mut Connection) -> Result<(), OpenError> {
        // Closing would otherwise move the write-ahead log into a file that the check refuses.
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        self.check(connection)?;
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        for pragmas in self.pragmas {
            connection.execute_batch(pragmas)?;
        }
        self.migrate(connection)
    }

    /// Returns the file's version if it is healthy and not too new. This reads the whole file, and
    /// writes nothing.
    pub fn check(&self, connection: &Connection) -> Result<usize, OpenError> {
        let version = version_of(connection)?;
        if version > self.migrations.len() as i64 {
            return Err(OpenError::Newer);
        }
        let report: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if report != "ok" {
            return Err(OpenError::Corrupt(report));
        }
        if version != 0
            && let Some(probe) = self.probe
        {
            connection.prepare(probe)?;
        }
        Ok(version.max(0) as usize)
    }

    /// Runs the migrations that the file lacks, in one transaction.
    pub fn migrate(&self, connection: &mut Connection) -> Result<(), OpenError> {
        let latest = self.migrations.len() as i64;
        let migrated = Migrations::from_slice(self.migrations).to_latest(connection);
        match migrated {
            Ok(()) => Ok(()),
            // Another program has run them while this one waited for the file. That is no damage.
            Err(_) if version_of(connection).is_ok_and(|version| version == latest) => Ok(()),
            Err(rusqlite_migration::Error::RusqliteError { err, .. }) => {
                Err(OpenError::Sqlite(err))
            }
            Err(other) => Err(OpenError::Migration(other.to_string())),
        }
    }
}

fn version_of(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row("PRAGMA user_version", [], |row| row.get(0))
}

/// Whether an error means that the file is damaged, and not that the disk is full, locked or failing.
///
/// Our statements are fixed. So SQLite's general error (`Unknown`) means a wrong schema, and an
/// error with no code means a value of the wrong type.
pub fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
    )
}

/// A write-ahead log whose database is missing, empty or shorter than its header.
#[derive(Debug)]
pub struct OrphanedLog {
    /// Where the log is.
    pub path: PathBuf,
    /// Whether the log holds no bytes.
    pub is_empty: bool,
    /// Whether the database is missing altogether.
    pub is_database_missing: bool,
}

/// Looks for a log that connecting would destroy.
///
/// SQLite takes an empty or missing file for a new database and deletes its log, which may be all
/// that is left of the data. A healthy database never looks like this, because SQLite writes the
/// header before it makes a log. A browser has no logs.
pub fn orphaned_log(database: &Path) -> Option<OrphanedLog> {
    let is_database_missing = match fs::metadata(database) {
        Ok(metadata) if metadata.len() < HEADER_BYTES => false,
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        _ => return None,
    };
    // If the path is a link, the log lies next to its target.
    let target = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let path = with_suffix(&target, "-wal");
    let is_empty = fs::metadata(&path).ok()?.len() == 0;
    Some(OrphanedLog { path, is_empty, is_database_missing })
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicBool, Ordering},
        thread,
    };

    use super::*;

    static IS_WAITING: AtomicBool = AtomicBool::new(false);

    fn keep_waiting(_tries: i32) -> bool {
        IS_WAITING.store(true, Ordering::Relaxed);
        thread::yield_now();
        true
    }

    #[test]
    fn a_file_that_another_program_migrates_at_the_same_moment_is_not_taken_for_damaged() {
        const MIGRATIONS: &[M] = &[M::up("CREATE TABLE games (id INTEGER)")];
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        let first = Connection::open(&path).unwrap();
        first.execute_batch("PRAGMA journal_mode = WAL").unwrap();
        let begin = "BEGIN IMMEDIATE; CREATE TABLE games (id INTEGER); PRAGMA user_version = 1";
        first.execute_batch(begin).unwrap();

        let second = thread::spawn(move || {
            let mut connection = Connection::open(path).unwrap();
            connection.busy_handler(Some(keep_waiting)).unwrap();
            Schema { migrations: MIGRATIONS, probe: None, pragmas: &[] }.prepare(&mut connection)
        });
        while !IS_WAITING.load(Ordering::Relaxed) && !second.is_finished() {
            thread::yield_now();
        }
        first.execute_batch("COMMIT").unwrap();
        second.join().unwrap().unwrap();
    }
}
