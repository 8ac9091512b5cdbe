//! What the engine says about the open record: its best lines, proofs, and the review of a game.

mod analyser;
mod commands;
mod engine_lines;
mod engine_menu;
mod engine_pane;
mod evaluation_bar;
pub mod kept;
mod line_list;
mod merge;
mod overlay;
mod review;
mod workers;

pub use commands::AnalysisCommand;
#[cfg(test)]
pub use engine_lines::{Analysis, Restriction, follow};
pub use review::ReviewCommand;
#[cfg(test)]
pub use review::{CurrentReview, Retry, follow_retry, follow_review};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, engine_lines::plugin, overlay::plugin));
    app.add_plugins((engine_pane::plugin, engine_menu::plugin, evaluation_bar::plugin));
    app.add_plugins((kept::plugin, review::plugin, workers::plugin));
}
