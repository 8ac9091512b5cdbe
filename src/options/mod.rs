//! What the programs share at their start and their end. A page has no command line.

#[cfg(not(web))]
mod command_line;

#[cfg(not(web))]
pub use command_line::{CommonOptions, RuleOptions, print_line, read_password, read_small_file};

use tengen_text::{Phrase, phrase};

/// For the rare failures of the system itself, such as running out of threads or descriptors.
pub fn cannot_start(error: impl ToString) -> Phrase {
    phrase!("cannot-start", cause = error.to_string())
}
