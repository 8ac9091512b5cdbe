//! Wakes the window at a deadline, from a thread.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use crate::runtime::Waker;

pub struct WakeTimer(Sender<Duration>);

impl WakeTimer {
    pub fn new(waker: Waker) -> WakeTimer {
        let (timer, delays) = mpsc::channel();
        thread::spawn(move || {
            let mut next = delays.recv().ok();
            while let Some(delay) = next {
                next = match delays.recv_timeout(delay) {
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        delays.recv().ok()
                    }
                    received => received.ok(),
                };
            }
        });
        WakeTimer(timer)
    }

    /// Replaces the last deadline.
    pub fn set(&self, delay: Duration) {
        let _ = self.0.send(delay);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deadline_replaces_the_last_and_wakes_once() {
        let (wake, woken) = mpsc::channel();
        let timer = WakeTimer::new(Waker::new(move || _ = wake.send(())));
        for _ in 0..2 {
            timer.set(Duration::from_secs(3600));
            timer.set(Duration::from_millis(1));
            assert_eq!(woken.recv_timeout(Duration::from_secs(60)), Ok(()));
        }
        drop(timer);
        assert!(woken.recv().is_err());
    }
}
