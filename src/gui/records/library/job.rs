//! Long work on the library, one piece at a time, with its progress and a way to stop it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use tengen_library::{Error, Library};
use tengen_text::{Phrase, phrase};

use super::LibraryState;
use crate::gui::{
    app::DrawSystems,
    ui::{
        BannerSlot, Banners, Gui, Navigation, Screen, UiContext,
        widgets::{self, ButtonStyle},
    },
};

const PROGRESS_TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub enum JobKind {
    Import,
    Export,
    Delete,
}

/// How far the work has come, and the flag that stops it.
pub struct Job {
    kind: JobKind,
    games: AtomicUsize,
    percent: AtomicUsize,
    pub stop: AtomicBool,
}

impl Job {
    /// `done` and `total` are in any unit.
    pub fn report(&self, games: usize, done: usize, total: usize) {
        self.games.store(games, Relaxed);
        self.percent.store((100 * done as u64 / total.max(1) as u64) as usize, Relaxed);
    }
}

struct Finished<T> {
    result: Result<T, Phrase>,
    report: fn(&mut Gui, T),
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, add_banner.in_set(DrawSystems::Banners));
}

impl LibraryState {
    /// Does `work` on a connection of its own, so that searches go on. `report` tells the player
    /// of its success.
    pub(super) fn start_job<T: Send + 'static>(
        &mut self,
        gui: &mut Gui,
        kind: JobKind,
        work: impl FnOnce(&mut Library, &Job) -> Result<T, Error> + Send + 'static,
        report: fn(&mut Gui, T),
    ) {
        if self.job.is_some() {
            return gui.fail(phrase!("library-busy"));
        }
        let job = Arc::new(Job { kind, games: default(), percent: default(), stop: default() });
        self.job = Some(Arc::clone(&job));
        let handle = self.handle.clone();
        let run = move || {
            let library = handle.with(|it| it.try_clone());
            let result = library.and_then(|mut it| work(&mut it, &job).map_err(Phrase::from));
            Finished { result, report }
        };
        gui.spawn_blocking(run, finish::<T>);
    }
}

fn finish<T: Send + 'static>(
    In(Finished { result, report }): In<Finished<T>>,
    mut gui: Gui,
    mut library: ResMut<LibraryState>,
) {
    library.job = None;
    library.revision += 1;
    match result {
        Ok(outcome) => report(&mut gui, outcome),
        // The player may be elsewhere by now, so it stays until it has been read.
        Err(why) => gui.warn(why),
    }
}

fn add_banner(library: Res<LibraryState>, stack: Res<Navigation>, mut banners: ResMut<Banners>) {
    if matches!(stack.screen(), Screen::Library | Screen::Record)
        && let Some(job) = library.job.clone()
    {
        banners.add(BannerSlot::Game, move |ui, cx| show(ui, cx, &job));
    }
}

fn show(ui: &mut Ui, cx: &mut UiContext, job: &Job) {
    cx.redraw_in(PROGRESS_TICK);
    let percent = job.percent.load(Relaxed);
    let title = cx.say(match job.kind {
        JobKind::Import => phrase!("library-importing"),
        JobKind::Export => phrase!("library-exporting"),
        JobKind::Delete => phrase!("library-deleting"),
    });
    let games = job.games.load(Relaxed);
    let detail = cx.say(phrase!("import-progress", count = games, percent = percent));
    let stop =
        cx.button(ButtonStyle::Small, phrase!("import-stop")).enabled(!job.stop.load(Relaxed));
    widgets::card(ui, None, |ui| {
        let text = |ui: &mut Ui| widgets::two_lines(ui, title.into(), widgets::muted(detail));
        widgets::row(ui, 36.0, text, |ui| job.stop.fetch_or(stop.show(ui), Relaxed));
        widgets::progress(ui, percent as f32 / 100.0);
    });
}
