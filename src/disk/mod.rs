//! What every stored file shares: a lock against a second program, privacy, and setting a damaged file aside.

mod json;
mod private;
mod text;

pub use json::{JsonFile, Stored};
pub use private::{create_private, make_private};
pub use text::Decoded;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use crate::protocol::StorageError;

/// Held until it is dropped or the process ends, however it ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Makes the folder if need be.
    pub fn take(folder: &Path, name: &str) -> Result<Lock, StorageError> {
        let unwritable = |error: io::Error| StorageError::unwritable(folder, error);
        make_folder(folder).map_err(unwritable)?;
        let mut options = File::options();
        let file = options.create(true).write(true).open(folder.join(name)).map_err(unwritable)?;
        match file.try_lock() {
            Ok(()) => Ok(Lock { _file: file }),
            Err(TryLockError::WouldBlock) => Err(StorageError::InUse(folder.to_owned())),
            Err(TryLockError::Error(error)) => Err(unwritable(error)),
        }
    }
}

/// It will hold keys, so other users are kept out.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Any other trouble comes back as it was, and so does damage to a file that cannot be renamed.
pub fn set_aside_if_damaged(storage_error: StorageError, companions: &[&str]) -> StorageError {
    let StorageError::Damaged { path, cause } = storage_error else { return storage_error };
    match set_aside(&path, companions) {
        Ok(kept) => StorageError::SetAside { kept, cause },
        Err(_) => StorageError::Damaged { path, cause },
    }
}

/// Renames a file to `NAME.damaged-N`, with its companions (`NAME-wal`), and returns the new path.
fn set_aside(path: &Path, companions: &[&str]) -> io::Result<PathBuf> {
    let mut names = (1_u32..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let suffixes: Vec<&str> = [""].into_iter().chain(companions.iter().copied()).collect();
    let is_free = |name: &PathBuf| suffixes.iter().all(|it| !with_suffix(name, it).exists());
    let kept = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    // The file itself may be what is missing.
    for suffix in suffixes.iter().filter(|suffix| with_suffix(path, suffix).exists()) {
        fs::rename(with_suffix(path, suffix), with_suffix(&kept, suffix))?;
    }
    Ok(kept)
}

/// `NAME-wal` from `NAME`, in the same folder.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
