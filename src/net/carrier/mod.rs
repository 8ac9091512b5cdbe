//! What carries our TLS stream. The stream does not care which: TCP and a page's WebSocket are
//! here, and iroh is in `relay`.

#[cfg(web)]
mod page_socket;
mod poll_mode;
#[cfg(not(web))]
mod tcp;

#[cfg(web)]
pub use page_socket::{PageSocket, is_mixed_content};
pub use poll_mode::PollMode;
#[cfg(not(web))]
pub use tcp::{Deadline, WaitingTcp};

use std::{
    io::{self, Read, Write},
    time::Duration,
};

use super::PathKind;
use crate::runtime::{SocketWatch, Waker};

/// For the whole exchange, so that a peer who sends a byte now and then holds nothing for long.
pub const TIME_TO_SHAKE_HANDS: Duration = Duration::from_secs(10);

/// A carrier during the handshake. Its reads and writes wait, and share one deadline.
/// Nothing may wait in a browser, so there they say `WouldBlock`, and wake the app later.
pub trait WaitingCarrier: Read + Write + Send {
    /// Hands it over to an app, which it wakes when there is something to read.
    fn watch(self: Box<Self>, watch: &SocketWatch, waker: &Waker) -> io::Result<Box<dyn Carrier>>;
}

/// A carrier during play. Its reads and writes never wait.
pub trait Carrier: Read + Write + Send + Sync {
    /// The way that its bytes take just now.
    fn kind(&self) -> PathKind;
}
