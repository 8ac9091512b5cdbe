//! Keeps the analyst at work on the position on show.

use std::{
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    thread,
    time::Instant,
};

use bevy::prelude::*;
use tengen_coach::{AnalysisMode, AnalysisResult, Analyst, InvalidPosition};
use tengen_rules::Position;

use super::{Coach, tab_on_show};
use crate::{
    gui::{
        frames::Frames,
        job::Job,
        study::{Study, StudyTab},
    },
    profile::Settings,
    runtime::Waker,
};

#[derive(Default)]
pub struct Analysis {
    pub question: AnalysisMode,
    pub is_paused: bool,
    /// With their points as they lie on screen.
    pub findings: Option<AnalysisResult>,
    pub unfit: Option<InvalidPosition>,
    /// The stamp of the board that was last asked about.
    stamp: Option<u64>,
    started: Option<Instant>,
    job: Option<Job<AnalysisResult>>,
    /// With the bytes that it was given. It remembers from one position to the next.
    analyst: Arc<Mutex<Option<(usize, Analyst)>>>,
}

impl Analysis {
    pub fn running_since(&self) -> Option<Instant> {
        self.job.as_ref().and(self.started)
    }

    pub(super) fn ask(&mut self, question: AnalysisMode) {
        (self.question, self.findings) = (question, None);
        self.pause(false);
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        (self.is_paused, self.job, self.started) = (is_paused, None, None);
    }

    fn start(&mut self, position: Position, bytes: usize, wake: &Waker) {
        let (analyst, question) = (Arc::clone(&self.analyst), self.question);
        // One core is left to the window.
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 9) - 1;
        let work = move |stop: &AtomicBool, report: &mut dyn FnMut(AnalysisResult)| {
            let mut slot = analyst.lock().unwrap_or_else(PoisonError::into_inner);
            slot.take_if(|old| old.0 != bytes);
            let (_, analyst) = slot.get_or_insert_with(|| (bytes, Analyst::new(bytes, threads)));
            analyst.answer(&position, question, stop, report);
        };
        (self.job, self.started) = (Some(Job::start(wake, work)), Some(Instant::now()));
    }
}

pub fn follow(world: &mut World) {
    let tab = tab_on_show(world);
    world.resource_scope(|world, coach: Mut<Coach>| {
        let analysis = &mut coach.into_inner().analysis;
        let Some(open) =
            world.resource::<Study>().open.as_ref().filter(|_| tab == Some(StudyTab::Analysis))
        else {
            if analysis.stamp.is_some() {
                *analysis = Analysis::default();
            }
            return;
        };
        if analysis.stamp.replace(open.stamp) != Some(open.stamp) {
            // A proof follows the player from move to move.
            if !matches!(analysis.question, AnalysisMode::Proof(..)) {
                analysis.question = AnalysisMode::BestLines;
            }
            (analysis.findings, analysis.unfit) = (None, open.position().err());
            analysis.pause(analysis.is_paused);
        }
        if let (None, false, None) = (analysis.started, analysis.is_paused, analysis.unfit) {
            let bytes = world.resource::<Settings>().analysis_bytes();
            open.position().into_iter().for_each(|it| analysis.start(it, bytes, world.resource()));
        }
        if let Some(findings) = Job::poll(&mut analysis.job) {
            analysis.findings = Some(findings);
            world.resource_mut::<Frames>().one_more();
        }
    });
}
