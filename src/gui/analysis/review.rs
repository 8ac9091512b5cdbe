//! The review of the open record's line, and what the player can do with it.

use bevy::prelude::*;
use tengen_coach::{MoveList, Review, ReviewedMove, Reviewer};
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_rules::{Color, Rule, Symmetry};
use tengen_text::{Language, Phrase, phrase};

use crate::{
    gui::{
        app::UpdateSystems,
        records::{OpenRecord, Pane, RecordCommand, Records},
        training::{ProgressStore, unix_time},
        ui::{Gui, Screen},
    },
    runtime::{BackgroundTask, Waker},
};

/// A search's line is a guess past this many moves. A proof is saved whole.
const MAX_VARIATION_MOVES: usize = 7;

/// It outlasts the screen once it is finished, so that coming back shows it again.
#[derive(Resource, Default)]
pub struct CurrentReview(pub Option<ReviewState>);

pub struct ReviewState {
    pub line: Result<MoveList, Phrase>,
    /// The moves reviewed so far.
    pub done: usize,
    pub review: Option<Review>,
    /// How many of the player's mistakes became puzzles.
    pub new_puzzles: usize,
    subject: Subject,
    task: Option<BackgroundTask<ReviewReport>>,
    /// Where the player stood at the start.
    node: NodeId,
    /// The board's revision when the line was last checked against the record.
    revision: u64,
}

enum ReviewReport {
    /// The moves judged so far.
    Progress(usize),
    Finished(Review),
}

/// A document, one of its records, and that record's rule.
#[derive(PartialEq)]
struct Subject {
    document: u64,
    record: usize,
    rule: Rule,
}

impl Subject {
    fn of(open: &OpenRecord) -> Subject {
        Subject { document: open.id, record: open.document.current(), rule: open.rules().rule }
    }
}

impl ReviewState {
    fn start(open: &OpenRecord, waker: &Waker) -> ReviewState {
        let line = MoveList::through(open.record(), open.line.last().copied().unwrap_or(open.node));
        let task = line.clone().ok().map(|line| {
            BackgroundTask::spawn(waker, move |stop, report| {
                let mut reviewer = Reviewer::new(Reviewer::DEFAULT_EFFORT);
                let review =
                    reviewer.review(&line, stop, &mut |done| report(ReviewReport::Progress(done)));
                if let Some(review) = review {
                    report(ReviewReport::Finished(review));
                }
            })
        });
        ReviewState {
            line,
            done: 0,
            review: None,
            new_puzzles: 0,
            subject: Subject::of(open),
            task,
            node: open.node,
            revision: open.revision,
        }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    pub fn nodes(&self) -> &[NodeId] {
        self.line.as_ref().map_or(&[], MoveList::nodes)
    }

    /// The move that led to a node, with its index.
    pub fn at(&self, node: NodeId) -> Option<(usize, &ReviewedMove)> {
        let index = self.nodes().iter().position(|&it| it == node)?;
        Some((index, self.review.as_ref()?.moves.get(index)?))
    }

    /// Whether it still describes the open record.
    fn is_current(&mut self, open: &OpenRecord) -> bool {
        let has_changed = std::mem::replace(&mut self.revision, open.revision) != open.revision;
        match &self.line {
            _ if self.subject != Subject::of(open) => false,
            Ok(line) => !has_changed || line.is_in(open.record()),
            Err(_) => self.node == open.node,
        }
    }

    /// The player's colour and the moves that were really played, if the game is their own.
    fn own_game(&self, open: &OpenRecord, review: &Review, name: &str) -> Option<(Color, Review)> {
        let info = &open.record().info;
        let names = [&info.black, &info.white];
        let color = Color::BOTH
            .into_iter()
            .find(|&color| !name.is_empty() && names[color as usize] == name)?;
        // A variation was never played.
        let main_line = MoveList::through(open.record(), open.tree().root()).ok()?;
        if self.nodes() != main_line.nodes() {
            return None;
        }
        // Nor were the moves that a game began from.
        let is_start = |&node: &NodeId| open.tree().notes(node).is_some_and(|notes| notes.start);
        let given = main_line.nodes().iter().position(is_start).map_or(0, |last| last + 1);
        let mut played = review.clone();
        played.moves.drain(..given.min(played.moves.len()));
        Some((color, played))
    }

    /// Each mistake gets its sentence after the player's own comment, and the better line as a
    /// variation. Returns how many were annotated.
    pub(super) fn annotate(&self, open: &mut OpenRecord, language: Language) -> usize {
        let Some(review) = &self.review else { return 0 };
        let mut count: usize = 0;
        for (&node, reviewed) in self.nodes().iter().zip(&review.moves) {
            let before = open.tree().parent(node).filter(|_| open.tree().contains(node));
            let (Some(verdict), Some(before)) = (reviewed.bad_verdict(), before) else { continue };
            let reason = reviewed.sentence(Symmetry::IDENTITY);
            let remark = language.say(phrase!(
                "review-comment",
                verdict = phrase!(verdict),
                reason = reason
            ));
            let old = open.tree().notes(node).map_or("", |notes| &notes.comment);
            let comment = if old.contains(&remark) {
                old.to_owned()
            } else {
                format!("{old}\n\n{remark}").trim_start().to_owned()
            };
            let length = if reviewed.misses.is_some() { usize::MAX } else { MAX_VARIATION_MOVES };
            let mut better = reviewed.better.iter().take(length);
            let added = better
                .try_fold(before, |at, &point| open.document.edit(at, Edit::Play(point.into())));
            count +=
                usize::from(added.and(open.document.edit(node, Edit::Comment(comment))).is_ok());
        }
        count
    }

    pub(super) fn cancel(&mut self) {
        self.task = None;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentReview>().add_systems(OnExit(Screen::Record), drop_unfinished);
    app.add_systems(Update, follow.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Record)));
}

/// Elsewhere it would take a core from a game.
fn drop_unfinished(mut current: ResMut<CurrentReview>) {
    current.0.take_if(|state| state.review.is_none());
}

fn follow(
    mut current: ResMut<CurrentReview>,
    records: Res<Records>,
    mut progress: ResMut<ProgressStore>,
    mut gui: Gui,
) {
    let Some(open) = &records.open else { return };
    let is_on_show = records.tab == Pane::Review;
    current.0.take_if(|state| !state.is_current(open));
    if is_on_show && current.0.is_none() {
        current.0 = Some(ReviewState::start(open, &gui.waker));
    }
    let Some(state) = &mut current.0 else { return };
    match BackgroundTask::poll(&mut state.task) {
        None => {}
        Some(ReviewReport::Progress(done)) => state.done = done,
        Some(ReviewReport::Finished(review)) => {
            gui.redraw.request();
            if let Some((color, played)) =
                state.own_game(open, &review, &gui.settings.name_or_login())
            {
                state.new_puzzles = progress
                    .change(&mut gui.notices, |it| it.learn_from(&played, color, unix_time()));
            }
            // It goes to the turning point, unless the player has moved on.
            if let Some(index) =
                review.turning_point().filter(|_| is_on_show && state.node == open.node)
            {
                gui.send(RecordCommand::Go(state.nodes()[index]));
            }
            state.review = Some(review);
        }
    }
}
