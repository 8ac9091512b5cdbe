//! The engine's work, as requests and reports that can cross to a Web Worker.
//!
//! A new kind of work is a type that implements [`Work`], with a [`WorkKind`] and an arm in
//! [`answer`]. All that it and its report hold must suit bincode, which cannot carry serde's
//! `flatten`, `untagged` or `skip_serializing_if`.

mod analysis;
mod codec;
mod engines;
mod exercise;
mod hint;
mod review;
mod turn;

pub use analysis::AnalysisRequest;
pub use codec::{Undecodable, WorkKind, answer, decode_report, encode_request, prepare_for};
pub use engines::Engines;
pub use exercise::{ReplyRequest, SolutionRequest};
pub use hint::{BlunderRequest, Danger, FoundHint, HintRequest};
pub use review::{RetryRequest, ReviewReport, ReviewRequest};
pub use turn::{PostMortemRequest, TurnPlan, TurnRequest, can_claim_foul};

use std::sync::atomic::AtomicBool;

use serde::{Serialize, de::DeserializeOwned};
use tengen_rules::Rules;

/// A request for one kind of the engine's work.
pub trait Work: Serialize + DeserializeOwned + Send + 'static {
    /// Each report takes the place of the one before.
    type Report: Serialize + DeserializeOwned + Send + 'static;

    const KIND: WorkKind;

    /// Those of its position, which decide the tables that an engine needs.
    fn rules(&self) -> Rules;

    /// Does the work on this thread. Raising `stop` ends it early.
    fn run(self, engines: &Engines, stop: &AtomicBool, report: &mut dyn FnMut(Self::Report));
}
