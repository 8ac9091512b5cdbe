//! Finds the review of the open record's line: in the library, or else by making and keeping one.

use bevy::prelude::*;
use tengen_coach::{MoveList, Progress, Review, ReviewedMove, Reviewer};
use tengen_engine::SolverLimits;
use tengen_library::{LibraryId, Origin};
use tengen_records::NodeId;
use tengen_rules::{Color, Rule};
use tengen_text::{Phrase, phrase};
use tengen_work::{ReviewReport, ReviewRequest};

use crate::{
    gui::{
        app::UpdateSystems,
        records::{LibraryState, OpenRecord, Pane, RecordCommand, Records},
        training::{ProgressStore, unix_time},
        ui::{Gui, Screen},
    },
    runtime::{BackgroundTask, Waker, Workers},
};

/// Each deepening multiplies the effort by this.
const DEEPENING: u64 = 4;
/// The greatest effort, as a multiple of the usual.
const MAX_EFFORT: u64 = 64;

/// It outlasts the screen once it is finished, so that coming back shows it again.
#[derive(Resource, Default)]
pub struct CurrentReview(pub Option<ReviewState>);

pub struct ReviewState {
    pub line: Result<MoveList, Phrase>,
    /// It stays on show while a deeper one is made.
    pub review: Option<Review>,
    /// The moves judged so far. `None` while the library is asked for a kept review.
    pub done: Option<usize>,
    /// The indices of the mistakes that are among the player's puzzles.
    pub puzzles: Vec<usize>,
    /// The player's colour, if the game is their own.
    own_color: Option<Color>,
    subject: Subject,
    task: Option<BackgroundTask<Report>>,
    /// Where the player stood at the start.
    node: NodeId,
    /// The board's revision when the line was last checked against the record.
    revision: u64,
}

enum Report {
    /// What the library holds.
    Recalled(Option<Review>),
    Searched(ReviewReport),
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
    fn start(open: &OpenRecord, library: &LibraryState, waker: &Waker) -> ReviewState {
        let line = MoveList::through(open.record(), open.line.last().copied().unwrap_or(open.node));
        let task = line.clone().ok().and_then(|line| {
            let (handle, game) = (library.handle.clone(), library_game(open));
            // A library that cannot be read is reported when the new review cannot be kept.
            let recall = move || {
                let stored = handle.with(|it| it.review(&line.key(), line.end(), game));
                let stored = stored.ok().flatten();
                Report::Recalled(stored.and_then(|text| Review::from_stored(&text, &line)))
            };
            BackgroundTask::spawn_blocking(waker, recall).ok()
        });
        ReviewState {
            line,
            review: None,
            done: None,
            puzzles: Vec::new(),
            own_color: None,
            subject: Subject::of(open),
            task,
            node: open.node,
            revision: open.revision,
        }
    }

    /// `effort` is a multiple of the usual.
    fn search(&mut self, effort: u64, waker: &Waker) {
        let Ok(line) = self.line.clone() else { return };
        self.done = Some(0);
        let request = ReviewRequest { line, effort: limits(effort) };
        self.task = Some(Workers::default().start(waker, request, Report::Searched));
    }

    /// That of the review on show, as a multiple of the usual.
    pub fn effort(&self) -> u64 {
        let nodes = self.review.as_ref().and_then(|review| review.nodes);
        let usual = Reviewer::DEFAULT_EFFORT.nodes;
        nodes.zip(usual).map_or(1, |(nodes, usual)| (nodes / usual).clamp(1, MAX_EFFORT))
    }

    pub fn can_deepen(&self) -> bool {
        self.review.is_some() && !self.is_running() && self.effort() < MAX_EFFORT
    }

    pub(super) fn deepen(&mut self, waker: &Waker) {
        if self.can_deepen() {
            self.search((self.effort() * DEEPENING).min(MAX_EFFORT), waker);
        }
    }

