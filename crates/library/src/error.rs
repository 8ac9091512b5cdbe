//! What can go wrong, and the sentences that say so.

use std::{
    io,
    path::{Path, PathBuf},
};

use tengen_records::{ReadError, WriteError};
use tengen_rules::IllegalMove;
use tengen_storage::sqlite::is_damage;
use tengen_text::{Phrase, phrase};

/// A browser offers no import, so its sentences must not suggest one.
const IS_PAGE: bool = cfg!(target_family = "wasm");

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The file is a newer version's, and is left as it is.
    Newer(PathBuf),
    /// The file is left as it is.
    Damaged {
        path: PathBuf,
        cause: String,
    },
    /// The file is empty or missing, though its write-ahead log is there. Both are left as they are.
    OrphanedLog {
        path: PathBuf,
        log: PathBuf,
    },
    /// A damaged file now has this name.
    SetAside(PathBuf),
    /// The file or folder cannot be used, in the system's words.
    Disk {
        path: PathBuf,
        cause: String,
    },
    NoSuchGame,
    DamagedGame,
    NotADate(String),
    /// Nothing in the file could be imported.
    Read(ReadError),
    NoSuchNode,
    Illegal(IllegalMove),
    /// The document has no file yet.
    NoFile,
    Write(WriteError),
    /// Games are exported as SGF, and this is not the name of an SGF file.
    NotSgf(PathBuf),
    /// There is no game to write, so no file was made.
    NothingToExport,
}

impl Error {
    pub(crate) fn damaged(path: &Path, cause: impl ToString) -> Error {
        Error::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn disk(path: &Path, error: &io::Error) -> Error {
        Error::Disk { path: path.to_owned(), cause: error.to_string() }
    }

    /// Sorts an error of SQLite into damage to the file, or a failure of the disk.
    pub(crate) fn database(path: &Path, error: &rusqlite::Error) -> Error {
        match error {
            rusqlite::Error::SqlInputError { msg, .. } => Error::damaged(path, msg),
            _ if is_damage(error) => Error::damaged(path, error),
            _ => Error::Disk { path: path.to_owned(), cause: error.to_string() },
        }
    }
}

impl From<Error> for Phrase {
    fn from(error: Error) -> Phrase {
        match error {
            Error::Newer(path) => phrase!("storage-newer", path = path.as_path()),
            Error::Damaged { path, cause } => {
                phrase!("storage-damaged", path = path.as_path(), cause = cause)
            }
            Error::OrphanedLog { path, log } => {
                phrase!("library-lone-log", path = path.as_path(), log = log.as_path())
            }
            Error::SetAside(path) => phrase!("library-set-aside", path = path.as_path()),
            Error::Disk { path, cause } => {
                phrase!("library-disk", path = path.as_path(), cause = cause)
            }
            Error::NoSuchGame => phrase!("library-no-such-game"),
            Error::DamagedGame if IS_PAGE => phrase!("library-damaged-game-page"),
            Error::DamagedGame => phrase!("library-damaged-game"),
            Error::NotADate(text) => phrase!("library-not-a-date", text = text),
            Error::Read(error) => phrase!(error),
            Error::NoSuchNode => phrase!("library-no-such-node"),
            Error::Illegal(why) => phrase!(why),
            Error::NoFile => phrase!("library-no-file"),
            Error::Write(error) => phrase!(error),
            Error::NotSgf(path) => phrase!("library-not-sgf", path = path.as_path()),
            // A page exports only games that were chosen, so they have been deleted since.
            Error::NothingToExport if IS_PAGE => phrase!("library-no-such-game"),
            Error::NothingToExport => phrase!("library-nothing-to-export"),
        }
    }
}
