//! All of a player's data as one file, which a browser exports and imports.
//! `docs/development/formats.md` describes it.

use std::{collections::BTreeMap, io, path::Path};

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tengen_coach::Progress;
use tengen_library::Library;
use tengen_storage::{DAMAGED_SUFFIX, fs};
use tengen_text::{Phrase, phrase};

use super::{GAMES, IDENTITY, Identity, LESSONS, PROGRESS, RETURNS, Returns, SETTINGS, Settings};
use crate::{
    ai::Memory,
    disk::{Decoded, JsonFile, StorageError},
    host::Database,
};

const FORMAT: &str = "tengen-backup";
const VERSION: u32 = 1;
const MAX_MEGABYTES: usize = 64;
const LIBRARY: &str = Library::FILE_NAME;
/// An import takes these names and no other, so it can write nowhere else.
const FILES: [&str; 7] = [SETTINGS, IDENTITY, RETURNS, PROGRESS, LESSONS, GAMES, LIBRARY];
/// These prove the player's names, and hold the secrets of links.
const SECRET_FILES: [&str; 2] = [IDENTITY, RETURNS];
/// The setting that holds what was last typed to join a host, which may be a link.
const ADDRESS_SETTING: &str = "address";

/// Files of a data folder, by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    files: BTreeMap<String, Vec<u8>>,
}

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Newer,
    /// It holds none of the files that can be imported.
    Empty,
    /// The file of this name in it cannot be read.
    Damaged(&'static str),
}

/// Skips the files, which a newer version may lay out in another way.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Encoded {
    format: String,
    version: u32,
    /// In Base64.
    files: BTreeMap<String, String>,
}

impl Backup {
    /// The longest file that is imported.
    pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;

    /// Copies a folder whose databases have no log. Files that were set aside come too, because a
    /// browser has no other way to hand them over.
    pub fn of_folder(folder: &Path) -> io::Result<Backup> {
        let mut files = BTreeMap::new();
        for name in fs::names_in(folder)? {
            if FILES.contains(&original_name(&name)) {
                let bytes = fs::read(&folder.join(&name))?;
                files.insert(name, bytes);
            }
        }
        Ok(Backup { files })
    }

    /// Reads an exported file. What it holds has yet to pass [`Backup::check`].
    pub fn decode(bytes: &[u8]) -> Result<Backup, BackupError> {
        if bytes.len() > Backup::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let json = Decoded::new(bytes).text;
        let header: Header = serde_json::from_str(&json).map_err(|_| BackupError::NotABackup)?;
        if header.format != FORMAT {
            return Err(BackupError::NotABackup);
        }
        if header.version > VERSION {
            return Err(BackupError::Newer);
        }
        let mut encoded: Encoded =
            serde_json::from_str(&json).map_err(|_| BackupError::NotABackup)?;
        let mut files = BTreeMap::new();
        for name in FILES {
            let Some(text) = encoded.files.remove(name) else { continue };
            // An empty file would pass for a new database.
            let bytes = BASE64.decode(text.as_bytes()).ok().filter(|bytes| !bytes.is_empty());
            files.insert(name.to_owned(), bytes.ok_or(BackupError::Damaged(name))?);
        }
        Ok(Backup { files })
    }

