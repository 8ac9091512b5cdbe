//! The window's links to hosts, the state of its connection, and the game that the player sits at.

mod connection;
mod failure;
mod host_events;
mod hosts;
mod own_link;
mod unfinished;
mod view;

pub use connection::{Connection, Network, SessionControl, WentOffline};
pub use host_events::{FromHost, FromLink};
pub use hosts::Hosts;
pub use own_link::{LinkCommand, LinkReceived, PasteLink};
pub use unfinished::Returning;
pub use view::{Client, GameMoment, GameView, SessionView};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Client>().add_plugins((
        connection::plugin,
        host_events::plugin,
        own_link::plugin,
        unfinished::plugin,
    ));
}
