//! Records: the open one with its tree, editing and files, the explorer, and the library.

mod commands;
mod explorer;
mod files;
mod known_lines;
mod library;
mod open_record;
mod overlay;
mod play_on;
pub mod screen;
mod surveying;
mod to_record;
mod tree_results;

pub use commands::{RecordCommand, Records};
pub use files::{FileCommand, FileRequest, RecordSource, saved_notice};
#[cfg(test)]
pub use files::{FilePicked, unsaved_edits_dialog};
#[cfg(test)]
pub use library::{BulkCommand, ImportCommand, ImportPlan, delete_dialog};
pub use library::{LibraryCommand, LibraryState, open_record_entry};
pub use open_record::OpenRecord;
pub use screen::{Pane, PaneAppExt, PaneCanvas};
pub use tree_results::TreeResults;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        files::plugin,
        library::plugin,
        explorer::plugin,
        surveying::plugin,
        tree_results::plugin,
        screen::plugin,
        overlay::plugin,
    ));
}
