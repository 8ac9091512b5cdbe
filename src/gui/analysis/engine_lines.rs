//! Keeps the engine at work on the position on show.

use bevy::prelude::*;
use tengen_coach::{AnalysisMode, AnalysisResult, InvalidPosition, searchable};
use tengen_engine::{MoveFilter, Twins};
use tengen_rules::{Color, IllegalMove, Point, Position, Symmetry};
use tengen_text::Phrase;
use web_time::Instant;

use super::{
    analyser::{Analyser, Answer, Request},
    kept::Kept,
    merge::merged,
    review::Retry,
};
use crate::{
    gui::{
        app::UpdateSystems,
        records::{OpenRecord, Pane, Records},
        ui::{Gui, Screen},
    },
    platform,
    profile::{Restricted, Settings},
    runtime::BackgroundTask,
};

/// A report of our own engine, with its points as they lie on screen.
#[derive(Event)]
pub struct Analysed {
    pub position: Position,
    pub mode: AnalysisMode,
    pub result: AnalysisResult,
}

/// What choosing a point does to the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restriction {
    Exclude,
    Only,
}

/// The engine of the study board. The points in its public fields lie as on screen.
#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    /// An unattended job has the cores.
    pub is_waiting: bool,
    /// The line that is pointed at in this pass.
    pub preview: Option<Vec<Point>>,
    /// The lines on show: the search's, and those that were kept.
    pub result: Option<AnalysisResult>,
    /// What the evaluation bar shows.
    pub black_chance: Option<f32>,
    pub invalid: Option<InvalidPosition>,
    /// Why another engine was stopped.
    pub failure: Option<Phrase>,
    /// What a click on the board does in place of a move.
    pub choosing: Option<Restriction>,
    /// The restrictions on the search on show.
    pub filter: MoveFilter,
    /// The question that was chosen. `question` gives the one that applies.
    mode: AnalysisMode,
    /// The last restrictions and their position, so that they outlast a look down a line.
    restricted: Option<Restricted>,
    /// The id of the record that was left. The choices wait for its return.
    left: Option<u64>,
    /// The record's revision and the tab, as they were last seen.
    revision: Option<u64>,
    tab: Option<Pane>,
    subject: Option<Subject>,
    request: Option<Request>,
    /// The last answer to the request.
    found: Option<AnalysisResult>,
    started: Option<Instant>,
    task: Option<BackgroundTask<Answer>>,
    analyser: Analyser,
}

/// The position on show.
struct Subject {
    /// The record's own way up.
    position: Position,
    shown: Position,
    /// From the first to the second.
    symmetry: Symmetry,
}

impl Analysis {
    /// When the search began, if it is still running.
    pub fn running_since(&self) -> Option<Instant> {
        self.task.as_ref().and(self.started)
    }

    /// Whether four stones are down, with Black to move.
    pub fn offers_fifth_moves(&self) -> bool {
        self.subject.as_ref().is_some_and(|Subject { position, .. }| {
            position.board().stone_count() == 4 && position.to_move() == Color::Black
        })
    }

    /// Whether fifth moves were chosen, even if the position on show has none.
    pub fn wants_fifth_moves(&self) -> bool {
        matches!(self.mode, AnalysisMode::FifthMoves(_))
    }

    /// The question that is being answered. Fifth moves give way to best lines in other positions.
    pub fn question(&self, settings: &Settings) -> AnalysisMode {
        match self.mode {
            AnalysisMode::FifthMoves(_) if self.offers_fifth_moves() => {
                AnalysisMode::FifthMoves(settings.fifth_move_count())
            }
            AnalysisMode::FifthMoves(_) => AnalysisMode::BestLines,
            mode => mode,
        }
    }

    /// The name of the engine that answers, unless it is ours.
    pub fn other_engine(&self) -> Option<&str> {
        Some(self.request.as_ref()?.program.as_ref()?.name.as_str())
    }

    /// Whether the engine's overlay covers this point. A line in preview has the board to itself.
    pub fn is_marking(&self, point: Point) -> bool {
        let mut lines = self.result.iter().flat_map(|result| &result.lines);
        self.preview.is_some()
            || self.filter.excluded.contains(&point)
            || lines.any(|line| line.moves.first() == Some(&point))
    }

    pub(super) fn switch(&mut self, is_on: bool) {
        self.is_on = is_on;
        self.failure = None;
        self.choosing = self.choosing.filter(|_| is_on);
    }

    pub(super) fn set_mode(&mut self, mode: AnalysisMode) {
        self.mode = mode;
        self.choosing = self.choosing.filter(|_| mode.ranks_moves());
        self.switch(true);
    }

