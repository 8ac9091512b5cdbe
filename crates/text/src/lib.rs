//! Every word that Tengen shows, from the Fluent files under `assets/locales`.
//!
//! ```
//! use tengen_rules::Color;
//! use tengen_text::{Language, phrase};
//!
//! let turn = phrase!("turn-color", color = phrase!(Color::Black));
//! assert_eq!(Language::English.say(turn), "Black to move");
//! ```

mod language;
mod openings;
mod phrase;
mod rules;

pub use language::{Language, UnknownLanguage};
pub use openings::{describe_action, explain_opening};
pub use phrase::{Argument, Phrase};
