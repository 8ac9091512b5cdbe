//! The program round the game: its options, crashes, the desktop, redrawing and the order of a frame.

mod argument;
mod crash;
mod desktop;
#[cfg(target_os = "macos")]
mod finder;
mod handover;
mod options;
mod quality;
mod redraw;
mod schedule;

pub use argument::is_meant_for_link;
pub use crash::{CrashWatch, show_box};
pub use desktop::{Attention, ComeForward};
pub use handover::{Inbox, OpenedProfile, Start, open_or_hand_over};
pub use options::{MIN_WINDOW_SIZE, Options, StartRequest};
pub use quality::AutoQuality;
pub use redraw::{Redraw, request_redraw};
pub use schedule::{DrawSystems, GuiSystems, UpdateSystems};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        redraw::plugin,
        desktop::plugin,
        handover::plugin,
        quality::plugin,
    ));
    app.add_message::<StartRequest>();
    #[cfg(target_os = "macos")]
    app.add_plugins(finder::plugin);
}
