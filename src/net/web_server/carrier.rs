//! A WebSocket as a carrier: one end of a bounded pipe, whose other end tokio pumps.

use std::{
    io::{self, Read, Write},
    pin::Pin,
};

use tokio::io::{AsyncRead, AsyncWrite, DuplexStream, ReadBuf, duplex};

use crate::{
    net::{
        PathKind,
        carrier::{Carrier, PollMode, WaitingCarrier},
    },
    runtime::{SocketWatch, Waker},
};

/// In each direction.
const PIPE_BYTES: usize = 32 * 1024;

pub struct WebCarrier {
    pipe: DuplexStream,
    mode: PollMode,
}

impl WebCarrier {
    /// With the other end of its pipe.
    pub fn new() -> (WebCarrier, DuplexStream) {
        let (pipe, other_end) = duplex(PIPE_BYTES);
        (WebCarrier { pipe, mode: PollMode::for_handshake() }, other_end)
    }
}

impl Read for WebCarrier {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        self.mode.drive(|cx| Pin::new(&mut self.pipe).poll_read(cx, &mut buffer))??;
        Ok(buffer.filled().len())
    }
}

impl Write for WebCarrier {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.mode.drive(|cx| Pin::new(&mut self.pipe).poll_write(cx, bytes))?
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl WaitingCarrier for WebCarrier {
    fn watch(mut self: Box<Self>, _: &SocketWatch, waker: &Waker) -> io::Result<Box<dyn Carrier>> {
        self.mode = PollMode::watched_by(waker.clone());
        Ok(self)
    }
}

impl Carrier for WebCarrier {
    fn kind(&self) -> PathKind {
        PathKind::DirectTcp
    }
}
