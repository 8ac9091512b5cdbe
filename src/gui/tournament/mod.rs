//! Tournaments as a player sees them: entering, pairings, standings and the crosstable.
//!
//! The organiser's desk and the projector show the same tournament, which this feature follows.

mod crosstable;
mod following;
pub mod list;
mod notices;
mod overview;
mod page;
mod tables;

pub use following::{Crosstable, ShownTournament};
#[cfg(test)]
pub use following::{follow_shown, update_crosstable};

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Attendance, BoardId};

use crate::{
    gui::{
        session::SessionView,
        ui::{ConfirmDialog, Gui, GuiCommand, Navigation, Screen},
    },
    protocol::{ClientMessage, GameId, TournamentId},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TournamentCommand {
    Open(TournamentId),
    OpenDesk(TournamentId),
    OpenProjector(TournamentId),
    /// Opens the form for a new one.
    New,
    /// Goes to a game's table, even if that waits beneath the screen on show.
    Sit(GameId),
    AskToWithdraw(TournamentId),
}

impl GuiCommand for TournamentCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((following::plugin, notices::plugin, page::plugin));
}

/// The round and the board, in a few words.
pub fn board_name(board: BoardId) -> Phrase {
    phrase!("tourney-round-and-board", round = board.round, board = board.number)
}

fn handle(
    In(command): In<TournamentCommand>,
    mut gui: Gui,
    session: SessionView,
    mut shown: ResMut<ShownTournament>,
) {
    // The connection may have ended since the click, and these screens show nothing without it.
    if !session.is_online() {
        return;
    }
    let game = session.game();
    match command {
        TournamentCommand::Open(id) => {
            shown.0 = Some(id);
            let is_playing = game.is_some_and(|game| game.is_playing());
            gui.navigate(|stack| open_page(stack, is_playing));
        }
        TournamentCommand::OpenDesk(id) => {
            shown.0 = Some(id);
            gui.open(Screen::Desk);
        }
        TournamentCommand::OpenProjector(id) => {
            shown.0 = Some(id);
            gui.open(Screen::Projector);
        }
        TournamentCommand::New => gui.open(Screen::NewTournament),
        TournamentCommand::Sit(id) if game.is_some_and(|game| game.current.id == id) => {
            gui.open(Screen::Game)
        }
        TournamentCommand::Sit(id) => session.hosts.send(ClientMessage::Sit(id)),
        TournamentCommand::AskToWithdraw(id) => {
            let withdraw = ClientMessage::Attend(id, Attendance::Withdrawn);
            let dialog = ConfirmDialog::new(phrase!("tourney-ask-withdraw"))
                .line(phrase!("tourney-ask-withdraw-explained"));
            gui.ask(dialog.confirm(phrase!("tourney-withdraw"), withdraw));
        }
    }
}

/// The player's own game goes on beneath the page. Any other is left.
fn open_page(stack: &mut Navigation, is_playing: bool) {
    if !is_playing {
        stack.forget(Screen::Game);
    }
    if stack.contains(Screen::Tournament) && !is_playing {
        stack.back_to(Screen::Tournament);
    } else {
        stack.open(Screen::Tournament);
    }
}
