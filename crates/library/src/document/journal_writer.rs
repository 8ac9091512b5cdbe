//! The thread that writes a large document's journal.

use std::{
    fs::File,
    io::{self, Write},
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
};

/// Dropping it waits until every line is written, so quitting loses no edit.
#[derive(Debug)]
pub struct JournalWriter {
    lines: Option<Sender<Vec<u8>>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl JournalWriter {
    /// Runs `begin`, and then writes the lines in their order. It stops at the first failure.
    pub fn spawn(
        file: Arc<File>,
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
        let thread = thread::Builder::new().name("journal".into()).spawn(write)?;
        Ok(JournalWriter { lines: Some(lines), thread: Some(thread) })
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
        self.lines = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
