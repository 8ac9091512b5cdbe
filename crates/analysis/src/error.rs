//! Why the database cannot be used. The caller words it.

use std::{
    io,
    path::{Path, PathBuf},
};

use rusqlite::ErrorCode;
use tengen_storage::sqlite::is_damage;

/// What went wrong with the file.
#[derive(Debug)]
pub enum Error {
    /// A newer version wrote it. It is left as it is.
    Newer(PathBuf),
    /// It is damaged, or is another program's.
    Damaged {
        /// Where it is.
        path: PathBuf,
        /// SQLite's report.
        cause: String,
    },
    /// It was damaged, and has made way for a new one.
    SetAside {
        /// Its new name.
        kept: PathBuf,
        /// SQLite's report.
        cause: String,
    },
    /// The disk is full, read-only or failing.
    Disk {
        /// Where the file is.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl Error {
    pub(crate) fn database(path: &Path, error: &rusqlite::Error) -> Error {
        let path = path.to_owned();
        let cause = match error.sqlite_error_code() {
            _ if is_damage(error) => return Error::Damaged { path, cause: error.to_string() },
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull.into(),
            Some(ErrorCode::ReadOnly) => io::ErrorKind::PermissionDenied.into(),
            _ => io::Error::other(error.to_string()),
        };
        Error::Disk { path, cause }
    }
}
