//! Why a stored file cannot be used, and how that is told.

use std::{
    io,
    path::{Path, PathBuf},
};

use tengen_text::{Phrase, phrase};

use crate::protocol::DiskFault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    InUse(PathBuf),
    Newer(PathBuf),
    Damaged { path: PathBuf, cause: String },
    SetAside { kept: PathBuf, cause: String },
    Unwritable { path: PathBuf, cause: DiskFault },
}

impl StorageError {
    pub fn unwritable(path: &Path, cause: impl Into<DiskFault>) -> StorageError {
        StorageError::Unwritable { path: path.to_owned(), cause: cause.into() }
    }
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> DiskFault {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => DiskFault::Full,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => {
                DiskFault::ReadOnly
            }
            _ => DiskFault::Other(error.to_string()),
        }
    }
}

impl From<StorageError> for Phrase {
    fn from(error: StorageError) -> Phrase {
        match error {
            StorageError::InUse(path) => phrase!("storage-in-use", path = path.as_path()),
            StorageError::Newer(path) => phrase!("storage-newer", path = path.as_path()),
            StorageError::Damaged { path, cause } => {
                phrase!("storage-damaged", path = path.as_path(), cause = cause)
            }
            StorageError::SetAside { kept, cause } => {
                let what = phrase!("storage-set-aside", path = kept.as_path());
                phrase!("storage-with-cause", what = what, cause = cause)
            }
            StorageError::Unwritable { path, cause } => match cause {
                // With no path, so that every file on that disk makes the same one warning.
                DiskFault::Full => phrase!("storage-full"),
                DiskFault::ReadOnly => phrase!("storage-read-only", path = path.as_path()),
                DiskFault::Other(cause) => {
                    phrase!("storage-unwritable", path = path.as_path(), cause = cause)
                }
            },
        }
    }
}
