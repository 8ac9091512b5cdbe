//! The organiser's desk: creating a tournament, running it, and taking it home.

mod board_dialog;
mod boards;
mod commands;
mod controls;
mod desk;
mod dialogs;
mod drafts;
mod entrants;
mod export;
mod log;
mod new_tournament;
mod next_step;
mod view;

#[cfg(test)]
pub use commands::DeskCommand;
#[cfg(test)]
pub use export::Export;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        new_tournament::plugin,
        desk::plugin,
        dialogs::plugin,
        export::plugin,
    ));
}
