//! Playing with others: hosting, joining, the lobby, challenges, chat and ratings.

mod challenge;
mod chat;
mod host;
mod join;
mod lan_hosts;
mod lobby;
mod pending_join;
mod player;
pub mod share;

#[cfg(test)]
pub use challenge::ChallengeCommand;
pub use chat::ChatState;
pub use host::StartHosting;
pub use join::{JoinCommand, ServedBy};
#[cfg(test)]
pub use player::PlayerCommand;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        host::plugin,
        join::plugin,
        lan_hosts::plugin,
        lobby::plugin,
        challenge::plugin,
        chat::plugin,
        player::plugin,
    ));
}
