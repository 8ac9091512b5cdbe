//! What the header knows of the board's zoom, and its way back to the whole board.

use bevy::prelude::*;

use super::command::GuiCommand;

/// The board keeps this up to date.
#[derive(Resource, Default)]
pub struct BoardZoom {
    /// Whether a part of the board may be out of view.
    pub is_zoomed: bool,
}

#[derive(Event)]
pub struct ShowWholeBoard;

impl GuiCommand for ShowWholeBoard {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.trigger(*self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardZoom>();
}
