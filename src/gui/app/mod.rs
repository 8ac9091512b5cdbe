//! The program round the game: redrawing, the order of a frame, and the desktop or the browser.

#[cfg(web)]
mod browser;
#[cfg(not(web))]
mod desktop;
mod quality;
mod redraw;
mod schedule;
mod start;

#[cfg(not(web))]
pub use desktop::{
    ComeForward, CrashWatch, DEFAULT_WINDOW_SIZE, Inbox, MIN_WINDOW_SIZE, Options, Start,
    fit_small_screen, open_or_hand_over, show_box,
};
pub use quality::AutoQuality;
pub use redraw::{Redraw, request_redraw};
pub use schedule::{DrawSystems, GuiSystems, UpdateSystems};
pub use start::{OpenedProfile, StartRequest, is_meant_for_link};

use bevy::prelude::*;

#[cfg(web)]
use self::browser as surroundings;
#[cfg(not(web))]
use self::desktop as surroundings;

/// Calls for the player's eye, if the game is not in front.
#[derive(Message)]
pub struct Attention;

pub fn plugin(app: &mut App) {
    app.add_message::<StartRequest>().add_message::<Attention>();
    app.add_plugins((schedule::plugin, redraw::plugin, surroundings::plugin, quality::plugin));
}
