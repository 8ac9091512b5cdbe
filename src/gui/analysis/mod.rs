//! What the engine says about the open record: its best lines, proofs, and the review of a game.

mod engine_lines;
mod engine_lines_tab;
mod overlay;
mod review;
mod review_tab;

use bevy::prelude::*;
use tengen_coach::AnalysisMode;
use tengen_text::phrase;

use self::{engine_lines::Analysis, review::CurrentReview};
use crate::gui::{
    records::{FileCommand, Pane, RecordCommand, RecordSource, Records},
    ui::{Gui, GuiCommand, Screen},
};

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisCommand {
    /// Analyses the open record if it has unsaved edits, and otherwise an empty board.
    OpenBoard,
    SetMode(AnalysisMode),
    /// Stops the analysis, or starts it again.
    Pause(bool),
    /// Reviews the game that the player sits at.
    ReviewGame,
    /// Reviews the line on show, afresh.
    Review,
    CancelReview,
    /// Plays the AI from before this move of the review.
    Retry(usize),
    Annotate,
}

impl GuiCommand for AnalysisCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((engine_lines::plugin, review::plugin, overlay::plugin));
    app.add_plugins((engine_lines_tab::plugin, review_tab::plugin));
}

fn handle(
    In(command): In<AnalysisCommand>,
    mut gui: Gui,
    mut records: ResMut<Records>,
    mut analysis: ResMut<Analysis>,
    mut review: ResMut<CurrentReview>,
) {
    match command {
        AnalysisCommand::OpenBoard => {
            records.tab = Pane::Engine;
            if records.open.as_ref().is_some_and(|open| open.document.is_modified()) {
                gui.open(Screen::Record);
            } else {
                gui.send(FileCommand::Open(RecordSource::EmptyBoard));
            }
        }
        AnalysisCommand::SetMode(mode) => analysis.set_mode(mode),
        AnalysisCommand::Pause(is_paused) => analysis.pause(is_paused),
        AnalysisCommand::ReviewGame => {
            records.tab = Pane::Review;
            gui.send(FileCommand::Open(RecordSource::Table));
        }
        AnalysisCommand::Review => review.0 = None,
        AnalysisCommand::CancelReview => {
            if let Some(state) = &mut review.0 {
                state.cancel();
            }
        }
        AnalysisCommand::Retry(index) => {
            if let (Some(state), Some(open)) = (&review.0, &records.open)
                && let Some(before) =
                    state.nodes().get(index).and_then(|&node| open.tree().parent(node))
            {
                gui.send(RecordCommand::Go(before));
                gui.send(RecordCommand::PlayOn);
            }
        }
        AnalysisCommand::Annotate => {
            if let (Some(state), Some(open)) = (&review.0, &mut records.open) {
                let count = state.annotate(open, gui.language());
                gui.send(RecordCommand::Go(open.node));
                gui.inform(phrase!("review-annotated", count = count));
            }
        }
    }
}