    /// The file to export.
    pub fn encode(&self) -> Vec<u8> {
        let files = self.files().map(|(name, bytes)| (name.to_owned(), BASE64.encode(bytes)));
        let encoded = Encoded { format: FORMAT.into(), version: VERSION, files: files.collect() };
        serde_json::to_vec_pretty(&encoded).expect("it holds only strings and a number")
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub fn has_identity(&self) -> bool {
        self.files.contains_key(IDENTITY)
    }

    /// Leaves out the identity, and whatever may hold the secret of a link.
    pub fn without_secrets(mut self) -> Backup {
        self.files.retain(|name, _| {
            let is_set_aside = name.contains(DAMAGED_SUFFIX);
            !is_set_aside && !SECRET_FILES.contains(&name.as_str())
        });
        if let Some(bytes) = self.files.get_mut(SETTINGS) {
            let text = Decoded::new(bytes).text;
            if let Ok(mut settings) = serde_json::from_str::<Map<String, Value>>(&text) {
                settings.remove(ADDRESS_SETTING);
                *bytes = Value::Object(settings).to_string().into_bytes();
            }
        }
        self
    }

    /// Opens each file as the game would. `scratch` is an empty folder, and is left so.
    pub fn check(&self, scratch: &Path) -> Result<(), BackupError> {
        if self.files.is_empty() {
            return Err(BackupError::Empty);
        }
        for name in FILES {
            let Some(bytes) = self.files.get(name) else { continue };
            let path = scratch.join(name);
            fs::write(&path, bytes).map_err(|_| BackupError::Damaged(name))?;
            let checked = check_file(name, &path);
            let _ = fs::remove_file(&path);
            checked?;
        }
        Ok(())
    }
}

fn check_file(name: &'static str, path: &Path) -> Result<(), BackupError> {
    let checked = match name {
        SETTINGS => JsonFile::<Settings>::check(path),
        IDENTITY => Identity::check(path),
        RETURNS => JsonFile::<Returns>::check(path),
        PROGRESS => JsonFile::<Progress>::check(path),
        LESSONS => Memory::check(path),
        GAMES => Database::open(path).map(drop),
        _ => {
            return Library::open(path).map(drop).map_err(|error| match error {
                tengen_library::Error::Newer(_) => BackupError::Newer,
                _ => BackupError::Damaged(name),
            });
        }
    };
    checked.map_err(|error| match error {
        StorageError::Newer(_) => BackupError::Newer,
        _ => BackupError::Damaged(name),
    })
}

/// The name that a file had before it was set aside.
fn original_name(name: &str) -> &str {
    name.split_once(DAMAGED_SUFFIX).map_or(name, |(original, _)| original)
}

impl From<BackupError> for Phrase {
    fn from(error: BackupError) -> Phrase {
        let why = match error {
            BackupError::TooLarge => phrase!("backup-too-large", size = MAX_MEGABYTES),
            BackupError::NotABackup => phrase!("backup-not-a-backup"),
            BackupError::Newer => phrase!("backup-newer"),
            BackupError::Empty => phrase!("backup-empty"),
            BackupError::Damaged(name) => phrase!("backup-damaged", name = name),
        };
        phrase!("backup-not-imported", why = why)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &[u8] = include_bytes!("../../tests/samples/backup-v1.json");

    fn names(backup: &Backup) -> Vec<&str> {
        backup.files().map(|(name, _)| name).collect()
    }

    fn holding(name: &str, bytes: &[u8]) -> Backup {
        Backup { files: BTreeMap::from([(name.to_owned(), bytes.to_vec())]) }
    }

    fn import(bytes: &[u8]) -> Result<Backup, BackupError> {
        let scratch = tempfile::tempdir().unwrap();
        let backup = Backup::decode(bytes)?;
        backup.check(scratch.path()).map(|()| backup)
    }

    #[test]
    fn the_sample_of_version_1_is_imported_whole_and_exported_again() {
        let backup = import(SAMPLE).unwrap();
        assert_eq!(names(&backup).len(), FILES.len());
        assert_eq!(Backup::decode(&backup.encode()), Ok(backup));
    }

    #[test]
    fn one_that_an_editor_has_saved_again_is_the_same() {
        let text = format!("\u{feff}{}", String::from_utf8_lossy(SAMPLE).replace('\n', "\r\n"));
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(Backup::decode(bytes).unwrap(), Backup::decode(SAMPLE).unwrap());
        }
    }

    #[test]
    fn without_secrets_it_has_no_identity_and_no_link() {
        let backup = Backup::decode(SAMPLE).unwrap().without_secrets();
        assert_eq!(names(&backup), [GAMES, LESSONS, LIBRARY, PROGRESS, SETTINGS]);
        assert!(import(&backup.encode()).is_ok());

        let settings = br#"{"address":"tengen://secret","version":2}"#;
        let cleaned = holding(SETTINGS, settings).without_secrets();
        assert_eq!(cleaned, holding(SETTINGS, br#"{"version":2}"#));
    }

    #[test]
    fn files_that_were_set_aside_are_exported_but_never_imported() {
        let folder = tempfile::tempdir().unwrap();
        for name in [SETTINGS, "identity.json.damaged-1", "window.lock"] {
            fs::write(&folder.path().join(name), br#"{"version":1}"#).unwrap();
        }
        let backup = Backup::of_folder(folder.path()).unwrap();
        assert_eq!(names(&backup), ["identity.json.damaged-1", SETTINGS]);
        assert_eq!(names(&import(&backup.encode()).unwrap()), [SETTINGS]);
        assert_eq!(names(&backup.without_secrets()), [SETTINGS]);
    }

    #[test]
    fn a_file_that_cannot_be_imported_is_refused_with_its_reason() {
        let garbage = [b'x'; 4096];
        for (bytes, error) in [
            (vec![b' '; Backup::MAX_BYTES + 1], BackupError::TooLarge),
            (b"(;GM[4];B[hh])".to_vec(), BackupError::NotABackup),
            (br#"{"format":"other","version":1,"files":{}}"#.to_vec(), BackupError::NotABackup),
            (br#"{"format":"tengen-backup","version":2,"files":[]}"#.to_vec(), BackupError::Newer),
            (holding(SETTINGS, br#"{"version":99}"#).encode(), BackupError::Newer),
            (holding("../settings.json", b"{}").encode(), BackupError::Empty),
            (holding(PROGRESS, b"{").encode(), BackupError::Damaged(PROGRESS)),
            (holding(GAMES, b"").encode(), BackupError::Damaged(GAMES)),
            (holding(GAMES, &garbage).encode(), BackupError::Damaged(GAMES)),
            (holding(LIBRARY, &garbage).encode(), BackupError::Damaged(LIBRARY)),
        ] {
            assert_eq!(import(&bytes), Err(error));
        }
    }
}
