//! Opening the library's file, or refusing it.

use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags, config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use rusqlite_migration::Migrations;

use super::{Library, schema::MIGRATIONS};
use crate::{
    Error,
    beside::{beside, set_aside},
};

/// How long one writer waits for another.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
/// No SQLite file that holds anything is shorter.
const HEADER_BYTES: u64 = 100;
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA cache_size = -32768;
                        PRAGMA journal_size_limit = 8388608";

impl Library {
    /// Opens or creates the file, whose folder must exist. A damaged one, or a newer version's, is
    /// refused untouched. Checking reads all of it, so call this off the window's thread.
    pub fn open(path: &Path) -> Result<Library, Error> {
        refuse_lone_log(path)?;
        let mut library = Library::connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        let failed = |error: rusqlite::Error| Error::database(path, &error);
        let connection = &mut library.connection;
        // A refused file is closed too, and closing would move its write-ahead log into it.
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(failed)?;
        let ask = "PRAGMA user_version";
        let version: i64 = connection.query_row(ask, [], |row| row.get(0)).map_err(failed)?;
        if version > MIGRATIONS.len() as i64 {
            return Err(Error::Newer(path.to_owned()));
        }
        let ask = "PRAGMA quick_check(1)";
        let verdict: String = connection.query_row(ask, [], |row| row.get(0)).map_err(failed)?;
        if verdict != "ok" {
            return Err(Error::damaged(path, verdict.replace('\n', " ")));
        }
        if version != 0 {
            // Another program's database may be healthy, and have our version number.
            connection.prepare("SELECT 1 FROM games, records, positions").map_err(failed)?;
        }
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).map_err(failed)?;
        // Large pages hold several blocks of postings with little waste.
        let layout = format!("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; {SETTINGS}");
        connection.execute_batch(&layout).map_err(failed)?;
        match Migrations::from_slice(MIGRATIONS).to_latest(connection) {
            Err(rusqlite_migration::Error::RusqliteError { err, .. }) => return Err(failed(err)),
            migrated => migrated.map_err(|error| Error::damaged(path, error))?,
        }
        Ok(library)
    }

    /// As [`Library::open`], but a damaged file is renamed to `NAME.damaged-N` and a new one
    /// started. The [`Error::SetAside`] that then comes with it is for the player to read. An empty or
    /// missing file beside its write-ahead log is still refused, as the log belongs to a file that
    /// the player may be about to put back.
    pub fn open_or_replace(path: &Path) -> Result<(Library, Option<Error>), Error> {
        refuse_lone_log(path)?;
        match Library::open(path) {
            Err(damage @ Error::Damaged { .. }) => {
                let kept = set_aside(path).or(Err(damage))?;
                for suffix in ["-wal", "-shm"].into_iter().filter(|end| beside(path, end).exists())
                {
                    fs::rename(beside(path, suffix), beside(&kept, suffix))
                        .map_err(|error| Error::disk(path, &error))?;
                }
                Ok((Library::open(path)?, Some(Error::SetAside(kept))))
            }
            opened => Ok((opened?, None)),
        }
    }

    /// Another handle, for another thread. It reads while this one imports, and its writes wait
    /// for one batch at most.
    pub fn try_clone(&self) -> Result<Library, Error> {
        let library = Library::connect(&self.path, OpenFlags::empty())?;
        let set = library.connection.execute_batch(SETTINGS);
        set.map(|()| library).map_err(|error| Error::database(&self.path, &error))
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Library, Error> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let failed = |error: rusqlite::Error| Error::database(path, &error);
        let connection = Connection::open_with_flags(path, flags).map_err(failed)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
        Ok(Library { connection, path: path.to_owned() })
    }
}

/// SQLite would take such a file for a new one, and delete the log with the games in it.
fn refuse_lone_log(path: &Path) -> Result<(), Error> {
    let is_empty = match fs::metadata(path) {
        Ok(metadata) => metadata.len() < HEADER_BYTES,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    };
    // The log lies beside the target of a link.
    let log = beside(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), "-wal");
    if is_empty && log.exists() {
        return Err(Error::LoneLog { path: path.to_owned(), log });
    }
    Ok(())
}
