//! A versioned JSON file, which is replaced whole or not at all.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tengen_storage::fs::File;

use super::{Decoded, StorageError, make_private, platform::replace, set_aside_if_damaged};

pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const VERSION: u32;
    /// A larger file counts as damaged.
    const MAX_MEGABYTES: u64;
    /// Whether it is laid out for a person to read.
    const IS_PRETTY: bool;
    /// Whether other users must not read it.
    const IS_PRIVATE: bool = false;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Skips the content, so that only the version is read.
#[derive(Deserialize)]
struct IgnoredContent {}

pub struct JsonFile<T> {
    /// `None` if the file is not ours to write.
    path: Option<PathBuf>,
    last_written: T,
    is_failing: bool,
}

impl<T: Stored> JsonFile<T> {
    /// A missing or unreadable file gives the default.
    pub fn read(path: PathBuf, is_ours: bool) -> (JsonFile<T>, T, Option<StorageError>) {
        if is_ours && T::IS_PRIVATE {
            make_private(&path);
        }
        let (content, storage_error) = match load::<T>(&path) {
            Ok(content) => (content, None),
            Err(storage_error) => {
                (T::default(), is_ours.then(|| set_aside_if_damaged(storage_error, &[])))
            }
        };
        let may_write =
            is_ours && matches!(storage_error, None | Some(StorageError::SetAside { .. }));
        let file = JsonFile {
            path: may_write.then_some(path),
            last_written: content.clone(),
            is_failing: false,
        };
        (file, content, storage_error)
    }

    /// Whether the file could be read. It is left as it is.
    pub fn check(path: &Path) -> Result<(), StorageError> {
        load::<T>(path).map(drop)
    }

    /// Writes only what has changed, and reports a failure once.
    pub fn write(&mut self, content: &T) -> Result<(), StorageError> {
        let Some(path) = self.path.as_ref().filter(|_| *content != self.last_written) else {
            return Ok(());
        };
        self.last_written = content.clone();
        let written = store(path, content).map_err(|error| StorageError::unwritable(path, error));
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if was_failing { Ok(()) } else { written }
    }
}

fn load<T: Stored>(path: &Path) -> Result<T, StorageError> {
    let damaged = |cause: String| StorageError::Damaged { path: path.to_owned(), cause };
    let max_bytes = T::MAX_MEGABYTES << 20;
    let mut bytes: Vec<u8> = Vec::new();
    match File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        Err(error) => return Err(StorageError::unwritable(path, error)),
        Ok(length) if length as u64 == max_bytes => {
            return Err(damaged(format!("over {} MB", T::MAX_MEGABYTES)));
        }
        Ok(_) => {}
    }
    let decoded = Decoded::new(&bytes);
    if let Some(index) = decoded.text.lines().position(|line| decoded.is_garbled(line)) {
        return Err(damaged(format!("line {} is not UTF-8", index + 1)));
    }
    let text = decoded.text;
    let header: Versioned<IgnoredContent> =
        serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    if header.version > T::VERSION {
        return Err(StorageError::Newer(path.to_owned()));
    }
    serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))
}

fn store<T: Stored>(path: &Path, content: &T) -> io::Result<()> {
    let versioned = Versioned { version: T::VERSION, content };
    let text = if T::IS_PRETTY {
        serde_json::to_string_pretty(&versioned)
    } else {
        serde_json::to_string(&versioned)
    }?;
    replace(path, format!("{text}\n").as_bytes(), T::IS_PRIVATE)
}
