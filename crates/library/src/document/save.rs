//! Saving a document: the only thing that changes a player's file.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use tengen_records::{Encoding, Format, Loss, encoding_for, replace_file, save_bytes};
use tengen_text::{Phrase, phrase};

use super::{Document, Origin, SourceInfo};
use crate::{Error, Library, LibraryId, store::digest_of};

/// What a saved file would lack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// The games of the source that could not be read.
    pub unread: usize,
    /// What the format has no room for, and text that was passed over or may have been misread.
    pub format: Vec<Loss>,
}

impl Losses {
    pub fn is_empty(&self) -> bool {
        self.unread == 0 && self.format.is_empty()
    }

    /// One for each loss, gravest first.
    pub fn phrases(&self) -> Vec<Phrase> {
        let unread =
            (self.unread > 0).then(|| phrase!("library-loses-unread", count = self.unread));
        unread.into_iter().chain(self.format.iter().map(|&loss| phrase!(loss))).collect()
    }
}

/// A file as this document wrote it. If another program changes it, it no longer
/// matches, and gets another backup.
#[derive(Debug, PartialEq)]
pub struct Written {
    path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl Written {
    fn of(path: &Path) -> Option<Written> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Written {
            path: path.to_owned(),
            length: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}

impl Document {
    /// An error says why this format cannot be written at all.
    pub fn losses(&self, format: Format) -> Result<Losses, Error> {
        let lost = tengen_records::losses(format, self.records(), self.encoding_for(format));
        let mut lost = lost.map_err(Error::Write)?;
        if self.source.skipped {
            lost.insert(0, Loss::SkippedText);
        }
        if self.source.doubtful {
            lost.insert(0, Loss::DoubtfulText);
        }
        Ok(Losses { unread: self.source.unread, format: lost })
    }

    /// [`Document::save_as`] with the file and format of its origin.
    pub fn save(&mut self) -> Result<Option<PathBuf>, Error> {
        let Origin::File { path, format, .. } = self.origin.clone() else {
            return Err(Error::NoFile);
        };
        self.save_as(&path, format)
    }

    /// Writes atomically, and makes the file its origin. A file that it did not write itself is
    /// first kept as `NAME.backup-N`, whose path is returned. Another file that cannot hold
    /// everything is only a copy: the origin stays, and so do the unsaved edits.
    pub fn save_as(&mut self, path: &Path, format: Format) -> Result<Option<PathBuf>, Error> {
        let encoding = self.encoding_for(format);
        let bytes =
            tengen_records::write(format, self.records(), encoding).map_err(Error::Write)?;
        // A browser has no working folder, and its files have names alone.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let is_ours = Written::of(&path).is_some_and(|found| self.written.contains(&found));
        let saved = if is_ours {
            save_bytes(&path, &bytes).map(|()| None)
        } else {
            replace_file(&path, &bytes)
        };
        let backup = saved.map_err(Error::Write)?;
        self.written.extend(Written::of(&path));
        let is_origin = matches!(&self.origin, Origin::File { path: own, .. } if *own == path);
        // With these, the file still holds all that the document does.
        let is_harmless = |loss: &Loss| {
            matches!(loss, Loss::DoubtfulText | Loss::SkippedText | Loss::NotInCodePage)
        };
        if is_origin || self.losses(format)?.format.iter().all(is_harmless) {
            self.mark_saved_as(Origin::File { path, format, encoding });
        }
        Ok(backup)
    }

    /// Updates the game that it came from, if that is still as it was. Otherwise the current record
    /// is added as the player's own, and replaces nothing. A file or a pasted collection does not
    /// count as saved by this.
    pub fn save_to_library(&mut self, library: &mut Library) -> Result<(), Error> {
        if self.records().len() > 1 || matches!(self.origin, Origin::File { .. }) {
            return library.add(self.record()).map(drop);
        }
        let id = match self.game_in(library)? {
            Some(id) => library.update(id, self.record()).map(|()| id)?,
            // Not an equal game that is already there, as the next save would write over that.
            None => library.keep(self.record(), None)?,
        };
        let digest = digest_of(&library.get(id)?);
        self.mark_saved_as(Origin::Library(id));
        self.source.digest = Some(digest);
        Ok(())
    }

    fn game_in(&self, library: &Library) -> Result<Option<LibraryId>, Error> {
        let Origin::Library(id) = self.origin else { return Ok(None) };
        let stored = match library.get(id) {
            Err(Error::NoSuchGame | Error::DamagedGame) => return Ok(None),
            stored => stored?,
        };
        Ok(self.source.digest.is_none_or(|digest| digest == digest_of(&stored)).then_some(id))
    }

    fn encoding_for(&self, format: Format) -> &'static Encoding {
        let read_as = self.read_as.filter(|read| read.0 == format).map(|read| read.1);
        encoding_for(format, self.records(), read_as, self.language)
    }

    fn mark_saved_as(&mut self, origin: Origin) {
        self.origin = origin;
        self.source = SourceInfo::default();
        self.history.mark_saved();
        self.end_journal();
    }
}
