//! The desktop's clipboard, which can be read at any time.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use crate::gui::ui::GuiCommand;

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
}

impl Clipboard<'_> {
    pub fn copy(&mut self, text: &str) {
        self.system.set_text(text);
    }

    /// The clipboard's text, which may be empty. Only a browser gives `None`: it then asks the
    /// player, and sends `again` once it has the text.
    pub fn paste(&mut self, _again: impl GuiCommand) -> Option<String> {
        Some(self.system.get_text().unwrap_or_default())
    }
}

pub fn plugin(_: &mut App) {}
