//! One QUIC stream of iroh as a carrier.
//!
//! Whichever thread owns it polls it directly, so no queue lies between that thread and tokio's,
//! and QUIC's flow control bounds what is held.

use std::{
    fmt,
    future::{Pending, pending},
    io::{self, ErrorKind, Read, Write},
    pin::Pin,
};

use futures_util::future::{AbortHandle, Abortable, abortable};
use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream, VarInt};

use crate::{
    net::{
        PathKind,
        carrier::{Carrier, PollMode, WaitingCarrier},
    },
    runtime::{SocketWatch, Waker},
};

/// The code with which a host closes a connection that has not proved the present link.
pub const WITHDRAWN: VarInt = VarInt::from_u32(1);

#[derive(Debug)]
struct Withdrawal;

impl fmt::Display for Withdrawal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the link has been withdrawn")
    }
}

impl std::error::Error for Withdrawal {}

/// Whether a carrier has failed because the host honours our link no more.
pub fn is_withdrawal(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Withdrawal>())
}

pub struct QuicCarrier {
    send: SendStream,
    receive: RecvStream,
    connection: Connection,
    mode: PollMode,
    _in_use: AbortOnDrop,
}

/// Ends when a carrier is dropped. The connection is then its task's to close.
pub type Dropped = Abortable<Pending<()>>;

pub struct AbortOnDrop(pub AbortHandle);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl QuicCarrier {
    pub fn new(
        connection: Connection,
        (send, receive): (SendStream, RecvStream),
    ) -> (QuicCarrier, Dropped) {
        let (dropped, in_use) = abortable(pending());
        let mode = PollMode::for_handshake();
        (QuicCarrier { send, receive, connection, mode, _in_use: AbortOnDrop(in_use) }, dropped)
    }

    /// From now on it never waits, and wakes an app when there is something to read.
    pub fn report_to(&mut self, waker: Waker) {
        self.mode = PollMode::watched_by(waker);
    }

    fn failure(&self) -> io::Error {
        match self.connection.close_reason() {
            Some(ConnectionError::ApplicationClosed(close)) if close.error_code == WITHDRAWN => {
                io::Error::other(Withdrawal)
            }
            _ => ErrorKind::ConnectionReset.into(),
        }
    }
}

impl Read for QuicCarrier {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stream = &mut self.receive;
        let count = self.mode.drive(|cx| stream.poll_read(cx, buffer).map(Result::ok))?;
        count.ok_or_else(|| self.failure())
    }
}

impl Write for QuicCarrier {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stream = &mut self.send;
        let count =
            self.mode.drive(|cx| Pin::new(&mut *stream).poll_write(cx, bytes).map(Result::ok))?;
        count.ok_or_else(|| self.failure())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl WaitingCarrier for QuicCarrier {
    fn watch(mut self: Box<Self>, _: &SocketWatch, waker: &Waker) -> io::Result<Box<dyn Carrier>> {
        self.report_to(waker.clone());
        Ok(self)
    }
}

impl Carrier for QuicCarrier {
    fn kind(&self) -> PathKind {
        let paths = self.connection.paths();
        let is_direct = paths.iter().any(|path| path.is_selected() && path.is_ip());
        if is_direct { PathKind::Direct } else { PathKind::Relayed }
    }
}
