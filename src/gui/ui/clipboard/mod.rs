//! The clipboard, for the handler of a command. A screen copies with egui's `copy_text`.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::{Clipboard, plugin};
#[cfg(web)]
pub use web::{Clipboard, plugin};
