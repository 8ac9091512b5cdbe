//! The engine: line patterns, alpha-beta search and wins by consecutive fours.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use tengen_engine::{Limits, think};
//! use tengen_rules::{Position, Rules};
//!
//! let position = Position::parse(Rules::default(), "h8 g8 i8 a2 j8 a4 k8 a6").unwrap();
//! let choice = think(&position, &Limits::default(), &AtomicBool::new(false));
//! assert_eq!(choice.point(), "l8".parse().ok());
//! ```

mod budget;
mod cell;
mod fours;
mod glance;
mod level;
mod moves;
mod rating;
mod search;
mod shape;
mod state;
mod table;
mod think;

pub use level::{Level, UnknownLevel};
pub use think::{Choice, Limits, think};
