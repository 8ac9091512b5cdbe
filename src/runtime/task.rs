//! Work off the frame loop, which reports as it goes and is asked to stop when it is dropped.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
};

use bevy::tasks::AsyncComputeTaskPool;

use super::Waker;

/// A handle on running work. Each of its reports wakes the app.
pub struct BackgroundTask<T>(Arc<Shared<T>>);

struct Shared<T> {
    stop: AtomicBool,
    is_done: AtomicBool,
    latest: Mutex<Option<T>>,
    waker: Waker,
}

impl<T> Shared<T> {
    fn new(waker: &Waker) -> Arc<Shared<T>> {
        Arc::new(Shared {
            stop: false.into(),
            is_done: false.into(),
            latest: Mutex::new(None),
            waker: waker.clone(),
        })
    }

    fn run(&self, work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T))) {
        work(&self.stop, &mut |report: T| {
            *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
            self.waker.wake();
        });
        self.is_done.store(true, SeqCst);
        self.waker.wake();
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// Computes on the async task pool. The work gets a stop flag, and a function to report with.
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T)) + Send + 'static,
    ) -> BackgroundTask<T> {
        let shared = Shared::new(waker);
        let task = BackgroundTask(Arc::clone(&shared));
        let future = async move {
            // Stale work would still take its memory, and hold up what is wanted now.
            if !shared.stop.load(SeqCst) {
                shared.run(work);
            }
        };
        AsyncComputeTaskPool::get().spawn(future).detach();
        task
    }

    /// Waits for a disk or a dialog on a thread of its own, as that may take minutes.
    pub fn spawn_blocking(
        waker: &Waker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<BackgroundTask<T>> {
        let shared = Shared::new(waker);
        let task = BackgroundTask(Arc::clone(&shared));
        let builder = thread::Builder::new().name("blocking task".into());
        builder.spawn(move || shared.run(|_, report| report(work())))?;
        Ok(task)
    }

    /// The latest report that has not been taken. A task that is over leaves its slot.
    pub fn poll(slot: &mut Option<BackgroundTask<T>>) -> Option<T> {
        let shared = &slot.as_ref()?.0;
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
        self.0.stop.store(true, SeqCst);
    }
}
