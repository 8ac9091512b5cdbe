//! Keeps the AI's memory and the window in step.

use std::time::Duration;

use bevy::prelude::*;
use tengen_text::phrase;

use super::{
    desk::Desk,
    frames::Frames,
    notices::{Kind, Notices},
};
use crate::{
    ai::{Memory, MemoryEvent},
    profile::Settings,
};

const TIME_TO_FINISH: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow);
    app.add_systems(Last, finish.run_if(on_message::<AppExit>));
}

fn follow(
    (memory, settings): (Res<Memory>, Res<Settings>),
    (mut desk, mut notices, mut frames): (ResMut<Desk>, ResMut<Notices>, ResMut<Frames>),
) {
    memory.switch(settings.learning);
    desk.lessons = memory.lessons();
    for news in memory.take_events() {
        match news {
            MemoryEvent::Learned => notices.post(Kind::News, phrase!("learning-learned")),
            MemoryEvent::NotSaved(trouble) => notices.storage_trouble(trouble),
        }
        frames.settle();
    }
}

fn finish(memory: Res<Memory>) {
    memory.finish_learning(TIME_TO_FINISH);
}
