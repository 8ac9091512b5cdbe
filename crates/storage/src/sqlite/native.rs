//! A database on a disk, which SQLite reads and writes itself.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

/// Opens the database at this path.
pub fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, flags)
}

/// Call this after each commit. On a disk the commit has done all there is to do.
pub fn persist(_connection: &mut Connection, _path: &Path) {}
