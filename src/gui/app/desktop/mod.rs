//! The game as a program on a desktop: its command line, its window, second starts and crashes.

mod argument;
mod crash;
#[cfg(target_os = "macos")]
mod finder;
mod handover;
mod options;
mod timer;
mod window;

pub use crash::{CrashWatch, show_box};
pub use handover::{Inbox, Start, open_or_hand_over};
pub use options::{MIN_WINDOW_SIZE, Options};
pub use timer::WakeTimer;
pub use window::{ComeForward, DEFAULT_WINDOW_SIZE, fit_small_screen};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, handover::plugin));
    #[cfg(target_os = "macos")]
    app.add_plugins(finder::plugin);
}
