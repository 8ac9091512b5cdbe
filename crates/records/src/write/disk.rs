//! Saving to a disk: whole or not at all, and without losing a player's file.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use tengen_storage::back_up;

use crate::WriteError;

/// Replaces a file atomically. A link stays a link, and its target is replaced.
/// No backup is made, so a file that may be a player's takes [`replace_file`].
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let saved = AtomicWriteFile::open(target).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    saved.map_err(|error| WriteError::Unwritable(path.to_owned(), error.to_string()))
}

/// Writes a file atomically. One that is there already is first copied to `NAME.backup-N`, with the
/// lowest N that is free, and that path is returned. If either step fails, nothing has changed.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>, WriteError> {
    if !path.is_file() {
        save_bytes(path, bytes)?;
        return Ok(None);
    }
    let backup =
        back_up(path).map_err(|error| WriteError::NoBackup(path.to_owned(), error.to_string()))?;
    if let Err(error) = save_bytes(path, bytes) {
        // A write can fail after its rename, and then the backup is all that is left of the old file.
        if fs::read(path).is_ok_and(|found| found != bytes) {
            let _ = fs::remove_file(&backup);
        }
        return Err(error);
    }
    Ok(Some(backup))
}
