//! A pair of channels between the window and a host, or the thread that reaches one.

use std::{
    sync::{
        Mutex, PoisonError,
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
    (End::new(up, from_host, host_waker), End::new(down, from_window, window_waker))
}

pub struct End<Out, In> {
    outgoing: Option<Sender<Out>>,
    incoming: Mutex<Receiver<In>>,
    other_waker: Waker,
}

impl<Out, In> End<Out, In> {
    fn new(outgoing: Sender<Out>, incoming: Receiver<In>, other_waker: Waker) -> Self {
        End { outgoing: Some(outgoing), incoming: Mutex::new(incoming), other_waker }
    }

    pub fn send(&self, message: Out) {
        if self.outgoing.as_ref().is_some_and(|outgoing| outgoing.send(message).is_ok()) {
            self.other_waker.wake();
        }
    }

    /// `Disconnected` once the other end has disconnected and everything has been read.
    pub fn receive(&self) -> Result<In, TryRecvError> {
        self.incoming.lock().unwrap_or_else(PoisonError::into_inner).try_recv()
    }

    /// Disconnects, and waits for the other end to finish saving and to send its last messages.
    pub fn close(&mut self, timeout: Duration) {
        self.disconnect();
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
