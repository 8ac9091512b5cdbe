//! The library: every game that the player finished or imported, in one SQLite file.

mod export;
mod import;
mod misread;
mod open;
mod positions;
mod preview;
mod reviews;
mod row;
mod schema;
mod search;

pub use export::Exported;
pub use import::{ImportOptions, Imported};
pub use preview::ImportPreview;
pub(crate) use row::digest_of;
pub use search::{Order, Query, SearchPage, SortKey, Summary};

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior, params};
use serde::{Deserialize, Serialize};
use tengen_records::{Info, Record};
use tengen_rules::{Board, Color, Rule};
use tengen_storage::sqlite::persist;

use crate::{Error, HAS_THREADS, NextMove, Tally, explorer::Stones, pack::Packed};
use positions::{Additions, GAMES_PER_SHARD};
use row::{Arrival, Row, RuleSource};
use search::rule_name;

/// A writer that waits for the file tries again every 100 ms, so a shorter gap may pass it by.
const PAUSE_FOR_OTHER_WRITERS: Duration = Duration::from_millis(110);

/// A game's id. It is never given to a second game, even after the first is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LibraryId(i64);

#[derive(Debug)]
pub struct Library {
    /// Only in a browser do handles share one.
    connection: Arc<Mutex<Connection>>,
    path: PathBuf,
}

/// What the main lines of the library's games say of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explored {
    /// Every game that reached it, those that ended there too.
    pub tally: Tally,
    /// The most played first.
    pub moves: Vec<NextMove>,
    /// Up to five of the games, the last added first.
    pub examples: Vec<Summary>,
}

impl Library {
    /// Adds a game of the player's own, unless that very game was last kept with this key. Another
    /// game that has the key only gives it up: nothing is ever replaced.
    pub fn keep(&mut self, record: &Record, key: Option<&str>) -> Result<LibraryId, Error> {
        let row = Row::new(record);
        self.write(|connection| {
            if let Some(id) = find(connection, key)? {
                // The player may have edited it since it arrived.
                let duplicates = row.duplicates(connection)?;
                let arrived_so = duplicates.iter().any(|duplicate| {
                    duplicate.id == id && (duplicate.has_same_rule || duplicate.is_chosen)
                });
                if arrived_so || load(connection, id)?.is_ok_and(|kept| is_repeat(&kept, record)) {
                    return Ok(id);
                }
                connection.execute("UPDATE games SET key = NULL WHERE id = ?1", [id.0])?;
            }
            put(connection, &row, None, key)
        })
    }

    /// Adds a game of the player's own. An exact copy that is already there becomes theirs instead.
    pub fn add(&mut self, record: &Record) -> Result<LibraryId, Error> {
        let row = Row::new(record);
        self.write(|connection| {
            let Some(id) = row.find_copy(connection)? else {
                return put(connection, &row, None, None);
            };
            connection.execute("UPDATE games SET own = 1 WHERE id = ?1", [id.0])?;
            Ok(id)
        })
    }

    /// The game that was kept with this key.
    pub fn kept(&self, key: &str) -> Result<Option<(LibraryId, Record)>, Error> {
        let id = self.read(|connection| find(connection, Some(key)))?;
        id.map(|id| Ok((id, self.get(id)?))).transpose()
    }

    pub fn get(&self, id: LibraryId) -> Result<Record, Error> {
        self.read(|connection| load(connection, id))?
    }

    pub fn update(&mut self, id: LibraryId, record: &Record) -> Result<(), Error> {
        let row = Row::new(record);
        let updated = self.write(|connection| {
            connection.execute(
                "UPDATE games SET rule_source = ?3 WHERE id = ?1 AND rule != ?2",
                params![id.0, rule_name(row.rule()), RuleSource::Chosen as u8],
            )?;
            let exists = connection.prepare("SELECT 1 FROM games WHERE id = ?1")?.exists([id.0])?;
            exists.then(|| put(connection, &row, Some(id), None)).transpose()
        });
        updated?.map(drop).ok_or(Error::NoSuchGame)
    }

