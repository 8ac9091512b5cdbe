//! What every screen is made of: navigation, commands, dialogs, notices, layouts, widgets and the theme.
//!
//! A screen is a variant of [`Screen`], and a system that [`ScreenAppExt::add_screen`] registers. The
//! system draws through a [`Canvas`], with the parts in [`sidebar`] and [`widgets`], and changes only
//! drafts and settings. For all else it sends a [`GuiCommand`], whose handler has a [`Gui`].
//! `docs/development/adding-a-screen.md` has a whole example.

pub mod action_bar;
mod areas;
mod banners;
mod bidi;
mod board_zoom;
mod clipboard;
pub mod clock;
mod command;
mod context;
mod dialog;
mod egui_camera;
mod egui_input;
pub mod fonts;
mod gui;
mod keyboard;
mod layout;
pub mod lists;
mod locale;
#[cfg(web)]
mod mirror;
pub mod move_list;
mod navigation;
mod notices;
pub mod page;
mod screen;
mod screen_reader;
pub mod sidebar;
mod sound;
pub mod terms;
mod text_input;
pub mod theme;
#[cfg(web)]
mod waking;
#[cfg(any(web, test))]
mod widget_list;
pub mod widgets;

pub use areas::{Arrangement, Shape};
pub use banners::{BannerSlot, Banners};
pub use board_zoom::{BoardZoom, ShowWholeBoard};
pub use clipboard::Clipboard;
pub use command::{BoxedCommand, GuiCommand, PendingCommands};
pub use context::{Canvas, Field, FocusRequest, UiContext};
#[cfg(test)]
pub use dialog::ChooseAnswer;
pub use dialog::{ConfirmDialog, show_beside_cancel, show_dialog};
pub use gui::Gui;
#[cfg(test)]
pub use keyboard::command_for_key;
pub use keyboard::{Focus, KeyPress, KeysAppExt, is_commanding};
pub use layout::Layout;
pub use locale::Locale;
pub use navigation::{Navigate, Navigated, Navigation};
pub use notices::{NoticeKind, Notices};
pub use screen::{Screen, ScreenAppExt, SettingsPanel};
pub use screen_reader::has_screen_reader;
pub use sound::Sound;
#[cfg(web)]
use waking::waking;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        command::plugin,
        navigation::plugin,
        context::plugin,
        dialog::plugin,
        banners::plugin,
        keyboard::plugin,
        layout::plugin,
        notices::plugin,
        sound::plugin,
        egui_camera::plugin,
        egui_input::plugin,
        screen_reader::plugin,
        bidi::plugin,
    ));
    app.add_plugins((board_zoom::plugin, clipboard::plugin, text_input::plugin));
    #[cfg(web)]
    app.add_plugins(mirror::plugin);
}
