//! The Gomocup protocol, by which a manager runs five-in-a-row engines over their standard streams.
//!
//! A [`Program`] names an engine. An [`ExternalEngine`] runs it as an opponent or an analyser, and
//! a [`MatchEngine`] runs it under the strict terms of a match. [`Pair`] and the rule codes also
//! serve the engine's end of the protocol, `pbrain-tengen`.
//!
//! Nothing that an engine prints is trusted: waits have deadlines, output is bounded, and moves are
//! checked against the rules. Every call blocks, so none belongs on a window's main thread.

#![warn(missing_docs)]

mod conversation;
mod engine;
mod error;
mod match_engine;
mod output;
mod process;
mod program;
mod protocol;
mod report;
mod request;

pub use engine::ExternalEngine;
pub use error::{EngineError, Fault};
pub use match_engine::{MatchEngine, MatchLimits};
pub use process::kill_all_engines;
pub use program::Program;
pub use protocol::{NO_LIMIT, Pair, numbers, rule_code, rule_of_code};
pub use report::{Report, ReportedLine};
