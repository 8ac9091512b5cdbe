//! A tournament is its log of facts. This crate checks and folds them, pairs the rounds and ranks
//! the players. It has no I/O and no clock, and knows a game only by its number and its result.
//!
//! ```
//! use tengen_rules::Seat;
//! use tengen_tournament::{Actor, Fact, GameResult, Phase, Settings, System, Tournament};
//!
//! let settings = Settings::new("Friday", System::RoundRobin);
//! let mut event = Tournament::create(0, Actor::Owner, settings)?;
//! for name in ["Ann", "Bo"] {
//!     event.record(0, Actor::Player, Fact::Entered { name: name.into(), rating: None })?;
//! }
//! event.record(0, Actor::Owner, event.start_fact(None))?;
//! let paired = event.next_round()?.into_fact(|| 7);
//! event.record(0, Actor::Host, paired)?;
//!
//! let board = event.board_of_game(7).expect("the game was paired");
//! event.record(0, Actor::Host, Fact::Scored { board, result: GameResult::Won(Seat::Second) })?;
//! assert_eq!(event.phase(), Phase::Finishing);
//! assert_eq!(event.name(event.standings()[0].player), "Bo");
//! # Ok::<(), tengen_tournament::Refusal>(())
//! ```

#![warn(missing_docs)]

mod apply;
mod export;
mod facts;
mod notice;
mod pairing;
mod points;
mod refusal;
mod settings;
mod standings;
mod state;

pub use export::Headings;
pub use facts::{
    Actor, Attendance, BoardId, EndReason, Fact, GameResult, Logged, Moderation, Pairing, PlayerId,
};
pub use notice::Notice;
pub use pairing::NextRound;
pub use points::Points;
pub use refusal::{InvalidLog, Refusal};
pub use settings::{
    DEFAULT_COUNTDOWN_SECONDS, MAX_ADDED_SECONDS, MAX_COUNTDOWN_SECONDS, MAX_FACTS,
    MAX_SWISS_ROUNDS, MAX_TITLE_LENGTH, Settings, System, is_plain_text,
};
pub use standings::{Cell, CrosstableRow, Standing};
pub use state::{Board, Entrant, Phase, ResultSource, Round, Tournament};