    pub(super) fn cancel(&mut self) {
        self.task = None;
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

    /// The first mistake from this index on that can be tried again. In the player's own game, it is theirs.
    pub fn next_mistake(&self, from: usize) -> Option<usize> {
        let is_wanted = |it: &ReviewedMove| {
            !it.better.is_empty() && self.own_color.is_none_or(|own| own == it.color())
        };
        let moves = &self.review.as_ref()?.moves;
        (from..moves.len()).find(|&index| is_wanted(&moves[index]))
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

    fn keep(&self, review: &Review, open: &OpenRecord, library: &LibraryState, gui: &mut Gui) {
        let Ok(line) = self.line.clone() else { return };
        let (handle, game, text) = (library.handle.clone(), library_game(open), review.to_stored());
        let keep = move || handle.with(|it| it.keep_review(&line.key(), line.end(), game, &text));
        gui.spawn_blocking(keep, finish_keeping);
    }

    fn put_on_show(&mut self, review: Review, progress: &Progress) {
        let is_puzzle = |&index: &usize| progress.has_puzzle_from(&review.moves[index]);
        self.puzzles = (0..review.moves.len()).filter(is_puzzle).collect();
        self.review = Some(review);
        self.task = None;
    }
}

/// The limits of a review with this multiple of the usual effort.
pub fn limits(effort: u64) -> SolverLimits {
    SolverLimits { time: None, nodes: Reviewer::DEFAULT_EFFORT.nodes.map(|nodes| nodes * effort) }
}

fn library_game(open: &OpenRecord) -> Option<LibraryId> {
    match open.document.origin() {
        Origin::Library(game) => Some(*game),
        _ => None,
    }
}

fn finish_keeping(In(kept): In<Result<(), Phrase>>, mut gui: Gui) {
    if let Err(why) = kept {
        gui.warn(phrase!("review-not-kept", why = why));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentReview>().add_systems(OnExit(Screen::Record), stop);
    app.add_systems(Update, follow.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Record)));
}

/// Elsewhere it would take a core from a game.
fn stop(mut current: ResMut<CurrentReview>) {
    current.0.take_if(|state| state.review.is_none());
    if let Some(state) = &mut current.0 {
        state.cancel();
    }
}

pub fn follow(
    mut current: ResMut<CurrentReview>,
    records: Res<Records>,
    library: Res<LibraryState>,
    mut progress: ResMut<ProgressStore>,
    mut gui: Gui,
) {
    let Some(open) = &records.open else { return };
    let is_on_show = records.tab == Pane::Review;
    current.0.take_if(|state| !state.is_current(open));
    if is_on_show && current.0.is_none() {
        current.0 = Some(ReviewState::start(open, &library, &gui.waker));
    }
    let Some(state) = &mut current.0 else { return };
    let (review, is_new) = match BackgroundTask::poll(&mut state.task) {
        None => return,
        Some(Report::Recalled(None)) => return state.search(1, &gui.waker),
        Some(Report::Searched(ReviewReport::Progress(done))) => {
            state.done = Some(done);
            return;
        }
        Some(Report::Recalled(Some(review))) => (review, false),
        Some(Report::Searched(ReviewReport::Finished(review))) => (review, true),
    };
    gui.redraw.request();
    let own_game = state.own_game(open, &review, &gui.settings.name_or_login());
    state.own_color = own_game.as_ref().map(|(color, _)| *color);
    if is_new {
        state.keep(&review, open, &library, &mut gui);
        if let Some((color, played)) = own_game {
            progress.change(&mut gui.notices, |it| it.learn_from(&played, color, unix_time()));
        }
    }
    // It goes to the turning point, unless the player has moved on.
    if is_on_show
        && state.review.is_none()
        && state.node == open.node
        && let Some(&node) = review.turning_point().and_then(|index| state.nodes().get(index))
    {
        gui.send(RecordCommand::Go(node));
    }
    state.put_on_show(review, &progress.progress);
}
