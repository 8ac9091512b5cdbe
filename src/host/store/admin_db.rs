//! The server's commands work on its database from outside, whether or not the server is running.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, OptionalExtension};
use tengen_tournament::Tournament;

use super::{
    database::{check_for_orphaned_log, inspect, storage_error},
    link,
    queries::{self, StoredGame, commands_after, has_table},
    schema::{ORDERS_SINCE, json},
    tournaments,
};
use crate::{
    disk::{self, StorageError},
    game::replay,
    host::ban_target::ban_key,
    hosting::{Admin, AdminAnswer},
    link::Unreadable,
    protocol::{GameId, Terms, TournamentId, name_key},
};

#[derive(Debug, PartialEq)]
pub enum AdminDbError {
    /// No server has run in this folder yet, or only an older one.
    NoDatabase(PathBuf),
    UnknownName(String),
    NotBanned(String),
    Exists(PathBuf),
    /// The server has never had a link.
    NoLink,
    UnknownTournament(TournamentId),
    /// The log of the game or the tournament is missing, or does not replay.
    Damaged,
    Storage(StorageError),
}

pub struct AdminDb {
    connection: Connection,
    path: PathBuf,
}

impl AdminDb {
    pub fn open(path: &Path) -> Result<AdminDb, AdminDbError> {
        let missing = || AdminDbError::NoDatabase(path.to_owned());
        check_for_orphaned_log(path).map_err(AdminDbError::Storage)?;
        disk::make_private(path);
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
            .map_err(|_| missing())?;
        let version = inspect(&connection, path).map_err(AdminDbError::Storage)?;
        if version < ORDERS_SINCE {
            return Err(missing());
        }
        Ok(AdminDb { connection, path: path.to_owned() })
    }

    fn failed(&self, error: rusqlite::Error) -> AdminDbError {
        AdminDbError::Storage(storage_error(&self.path, &error))
    }

    fn unreadable(&self, why: Unreadable) -> AdminDbError {
        match why {
            Unreadable::Newer => AdminDbError::Storage(StorageError::Newer(self.path.clone())),
            Unreadable::Damaged => AdminDbError::Damaged,
        }
    }

    /// Only a server migrates its database, so one that has not run lately lacks the newer tables.
    fn has_table(&self, name: &str) -> Result<bool, AdminDbError> {
        has_table(&self.connection, name).map_err(|error| self.failed(error))
    }

    fn has(&self, query: &str, key: &str) -> Result<bool, AdminDbError> {
        self.connection
            .prepare(query)
            .and_then(|mut rows| rows.exists([key]))
            .map_err(|error| self.failed(error))
    }

    /// Whether the key will be banned once the queued commands have been applied.
    fn will_be_banned(&self, key: &str) -> Result<bool, AdminDbError> {
        let waiting = commands_after(&self.connection, 0).map_err(|error| self.failed(error))?;
        let queued_ban = waiting.iter().rev().find_map(|(_, order)| match order {
            Admin::Ban { target, .. } if ban_key(target) == key => Some(true),
            Admin::Unban(target) if ban_key(target) == key => Some(false),
            _ => None,
        });
        queued_ban.map_or_else(|| self.has("SELECT 1 FROM bans WHERE target = ?1", key), Ok)
    }

    /// Queues a command, and returns the order's id. A running server applies it within a second. A
    /// stopped one does at its start, unless the command `needs_running_server`.
    pub fn enqueue(&self, order: &Admin) -> Result<i64, AdminDbError> {
        match order {
            Admin::Kick(name) | Admin::Release(name) | Admin::SetOrganiser(name, _)
                if !self.has("SELECT 1 FROM players WHERE key = ?1", &name_key(name))? =>
            {
                return Err(AdminDbError::UnknownName(name.clone()));
            }
            Admin::Unban(target) if !self.will_be_banned(&ban_key(target))? => {
                return Err(AdminDbError::NotBanned(target.clone()));
            }
            _ => {}
        }
        let queued =
            self.connection.execute("INSERT INTO orders (command) VALUES (?1)", [json(order)]);
        queued.map_err(|error| self.failed(error))?;
        Ok(self.connection.last_insert_rowid())
    }

    /// The server's answer to an order, once it is stored. It can be taken only once.
    pub fn take_answer(&self, order: i64) -> Result<Option<AdminAnswer>, AdminDbError> {
        if !self.has_table("answers")? {
            return Ok(None);
        }
        let query = "SELECT answer FROM answers WHERE id = ?1";
        let answer = self
            .connection
            .query_row(query, [order], |row| queries::parsed::<AdminAnswer>(row, 0))
            .optional()
            .map_err(|error| self.failed(error))?;
        if answer.is_some() {
            // The answer holds even if it cannot be deleted, and the server then drops it later.
            let _ = self.connection.execute("DELETE FROM answers WHERE id = ?1", [order]);
        }
        Ok(answer)
    }

