//! Deepens a line or analyses a subtree, while the player does something else.

use std::thread;

use tengen_analysis::{Job, Plan, Progress, Scope};
use tengen_text::phrase;

use super::Kept;
use crate::{
    gui::{records::OpenRecord, ui::Gui},
    runtime::BackgroundTask,
};

/// What an unattended job works on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobKind {
    /// The whole line on show.
    Line,
    /// The position on show, and all that follows it in the record.
    Subtree,
}

/// Dropping it stops the work.
pub struct RunningJob {
    pub depth: i32,
    pub progress: Progress,
    task: Option<BackgroundTask<Progress>>,
}

/// Starts a job in place of any other.
pub fn start(kept: &mut Kept, open: &OpenRecord, kind: JobKind, depth: i32, gui: &Gui) {
    let Some(keeper) = &kept.keeper else { return };
    let scope = match kind {
        JobKind::Line => Scope::Line(open.line.clone()),
        JobKind::Subtree => Scope::Subtree(open.node),
    };
    let job = Job {
        plan: Plan { record: open.record().clone(), rule: open.rules().rule, scope },
        depth,
        // The live search holds on to its own table meanwhile.
        hash_bytes: gui.settings.analysis_bytes() / 2,
        // One core is left to the window.
        threads: thread::available_parallelism().map_or(1, usize::from).clamp(2, 9) - 1,
    };
    let store = keeper.store().clone();
    let task = BackgroundTask::spawn(&gui.waker, move |stop, report| job.run(&store, stop, report));
    kept.job = Some(RunningJob { depth, progress: Progress::default(), task: Some(task) });
}

/// Takes the job's progress, and says when it has ended.
pub fn follow(kept: &mut Kept, gui: &mut Gui) {
    let Some(job) = &mut kept.job else { return };
    if let Some(progress) = BackgroundTask::poll(&mut job.task) {
        job.progress = progress;
        kept.refresh();
        gui.redraw.request_one();
    }
    if kept.job.as_ref().is_some_and(|job| job.task.is_none()) {
        end(kept, gui);
    }
}

/// Stops the job if it is still running, and says how far it came.
pub fn end(kept: &mut Kept, gui: &mut Gui) {
    let Some(job) = kept.job.take() else { return };
    let Progress { done, searched, total } = job.progress;
    gui.inform(match done {
        1.. if done == total => {
            phrase!("kept-job-done", searched = searched, known = done - searched)
        }
        _ => phrase!("kept-job-stopped", done = done, total = total),
    });
    kept.refresh();
    gui.redraw.request();
}
