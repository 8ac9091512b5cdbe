//! The settings as a versioned JSON file, which is replaced whole or not at all.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{disk, protocol::StorageTrouble};

const VERSION: u32 = 1;
const LONGEST_FILE: u64 = 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

pub struct SettingsFile {
    /// `None` if the file is not ours to write.
    path: Option<PathBuf>,
    last_written: Settings,
    is_failing: bool,
}

impl SettingsFile {
    pub fn read(path: PathBuf, is_ours: bool) -> (SettingsFile, Settings, Option<StorageTrouble>) {
        let (settings, trouble) = match load(&path) {
            Ok(settings) => (settings, None),
            Err(trouble) => {
                (Settings::default(), is_ours.then(|| disk::set_aside_if_damaged(trouble, &[])))
            }
        };
        let may_write = is_ours && matches!(trouble, None | Some(StorageTrouble::SetAside { .. }));
        let file = SettingsFile {
            path: may_write.then_some(path),
            last_written: settings.clone(),
            is_failing: false,
        };
        (file, settings, trouble)
    }

    pub fn write(&mut self, settings: &Settings) -> Result<(), StorageTrouble> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.last_written) else {
            return Ok(());
        };
        self.last_written = settings.clone();
        let written =
            store(path, settings).map_err(|error| StorageTrouble::unwritable(path, error));
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if was_failing { Ok(()) } else { written }
    }
}

fn load(path: &Path) -> Result<Settings, StorageTrouble> {
    let damaged = |cause: String| StorageTrouble::Damaged { path: path.to_owned(), cause };
    let mut bytes: Vec<u8> = Vec::new();
    match File::open(path).and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
        Err(error) => return Err(StorageTrouble::unwritable(path, error)),
        Ok(length) if length as u64 == LONGEST_FILE => return Err(damaged("over 1 MB".into())),
        Ok(_) => {}
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let header: Versioned<Anything> =
        serde_json::from_str(&text).map_err(|e| damaged(e.to_string()))?;
    if header.version > VERSION {
        return Err(StorageTrouble::Newer(path.to_owned()));
    }
    serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))
}

fn store(path: &Path, settings: &Settings) -> io::Result<()> {
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, content: settings })?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(format!("{text}\n").as_bytes())?;
    file.commit()
}
