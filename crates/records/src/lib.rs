//! Game trees, and the file formats that hold them.
//!
//! ```
//! use tengen_records::{Format, UTF_8, read_text, write};
//!
//! let pasted = read_text("1. h8 j9").unwrap();
//! let sgf = write(Format::Sgf, &pasted.records, UTF_8).unwrap();
//! assert!(sgf.ends_with(b";B[hh];W[jg])\n"));
//! ```
//!
//! # Adding a format
//!
//! To read it:
//!
//! 1. `format.rs`: a variant of [`Format`], and its place in `ALL`, `name` and `extensions`.
//! 2. A new file in `read/` that parses it, and an arm for it in `read/mod.rs`: in `stream` for a
//!    text, or in `read_each` for a binary format.
//! 3. `read/detect.rs`: how to recognise it. The content decides, never the extension.
//! 4. `read/skipped.rs`, for a text: what the reader passes over, so that saving can warn of it.
//! 5. `tests/records/samples.rs`: a sample. The tests of detection, encodings and damaged input
//!    run on every sample in `TEXTS`.
//!
//! To write it too:
//!
//! 6. [`Format::writable`], a writer in `write/`, and an arm for it in [`write()`].
//! 7. `write/loss.rs`: what it refuses and what it leaves out. If it is not UTF-8, also
//!    `write/code_page.rs`.
//!
//! Steps 2, 4 and 6 end in a catch-all arm for move strings, so the compiler does not ask for
//! them. A new [`Cause`] or [`Loss`] needs a message in each language under `assets/locales`. The
//! manual and the help of `tengen-cli` list the formats by name.

#![warn(missing_docs)]

mod arena;
mod coordinates;
mod cursor;
mod diagram;
mod encodings;
mod error;
mod format;
mod info;
mod notes;
mod read;
mod record;
mod renlib;
mod terms;
mod tree;
mod warning;
mod write;

pub use cursor::{Cursor, Stone, Turn};
pub use diagram::Diagram;
#[cfg(feature = "diagram")]
pub use diagram::Font;
pub use encoding_rs::{Encoding, UTF_8};
pub use encodings::{ENCODINGS, encoding_named};
pub use error::{Cause, Place, ReadError, WriteError};
pub use format::Format;
pub use info::{Ending, GameResult, Info, TimeControl};
pub use notes::{Mark, Notes, Property};
pub use read::{
    Assumed, Collection, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODES, PositionError, ReadProgress,
    Reading, Source, load, read, read_assuming, read_each, read_file, read_position, read_text,
};
pub use record::{Record, Snapshot};
pub use tree::{NodeId, Tree};
pub use warning::ReadWarning;
#[cfg(target_family = "wasm")]
pub use write::set_downloader;
pub use write::{Loss, encoding_for, losses, replace_file, save, save_bytes, write};
