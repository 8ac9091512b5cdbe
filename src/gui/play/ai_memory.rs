//! Keeps the AI's memory and the window in step.

use std::time::Duration;

use bevy::prelude::*;
use tengen_text::phrase;

use crate::{
    ai::{Memory, MemoryEvent},
    gui::ui::Gui,
};

const TIME_TO_FINISH: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow);
    app.add_systems(Last, finish.run_if(on_message::<AppExit>));
}

fn follow(memory: Res<Memory>, mut gui: Gui) {
    memory.switch(gui.settings.learning);
    for event in memory.take_events() {
        match event {
            MemoryEvent::Learned => gui.inform(phrase!("learning-learned")),
            MemoryEvent::NotSaved(error) => gui.notices.storage_error(error),
        }
        gui.redraw.request();
    }
}

fn finish(memory: Res<Memory>) {
    memory.finish_learning(TIME_TO_FINISH);
}
