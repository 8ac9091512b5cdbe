//! Writing many games to one SGF file.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use tengen_records::{Format, UTF_8, replace_file, write};

use super::{Library, LibraryId};
use crate::Error;

/// What an export did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    pub games: usize,
    /// The games that are left out, because the library's copy cannot be read or written.
    pub damaged: usize,
    /// Where the file that was replaced is kept.
    pub backup: Option<PathBuf>,
    /// It was stopped, and so wrote nothing.
    pub stopped: bool,
}

impl Library {
    /// Writes these games in this order, whole or not at all, to a file whose name ends in `.sgf`.
    /// One that is there already is kept as `NAME.backup-N`. `progress` gets the count so far.
    pub fn export(
        &self,
        games: &[LibraryId],
        path: &Path,
        mut progress: impl FnMut(usize),
        stop: &AtomicBool,
    ) -> Result<Exported, Error> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf")) {
            return Err(Error::NotSgf(path.to_owned()));
        }
        let mut exported = Exported::default();
        let mut bytes: Vec<u8> = Vec::new();
        for (index, &id) in games.iter().enumerate() {
            if stop.load(Ordering::Relaxed) {
                return Ok(Exported { stopped: true, ..Exported::default() });
            }
            match self.get(id).map(|record| write(Format::Sgf, &[record], UTF_8)) {
                Ok(Ok(game)) => {
                    bytes.extend(game);
                    exported.games += 1;
                }
                Ok(Err(_)) | Err(Error::DamagedGame) => exported.damaged += 1,
                // It has been deleted since it was chosen.
                Err(Error::NoSuchGame) => {}
                Err(error) => return Err(error),
            }
            progress(index + 1);
        }
        if exported.games == 0 {
            let has_damage = exported.damaged > 0;
            return Err(if has_damage { Error::DamagedGame } else { Error::NothingToExport });
        }
        exported.backup = replace_file(path, &bytes).map_err(Error::Write)?;
        Ok(exported)
    }
}
