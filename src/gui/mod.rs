//! The window. It is always a client: of its own host, or of one across the network.

mod act;
mod bidi;
mod board;
mod coach;
mod desk;
mod desktop;
mod egui_feed;
mod failure;
#[cfg(target_os = "macos")]
mod finder;
mod fonts;
mod frames;
mod handover;
mod hear;
mod hint;
mod hosts;
mod input;
mod job;
mod joining;
mod keeping;
mod keyboard;
mod launch;
mod layout;
mod learning;
mod neighbours;
mod notices;
mod options;
mod overlay;
mod quality;
mod screens;
mod sound;
mod speech;
mod study;
mod theme;
mod widgets;

pub use board::{Lens, Orbit};
pub use desk::Screen;
pub use launch::{main, unseen};
pub use layout::Layout;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The start of each frame, in order. It ends before the screen changes and the board is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Measure,
    /// Clicks and keys become intents, as the panel's buttons did in the last frame.
    Input,
    Act,
    Hear,
}

fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        PreUpdate,
        (Measure, Input, Act, Hear).chain().after(bevy::input::InputSystems),
    );
    app.add_plugins((
        crate::game::plugin,
        desk::plugin,
        layout::plugin,
        frames::plugin,
        egui_feed::plugin,
        input::plugin,
        keyboard::plugin,
        handover::plugin,
        study::plugin,
        coach::plugin,
    ));
    app.add_plugins((
        act::plugin,
        hear::plugin,
        hint::plugin,
        learning::plugin,
        neighbours::plugin,
        desktop::plugin,
        keeping::plugin,
        quality::plugin,
        notices::plugin,
        sound::plugin,
        overlay::plugin,
        board::plugin,
        speech::plugin,
        bidi::plugin,
    ));
    #[cfg(target_os = "macos")]
    app.add_plugins(finder::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (screens::draw, board::draw_marks, board::draw_advice).chain(),
    );
}
