//! Reads and writes the lab's files, with errors that name them.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use tengen_engine::Nnue;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_net(path: &Path) -> Result<Nnue> {
    Nnue::from_bytes(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}

/// The file appears whole or not at all, so a run that resumes can trust whatever it finds.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Lets a long job fail before its work instead of after it. The file is left as it is.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    let opened = AtomicWriteFile::open(path).and_then(|file| file.discard());
    opened.with_context(|| format!("cannot write {}", path.display()))
}

/// Blank lines are skipped. An error names the file and the line.
pub fn read_lines<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let text = encoding_rs::UTF_8.decode(&read(path)?).0.replace("\r\n", "\n");
    let lines = (1_usize..).zip(text.split(['\n', '\r'])).filter(|line| !line.1.trim().is_empty());
    let place = |number: usize| format!("{}, line {number}", path.display());
    let items: Vec<T> = lines
        .map(|(number, line)| parse(line).with_context(|| place(number)))
        .collect::<Result<_>>()?;
    ensure!(!items.is_empty(), "{} is empty", path.display());
    Ok(items)
}

/// Appends one line of JSON at a time, so that a killed run keeps what it finished.
pub struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Journal> {
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Journal { file, path: path.to_owned() })
    }

    pub fn add(&mut self, item: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(item)? + "\n";
        let written = self.file.write_all(line.as_bytes());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
