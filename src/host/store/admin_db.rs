//! The server's commands work on its database from outside, whether or not the server is running.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::{
    database::{check_for_orphaned_log, inspect, storage_error},
    link,
    queries::{commands_after, has_table},
    schema::{ORDERS_SINCE, json},
};
use crate::{
    disk::{self, StorageError},
    host::ban_target::ban_key,
    hosting::Admin,
    protocol::name_key,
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

    /// Queues a command. A running server applies it within a second, and a stopped one at its start.
    pub fn enqueue(&self, order: &Admin) -> Result<(), AdminDbError> {
        match order {
            Admin::Kick(name) | Admin::Release(name)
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
        queued.map(drop).map_err(|error| self.failed(error))
    }

    /// Whether the server has ever handed out a link.
    pub fn has_link(&self) -> Result<bool, AdminDbError> {
        let found = has_table(&self.connection, "link").and_then(|has_table| {
            Ok(has_table && self.connection.prepare("SELECT 1 FROM link")?.exists([])?)
        });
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
    use crate::host::Database;

    #[test]
    fn only_a_ban_that_stands_or_waits_can_be_lifted() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("server.sqlite");
        drop(Database::open(&path).unwrap());
        let admin_db = AdminDb::open(&path).unwrap();
        let unban = |name: &str| admin_db.enqueue(&Admin::Unban(name.into()));
        admin_db.enqueue(&Admin::Ban { target: "Vandal".into(), with_address: false }).unwrap();
        assert_eq!(unban("Angel"), Err(AdminDbError::NotBanned("Angel".into())));
        assert_eq!(unban("VANDAL"), Ok(()));
        assert_eq!(unban("Vandal"), Err(AdminDbError::NotBanned("Vandal".into())));
    }
}
