//! The window. It is always a client: of its own host, or of one across the network.
//!
//! `app`, `ui`, `session` and `board` are what every feature stands on. Each other folder is a
//! feature: one plugin, with its own state, commands, screens, board overlay and keys.

mod analysis;
mod app;
mod board;
mod engines;
mod friend;
mod launch;
mod menu;
mod online;
mod organiser;
mod play;
mod projector;
mod records;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod tournament;
mod training;
mod ui;

pub use board::{BoardProjection, Orbit};
#[cfg(not(web))]
pub use launch::headless_app;
pub use launch::main;
#[cfg(not(web))]
pub use records::FileRequest;
pub use ui::{Arrangement, Layout, Navigation, Screen};

use bevy::prelude::*;

/// Keys are offered to the plugins in this order. `app/schedule.rs` has the order of a frame.
fn plugin(app: &mut App) {
    app.add_plugins((crate::game::plugin, app::plugin, ui::plugin, session::plugin, board::plugin));
    app.add_plugins((
        menu::plugin,
        settings::plugin,
        engines::plugin,
        play::plugin,
        online::plugin,
        tournament::plugin,
        organiser::plugin,
        projector::plugin,
        friend::plugin,
        records::plugin,
        analysis::plugin,
        training::plugin,
    ));
}
