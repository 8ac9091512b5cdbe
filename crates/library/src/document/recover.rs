//! Making a document again from the journal that it left behind.

use std::{
    fs::TryLockError,
    io::{self, BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;
use tengen_storage::{
    fs::{File, open_to_edit},
    set_aside,
};

use super::{
    Document, Origin, SourceInfo,
    entry::{Entry, JournalHeader, JournalVersion, VERSION},
    history::History,
    journal::{Journal, numbers, path_of},
};
use crate::{Error, pack::Packed};

impl Document {
    /// The latest document that was left with unsaved edits, by a crash or by being dropped. It
    /// needs nothing but the journal, and its edits can still be undone.
    ///
    /// A newer version's journal is left alone, and a damaged one set aside. Either is an error if
    /// nothing is recovered, and otherwise the document's [`Document::journal_error`].
    pub fn recover(folder: &Path) -> Result<Option<Document>, Error> {
        let numbers = match numbers(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            listed => listed.map_err(|error| Error::disk(folder, &error))?,
        };
        let mut first_error: Option<Error> = None;
        for &number in numbers.iter().rev() {
            match recover_one(folder, path_of(folder, number)) {
                Ok(Some(mut document)) => {
                    document.journal_error = document.journal_error.take().or(first_error);
                    return Ok(Some(document));
                }
                Ok(None) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }
}

/// `None` if the journal is in use, or holds nothing unsaved.
fn recover_one(folder: &Path, path: PathBuf) -> Result<Option<Document>, Error> {
    let failed = |error: io::Error| Error::disk(&path, &error);
    let mut file = open_to_edit(&path).map_err(failed)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Ok(None);
    }
    let mut lines = Lines { reader: BufReader::new(&file), whole: 0, ended: false, failure: None };
    let version = lines.next::<JournalVersion>().map(|line| line.version);
    if version > Some(VERSION) {
        return Err(Error::Newer(path));
    }
    let mut start = version.and_then(|_| read_start(&mut lines));
    if let Some((history, ..)) = &mut start {
        while lines.next::<Entry>().is_some_and(|entry| entry.replay(history)) {}
    }
    let Lines { whole, ended, failure, .. } = lines;
    if let Some(error) = failure {
        return Err(failed(error));
    }
    let put_aside = || set_aside(&path, &[]).map(Error::SetAside).map_err(failed);
    let Some((history, origin, source)) = start else { return Err(put_aside()?) };

    let reach = 0..=history.step_count();
    let mut document = Document::with_history(history, origin, Some(folder));
    document.source = source;
    if ended {
        file.set_len(whole).and_then(|()| file.seek(SeekFrom::End(0))).map_err(failed)?;
        document.journal = Some(Journal::new(file, path, reach));
    } else {
        // The edits before the damage are still good.
        let damage = put_aside()?;
        if !document.is_modified() {
            return Err(damage);
        }
        document.restart_journal();
        document.journal_error.get_or_insert(damage);
    }
    Ok(Some(document).filter(Document::is_modified))
}

fn read_start(lines: &mut Lines) -> Option<(History, Origin, SourceInfo)> {
    let head: JournalHeader =
        lines.next().filter(|head: &JournalHeader| head.current < head.records)?;
    let records = (0..head.records).map(|_| lines.next::<Packed>()?.unpack());
    let mut history = History::new(records.collect::<Option<_>>()?, head.modified);
    history.select(head.current);
    Some((history, head.origin.restore()?, head.source))
}

struct Lines<'a> {
    reader: BufReader<&'a File>,
    /// The bytes of the whole lines so far.
    whole: u64,
    /// Whether no whole line is left. A torn one may be.
    ended: bool,
    failure: Option<io::Error>,
}

impl Lines<'_> {
    fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut line: Vec<u8> = Vec::new();
        self.failure = self.reader.read_until(b'\n', &mut line).err();
        self.ended = !line.ends_with(b"\n");
        if self.ended {
            return None;
        }
        self.whole += line.len() as u64;
        serde_json::from_slice(&line).ok()
    }
}
