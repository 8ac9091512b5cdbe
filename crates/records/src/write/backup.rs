//! Replacing a player's file without losing it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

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
            _ = fs::remove_file(&backup);
        }
        return Err(error);
    }
    Ok(Some(backup))
}

fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(path)?;
    let (name, mut copy) = create_backup(path)?;
    // Some file systems have no permissions.
    _ = original.metadata().and_then(|metadata| copy.set_permissions(metadata.permissions()));
    if let Err(error) = io::copy(&mut original, &mut copy).and_then(|_| copy.sync_all()) {
        _ = fs::remove_file(&name);
        return Err(error);
    }
    Ok(name)
}

/// Creating the file is the test of its name, so two programs never share one.
fn create_backup(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut number: u64 = 1;
    loop {
        let mut name = path.to_owned();
        name.as_mut_os_string().push(format!(".backup-{number}"));
        match File::create_new(&name) {
            Ok(file) => return Ok((name, file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}
