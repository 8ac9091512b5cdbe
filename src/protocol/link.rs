//! A pair of channels between the window and a host, or the thread that reaches one.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    time::{Duration, Instant},
};

use super::{Downstream, Upstream};
use crate::headless::Wake;

/// The window's end. Dropping it shuts the other end's thread down in good order.
pub type Link = End<Upstream, Downstream>;
pub type FarEnd = End<Downstream, Upstream>;

pub fn link(wake_window: Wake, wake_far_end: Wake) -> (Link, FarEnd) {
    let (up, from_window) = mpsc::channel();
    let (down, from_far_end) = mpsc::channel();
    (End::new(up, from_far_end, wake_far_end), End::new(down, from_window, wake_window))
}

pub struct End<Out, In> {
    outgoing: Option<Sender<Out>>,
    incoming: Mutex<Receiver<In>>,
    wake_other: Wake,
}

impl<Out, In> End<Out, In> {
    fn new(outgoing: Sender<Out>, incoming: Receiver<In>, wake_other: Wake) -> Self {
        End { outgoing: Some(outgoing), incoming: Mutex::new(incoming), wake_other }
    }

    pub fn send(&self, message: Out) {
        if self.outgoing.as_ref().is_some_and(|outgoing| outgoing.send(message).is_ok()) {
            self.wake_other.wake();
        }
    }

    /// `Disconnected` once the other end has hung up and everything has been read.
    pub fn receive(&self) -> Result<In, TryRecvError> {
        self.incoming.lock().unwrap_or_else(PoisonError::into_inner).try_recv()
    }

    /// Hangs up, and waits for the other end to finish its saving and its farewells.
    pub fn close(&mut self, patience: Duration) {
        self.hang_up();
        let deadline = Instant::now() + patience;
        let incoming = self.incoming.get_mut().unwrap_or_else(PoisonError::into_inner);
        while incoming.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }

    fn hang_up(&mut self) {
        self.outgoing = None;
        self.wake_other.wake();
    }
}

impl<Out, In> Drop for End<Out, In> {
    fn drop(&mut self) {
        self.hang_up();
    }
}
