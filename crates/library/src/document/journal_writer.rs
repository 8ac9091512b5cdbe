//! The thread that writes a large document's journal.

use std::{
    io::{self, Write},
    path::Path,
    sync::{
        Arc, OnceLock,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
};

use tengen_storage::fs::File;

use crate::Error;

/// Dropping it waits until every line is written, so quitting loses no edit.
#[derive(Debug)]
pub struct JournalWriter {
    lines: Option<Sender<Vec<u8>>>,
    thread: Option<JoinHandle<()>>,
    failure: Arc<OnceLock<Error>>,
}

impl JournalWriter {
    /// Runs `begin`, and then writes the lines in their order. It stops at the first failure,
    /// for which it names `folder`.
    pub fn spawn(
        file: Arc<File>,
        folder: &Path,
        begin: impl FnOnce(&File) -> io::Result<()> + Send + 'static,
    ) -> io::Result<JournalWriter> {
        let (lines, waiting) = mpsc::channel::<Vec<u8>>();
        let write = move || -> io::Result<()> {
            let mut file: &File = &file;
            begin(file)?;
            for line in waiting {
                file.write_all(&line)?;
            }
            Ok(())
        };
        let failure: Arc<OnceLock<Error>> = Arc::default();
        let (reported, folder) = (Arc::clone(&failure), folder.to_owned());
        let thread = thread::Builder::new().name("journal".into()).spawn(move || {
            if let Err(error) = write() {
                let _ = reported.set(Error::disk(&folder, &error));
            }
        })?;
        Ok(JournalWriter { lines: Some(lines), thread: Some(thread), failure })
    }

    pub fn failure(&self) -> Option<&Error> {
        self.failure.get()
    }

    /// Returns when every line is written, or has failed to be. It takes no more after that.
    pub fn wait(&mut self) {
        self.lines = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    /// Fails if the thread has stopped.
    pub fn append(&self, line: Vec<u8>) -> io::Result<()> {
        match self.lines.as_ref().map(|lines| lines.send(line)) {
            Some(Ok(())) => Ok(()),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// Lets the thread end by itself, for a journal that is no longer wanted.
    pub fn abandon(mut self) {
        self.thread = None;
    }
}

impl Drop for JournalWriter {
    fn drop(&mut self) {
        self.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_known_without_a_further_line() {
        let file = Arc::new(tempfile::tempfile().unwrap());
        let begin = |_: &File| -> io::Result<()> { Err(io::ErrorKind::StorageFull.into()) };
        let mut writer = JournalWriter::spawn(file, Path::new("edits"), begin).unwrap();
        writer.wait();
        assert!(matches!(writer.failure(), Some(Error::Disk { .. })));
    }
}
