//! A pair of channels between the window and a host, or the thread that reaches one.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    time::Duration,
};

use web_time::Instant;

use super::{Downstream, Upstream};
use crate::runtime::Waker;

/// The window's end. Dropping it shuts the other end's thread down in good order.
pub type Link = End<Upstream, Downstream>;
pub type HostEnd = End<Downstream, Upstream>;

pub fn link(window_waker: Waker, host_waker: Waker) -> (Link, HostEnd) {
    let (up, from_window) = mpsc::channel();
    let (down, from_host) = mpsc::channel();
    let link = End::new(up, from_host, host_waker);
    let host_end = End {
        outgoing: Some(down),
        incoming: Mutex::new(from_window),
        other_waker: window_waker,
        is_outgoing_read: Arc::clone(&link.is_incoming_read),
        is_incoming_read: Arc::clone(&link.is_outgoing_read),
    };
    (link, host_end)
}

pub struct End<Out, In> {
    outgoing: Option<Sender<Out>>,
    incoming: Mutex<Receiver<In>>,
    other_waker: Waker,
    is_outgoing_read: Arc<AtomicBool>,
    is_incoming_read: Arc<AtomicBool>,
}

impl<Out, In> End<Out, In> {
    fn new(outgoing: Sender<Out>, incoming: Receiver<In>, other_waker: Waker) -> Self {
        End {
            outgoing: Some(outgoing),
            incoming: Mutex::new(incoming),
            other_waker,
            is_outgoing_read: Arc::new(AtomicBool::new(true)),
            is_incoming_read: Arc::new(AtomicBool::new(true)),
        }
    }

    pub fn send(&self, message: Out) {
        if self.outgoing.as_ref().is_some_and(|outgoing| outgoing.send(message).is_ok()) {
            self.is_outgoing_read.store(false, Relaxed);
            self.other_waker.wake();
        }
    }

    /// Whether the other end has found nothing more to read since the last `send`.
    pub fn is_all_read(&self) -> bool {
        self.is_outgoing_read.load(Relaxed)
    }

    /// `Disconnected` once the other end has disconnected and everything has been read.
    pub fn receive(&self) -> Result<In, TryRecvError> {
        let incoming = self.incoming.lock().unwrap_or_else(PoisonError::into_inner);
        incoming.try_recv().inspect_err(|_| self.is_incoming_read.store(true, Relaxed))
    }

    /// Disconnects, and waits for the other end to finish saving and to send its last messages.
    /// In a browser the other end has no thread, and finishes once the caller has returned.
    pub fn close(&mut self, timeout: Duration) {
        self.disconnect();
        if cfg!(web) {
            return;
        }
        let deadline = Instant::now() + timeout;
        let incoming = self.incoming.get_mut().unwrap_or_else(PoisonError::into_inner);
        while incoming.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }

    fn disconnect(&mut self) {
        self.outgoing = None;
        self.other_waker.wake();
    }
}

impl<Out, In> Drop for End<Out, In> {
    fn drop(&mut self) {
        self.disconnect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::HostEvent;

    #[test]
    fn a_sender_learns_when_the_other_end_has_caught_up() {
        let (window, host) = link(Waker::new(|| ()), Waker::new(|| ()));
        host.send(Downstream::Event(HostEvent::StorageRecovered));
        assert!(window.is_all_read() && !host.is_all_read());
        while window.receive().is_ok() {}
        assert!(host.is_all_read());
    }
}
