//! Records: the open one with its tree, editing and files, the explorer, and the library.

mod commands;
mod explorer;
mod files;
mod library;
mod open_record;
mod overlay;
mod play_on;
pub mod screen;
mod to_record;

pub use commands::{RecordCommand, Records};
pub use files::{FileCommand, RecordSource};
#[cfg(test)]
pub use files::{FilePicked, FileRequest, unsaved_edits_dialog};
#[cfg(test)]
pub use library::{ImportCommand, ImportPlan, LibraryState, delete_dialog};
pub use library::{LibraryCommand, open_record_entry};
pub use open_record::OpenRecord;
pub use screen::{Pane, PaneAppExt, PaneCanvas, Panes};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        files::plugin,
        library::plugin,
        explorer::plugin,
        screen::plugin,
        overlay::plugin,
    ));
}
