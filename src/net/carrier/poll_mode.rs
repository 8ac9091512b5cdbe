//! Makes a carrier of an asynchronous stream, by polling it on the thread that owns it.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
    task::{self, Context, Poll, Wake},
};

#[cfg(not(web))]
use super::Deadline;
use crate::runtime::Waker;

/// What a read or a write does while its stream is not ready.
pub enum PollMode {
    /// It waits, until the handshake's time is over.
    #[cfg(not(web))]
    Waiting(Deadline),
    /// It says `WouldBlock`, and an app is woken later.
    Watched(task::Waker),
}

impl PollMode {
    #[cfg(not(web))]
    pub fn for_handshake() -> PollMode {
        PollMode::Waiting(Deadline::start())
    }

    /// Nothing may wait in a browser.
    #[cfg(web)]
    pub fn for_handshake() -> PollMode {
        PollMode::Watched(task::Waker::noop().clone())
    }

    pub fn watched_by(waker: Waker) -> PollMode {
        PollMode::Watched(task_waker(waker))
    }

    /// Fails only if the stream is not ready, or not in time.
    pub fn drive<T>(&self, mut poll: impl FnMut(&mut Context<'_>) -> Poll<T>) -> io::Result<T> {
        match self {
            PollMode::Watched(waker) => match poll(&mut Context::from_waker(waker)) {
                Poll::Ready(result) => Ok(result),
                Poll::Pending => Err(ErrorKind::WouldBlock.into()),
            },
            #[cfg(not(web))]
            PollMode::Waiting(deadline) => {
                let sleeper = std::thread::current();
                let waker = task_waker(Waker::new(move || sleeper.unpark()));
                loop {
                    let time_left = deadline.time_left()?;
                    if let Poll::Ready(result) = poll(&mut Context::from_waker(&waker)) {
                        return Ok(result);
                    }
                    std::thread::park_timeout(time_left);
                }
            }
        }
    }
}

struct Wakes(Waker);

impl Wake for Wakes {
    fn wake(self: Arc<Self>) {
        self.0.wake();
    }
}

fn task_waker(waker: Waker) -> task::Waker {
    task::Waker::from(Arc::new(Wakes(waker)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::StopFlag;

    /// A stream that is ready at the third poll.
    fn slow_stream() -> impl FnMut(&mut Context<'_>) -> Poll<u32> {
        let mut polls = 0;
        move |cx: &mut Context<'_>| {
            polls += 1;
            cx.waker().wake_by_ref();
            if polls < 3 { Poll::Pending } else { Poll::Ready(polls) }
        }
    }

    #[test]
    fn a_handshake_waits_for_its_stream() {
        assert_eq!(PollMode::for_handshake().drive(slow_stream()).unwrap(), 3);
    }

    #[test]
    fn a_watched_stream_never_waits_and_wakes_its_app() {
        let woken = StopFlag::default();
        let flag = woken.clone();
        let mode = PollMode::watched_by(Waker::new(move || flag.raise()));
        assert_eq!(mode.drive(slow_stream()).unwrap_err().kind(), ErrorKind::WouldBlock);
        assert!(woken.is_raised());
    }
}
