//! Analysis that is kept: scores, lines and proofs by position, whichever record they came from.
//!
//! A [`Store`] takes in [`Finding`]s, carries them back along a [`Trail`], and tells what is
//! [`Known`]. A [`Keeper`] runs it on a thread, and a [`Job`] fills it unattended.
//!
//! ```
//! use tengen_analysis::{Finding, Store, Trail};
//! use tengen_rules::{Color, Position, Rules};
//!
//! let trail = |moves| Trail::from(Position::parse(Rules::default(), moves).unwrap());
//! let line = ["g8", "f8", "k8"].map(|name| name.parse().unwrap()).to_vec();
//! let mut store = Store::in_memory().unwrap();
//! let proof = Finding::ProvedLine { winner: Color::Black, line };
//! store.keep(&trail("h8 a1 i8 a3 j8 a5"), &[proof]).unwrap();
//!
//! // The mirror image is known too, in any order of moves.
//! let winner = store.winner(&trail("f8 o5 g8 o3 h8 o1")).unwrap();
//! assert_eq!(winner, Some(Color::Black));
//! ```

#![warn(missing_docs)]

mod codec;
mod entry;
mod error;
mod finding;
mod job;
mod keeper;
mod key;
mod known;
mod shared;
mod store;
mod trail;

pub use error::Error;
pub use finding::{Finding, ScoredLine};
pub use job::{Job, Plan, Progress, Scope};
pub use keeper::{Answers, Keeper};
pub use known::{Known, KnownMove, Value};
pub use shared::{SharedStore, StoreFailed};
pub use store::{Store, Usage};
pub use trail::Trail;
