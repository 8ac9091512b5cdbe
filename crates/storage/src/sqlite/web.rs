//! A database in a browser, which lives in memory. Its image is the file that the page keeps.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::fs;

/// The two bytes of the header that are 2 with a write-ahead log, and 1 without.
const JOURNAL_FORMAT: std::ops::Range<usize> = 18..20;

/// Loads the database at this path, or starts an empty one. Each connection gets a copy of its own,
/// so a file may have only one at a time.
pub fn connect(path: &Path, _flags: OpenFlags) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    let mut image = fs::read(path).unwrap_or_default();
    // A desktop's file asks for a log, which SQLite cannot have here.
    if let Some(format @ [2, 2]) = image.get_mut(JOURNAL_FORMAT) {
        format.fill(1);
    }
    if !image.is_empty() {
        connection.deserialize_read_exact(MAIN_DB, image.as_slice(), image.len(), false)?;
    }
    Ok(connection)
}

/// Call this after each commit. It hands the image to the page, which stores what has changed.
pub fn persist(connection: &mut Connection, path: &Path) {
    // Only a lack of memory fails it, and then the next call stores this commit too.
    if let Ok(image) = connection.serialize(MAIN_DB) {
        let _ = fs::write(path, &image);
    }
}