    /// Restricts a point as it lies on screen, or frees it if it is so restricted already.
    pub(super) fn restrict(&mut self, how: Restriction, shown: Point) -> Result<(), IllegalMove> {
        let Some(subject) = &self.subject else { return Ok(()) };
        subject.shown.check(shown)?;
        let position = &subject.position;
        let point = subject.symmetry.inverse().apply(shown, position.rules().size);
        let twins = self.request.as_ref().map_or(self.mode, |it| it.mode).twins(position.board());
        let mut filter = self.filter_in(position);
        toggle(&mut filter, how, point, &twins);
        self.restricted = Some(Restricted::new(position, filter.excluded, filter.only));
        self.set_mode(if self.mode.ranks_moves() { self.mode } else { AnalysisMode::BestLines });
        Ok(())
    }

    fn filter_in(&self, position: &Position) -> MoveFilter {
        match self.restricted.as_ref().filter(|it| it.applies_to(position)) {
            Some(it) => MoveFilter { excluded: it.excluded.clone(), only: it.only.clone() },
            None => MoveFilter::default(),
        }
    }

    /// With the choices that are kept from one record, and one day, to the next.
    pub fn remembering(settings: &Settings) -> Analysis {
        let fifth_moves = AnalysisMode::FifthMoves(settings.fifth_move_count());
        let mode = if settings.asks_fifth_moves { fifth_moves } else { AnalysisMode::BestLines };
        Analysis { mode, restricted: settings.restricted.clone(), ..default() }
    }

    pub(super) fn clear_filter(&mut self) {
        self.restricted = None;
    }

    /// Takes a report of the search. Returns it as an event if it is our own engine's.
    fn receive(&mut self, answer: Answer) -> Option<Analysed> {
        let found = match answer {
            Ok(found) => self.found.insert(found).clone(),
            Err(why) => {
                self.switch(false);
                self.failure = Some(why);
                return None;
            }
        };
        let request = self.request.as_ref().filter(|request| request.program.is_none())?;
        let Subject { shown, symmetry, .. } = self.subject.as_ref()?;
        let result = found.turned(*symmetry, shown.rules().size);
        Some(Analysed { position: shown.clone(), mode: request.mode, result })
    }

    fn look_at(&mut self, open: &OpenRecord) {
        let shown = open.position();
        self.invalid = shown.as_ref().err().copied();
        let position = searchable(open.rules(), open.snapshot.board(), open.snapshot.to_move).ok();
        if self.subject.as_ref().map(|old| &old.position) != position.as_ref() {
            self.choosing = None;
            // A proof follows the player from move to move, and fifth moves wait for their return.
            if matches!(self.mode, AnalysisMode::Defences | AnalysisMode::Balance) {
                self.mode = AnalysisMode::BestLines;
            }
        }
        let symmetry = open.symmetry;
        self.subject =
            position.zip(shown.ok()).map(|(position, shown)| Subject { position, shown, symmetry });
    }

    /// The protocol of other engines has no way to ask for more than the best lines.
    fn wanted(&self, settings: &Settings) -> Option<Request> {
        let position = self.subject.as_ref()?.position.clone();
        let mode = self.question(settings);
        let filter = if mode.ranks_moves() { self.filter_in(&position) } else { default() };
        let lines = match mode {
            AnalysisMode::BestLines => settings.analysis_line_count(),
            AnalysisMode::FifthMoves(count) => count,
            _ => 1,
        };
        let is_plain = mode == AnalysisMode::BestLines && filter.is_empty();
        let program =
            settings.analyser_program().filter(|_| is_plain && platform::CAN_RUN_ENGINES).cloned();
        Some(Request { position, mode, lines: lines.into(), filter, program })
    }

    /// Works out what the pane, the bar and the board show.
    fn publish(&mut self, kept: &Kept) {
        let (Some(subject), Some(request)) = (&self.subject, &self.request) else {
            self.result = None;
            self.filter = MoveFilter::default();
            self.black_chance = match self.invalid {
                Some(InvalidPosition::Over(outcome)) => {
                    Some(outcome.winner.map_or(0.5, |winner| f32::from(winner == Color::Black)))
                }
                _ => None,
            };
            return;
        };
        let size = subject.shown.rules().size;
        let turn = |points: &[Point]| -> Vec<Point> {
            points.iter().map(|&point| subject.symmetry.apply(point, size)).collect()
        };
        self.filter = MoveFilter {
            excluded: turn(&request.filter.excluded),
            only: turn(&request.filter.only),
        };
        let live = self.found.clone().map(|found| found.turned(subject.symmetry, size));
        let ranks_moves = request.mode.ranks_moves();
        let stored = kept.lines().filter(|_| ranks_moves && request.program.is_none());

        let is_black = subject.shown.to_move() == Color::Black;
        let own = live.as_ref().filter(|live| !live.is_restricted).and_then(|live| {
            let best = live.lines.first().filter(|best| ranks_moves || best.is_proved)?;
            let is_deeper = stored.is_some_and(|it| it.depth > live.depth);
            let is_outdone = kept.is_proved() || (is_deeper && !best.is_proved);
            let chance = live.chance().map(|chance| if is_black { chance } else { 1.0 - chance });
            kept.black_chance().filter(|_| is_outdone).or(chance)
        });
        // The bar holds still until the first report, so that it does not flash at each move.
        let held = self.black_chance.filter(|_| live.is_none() && self.task.is_some());
        self.black_chance = own.or(kept.black_chance()).or(held.filter(|_| ranks_moves));

        self.result = match stored {
            Some(stored) => {
                let twins = request.mode.twins(subject.shown.board());
                merged(live, stored, &self.filter, &twins, request.lines)
            }
            None => live,
        };
    }
}

