//! The review of a game: its verdicts, keeping and deepening it, and trying a mistake again.

mod annotate;
mod chart;
mod moments;
mod overlay;
mod pane;
mod retry;
mod retry_pane;
mod state;

pub use retry::Retry;
#[cfg(test)]
pub use {retry::follow as follow_retry, state::CurrentReview, state::follow as follow_review};

use bevy::prelude::*;
use tengen_rules::Point;
use tengen_text::phrase;

use crate::gui::{
    records::{FileCommand, Pane, RecordCommand, RecordSource, Records},
    ui::{Gui, GuiCommand, NoticeKind, Sound},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewCommand {
    /// Reviews the game that the player sits at.
    ReviewGame,
    /// Reviews the line on show.
    ReviewLine,
    /// Reviews the same moves with more effort.
    Deepen,
    Cancel,
    Annotate,
    /// Hides the answer to the mistake with this index, and lets the player look for it.
    Retry(usize),
    /// Tries this point, as it lies on screen, in place of the mistake.
    Try(Point),
    ShowAnswer,
    /// Returns from a retry to its mistake in the review.
    EndRetry,
}

impl GuiCommand for ReviewCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, retry::plugin, pane::plugin));
    app.add_plugins((retry_pane::plugin, overlay::plugin));
}

fn handle(
    In(command): In<ReviewCommand>,
    mut gui: Gui,
    mut records: ResMut<Records>,
    mut current: ResMut<state::CurrentReview>,
    mut retry: ResMut<Retry>,
) {
    gui.notices.clear(NoticeKind::Failure);
    let Records { open, tab, .. } = &mut *records;
    match (command, current.0.as_mut().zip(open.as_mut())) {
        (ReviewCommand::ReviewGame, _) => {
            *tab = Pane::Review;
            gui.send(FileCommand::Open(RecordSource::Table));
        }
        (ReviewCommand::ReviewLine, _) => current.0 = None,
        (_, None) => {}
        (ReviewCommand::Deepen, Some((state, _))) => state.deepen(&gui.waker),
        (ReviewCommand::Cancel, Some((state, _))) => state.cancel(),
        (ReviewCommand::Annotate, Some((state, open))) => {
            let count = annotate::annotate(state, open, gui.language());
            gui.send(RecordCommand::Go(open.node));
            gui.inform(phrase!("review-annotated", count = count));
        }
        (ReviewCommand::Retry(index), Some((state, open))) => {
            if let Some(before) = retry.begin(state, open, index) {
                gui.send(RecordCommand::Go(before));
            }
        }
        (ReviewCommand::Try(point), Some((_, open))) => match retry.test(open, point, &gui.waker) {
            Ok(()) => gui.play(Sound::Stone),
            Err(why) => gui.fail(why),
        },
        (ReviewCommand::ShowAnswer, _) => retry.show_answer(),
        (ReviewCommand::EndRetry, Some((state, _))) => {
            if let Some(&node) = retry.end().and_then(|index| state.nodes().get(index)) {
                gui.send(RecordCommand::Go(node));
            }
        }
    }
}
