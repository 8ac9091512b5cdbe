//! Trying a mistake again, on the study board, with the answer hidden and the record left as it is.

use bevy::prelude::*;
use tengen_coach::{ReviewedMove, Trial};
use tengen_records::NodeId;
use tengen_rules::{IllegalMove, Point};
use tengen_text::Phrase;
use tengen_work::RetryRequest;

use super::{
    ReviewCommand,
    state::{self, CurrentReview, ReviewState},
};
use crate::{
    gui::{
        app::UpdateSystems,
        board::{MoveInput, PointChosen},
        records::{OpenRecord, Pane, Records},
        ui::{Gui, Screen},
    },
    runtime::{BackgroundTask, Waker},
};

/// The player waits for a try to be judged, so it gets at most this multiple of the usual effort.
const MAX_EFFORT: u64 = 4;

/// The mistake that the player is trying again, if any.
#[derive(Resource, Default)]
pub struct Retry(pub(super) Option<Attempt>);

pub(super) struct Attempt {
    /// Its place among the review's moves.
    pub index: usize,
    pub mistake: ReviewedMove,
    pub stage: Stage,
    /// The node before the mistake. Leaving it ends the retry.
    node: NodeId,
    /// The open record's id.
    document: u64,
    effort: u64,
    task: Option<BackgroundTask<Option<Trial>>>,
}

/// Its points lie as in the record.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Asking,
    Checking(Point),
    Tried(Point, Trial),
    /// The player has asked for the answer.
    Shown,
}

impl Stage {
    /// Whether the answer is no longer a secret.
    pub fn is_over(self) -> bool {
        match self {
            Stage::Asking | Stage::Checking(_) => false,
            Stage::Tried(_, trial) => trial.is_found(),
            Stage::Shown => true,
        }
    }
}

impl Retry {
    /// While it is, nothing else may show the answer, and clicks edit no record.
    pub fn is_active(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the node to go to. `None` if no stone was better than the move with this index.
    pub(super) fn begin(
        &mut self,
        state: &ReviewState,
        open: &OpenRecord,
        index: usize,
    ) -> Option<NodeId> {
        let mistake = state.review.as_ref()?.moves.get(index).filter(|it| !it.better.is_empty())?;
        let played = state.nodes().get(index).filter(|&&node| open.tree().contains(node))?;
        let node = open.tree().parent(*played)?;
        self.0 = Some(Attempt {
            index,
            mistake: mistake.clone(),
            stage: Stage::Asking,
            node,
            document: open.id,
            effort: state.effort().min(MAX_EFFORT),
            task: None,
        });
        Some(node)
    }

    /// Starts to judge a point, as it lies on screen.
    pub(super) fn test(
        &mut self,
        open: &OpenRecord,
        shown: Point,
        waker: &Waker,
    ) -> Result<(), Phrase> {
        let Some(attempt) = &mut self.0 else { return Ok(()) };
        let point = open.symmetry.inverse().apply(shown, open.record().size);
        match attempt.mistake.before.check(point) {
            Err(IllegalMove::Occupied(_)) => return Err(IllegalMove::Occupied(shown).into()),
            other => other?,
        }
        let mistake = attempt.mistake.clone();
        let request = RetryRequest { mistake, point, effort: state::limits(attempt.effort) };
        attempt.task = Some(BackgroundTask::request(waker, request));
        attempt.stage = Stage::Checking(point);
        Ok(())
    }

    pub(super) fn show_answer(&mut self) {
        if let Some(attempt) = &mut self.0 {
            attempt.task = None;
            attempt.stage = Stage::Shown;
        }
    }

    /// Returns the index of the mistake.
    pub(super) fn end(&mut self) -> Option<usize> {
        self.0.take().map(|attempt| attempt.index)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Retry>().add_systems(OnExit(Screen::Record), stop);
    app.add_observer(click.run_if(in_state(Screen::Record)));
    let follow = follow.after(state::follow).in_set(UpdateSystems::Tasks);
    app.add_systems(Update, follow.run_if(in_state(Screen::Record)));
}

fn stop(mut retry: ResMut<Retry>) {
    retry.0 = None;
}

fn click(chosen: On<PointChosen>, retry: Res<Retry>, mut input: ResMut<MoveInput>, mut gui: Gui) {
    if retry.0.as_ref().is_some_and(|it| !it.stage.is_over()) && input.accepts(&chosen) {
        gui.send(ReviewCommand::Try(chosen.point));
    }
}

pub fn follow(
    mut retry: ResMut<Retry>,
    records: Res<Records>,
    current: Res<CurrentReview>,
    mut gui: Gui,
) {
    let has_review = current.0.as_ref().is_some_and(|state| state.review.is_some());
    let place = records.open.as_ref().map(|open| (open.id, open.node));
    let is_on_show = has_review && records.tab == Pane::Review;
    if retry.0.take_if(|it| !is_on_show || place != Some((it.document, it.node))).is_some() {
        gui.redraw.request();
    }
    if let Some(attempt) = &mut retry.0
        && let Stage::Checking(point) = attempt.stage
    {
        attempt.stage = match BackgroundTask::poll(&mut attempt.task) {
            Some(Some(trial)) => Stage::Tried(point, trial),
            None if attempt.task.is_some() => return,
            None | Some(None) => Stage::Asking,
        };
        gui.redraw.request();
    }
}
