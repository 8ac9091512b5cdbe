//! Work off the frame loop, which reports as it goes and is asked to stop when it is dropped.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use tengen_work::Work;

use super::{
    Waker,
    work::{Workers, run_blocking, run_soon},
};

/// A handle on running work. Each of its reports wakes the app.
pub struct BackgroundTask<T> {
    shared: Arc<Shared<T>>,
    /// Stops work that cannot see the flag.
    cancel: Option<Box<dyn FnOnce() + Send + Sync>>,
}

/// The work's end of a task.
pub(super) struct Reporter<T>(Arc<Shared<T>>);

struct Shared<T> {
    stop: AtomicBool,
    is_done: AtomicBool,
    latest: Mutex<Option<T>>,
    waker: Waker,
}

impl<T> Reporter<T> {
    pub(super) fn report(&self, report: T) {
        *self.0.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
        self.0.waker.wake();
    }

    pub(super) fn finish(&self) {
        self.0.is_done.store(true, SeqCst);
        self.0.waker.wake();
    }

    pub(super) fn run(&self, work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T))) {
        // Stale work would still take its memory, and hold up what is wanted now.
        if !self.0.stop.load(SeqCst) {
            work(&self.0.stop, &mut |report: T| self.report(report));
            self.finish();
        }
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// Both ends of a task whose work has yet to be started. Dropping the task calls `cancel`.
    pub(super) fn with_reporter(
        waker: &Waker,
        cancel: Option<Box<dyn FnOnce() + Send + Sync>>,
    ) -> (BackgroundTask<T>, Reporter<T>) {
        let shared = Arc::new(Shared {
            stop: false.into(),
            is_done: false.into(),
            latest: Mutex::new(None),
            waker: waker.clone(),
        });
        (BackgroundTask { shared: Arc::clone(&shared), cancel }, Reporter(shared))
    }

    /// Has the engine answer a request: on the async task pool, or in a Web Worker. If no worker
    /// can do it, the task ends without its last report, and `take_work_failure` says why.
    pub fn request<W: Work<Report = T>>(waker: &Waker, work: W) -> BackgroundTask<T> {
        Workers::default().start(waker, work, std::convert::identity)
    }

    /// Computes on the async task pool. The work gets a stop flag, and a function to report with.
    /// In a browser it holds up the page, so there it must be short.
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T)) + Send + 'static,
    ) -> BackgroundTask<T> {
        let (task, reporter) = BackgroundTask::<T>::with_reporter(waker, None);
        run_soon(move || reporter.run(work));
        task
    }

    /// Waits for a disk or a dialog on a thread of its own, as that may take minutes. In a browser
    /// it holds up the page, so there it must be short.
    pub fn spawn_blocking(
        waker: &Waker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<BackgroundTask<T>> {
        let (task, reporter) = BackgroundTask::<T>::with_reporter(waker, None);
        run_blocking(move || {
            reporter.report(work());
            reporter.finish();
        })?;
        Ok(task)
    }

    /// The latest report that has not been taken. A task that is over leaves its slot.
    pub fn poll(slot: &mut Option<BackgroundTask<T>>) -> Option<T> {
        let shared = &slot.as_ref()?.shared;
        let is_done = shared.is_done.load(SeqCst);
        let report = shared.latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        if is_done {
            *slot = None;
        }
        report
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.shared.stop.store(true, SeqCst);
        if let Some(cancel) = self.cancel.take() {
            cancel();
        }
    }
}
