//! A request to the player for a file, to read or to write.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tengen_library::Origin;

use super::{file_name, system};
use crate::gui::ui::{BoxedCommand, GuiCommand};

/// As a command, it asks for a file. It is also the state of our own file dialog.
pub struct FileRequest {
    /// Tells this dialog from the one before.
    pub id: u64,
    pub folder: Option<PathBuf>,
    /// The name that is proposed for a file to write. With `None`, a file is chosen to read.
    pub name: Option<String>,
    pub(super) then: Box<dyn FnOnce(PathBuf) -> BoxedCommand + Send + Sync>,
}

impl FileRequest {
    /// `then` makes the command that is sent once a file is chosen.
    pub fn to_read<C: GuiCommand>(
        then: impl FnOnce(PathBuf) -> C + Send + Sync + 'static,
    ) -> FileRequest {
        FileRequest {
            id: fastrand::u64(..),
            folder: None,
            name: None,
            then: Box::new(|path| Box::new(then(path))),
        }
    }

    /// The dialog starts beside the record's file, with its name.
    pub fn to_write<C: GuiCommand>(
        origin: &Origin,
        extension: &str,
        then: impl FnOnce(PathBuf) -> C + Send + Sync + 'static,
    ) -> FileRequest {
        let mut request = FileRequest::to_read(then);
        let mut name = PathBuf::from("game");
        if let Origin::File { path, .. } = origin {
            request.folder = path.parent().map(Path::to_owned);
            name = file_name(path).into();
        }
        request.name = Some(file_name(&name.with_extension(extension)));
        request
    }
}

impl GuiCommand for FileRequest {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(system::choose, *self);
    }
}
