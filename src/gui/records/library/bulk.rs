//! Exporting and deleting the games that are selected.

use std::path::PathBuf;

use bevy::{input::keyboard::Key, prelude::*};
use tengen_library::{Exported, Library, LibraryId, Origin};
use tengen_text::phrase;

use super::{
    LibraryState,
    job::{Job, JobKind},
};
use crate::{
    gui::{
        records::files::{FileRequest, saved_notice},
        ui::{
            BoxedCommand, ConfirmDialog, Focus, Gui, GuiCommand, KeyPress, KeysAppExt, NoticeKind,
            Screen,
        },
    },
    platform::CAN_IMPORT_COLLECTIONS,
};

#[derive(Clone, Debug, PartialEq)]
pub enum BulkCommand {
    /// Every game that matches the search.
    SelectAll,
    SelectNone,
    ExportSelected,
    ExportOne(LibraryId),
    ExportTo(Vec<LibraryId>, PathBuf),
    AskToDeleteSelected,
    /// The very games that the question counted.
    Delete(Vec<LibraryId>),
}

impl GuiCommand for BulkCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_keys(Some(Screen::Library), keys);
}

fn keys(In(press): In<KeyPress>, library: Res<LibraryState>) -> Option<BoxedCommand> {
    let has_selection = library.listing.selection.count() > 0;
    press.once(match (press.command_sign(), &press.key) {
        _ if press.focus == Focus::Text => return None,
        (Some('a'), _) => BulkCommand::SelectAll,
        (_, Key::Delete) if has_selection => BulkCommand::AskToDeleteSelected,
        (_, Key::Escape) if has_selection => BulkCommand::SelectNone,
        _ => return None,
    })
}

fn handle(In(command): In<BulkCommand>, mut gui: Gui, mut library: ResMut<LibraryState>) {
    gui.notices.clear(NoticeKind::Failure);
    let listing = &mut library.listing;
    match command {
        BulkCommand::SelectAll => listing.selection.select_all(&listing.ids),
        BulkCommand::SelectNone => listing.selection.clear(),
        BulkCommand::ExportSelected => {
            gui.send(file_request(listing.selection.in_order(&listing.ids)));
        }
        BulkCommand::ExportOne(game) => gui.send(file_request(vec![game])),
        BulkCommand::ExportTo(games, path) => export(&mut gui, &mut library, games, path),
        BulkCommand::AskToDeleteSelected => {
            let games = listing.selection.in_order(&listing.ids);
            let dialog = ConfirmDialog::new(phrase!("ask-delete-games", count = games.len()))
                .line(phrase!("ask-delete-games-explained"))
                .confirm(phrase!("delete"), BulkCommand::Delete(games));
            gui.ask(dialog);
        }
        BulkCommand::Delete(games) => {
            let delete = move |library: &mut Library, job: &Job| {
                library.delete_many(&games, |done| job.report(done, done, games.len()), &job.stop)
            };
            library.start_job(&mut gui, JobKind::Delete, delete, report_deleted);
        }
    }
}

fn report_deleted(gui: &mut Gui, count: usize) {
    gui.inform(phrase!("library-deleted", count = count));
}

fn file_request(games: Vec<LibraryId>) -> FileRequest {
    let are_many = games.len() > 1;
    let then = move |path: PathBuf| BulkCommand::ExportTo(games, path);
    let mut request = FileRequest::to_write(&Origin::New, "sgf", then);
    if are_many {
        request.name = Some("games.sgf".to_owned());
    }
    request
}

fn export(gui: &mut Gui, library: &mut LibraryState, games: Vec<LibraryId>, mut path: PathBuf) {
    if path.extension().is_none() {
        path.set_extension("sgf");
    }
    let export = move |library: &mut Library, job: &Job| {
        let progress = |done: usize| job.report(done, done, games.len());
        let exported = library.export(&games, &path, progress, &job.stop)?;
        Ok((exported, path))
    };
    library.start_job(gui, JobKind::Export, export, report_exported);
}

fn report_exported(gui: &mut Gui, (exported, path): (Exported, PathBuf)) {
    if exported.stopped {
        return gui.inform(phrase!("library-export-stopped"));
    }
    gui.inform(phrase!("library-exported", count = exported.games));
    gui.inform(saved_notice(&path, exported.backup));
    if exported.damaged > 0 {
        gui.warn(if CAN_IMPORT_COLLECTIONS {
            phrase!("library-export-damaged", count = exported.damaged)
        } else {
            phrase!("library-export-damaged-page", count = exported.damaged)
        });
    }
}
