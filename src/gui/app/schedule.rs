//! The order of the window's systems in a frame.

use bevy::{input::InputSystems, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

/// In `PreUpdate`. Bevy then runs the `OnExit` and `OnEnter` systems of a change of screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GuiSystems {
    /// Clicks on the board and keys become commands, as the buttons did in the last frame.
    Input,
    /// The commands run, one after another.
    Commands,
    HostEvents,
    /// The `Screen` state follows the stack.
    Navigate,
    /// The layout follows the window and the screen. Input goes by the one that the player saw.
    Measure,
}

/// In `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UpdateSystems {
    /// Background tasks are started, and their reports taken.
    Tasks,
    /// The feature on show says what the board is to display.
    ChooseBoard,
    ShowBoard,
}

/// In egui's pass, which may run twice in a frame. So these send commands, and never act.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawSystems {
    /// Cards are gathered that stand on whichever screen is on show.
    Banners,
    Screens,
    Dialogs,
    /// The board's own marks, with three layers over them.
    BoardMarks,
    BoardNotes,
    BoardAdvice,
    BoardLabels,
    Finish,
}

pub fn plugin(app: &mut App) {
    let before_the_update = (
        GuiSystems::Input,
        GuiSystems::Commands,
        GuiSystems::HostEvents,
        GuiSystems::Navigate,
        GuiSystems::Measure,
    );
    app.configure_sets(PreUpdate, before_the_update.chain().after(InputSystems));
    let update = (UpdateSystems::Tasks, UpdateSystems::ChooseBoard, UpdateSystems::ShowBoard);
    app.configure_sets(Update, update.chain());
    let drawing = (
        DrawSystems::Banners,
        DrawSystems::Screens,
        DrawSystems::Dialogs,
        DrawSystems::BoardMarks,
        DrawSystems::BoardNotes,
        DrawSystems::BoardAdvice,
        DrawSystems::BoardLabels,
        DrawSystems::Finish,
    );
    app.configure_sets(EguiPrimaryContextPass, drawing.chain());
}
