//! How text gets into a field. On the desktop egui sees to it; a browser needs an element of its own.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::{note_field, plugin};
#[cfg(web)]
pub use web::{note_field, plugin};

/// Chooses the on-screen keyboard, and what Enter does.
#[derive(Clone, Copy, serde::Serialize)]
pub enum FieldKind {
    Line,
    Password,
    /// A line of prose, which Enter sends and empties.
    Chat,
    Lines,
}
