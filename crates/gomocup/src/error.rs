//! Why an engine could not be used, in a sentence for players and in a few words for logs.

use std::{fmt, time::Duration};

use tengen_rules::IllegalMove;
use tengen_text::{Phrase, phrase};

/// The most of an engine's line that is quoted.
const MAX_QUOTED: usize = 80;

/// An engine's failure. Its process has been ended.
#[derive(Clone, Debug, PartialEq)]
pub struct EngineError {
    /// The engine's name.
    pub name: String,
    /// What went wrong.
    pub fault: Fault,
}

/// What went wrong with an engine.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The player's settings have no engine of this name.
    NotAdded,
    /// There is no file at this path.
    NotFound(String),
    /// The system would not run it.
    CannotStart {
        /// What was to be run.
        program: String,
        /// The system's reason.
        cause: String,
    },
    /// It has crashed or quit.
    Exited,
    /// It gave no answer in this time.
    Silent(Duration),
    /// It printed endless lines, or one endless line.
    Flooded,
    /// With these words, it turned down the board's size or the rule.
    RefusesRules(String),
    /// It printed this where a move was due.
    Unexpected(String),
    /// Its move breaks the rules.
    Illegal(IllegalMove),
    /// It is our own engine, and no Web Worker could run it.
    Unavailable,
}

/// The start of an engine's line.
pub(crate) fn quote(line: &str) -> String {
    line.chars().take(MAX_QUOTED).collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::NotAdded => f.write_str("it is not in the settings"),
            Fault::NotFound(path) => write!(f, "there is no program at {path}"),
            Fault::CannotStart { program, cause } => write!(f, "cannot start {program}: {cause}"),
            Fault::Exited => f.write_str("it has exited"),
            Fault::Silent(time) => write!(f, "it gave no answer in {} ms", time.as_millis()),
            Fault::Flooded => f.write_str("it printed without end"),
            Fault::RefusesRules(answer) => write!(f, "it answered START with {answer:?}"),
            Fault::Unexpected(answer) => write!(f, "it answered {answer:?} instead of a move"),
            Fault::Illegal(why) => write!(f, "its move is illegal: {why:?}"),
            Fault::Unavailable => f.write_str("no worker could run it"),
        }
    }
}

impl std::error::Error for Fault {}

impl From<EngineError> for Phrase {
    fn from(EngineError { name, fault }: EngineError) -> Phrase {
        match fault {
            Fault::NotAdded => phrase!("program-not-added", name = name),
            Fault::NotFound(path) => phrase!("program-not-found", path = path),
            Fault::CannotStart { cause, .. } => {
                phrase!("program-cannot-start", name = name, cause = cause)
            }
            Fault::Exited => phrase!("program-exited", name = name),
            Fault::Silent(time) => phrase!("program-silent", name = name, seconds = time.as_secs()),
            Fault::Flooded => phrase!("program-flooded", name = name),
            Fault::RefusesRules(text) => phrase!("program-refuses-rules", name = name, text = text),
            Fault::Unexpected(text) => phrase!("program-unexpected", name = name, text = text),
            Fault::Illegal(why) => phrase!("program-illegal", name = name, why = phrase!(why)),
            Fault::Unavailable => phrase!("worker-no-move"),
        }
    }
}
