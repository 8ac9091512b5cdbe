//! Keeps the analyst at work on the position on show.

use std::{
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    thread,
    time::Instant,
};

use bevy::prelude::*;
use tengen_coach::{AnalysisMode, AnalysisResult, Analyst, InvalidPosition};
use tengen_rules::{Point, Position};

use crate::{
    gui::{
        app::UpdateSystems,
        records::{Pane, Records},
        ui::{Gui, Screen},
    },
    runtime::{BackgroundTask, Waker},
};

#[derive(Resource, Default)]
pub struct Analysis {
    /// The line that the pointer rests on in the sidebar, in this pass.
    pub preview: Option<Vec<Point>>,
    pub mode: AnalysisMode,
    pub is_paused: bool,
    /// With their points as they lie on screen.
    pub result: Option<AnalysisResult>,
    pub invalid: Option<InvalidPosition>,
    /// The revision of the board that was last asked about.
    revision: Option<u64>,
    started: Option<Instant>,
    task: Option<BackgroundTask<AnalysisResult>>,
    /// With its hash size in bytes. Its hash table is kept from one position to the next.
    analyst: Arc<Mutex<Option<(usize, Analyst)>>>,
}

impl Analysis {
    pub fn running_since(&self) -> Option<Instant> {
        self.task.as_ref().and(self.started)
    }

    pub(super) fn set_mode(&mut self, mode: AnalysisMode) {
        self.mode = mode;
        self.result = None;
        self.pause(false);
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.task = None;
        self.started = None;
    }

    fn start(&mut self, position: Position, bytes: usize, waker: &Waker) {
        let analyst = Arc::clone(&self.analyst);
        let mode = self.mode;
        // One core is left to the window.
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 9) - 1;
        let work = move |stop: &AtomicBool, report: &mut dyn FnMut(AnalysisResult)| {
            let mut slot = analyst.lock().unwrap_or_else(PoisonError::into_inner);
            slot.take_if(|old| old.0 != bytes);
            let (_, analyst) = slot.get_or_insert_with(|| (bytes, Analyst::new(bytes, threads)));
            analyst.answer(&position, mode, stop, report);
        };
        self.task = Some(BackgroundTask::spawn(waker, work));
        self.started = Some(Instant::now());
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_systems(OnExit(Screen::Record), stop);
    app.add_systems(Update, follow.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Record)));
}

/// This also gives back the hash table.
fn stop(mut analysis: ResMut<Analysis>) {
    *analysis = Analysis::default();
}

fn follow(mut analysis: ResMut<Analysis>, records: Res<Records>, mut gui: Gui) {
    let Some(open) = records.open.as_ref().filter(|_| records.tab == Pane::Engine) else {
        if analysis.revision.is_some() {
            stop(analysis);
        }
        return;
    };
    if analysis.revision.replace(open.revision) != Some(open.revision) {
        // A proof follows the player from move to move.
        if !matches!(analysis.mode, AnalysisMode::Proof(..)) {
            analysis.mode = AnalysisMode::BestLines;
        }
        analysis.result = None;
        analysis.invalid = open.position().err();
        analysis.task = None;
        analysis.started = None;
    }
    if analysis.started.is_none()
        && !analysis.is_paused
        && analysis.invalid.is_none()
        && let Ok(position) = open.position()
    {
        analysis.start(position, gui.settings.analysis_bytes(), &gui.waker);
    }
    if let Some(result) = BackgroundTask::poll(&mut analysis.task) {
        analysis.result = Some(result);
        gui.redraw.request_one();
    }
}
