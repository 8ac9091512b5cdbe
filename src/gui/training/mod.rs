//! Getting better: lessons, puzzles and the player's progress.

mod commands;
mod exercise;
mod exercise_screen;
mod learn_screen;
mod progress;
mod progress_tab;
mod progress_tables;
mod solution;
mod tiles;

#[cfg(test)]
pub use commands::CurrentExercise;
pub use commands::TrainingCommand;
#[cfg(test)]
pub use exercise::ExerciseStage;
pub use exercise::PuzzleSource;
pub use progress::{ProgressStore, RatingChange, Stake, unix_time};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        progress::plugin,
        learn_screen::plugin,
        exercise_screen::plugin,
    ));
}
