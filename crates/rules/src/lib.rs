//! The rules of Gomoku and Renju. The window, the host, the engine and the tools all ask this crate.
//!
//! There are three layers. A [`Board`] holds stones. A [`Position`] adds the turn, the legal moves
//! and the outcome. A [`Game`] adds the two players and the opening's swaps and offers.
//!
//! ```
//! use tengen_rules::{Color, Position, Rules};
//!
//! let position = Position::parse(Rules::default(), "h8 a1 i8 a2 j8 a3 k8 a4 l8").unwrap();
//! assert_eq!(position.outcome().unwrap().winner, Some(Color::Black));
//! ```

#![warn(missing_docs)]

mod board;
mod color;
mod foul;
mod game;
mod illegal;
mod line;
mod moves;
mod named;
mod notation;
mod opening;
mod outcome;
mod point;
mod position;
mod replay;
mod settings;
mod size;
mod symmetry;
mod to_act;
mod zone;

pub use board::Board;
pub use color::Color;
pub use foul::Foul;
pub use game::Game;
pub use illegal::IllegalMove;
pub use moves::Move;
pub use named::{NamedOpening, UnknownOpening};
pub use notation::NotationError;
pub use opening::Opening;
pub use outcome::{Outcome, Reason};
pub use point::{NotAPoint, Point};
pub use position::Position;
pub use settings::{FoulPolicy, Rule, Rules, RulesError};
pub use size::{Size, UnsupportedSize};
pub use symmetry::{Symmetries, Symmetry};
pub use to_act::{RequiredAction, Seat, Step, ToAct};
pub use zone::Zone;
