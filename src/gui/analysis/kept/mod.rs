//! Analysis that is kept: what the engine finds goes into a database, and what is known is shown.

mod commands;
mod controls;
mod convert;
mod job;
mod marks;
mod watch;

pub use commands::KeptCommand;
pub use controls::{controls, settings_row};
pub use job::JobKind;

use bevy::prelude::*;
use tengen_analysis::{Error, Keeper, Known, Trail, Usage};
use tengen_coach::{AnalysisMode, AnalysisResult};
use tengen_rules::{Color, Position};

use self::{job::RunningJob, watch::Watch};
use super::{engine_lines::Analysed, review::Retry};
use crate::{
    disk::StorageError,
    gui::{
        app::UpdateSystems,
        records::{OpenRecord, Records, TreeResults},
        ui::{Gui, Screen, SettingsPanel},
    },
    platform,
    profile::Profile,
    runtime::Waker,
};

/// What is known of the position on show, with its points as they lie on screen.
#[derive(Resource, Default)]
pub struct Kept {
    job: Option<RunningJob>,
    /// `None` in a browser, if its thread could not start, and once the window is closing.
    keeper: Option<Keeper>,
    /// The record's revision as it was last seen, and its position.
    revision: Option<u64>,
    trail: Option<Trail>,
    /// Counts the positions that were asked about, so that a late answer is told from the right one.
    question: u64,
    known: Known,
    lines: Option<AnalysisResult>,
    watch: Watch,
    usage: Option<Usage>,
    has_asked_usage: bool,
    hides_marks: bool,
}

impl Kept {
    /// The stored lines, best first, with no mirror twins.
    pub fn lines(&self) -> Option<&AnalysisResult> {
        self.lines.as_ref()
    }

    /// Whether an unattended job has the cores.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the position is proved to be won or lost.
    pub fn is_proved(&self) -> bool {
        self.known.value.is_some_and(|value| value.winner().is_some())
    }

    /// Black's chance of winning, if the position has a value.
    pub fn black_chance(&self) -> Option<f32> {
        let position = self.trail.as_ref()?.position();
        let chance = convert::chance_of(self.known.value?, position);
        Some(if position.to_move() == Color::Black { chance } else { 1.0 - chance })
    }

    /// Keeps what a report of our own engine says.
    pub fn keep(&self, position: &Position, mode: AnalysisMode, result: &AnalysisResult) {
        let findings = convert::findings(position.to_move(), mode, result);
        let Some(keeper) = self.keeper.as_ref().filter(|_| !findings.is_empty()) else { return };
        let own = Trail::from(position.clone());
        // The one on show has the moves that led there.
        let shown = self.trail.as_ref().filter(|shown| shown.position() == own.position());
        keeper.keep(shown.cloned().unwrap_or(own), findings);
    }

    fn look_at(&mut self, open: &OpenRecord) {
        if self.revision.replace(open.revision) == Some(open.revision) {
            return;
        }
        let trail = Trail::of(&open.snapshot, open.rules().rule, open.symmetry);
        if trail == self.trail {
            return;
        }
        self.trail = trail;
        self.question += 1;
        self.show(Known::default());
        if let (Some(keeper), Some(trail)) = (&self.keeper, &self.trail) {
            keeper.look(self.question, trail.clone());
        }
    }

    fn show(&mut self, known: Known) {
        self.lines = self.trail.as_ref().and_then(|trail| convert::lines(&known, trail.position()));
        self.known = known;
    }

    fn refresh(&self) {
        if let Some(keeper) = &self.keeper {
            keeper.refresh();
        }
    }
}

pub fn plugin(app: &mut App) {
    let keeper = if platform::KEEPS_ANALYSIS { start_keeper(app.world()) } else { None };
    app.insert_resource(Kept { keeper, ..default() });
    app.add_observer(keep_report).add_plugins((controls::plugin, marks::plugin));
    app.add_systems(Update, follow.in_set(UpdateSystems::Tasks));
    app.add_systems(Last, finish_writing);
}

fn start_keeper(world: &World) -> Option<Keeper> {
    let waker = world.resource::<Waker>().clone();
    let keeper = Keeper::start(world.resource::<Profile>().analysis(), move || waker.wake());
    keeper.inspect_err(|error| warn!("analysis cannot be kept: {error}")).ok()
}

fn keep_report(analysed: On<Analysed>, kept: Res<Kept>) {
    kept.keep(&analysed.position, analysed.mode, &analysed.result);
}

/// Asks about what is on show, and takes the answers and the job's progress.
pub fn follow(
    mut kept: ResMut<Kept>,
    records: Res<Records>,
    mut results: ResMut<TreeResults>,
    retry: Res<Retry>,
    mut gui: Gui,
) {
    let kept = &mut *kept;
    let is_studying = gui.navigation.screen() == Screen::Record;
    let open = records.open.as_ref().filter(|_| is_studying);
    if let Some(open) = open {
        kept.look_at(open);
    }
    if !kept.has_asked_usage && gui.navigation.panel::<SettingsPanel>().is_some() {
        kept.has_asked_usage = true;
        kept.refresh();
    }
    job::follow(kept, &mut gui);

    let Some(keeper) = &kept.keeper else { return };
    // Proved results in the tree would give the answer away.
    if retry.is_active() {
        kept.watch.forget(&mut results);
    } else if let Some(open) = open
        && !kept.watch.follow(open, &mut results, keeper)
    {
        gui.redraw.request_one();
    }
    for error in keeper.store().take_errors() {
        gui.notices.storage_error(storage_error(error));
        gui.redraw.request();
    }
    let answers = keeper.take_answers();
    if let Some((question, known)) = answers.known
        && question == kept.question
    {
        kept.show(known);
        gui.redraw.request_one();
    }
    if let Some((tag, winners)) = answers.winners
        && records.open.as_ref().is_some_and(|open| kept.watch.is_of(tag, open))
    {
        results.winners = winners;
    }
    kept.usage = answers.usage.or(kept.usage);
}

fn finish_writing(exits: MessageReader<AppExit>, mut kept: ResMut<Kept>) {
    if !exits.is_empty() {
        kept.job = None;
        kept.keeper = None;
    }
}

fn storage_error(error: Error) -> StorageError {
    match error {
        Error::Newer(path) => StorageError::Newer(path),
        Error::Damaged { path, cause } => StorageError::Damaged { path, cause },
        Error::SetAside { kept, cause } => StorageError::SetAside { kept, cause },
        Error::Disk { path, cause } => StorageError::unwritable(&path, cause),
    }
}
