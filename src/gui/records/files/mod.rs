//! The ways in and out for a record: files, the library, the clipboard and the table.

mod choose;
#[cfg(not(web))]
mod dialog;
mod export;
#[cfg(not(web))]
mod native;
mod open;
mod save;
#[cfg(web)]
mod web;

pub use choose::FileRequest;
pub use export::ExportDiagram;
#[cfg(test)]
pub use native::FilePicked;
#[cfg(test)]
pub use open::unsaved_edits_dialog;
pub use open::{Reading, RecordSource};
pub use save::saved_notice;
pub use system::can_reread;

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_records::{Format, read_text};
use tengen_text::{Phrase, phrase};

#[cfg(not(web))]
use self::native as system;
use self::save::{SavePlan, SaveTarget};
#[cfg(web)]
use self::web as system;
use super::{commands::Records, library::LibraryState};
use crate::{
    gui::{
        session::{LinkReceived, SessionView},
        ui::{
            BoxedCommand, Clipboard, Focus, Gui, GuiCommand, KeyPress, KeysAppExt, Navigation,
            NoticeKind, Screen,
        },
    },
    net::{InviteLink, LinkError},
    profile::Profile,
};

#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    /// Asks first if there are unsaved edits.
    Open(RecordSource),
    DiscardAndOpen(RecordSource),
    SaveAndOpen(RecordSource),
    ChooseFile,
    Paste,
    Copy,
    Save,
    SaveAs(Format),
    /// Asks first if the target cannot hold everything.
    SaveTo(SavePlan),
    SaveAnyway(SavePlan),
    AddToLibrary,
}

impl GuiCommand for FileCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

/// What opening and saving touch.
#[derive(SystemParam)]
pub struct Files<'w, 's> {
    gui: Gui<'w, 's>,
    records: ResMut<'w, Records>,
    reading: ResMut<'w, Reading>,
    library: ResMut<'w, LibraryState>,
    session: SessionView<'w, 's>,
    profile: Res<'w, Profile>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>().add_plugins(system::plugin).add_keys(None, keys);
    app.add_systems(Startup, open::recover_edits);
}

fn keys(In(press): In<KeyPress>, navigation: Res<Navigation>) -> Option<BoxedCommand> {
    let has_record = navigation.screen() == Screen::Record;
    press.once(match press.command_sign()? {
        'o' => FileCommand::ChooseFile,
        's' if has_record => FileCommand::Save,
        _ if press.focus == Focus::Text => return None,
        'v' => FileCommand::Paste,
        'c' if has_record => FileCommand::Copy,
        _ => return None,
    })
}

fn open_file(path: PathBuf) -> FileCommand {
    FileCommand::Open(RecordSource::File(path))
}

fn handle(In(command): In<FileCommand>, mut files: Files, mut clipboard: Clipboard) {
    files.gui.notices.clear(NoticeKind::Failure);
    if let Err(why) = files.run(command, &mut clipboard) {
        files.gui.fail(why);
    }
}

impl Files<'_, '_> {
    fn run(&mut self, command: FileCommand, clipboard: &mut Clipboard) -> Result<(), Phrase> {
        match command {
            FileCommand::Open(source) => self.open(source)?,
            FileCommand::DiscardAndOpen(source) => self.read(source),
            FileCommand::SaveAndOpen(source) => self.save_before(source)?,
            FileCommand::ChooseFile => self.gui.send(FileRequest::to_read(open_file)),
            FileCommand::Paste => {
                let Some(text) = clipboard.paste(FileCommand::Paste) else { return Ok(()) };
                if text.trim().is_empty() {
                    return Err(phrase!("paste-empty"));
                }
                if is_link(&text) {
                    self.gui.commands.trigger(LinkReceived(text));
                } else {
                    self.open(RecordSource::Text(text))?;
                }
            }
            FileCommand::Copy => {
                if let Some(open) = &self.records.open {
                    clipboard.copy(&open.record().turned_position_text(open.node, open.symmetry));
                    self.gui.inform(phrase!("position-copied"));
                }
            }
            FileCommand::Save => self.save(None)?,
            FileCommand::SaveAs(format) => self.save_as(format, None)?,
            FileCommand::SaveTo(plan) => self.write_or_ask(plan)?,
            FileCommand::SaveAnyway(plan) => self.write(plan)?,
            FileCommand::AddToLibrary => self.save_to(SaveTarget::Library, None)?,
        }
        Ok(())
    }
}

/// Whether pasted text is an invitation, and not a record.
fn is_link(text: &str) -> bool {
    match text.parse::<InviteLink>() {
        // A comment in a record may quote one.
        Ok(_) => !text.trim_start().starts_with("(;"),
        Err(LinkError::NotALink) => false,
        // Some sites put a game's moves in a URL that looks like a damaged link.
        Err(_) => read_text(text).is_err(),
    }
}

/// What the player calls a file.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
