//! Keeps stored files from being lost: it checks a database before anything writes to it, and
//! backs up or sets aside a file under a name that is free.
//!
//! The host's database, the game library, journals, JSON files and saved records all use it. It
//! has no messages for people: each caller words the errors in its own way.
//!
//! In a browser the same files are kept by the page: see [`fs`].

#![warn(missing_docs)]

mod files;
pub mod fs;
#[cfg(feature = "sqlite")]
pub mod sqlite;

pub use files::{DAMAGED_SUFFIX, back_up, set_aside};
pub use fs::{make_folder, usual_data_folder};
