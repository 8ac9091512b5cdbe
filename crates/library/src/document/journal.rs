//! The file that holds a document's unsaved edits: its records once, then a line for each edit.

use std::{
    io::{self, BufWriter, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use serde::Serialize;
use tengen_records::Record;
use tengen_storage::fs::{self, File};

use super::{
    Document,
    entry::{Entry, JournalHeader, JournalVersion, StoredOrigin, VERSION},
    journal_writer::JournalWriter,
};
use crate::{Error, pack::Packed};

/// Locked while it is open, so that a second window does not take it for the remains of a crash.
#[derive(Debug)]
pub struct Journal {
    file: Arc<File>,
    path: PathBuf,
    /// A large document's lines go through this, so that no edit waits for the copy of its records.
    writer: Option<JournalWriter>,
    /// The journal before it, until the writer has made this one whole.
    older: Arc<Mutex<Option<Journal>>>,
    /// The counts of done steps between which a replay could undo and redo.
    pub reach: RangeInclusive<usize>,
    /// Whether it has missed an entry.
    pub is_behind: bool,
}

/// What a journal opens with: a document as it was at one moment.
pub struct Opening {
    header: JournalHeader,
    records: Arc<Vec<Arc<Record>>>,
    done: usize,
}

impl Opening {
    pub fn of(document: &Document) -> Opening {
        let header = JournalHeader {
            origin: StoredOrigin::new(&document.origin),
            source: document.source.clone(),
            modified: document.is_modified(),
            current: document.current(),
            records: document.records().len(),
        };
        Opening { header, records: document.shared_records(), done: document.history.done() }
    }

    fn write(self, file: &File) -> io::Result<()> {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        write_line(&mut writer, &JournalVersion { version: VERSION })?;
        write_line(&mut writer, &self.header)?;
        for record in self.records.iter() {
            write_line(&mut writer, &Packed::new(record))?;
        }
        writer.flush()?;
        file.sync_data()
    }
}

impl Journal {
    pub fn new(file: File, path: PathBuf, reach: RangeInclusive<usize>) -> Journal {
        let file = Arc::new(file);
        Journal { file, path, writer: None, older: Arc::default(), reach, is_behind: false }
    }

    /// Returns when the journal is whole.
    pub fn start(folder: &Path, opening: Opening) -> io::Result<Journal> {
        let journal = Journal::create(folder, opening.done)?;
        match opening.write(&journal.file) {
            Ok(()) => Ok(journal),
            Err(error) => {
                let _ = journal.remove();
                Err(error)
            }
        }
    }

    /// Returns at once. It takes over `older`, and removes that when it is whole itself. If the
    /// writing fails, `failure` says why, and the next `append` fails too.
    pub fn start_in_background(
        folder: &Path,
        opening: Opening,
        older: &mut Option<Journal>,
    ) -> io::Result<Journal> {
        let mut journal = Journal::create(folder, opening.done)?;
        journal.older = Arc::new(Mutex::new(older.take()));
        let replaced = Arc::clone(&journal.older);
        let begin = move |file: &File| -> io::Result<()> {
            opening.write(file)?;
            take(&replaced).map_or(Ok(()), Journal::remove)
        };
        match JournalWriter::spawn(Arc::clone(&journal.file), folder, begin) {
            Ok(writer) => {
                journal.writer = Some(writer);
                Ok(journal)
            }
            Err(error) => {
                *older = take(&journal.older);
                let _ = journal.remove();
                Err(error)
            }
        }
    }

    /// Always a new file, so nothing that waits to be recovered is overwritten.
    fn create(folder: &Path, done: usize) -> io::Result<Journal> {
        fs::create_dir_all(folder)?;
        let last = numbers(folder)?.last().copied().unwrap_or(0);
        let path = path_of(folder, last.saturating_add(1));
        let journal = Journal::new(File::create_new(&path)?, path, done..=done);
        // Some file systems have no locks, and a journal is worth having without one.
        let _ = journal.file.try_lock();
        Ok(journal)
    }

    /// One write and no sync, as it comes at every key. Only a power cut can lose it.
    pub fn append(&mut self, entry: &Entry) -> io::Result<()> {
        let mut line: Vec<u8> = Vec::new();
        write_line(&mut line, entry)?;
        match &self.writer {
            Some(writer) => writer.append(line),
            None => self.file.as_ref().write_all(&line),
        }
    }

    /// Why its thread has stopped, if it has.
    pub fn failure(&self) -> Option<&Error> {
        self.writer.as_ref()?.failure()
    }

    /// Waits for its thread, and returns whether the file holds every entry.
    pub fn finish(&mut self) -> bool {
        if let Some(writer) = &mut self.writer {
            writer.wait();
        }
        self.is_behind |= self.failure().is_some();
        !self.is_behind
    }

    pub fn remove(self) -> io::Result<()> {
        if let Some(writer) = self.writer {
            writer.abandon();
        }
        let older = take(&self.older).map_or(Ok(()), Journal::remove);
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => older,
        }
    }
}

fn take(slot: &Mutex<Option<Journal>>) -> Option<Journal> {
    slot.lock().unwrap_or_else(PoisonError::into_inner).take()
}

pub fn path_of(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("study-{number}.journal"))
}

/// The numbers of the journals in a folder, in order.
pub fn numbers(folder: &Path) -> io::Result<Vec<u64>> {
    let number = |name: String| name.strip_prefix("study-")?.strip_suffix(".journal")?.parse().ok();
    let mut numbers: Vec<u64> = fs::names_in(folder)?.into_iter().filter_map(number).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

fn write_line(writer: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *writer, value)?;
    writer.write_all(b"\n")
}
