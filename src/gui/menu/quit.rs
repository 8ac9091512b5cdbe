//! Closing the window, which asks first if others would notice.

use bevy::{prelude::*, window::WindowCloseRequested};
use tengen_text::phrase;

use crate::gui::{
    app::GuiSystems,
    session::SessionView,
    ui::{ConfirmDialog, Gui, GuiCommand, PendingCommands},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuitCommand {
    Ask,
    Quit,
}

impl GuiCommand for QuitCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_close_button.in_set(GuiSystems::Input));
}

fn read_close_button(
    mut requests: MessageReader<WindowCloseRequested>,
    mut pending: ResMut<PendingCommands>,
) {
    for _ in requests.read() {
        pending.send(QuitCommand::Ask);
    }
}

fn handle(
    In(command): In<QuitCommand>,
    mut gui: Gui,
    session: SessionView,
    mut exit: MessageWriter<AppExit>,
) {
    match session.cost_of_leaving().filter(|_| command == QuitCommand::Ask) {
        Some(cost) => {
            let dialog = ConfirmDialog::new(phrase!("ask-quit")).line(cost);
            gui.ask(dialog.confirm(phrase!("quit"), QuitCommand::Quit));
        }
        None => {
            exit.write(AppExit::Success);
        }
    }
}
