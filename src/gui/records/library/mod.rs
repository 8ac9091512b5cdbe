//! The library in the window: keeping finished games, and the page that lists them.

mod bulk;
mod filters;
mod handle;
mod import;
mod import_dialog;
mod job;
pub mod list;
mod listing;
mod missed;
mod page;
mod preview;
mod selection;
mod table;

#[cfg(test)]
pub use bulk::BulkCommand;
pub use handle::LibraryHandle;
pub use import::ImportCommand;
#[cfg(test)]
pub use import::ImportPlan;
pub use list::open_record_entry;

use std::sync::Arc;

use bevy::{prelude::*, window::WindowFocused};
use tengen_library::{Error, Library, LibraryId, Summary};
use tengen_records::Record;
use tengen_rules::{Color, Outcome, Reason};
use tengen_text::{Language, Phrase, phrase};

use self::{
    job::Job,
    listing::{Answer, Listing},
};
use super::{screen, to_record::to_record};
use crate::{
    client::ClientEvent,
    gui::{
        app::UpdateSystems,
        session::{FromHost, Network, SessionView},
        ui::{ConfirmDialog, Gui, GuiCommand, Screen},
    },
    profile::Profile,
    protocol::Fact,
};

#[derive(Resource, Default)]
pub struct LibraryState {
    pub handle: LibraryHandle,
    /// Grows whenever the library's games change.
    pub revision: u64,
    listing: Listing,
    job: Option<Arc<Job>>,
    /// Tells this run's offline games from those of another, whose numbers may be the same.
    run: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    /// Keeps the networked game that the player is leaving, whose end they will never hear.
    KeepAbandonedGame,
    AskToDelete(Box<Summary>),
    Delete(LibraryId),
}

impl GuiCommand for LibraryCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    let handle = LibraryHandle::new(app.world().resource::<Profile>().library());
    app.insert_resource(LibraryState { handle, run: fastrand::u64(..), ..default() });
    app.add_plugins((
        page::plugin,
        preview::plugin,
        bulk::plugin,
        job::plugin,
        import_dialog::plugin,
        missed::plugin,
    ))
    .add_observer(keep_finished_game);
    app.add_systems(Startup, open_library);
    app.add_systems(OnEnter(Screen::Library), look_again);
    app.add_systems(Update, fetch.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Library)));
}

fn open_library(mut gui: Gui, library: Res<LibraryState>) {
    let handle = library.handle.clone();
    gui.spawn_blocking(move || handle.open_or_replace(), finish_change);
}

fn handle(
    In(command): In<LibraryCommand>,
    mut gui: Gui,
    library: Res<LibraryState>,
    session: SessionView,
) {
    match command {
        LibraryCommand::KeepAbandonedGame => {
            let Some(game) = session.game().filter(|_| session.plays_online()) else { return };
            let is_theirs = |&color: &Color| !game.seats.contains(&game.turn.seat_of(color));
            if let Some(winner) = Color::BOTH.into_iter().find(is_theirs) {
                let mut record = to_record(game, &gui.settings, gui.language());
                record.info.result = Some(Outcome::win(winner, Reason::Left).into());
                library.keep(&mut gui, &session, record);
            }
        }
        LibraryCommand::AskToDelete(game) => {
            let dialog = delete_dialog(&game, gui.language());
            gui.ask(dialog);
        }
        LibraryCommand::Delete(game) => library.change(&mut gui, move |it| it.delete(game)),
    }
}

pub fn delete_dialog(game: &Summary, language: Language) -> ConfirmDialog {
    let players = screen::players(&game.black, &game.white);
    ConfirmDialog::new(phrase!("ask-delete"))
        .line(phrase!("pair", first = players, second = list::details(language, game)))
        .line(phrase!("ask-delete-explained"))
        .confirm(phrase!("delete"), LibraryCommand::Delete(game.id))
}

/// A game may also have ended while the connection was down. Keeping one twice does no harm.
fn keep_finished_game(
    event: On<FromHost>,
    mut gui: Gui,
    library: Res<LibraryState>,
    session: SessionView,
) {
    if matches!(
        **event,
        ClientEvent::Fact(Fact::Ended(_)) | ClientEvent::Seated { is_same_game: true, .. }
    ) && let Some(game) = session.game()
    {
        let record = to_record(game, &gui.settings, gui.language());
        if record.info.result.is_some() {
            library.keep(&mut gui, &session, record);
        }
    }
}

impl LibraryState {
    /// The key under which the current game is kept. `None` unless the player has a seat at it.
    pub fn key(&self, session: &SessionView) -> Option<String> {
        let game = session.game().filter(|game| !game.seats.is_empty())?;
        if let Some(identity) = game.log.identity() {
            return Some(identity.to_string());
        }
        // A game that ended before games had identities is known by its host and its number.
        let host = match &session.connection.network {
            Network::Hosting(opened, _) => opened.fingerprint.to_string(),
            Network::Joined => session.connection.destination.as_ref()?.fingerprint()?.to_string(),
            _ => self.run.to_string(),
        };
        Some(format!("{host}/{}", game.current.id.0))
    }

    fn keep(&self, gui: &mut Gui, session: &SessionView, record: Record) {
        if let Some(key) = self.key(session) {
            self.change(gui, move |library| library.keep(&record, Some(&key)));
        }
    }

    fn change<T>(
        &self,
        gui: &mut Gui,
        work: impl FnOnce(&mut Library) -> Result<T, Error> + Send + 'static,
    ) {
        let handle = self.handle.clone();
        gui.spawn_blocking(move || handle.with(work).err(), finish_change);
    }
}

fn finish_change(In(warning): In<Option<Phrase>>, mut gui: Gui, mut library: ResMut<LibraryState>) {
    library.revision += 1;
    if let Some(warning) = warning {
        gui.warn(warning);
    }
}

/// Another program, such as `tengen-cli`, may have changed the library meanwhile.
fn look_again(mut library: ResMut<LibraryState>) {
    library.revision += 1;
}

/// Asks the database for whatever the page lacks.
fn fetch(mut gui: Gui, mut library: ResMut<LibraryState>, mut focus: MessageReader<WindowFocused>) {
    if focus.read().last().is_some_and(|change| change.focused) {
        library.revision += 1;
    }
    let revision = library.revision;
    if let Some(request) = library.listing.next_request(revision) {
        let handle = library.handle.clone();
        gui.spawn_blocking(move || request.answer(&handle), finish_fetch);
    }
}

fn finish_fetch(In(answer): In<Answer>, mut library: ResMut<LibraryState>) {
    library.listing.accept(answer);
}

#[cfg(test)]
impl LibraryState {
    /// Fetches all that the page lacks, on this thread.
    pub fn fetch_now(&mut self) {
        while let Some(request) = self.listing.next_request(self.revision) {
            self.listing.accept(request.answer(&self.handle));
        }
    }
}
