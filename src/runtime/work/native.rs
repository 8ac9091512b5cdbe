//! The engine's work on the async task pool, where nothing is serialised.

use std::{
    io,
    sync::{Arc, atomic::AtomicBool},
    thread,
};

use bevy::tasks::AsyncComputeTaskPool;
use tengen_work::{Engines, Work};

use super::WorkFailure;
use crate::runtime::{BackgroundTask, Waker, task::Reporter};

/// Runs requests, and keeps their engines from one to the next. Each running task of the pool holds
/// a reference, which is how they are counted.
#[derive(Default)]
pub struct Workers(Arc<Engines>);

impl Workers {
    /// As `BackgroundTask::request`, with each report converted.
    pub fn start<W: Work, T: Send + 'static>(
        &self,
        waker: &Waker,
        work: W,
        convert: fn(W::Report) -> T,
    ) -> BackgroundTask<T> {
        let engines = Arc::clone(&self.0);
        BackgroundTask::spawn(waker, move |stop, report| {
            work.run(&engines, stop, &mut |found: W::Report| report(convert(found)));
        })
    }

    /// How many more batches can run at once, with one thread left free for other work.
    pub fn free(&self) -> usize {
        let running = Arc::strong_count(&self.0) - 1;
        AsyncComputeTaskPool::get().thread_num().saturating_sub(1).max(1).saturating_sub(running)
    }

    /// Runs the requests one after another on one thread. Returns their tasks, in the same order.
    pub fn start_batch<W: Work>(
        &self,
        waker: &Waker,
        batch: Vec<W>,
    ) -> Vec<BackgroundTask<W::Report>> {
        let mut tasks: Vec<BackgroundTask<W::Report>> = Vec::new();
        let mut reporters: Vec<Reporter<W::Report>> = Vec::new();
        for _ in &batch {
            let (task, reporter) = BackgroundTask::<W::Report>::with_reporter(waker, None);
            tasks.push(task);
            reporters.push(reporter);
        }
        let engines = Arc::clone(&self.0);
        let waker = waker.clone();
        run_soon(move || {
            for (work, reporter) in batch.into_iter().zip(reporters) {
                reporter.run(|stop, report| work.run(&engines, stop, report));
            }
            drop(engines);
            waker.wake();
        });
        tasks
    }
}

/// Has the engine answer a request that nobody polls or stops. `then` gets its last report, or
/// `None` if there was none.
pub fn request_then<W: Work>(work: W, then: impl FnOnce(Option<W::Report>) + Send + 'static) {
    run_soon(move || {
        let mut last: Option<W::Report> = None;
        let never = AtomicBool::new(false);
        work.run(&Engines::default(), &never, &mut |found: W::Report| last = Some(found));
        then(last);
    });
}

/// Runs `work` off the frame loop.
pub fn run_soon(work: impl FnOnce() + Send + 'static) {
    AsyncComputeTaskPool::get().spawn(async move { work() }).detach();
}

pub fn run_blocking(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name("blocking task".into()).spawn(work).map(drop)
}

/// The pool is always ready.
pub fn prepare_workers(_window: &Waker) {}

/// The pool answers every request.
pub fn take_work_failure() -> Option<WorkFailure> {
    None
}
