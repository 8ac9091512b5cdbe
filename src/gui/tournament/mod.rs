//! Tournaments as a player sees them: entering, pairings, standings and the crosstable.
//!
//! The organiser's desk and the projector show the same tournament, which this feature follows.

use bevy::prelude::*;
use tengen_tournament::CrosstableRow;

use crate::{
    gui::ui::{Gui, GuiCommand, Screen},
    protocol::TournamentId,
};

/// The tournament that its screen, the desk and the projector show. Its log is followed while one
/// of them is in the stack.
#[derive(Resource, Default)]
pub struct ShownTournament(pub Option<TournamentId>);

/// That of the followed tournament, the best first. It is made again when the log grows.
#[derive(Resource, Default)]
pub struct Crosstable(pub Vec<CrosstableRow>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TournamentCommand {
    Open(TournamentId),
    OpenDesk(TournamentId),
    OpenProjector(TournamentId),
    /// Opens the form for a new one.
    New,
}

impl GuiCommand for TournamentCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownTournament>().init_resource::<Crosstable>();
}

fn handle(In(command): In<TournamentCommand>, mut gui: Gui, mut shown: ResMut<ShownTournament>) {
    let (id, screen) = match command {
        TournamentCommand::Open(id) => (id, Screen::Tournament),
        TournamentCommand::OpenDesk(id) => (id, Screen::Desk),
        TournamentCommand::OpenProjector(id) => (id, Screen::Projector),
        TournamentCommand::New => return gui.open(Screen::NewTournament),
    };
    shown.0 = Some(id);
    gui.open(screen);
}
