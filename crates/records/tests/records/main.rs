#![allow(clippy::unwrap_used)]

mod bad_input;
mod corpus;
mod diagrams;
mod encodings;
mod formats;
mod fuzz;
mod moves;
mod other_programs;
mod random;
mod replacing;
mod round_trips;
mod samples;
mod trees;
mod writing;

use tengen_records::{Record, read};
use tengen_text::Language;

/// The only game of a file.
fn game(file: impl AsRef<[u8]>) -> Record {
    let mut collection = read(file.as_ref()).unwrap();
    assert_eq!((collection.records.len(), collection.errors), (1, vec![]));
    collection.records.remove(0)
}

fn moves(record: &Record) -> String {
    record.tree.main_moves().map(|play| play.1.to_string()).collect::<Vec<String>>().join(" ")
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Language::English.say(read(file.as_ref()).unwrap_err())
}
