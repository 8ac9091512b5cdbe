//! Keeps stored files from being lost: it checks a database before anything writes to it, and
//! backs up or sets aside a file under a name that is free.
//!
//! The host's database, the game library, journals, JSON files and saved records all use it. It
//! has no messages for people: each caller words the errors in its own way.

#![warn(missing_docs)]

mod files;
mod folder;
#[cfg(feature = "sqlite")]
pub mod sqlite;

pub use files::{DAMAGED_SUFFIX, back_up, set_aside};
pub use folder::{make_folder, usual_data_folder};
