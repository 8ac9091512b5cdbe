//! Long work on the async task pool, which reports as it goes and stops when it is dropped.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use bevy::tasks::AsyncComputeTaskPool;

use crate::runtime::Waker;

pub struct Job<T>(Arc<Shared<T>>);

struct Shared<T> {
    stop: AtomicBool,
    is_done: AtomicBool,
    latest: Mutex<Option<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        wake: &Waker,
        work: impl FnOnce(&AtomicBool, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Job<T> {
        let shared = Arc::new(Shared {
            stop: false.into(),
            is_done: false.into(),
            latest: Mutex::new(None),
        });
        let (job, wake) = (Job(Arc::clone(&shared)), wake.clone());
        let task = async move {
            // Stale work would still take its memory, and hold up what is wanted now.
            if shared.stop.load(SeqCst) {
                return;
            }
            work(&shared.stop, &mut |news: T| {
                *shared.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
                wake.wake();
            });
            shared.is_done.store(true, SeqCst);
            wake.wake();
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// The latest report that has not been taken. A job that is over leaves its slot.
    pub fn poll(slot: &mut Option<Job<T>>) -> Option<T> {
        let shared = &slot.as_ref()?.0;
        let is_done = shared.is_done.load(SeqCst);
        let news = shared.latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        slot.take_if(|_| is_done);
        news
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.stop.store(true, SeqCst);
    }
}
