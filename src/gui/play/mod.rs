//! Playing: a new game, the saved ones, and the table with its hints, offers and openings.

mod ai_memory;
mod aid;
mod blunder_check;
mod commands;
mod hint;
mod host_events;
mod new_game;
pub mod saves;
mod table;

#[cfg(test)]
pub use aid::Aid;
pub use commands::PlayCommand;
#[cfg(test)]
pub use commands::TableState;
#[cfg(test)]
pub use hint::{FoundHint, HintState};
pub use saves::SavedGames;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        host_events::plugin,
        new_game::plugin,
        saves::plugin,
        table::plugin,
        hint::plugin,
        blunder_check::plugin,
        ai_memory::plugin,
    ));
}
