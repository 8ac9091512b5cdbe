//! Locking a folder and replacing a file, on a disk.

use std::{
    fs::{File, TryLockError},
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use super::{StorageError, make_folder};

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

    /// On a disk nobody can take a lock away.
    pub fn is_held(&self) -> bool {
        true
    }
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8], is_private: bool) -> io::Result<()> {
    let mut file = open_for_replacing(path, is_private)?;
    file.write_all(bytes)?;
    file.commit()
}

#[cfg(unix)]
fn open_for_replacing(path: &Path, is_private: bool) -> io::Result<AtomicWriteFile> {
    use std::os::unix::fs::OpenOptionsExt as _;

    use atomic_write_file::unix::OpenOptionsExt as _;

    let mut options = AtomicWriteFile::options();
    if is_private {
        options.preserve_mode(false).mode(0o600);
    }
    options.open(path)
}

#[cfg(not(unix))]
fn open_for_replacing(path: &Path, _is_private: bool) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}