    /// A game that is already gone is no error.
    pub fn delete(&mut self, id: LibraryId) -> Result<(), Error> {
        self.write(|connection| remove(connection, &[id]))
    }

    /// Deletes a batch at a time, so that other writers wait little. `progress` gets the count so
    /// far, which is also returned. Setting `stop` spares the batches that are left.
    pub fn delete_many(
        &mut self,
        games: &[LibraryId],
        mut progress: impl FnMut(usize),
        stop: &AtomicBool,
    ) -> Result<usize, Error> {
        let mut games = games.to_vec();
        games.sort_unstable();
        let mut deleted: usize = 0;
        for batch in games.chunks(GAMES_PER_SHARD) {
            if HAS_THREADS && deleted > 0 {
                thread::sleep(PAUSE_FOR_OTHER_WRITERS);
            }
            if stop.load(Ordering::Relaxed) {
                break;
            }
            self.write(|connection| remove(connection, batch))?;
            deleted += batch.len();
            progress(deleted);
        }
        Ok(deleted)
    }

    /// Looks among the games of this rule and size, at any depth.
    pub fn explore(&self, rule: Rule, board: &Board, to_move: Color) -> Result<Explored, Error> {
        let stones = Stones::of(board);
        self.read(|connection| {
            let found = positions::find(connection, &stones, stones.key(Some(rule), to_move))?;
            let examples = found.examples.iter().map(|&id| search::summary(connection, id));
            let examples = examples.collect::<Result<_>>()?;
            Ok(Explored { tally: found.tally, moves: found.moves, examples })
        })
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All its statements see one state, whatever another handle commits meanwhile.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T, Error> {
        let connection = self.connection();
        let answer = connection.unchecked_transaction().and_then(|reading| work(&reading));
        answer.map_err(|error| Error::database(&self.path, &error))
    }

    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T, Error> {
        let mut connection = self.connection();
        let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let answer = writing.and_then(|writing| {
            let answer = work(&writing)?;
            writing.commit().map(|()| answer)
        });
        persist(&mut connection, &self.path);
        answer.map_err(|error| Error::database(&self.path, &error))
    }
}

fn find(connection: &Connection, key: Option<&str>) -> Result<Option<LibraryId>> {
    let find = "SELECT id FROM games WHERE key = ?1";
    connection.query_row(find, [key], |row| row.get(0).map(LibraryId)).optional()
}

/// `games` are in order.
fn remove(connection: &Connection, games: &[LibraryId]) -> Result<()> {
    for id in games {
        connection.execute("DELETE FROM games WHERE id = ?1", [id.0])?;
        connection.execute("DELETE FROM records WHERE id = ?1", [id.0])?;
    }
    positions::remove(connection, games)
}

/// The inner error concerns this game alone.
fn load(connection: &Connection, id: LibraryId) -> Result<Result<Record, Error>> {
    let mut select = connection.prepare_cached("SELECT record FROM records WHERE id = ?1")?;
    let Some(text) = select.query_row([id.0], |row| row.get::<_, String>(0)).optional()? else {
        return Ok(Err(Error::NoSuchGame));
    };
    let packed = serde_json::from_str::<Packed>(&text).ok();
    Ok(packed.and_then(Packed::unpack).ok_or(Error::DamagedGame))
}

/// A host sends the end of a game again after a reconnection, which may be on the next day.
fn is_repeat(kept: &Record, game: &Record) -> bool {
    let redated = Info { date: kept.info.date.clone(), ..game.info.clone() };
    (kept.size, kept.rule) == (game.size, game.rule)
        && kept.info == redated
        && kept.tree == game.tree
}

/// A game that is replaced keeps its key, and stays the player's own or not.
fn put(
    connection: &Connection,
    row: &Row,
    id: Option<LibraryId>,
    key: Option<&str>,
) -> Result<LibraryId> {
    positions::remove(connection, id.as_slice())?;
    let mut additions = Additions::default();
    let id = row.write(connection, id, Arrival::Own { key }, &mut additions)?;
    additions.write(connection).map(|()| id)
}
