//! What every stored file shares: a lock against a second program, privacy, and setting a damaged file aside.

mod error;
mod json;
mod private;
mod text;

pub use error::StorageError;
pub use json::{JsonFile, Stored};
pub use private::{create_private, make_private};
pub use tengen_storage::make_folder;
pub use text::Decoded;

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

/// A lock on a folder, held until it is dropped or the process ends, however it ends.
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

/// Sets a damaged file aside, and returns the error that says so. Any other error is returned
/// unchanged, and so is damage to a file that cannot be renamed.
pub fn set_aside_if_damaged(storage_error: StorageError, companions: &[&str]) -> StorageError {
    let StorageError::Damaged { path, cause } = storage_error else { return storage_error };
    match tengen_storage::set_aside(&path, companions) {
        Ok(kept) => StorageError::SetAside { kept, cause },
        Err(_) => StorageError::Damaged { path, cause },
    }
}
