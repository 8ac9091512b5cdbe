//! The Gomocup protocol. One thread listens, so that `END` and `yxstop` are heard during a search.

mod brain;
mod command;
mod listener;
mod parser;
mod problem;
mod settings;
mod stones;

use std::{
    io::{self, Write},
    process,
    sync::mpsc,
    thread,
};

use brain::Brain;
use command::Command;
use listener::{Request, listen};

/// A manager that sends more than this ahead of the answers has to wait.
const MAX_QUEUED: usize = 1024;

pub fn serve() {
    let (sender, requests) = mpsc::sync_channel::<Request>(MAX_QUEUED);
    thread::spawn(move || listen(&sender));
    let mut brain = Brain::new();
    for request in
        requests.iter().take_while(|request| !matches!(request.command, Ok(Command::End)))
    {
        brain.answer(request);
    }
}

/// Ends the program quietly if nobody reads its answers. It has nothing to save.
fn say(line: impl std::fmt::Display) {
    if let Err(error) = io::stdout().write_all(format!("{line}\n").as_bytes()) {
        if error.kind() == io::ErrorKind::BrokenPipe {
            process::exit(0);
        }
        crate::diagnostics::report(format_args!("Cannot write to standard output: {error}"));
        process::exit(1);
    }
}
