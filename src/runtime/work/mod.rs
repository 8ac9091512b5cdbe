//! Where the engine's work runs: on the async task pool, or in Web Workers.

#[cfg_attr(web, path = "web.rs")]
#[cfg_attr(not(web), path = "native.rs")]
mod target;

pub(super) use target::run_blocking;
pub use target::{Workers, prepare_workers, request_then, run_soon, take_work_failure};

use tengen_text::{Phrase, phrase};

/// Why a request went unanswered, even after further tries. It happens only in a browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkFailure {
    NotLoaded,
    Crashed,
}

impl From<WorkFailure> for Phrase {
    fn from(failure: WorkFailure) -> Phrase {
        match failure {
            WorkFailure::NotLoaded => phrase!("worker-not-loaded"),
            WorkFailure::Crashed => phrase!("worker-crashed"),
        }
    }
}
