//! Game trees, and the file formats that hold them.
//!
//! ```
//! use tengen_records::{Format, UTF_8, read_text, write};
//!
//! let pasted = read_text("1. h8 j9").unwrap();
//! let sgf = write(Format::Sgf, &pasted.records, UTF_8).unwrap();
//! assert!(sgf.ends_with(b";B[hh];W[jg])\n"));
//! ```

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
pub use record::{Record, Snapshot, Stone};
pub use tree::{NodeId, Tree};
pub use warning::ReadWarning;
pub use write::{Loss, encoding_for, losses, replace_file, save, save_bytes, write};
