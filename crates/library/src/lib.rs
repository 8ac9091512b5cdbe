//! The player's games: the [`Library`] that keeps them, the explorers of the library and of an open
//! tree ([`TreeIndex`]), and the [`Document`] that is being studied.
//!
//! ```
//! use tengen_library::{Document, Edit, TreeIndex};
//! use tengen_rules::{Board, Color, Size};
//!
//! let mut document = Document::new(Default::default(), None);
//! let root = document.record().tree.root();
//! for corner in ["a1", "o15"] {
//!     document.edit(root, Edit::Play(corner.parse().unwrap())).unwrap();
//! }
//! let index = TreeIndex::new(document.records());
//! assert_eq!(index.explore(&Board::new(Size::default()), Color::Black)[0].next.tally.total, 2);
//! ```

mod document;
mod error;
mod explorer;
mod pack;
mod store;

pub use document::{Document, Edit, Losses, Origin};
pub use error::Error;
pub use explorer::{Branch, GameScore, NextMove, Survey, Tally, TreeIndex, Twin};
pub use store::{
    Explored, Exported, ImportOptions, ImportPreview, Imported, Library, LibraryId, Order, Query,
    SearchPage, SortKey, Summary,
};

/// A browser has one thread, which must never sleep.
const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));
