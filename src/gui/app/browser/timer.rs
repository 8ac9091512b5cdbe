//! Wakes the window at a deadline, by the page's timers.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::runtime::{Waker, after};

pub struct WakeTimer {
    waker: Waker,
    /// Counts the deadlines, so that a replaced one knows it.
    latest: Arc<AtomicU32>,
}

impl WakeTimer {
    pub fn new(waker: Waker) -> WakeTimer {
        WakeTimer { waker, latest: Arc::default() }
    }

    /// Replaces the last deadline.
    pub fn set(&self, delay: Duration) {
        let number = self.latest.fetch_add(1, Relaxed).wrapping_add(1);
        let latest = Arc::clone(&self.latest);
        let waker = self.waker.clone();
        after(delay, move || {
            if latest.load(Relaxed) == number {
                waker.wake();
            }
        });
    }
}
