//! Getting better: lessons, puzzles and the player's progress.

mod commands;
mod exercise;
mod exercise_screen;
mod learn_screen;
mod progress;
mod progress_tab;

pub use commands::TrainingCommand;
pub use exercise::PuzzleSource;
pub use progress::{ProgressStore, Stake, unix_time};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        progress::plugin,
        learn_screen::plugin,
        exercise_screen::plugin,
    ));
}