    /// Withdraws an order that `needs_running_server`, which is then never obeyed. Returns false if
    /// the server has taken it, though its answer may be yet to come.
    pub fn cancel(&self, order: i64) -> Result<bool, AdminDbError> {
        let deleted = self.connection.execute("DELETE FROM orders WHERE id = ?1", [order]);
        deleted.map(|rows| rows > 0).map_err(|error| self.failed(error))
    }

    /// A tournament as it is stored just now, with the terms of its games.
    pub fn tournament(&self, id: TournamentId) -> Result<(Terms, Tournament), AdminDbError> {
        if !self.has_table("tournaments")? {
            return Err(AdminDbError::UnknownTournament(id));
        }
        let stored = tournaments::read(&self.connection, id).map_err(|why| self.unreadable(why))?;
        stored.map(|it| (it.terms, it.tournament)).ok_or(AdminDbError::UnknownTournament(id))
    }

    /// The networked games that have ended and were not aborted, oldest first.
    pub fn finished_games(&self) -> Result<Vec<GameId>, AdminDbError> {
        let query = "SELECT id FROM games WHERE online AND finished
            AND EXISTS (SELECT 1 FROM facts WHERE game = games.id) ORDER BY id";
        queries::all(&self.connection, query, [], |row| Ok(GameId(row.get::<_, i64>(0)? as u64)))
            .map_err(|error| self.failed(error))
    }

    /// A game whose log replays. It need not be over.
    pub fn game(&self, game: GameId) -> Result<StoredGame, AdminDbError> {
        let log = queries::log(&self.connection, game).map_err(|why| self.unreadable(why))?;
        replay(&log).map_err(|_| AdminDbError::Damaged)?;
        let query = "SELECT played_at FROM games WHERE id = ?1";
        let played_at: Option<i64> = self
            .connection
            .query_row(query, [game.0 as i64], |row| row.get(0))
            .optional()
            .map_err(|error| self.failed(error))?;
        Ok(StoredGame { game, played_at: played_at.ok_or(AdminDbError::Damaged)?, log })
    }

    /// Whether the server has ever handed out a link.
    pub fn has_link(&self) -> Result<bool, AdminDbError> {
        if !self.has_table("link")? {
            return Ok(false);
        }
        let found =
            self.connection.prepare("SELECT 1 FROM link").and_then(|mut rows| rows.exists([]));
        found.map_err(|error| self.failed(error))
    }

    /// Withdraws the server's link and makes another. A running server notices within a second.
    pub fn replace_link(&self) -> Result<(), AdminDbError> {
        if !self.has_link()? {
            return Err(AdminDbError::NoLink);
        }
        link::renew(&self.connection).map(drop).map_err(|error| self.failed(error))
    }

    /// A consistent copy, made without holding the server up. It never replaces a file.
    pub fn back_up(&self, to: &Path) -> Result<(), AdminDbError> {
        let unwritable = |fault: crate::protocol::DiskFault| {
            AdminDbError::Storage(StorageError::unwritable(to, fault))
        };
        // It holds the host's private key.
        disk::create_private(to).map_err(|error| match error.kind() {
            std::io::ErrorKind::AlreadyExists => AdminDbError::Exists(to.to_owned()),
            _ => unwritable(error.into()),
        })?;
        let copied = self.connection.execute("VACUUM INTO ?1", [to.to_string_lossy()]);
        copied.map(drop).map_err(|error| {
            let _ = std::fs::remove_file(to);
            unwritable((&error).into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Database, store::write_buffer::WriteBuffer};

    #[test]
    fn only_a_ban_that_stands_or_waits_can_be_lifted() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("server.sqlite");
        drop(Database::open(&path).unwrap());
        let admin_db = AdminDb::open(&path).unwrap();
        let unban = |name: &str| admin_db.enqueue(&Admin::Unban(name.into())).map(drop);
        admin_db.enqueue(&Admin::Ban { target: "Vandal".into(), with_address: false }).unwrap();
        assert_eq!(unban("Angel"), Err(AdminDbError::NotBanned("Angel".into())));
        assert_eq!(unban("VANDAL"), Ok(()));
        assert_eq!(unban("Vandal"), Err(AdminDbError::NotBanned("Vandal".into())));
    }

    #[test]
    fn an_order_is_either_withdrawn_or_taken_and_a_ban_outlasts_a_crash() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("server.sqlite");
        let start_server = || {
            let mut database = Database::open(&path).unwrap();
            database.takes_commands = true;
            WriteBuffer::new(Some(database))
        };
        let mut server = start_server();
        let admin_db = AdminDb::open(&path).unwrap();
        let withdrawn = admin_db.enqueue(&Admin::Status).unwrap();
        assert_eq!(admin_db.cancel(withdrawn), Ok(true));
        let taken = admin_db.enqueue(&Admin::Status).unwrap();
        let ban = Admin::Ban { target: "Vandal".into(), with_address: false };
        let kept = admin_db.enqueue(&ban).unwrap();
        assert_eq!(server.new_commands(), [(taken, Admin::Status), (kept, ban.clone())]);
        assert_eq!(admin_db.cancel(taken), Ok(false));
        drop(server);
        assert_eq!(start_server().new_commands(), [(kept, ban)]);
    }
}
