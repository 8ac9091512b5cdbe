//! The projector's button for full screen. What it has turned on ends with the projector.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
    winit::WINIT_WINDOWS,
};
use bevy_egui::egui::Ui;

use crate::gui::ui::{GuiCommand, Screen};

pub struct ToggleFullScreen;

impl GuiCommand for ToggleFullScreen {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached(toggle);
    }
}

/// Whether the button has made the window fill the screen.
#[derive(Resource, Default)]
struct FilledByButton(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<FilledByButton>().add_systems(OnExit(Screen::Projector), restore);
    app.add_systems(Update, notice_its_end.run_if(in_state(Screen::Projector)));
}

/// An iPhone's browser has no full screen, and throws if it is asked for one.
pub fn is_offered(ui: &Ui) -> bool {
    !(cfg!(web) && ui.input(|input| input.has_touch_screen()))
}

fn toggle(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut filled: ResMut<FilledByButton>,
) {
    filled.0 = window.mode == WindowMode::Windowed;
    window.mode = if filled.0 {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

fn restore(
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    mut filled: ResMut<FilledByButton>,
) {
    if std::mem::take(&mut filled.0)
        && let Ok(mut window) = windows.single_mut()
    {
        window.mode = WindowMode::Windowed;
    }
}

/// Esc ends a browser's full screen and Bevy is not told, so the button would need two presses.
fn notice_its_end(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut was_full: Local<bool>,
    _on_the_main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let is_full = WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(entity).is_some_and(|native| native.fullscreen().is_some())
    });
    if std::mem::replace(&mut *was_full, is_full) && !is_full {
        window.mode = WindowMode::Windowed;
    }
}
