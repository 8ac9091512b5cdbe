//! Commands: what the player asks for. Buttons and keys only send them, and each has one handler.

use std::any::Any;

use bevy::prelude::*;

use crate::{
    gui::app::{GuiSystems, Redraw},
    runtime::BackgroundTask,
};

/// A request from the player. A type cannot be sent until it names the system that handles it.
pub trait GuiCommand: Any + Send + Sync {
    /// Queues its handler, as a rule by `commands.run_system_cached_with(handle, *self)`.
    fn queue(self: Box<Self>, commands: &mut Commands);
}

/// A command of any type, as a key binding returns it or a dialog holds it.
pub type BoxedCommand = Box<dyn GuiCommand>;

/// The commands that wait for the next frame, or for this one's `GuiSystems::Commands`.
#[derive(Resource, Default)]
pub struct PendingCommands(pub(in crate::gui) Vec<BoxedCommand>);

impl PendingCommands {
    /// For a system that reads input. A screen sends through its `UiContext`, and a handler through
    /// `Gui`.
    pub fn send(&mut self, command: impl GuiCommand) {
        self.0.push(Box::new(command));
    }
}

/// Hands a background task's result to the system that waits for it.
pub(super) type Callback = Box<dyn FnOnce(&mut Commands) + Send>;

#[derive(Resource, Default)]
pub(super) struct Callbacks(pub Vec<Option<BackgroundTask<Callback>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingCommands>().init_resource::<Callbacks>();
    app.add_systems(PreUpdate, (run_commands, run_callbacks).chain().in_set(GuiSystems::Commands));
}

/// Each handler, and whatever it sends in turn, is finished before the next begins.
fn run_commands(
    mut pending: ResMut<PendingCommands>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for command in pending.0.drain(..) {
        command.queue(&mut commands);
        redraw.request();
    }
}

fn run_callbacks(
    mut callbacks: ResMut<Callbacks>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for task in &mut callbacks.0 {
        if let Some(callback) = BackgroundTask::poll(task) {
            callback(&mut commands);
            redraw.request();
        }
    }
    callbacks.0.retain(Option::is_some);
}
