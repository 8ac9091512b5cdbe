//! The file that holds a document's unsaved edits: its records once, then a line for each edit.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Document,
    entry::{Entry, JournalHeader, JournalVersion, StoredOrigin, VERSION},
};
use crate::pack::Packed;

/// Locked while it is open, so that a second window does not take it for the remains of a crash.
#[derive(Debug)]
pub struct Journal {
    file: File,
    path: PathBuf,
    /// The counts of done steps between which a replay could undo and redo.
    pub reach: RangeInclusive<usize>,
    /// Whether it has missed an entry.
    pub is_behind: bool,
}

impl Journal {
    pub fn new(file: File, path: PathBuf, reach: RangeInclusive<usize>) -> Journal {
        Journal { file, path, reach, is_behind: false }
    }

    /// Always a new file, so nothing that waits to be recovered is overwritten.
    pub fn start(folder: &Path, document: &Document) -> io::Result<Journal> {
        fs::create_dir_all(folder)?;
        let last = numbers(folder)?.last().copied().unwrap_or(0);
        let path = path_of(folder, last.saturating_add(1));
        let done = document.history.done();
        let journal = Journal::new(File::create_new(&path)?, path, done..=done);
        // Some file systems have no locks, and a journal is worth having without one.
        let _ = journal.file.try_lock();
        match write_start(&journal.file, document) {
            Ok(()) => Ok(journal),
            Err(error) => {
                let _ = journal.remove();
                Err(error)
            }
        }
    }

    /// One write and no sync, as it comes at every key. Only a power cut can lose it.
    pub fn append(&mut self, entry: &Entry) -> io::Result<()> {
        let mut line: Vec<u8> = Vec::new();
        write_line(&mut line, entry)?;
        self.file.write_all(&line)
    }

    pub fn remove(self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

pub fn path_of(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("study-{number}.journal"))
}

/// The numbers of the journals in a folder, in order.
pub fn numbers(folder: &Path) -> io::Result<Vec<u64>> {
    let number = |entry: fs::DirEntry| {
        entry.file_name().to_str()?.strip_prefix("study-")?.strip_suffix(".journal")?.parse().ok()
    };
    let mut numbers: Vec<u64> = fs::read_dir(folder)?.flatten().filter_map(number).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

fn write_start(file: &File, document: &Document) -> io::Result<()> {
    let history = &document.history;
    let head = JournalHeader {
        origin: StoredOrigin::new(&document.origin),
        source: document.source.clone(),
        modified: history.is_modified(),
        current: history.current,
        records: history.records.len(),
    };
    let mut writer = BufWriter::with_capacity(1 << 16, file);
    write_line(&mut writer, &JournalVersion { version: VERSION })?;
    write_line(&mut writer, &head)?;
    history.records.iter().try_for_each(|record| write_line(&mut writer, &Packed::new(record)))?;
    writer.flush()?;
    file.sync_data()
}

fn write_line(writer: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *writer, value)?;
    writer.write_all(b"\n")
}