/// A point is never both excluded and among the only ones.
fn toggle(filter: &mut MoveFilter, how: Restriction, point: Point, twins: &Twins) {
    let (list, other) = match how {
        Restriction::Exclude => (&mut filter.excluded, &mut filter.only),
        Restriction::Only => (&mut filter.only, &mut filter.excluded),
    };
    other.retain(|&it| !twins.are_same(it, point));
    if list.contains(&point) {
        list.retain(|&it| it != point);
    } else {
        list.push(point);
    }
}

pub fn plugin(app: &mut App) {
    let analysis = Analysis::remembering(app.world().resource::<Settings>());
    app.insert_resource(analysis).add_systems(OnExit(Screen::Record), stop);
    // By then the kept analysis is that of the position on show.
    let after_tasks = follow.after(UpdateSystems::Tasks).before(UpdateSystems::ChooseBoard);
    app.add_systems(Update, after_tasks.run_if(in_state(Screen::Record)));
}

fn stop(mut analysis: ResMut<Analysis>, mut records: ResMut<Records>) {
    records.is_board_lent = false;
    let Analysis { is_on, mode, restricted, tab, analyser, .. } = std::mem::take(&mut *analysis);
    analyser.release();
    let left = records.open.as_ref().map(|open| open.id);
    *analysis = Analysis { is_on, mode, restricted, left, tab, ..default() };
}

/// Starts a search when the request changes, and takes its reports.
pub fn follow(
    mut analysis: ResMut<Analysis>,
    mut records: ResMut<Records>,
    kept: Res<Kept>,
    retry: Res<Retry>,
    mut gui: Gui,
) {
    let analysis = &mut *analysis;
    let Some(open) = &records.open else { return };
    if analysis.left.take().is_some_and(|id| id != open.id) {
        *analysis = Analysis::remembering(&gui.settings);
    }
    if gui.settings.restricted != analysis.restricted {
        gui.settings.restricted = analysis.restricted.clone();
    }
    if analysis.mode.ranks_moves() && gui.settings.asks_fifth_moves != analysis.wants_fifth_moves()
    {
        gui.settings.asks_fifth_moves = analysis.wants_fifth_moves();
    }
    if let Some(answer) = BackgroundTask::poll(&mut analysis.task) {
        if let Some(analysed) = analysis.receive(answer) {
            gui.commands.trigger(analysed);
        }
        gui.redraw.request_one();
    }
    if analysis.tab.replace(records.tab) != Some(records.tab) && records.tab == Pane::Engine {
        analysis.switch(true);
    }
    if analysis.revision.replace(open.revision) != Some(open.revision) {
        analysis.look_at(open);
    }
    let wanted = analysis.wanted(&gui.settings);
    let is_new = wanted != analysis.request;
    if is_new {
        analysis.request = wanted;
        analysis.found = None;
    }
    analysis.is_waiting = analysis.is_on && kept.is_busy();
    let may_run = analysis.is_on && !analysis.is_waiting && !retry.is_active();
    if is_new || !may_run {
        analysis.task = None;
        analysis.started = None;
    }
    if may_run
        && analysis.started.is_none()
        && let Some(request) = analysis.request.clone()
    {
        let bytes = gui.settings.analysis_bytes();
        analysis.task = Some(analysis.analyser.start(request, bytes, &gui.waker));
        analysis.started = Some(Instant::now());
    }
    analysis.publish(&kept);
    // The player is looking for the answer themselves.
    if retry.is_active() {
        analysis.result = None;
        analysis.black_chance = None;
        analysis.choosing = None;
    }
    let is_board_lent = analysis.choosing.is_some() || retry.is_active();
    if records.is_board_lent != is_board_lent {
        records.is_board_lent = is_board_lent;
    }
}
