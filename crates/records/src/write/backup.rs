//! Replacing a player's file without losing it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tengen_storage::back_up;

use super::save_bytes;
use crate::WriteError;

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
