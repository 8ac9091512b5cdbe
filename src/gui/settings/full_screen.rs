//! Full screen, which F11 turns on and off.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::gui::ui::{BoxedCommand, GuiCommand, KeyPress, KeysAppExt};

#[derive(Debug, PartialEq)]
pub struct ToggleFullScreen;

impl GuiCommand for ToggleFullScreen {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached(toggle);
    }
}

pub fn plugin(app: &mut App) {
    app.add_window_keys(keys);
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    if press.key == Key::F11 { press.once(ToggleFullScreen) } else { None }
}

fn toggle(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        WindowMode::BorderlessFullscreen(_) | WindowMode::Fullscreen(..) => WindowMode::Windowed,
    };
}
