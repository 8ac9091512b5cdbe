//! A TCP connection as a carrier.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::Duration,
};

use web_time::Instant;

use super::{Carrier, TIME_TO_SHAKE_HANDS, WaitingCarrier};
use crate::{
    net::PathKind,
    runtime::{SocketWatch, Waker, WatchedSocket},
};

/// The end of the time for one handshake.
#[derive(Clone, Copy)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn start() -> Deadline {
        Deadline(Instant::now() + TIME_TO_SHAKE_HANDS)
    }

    pub fn time_left(self) -> io::Result<Duration> {
        let left = self.0.checked_duration_since(Instant::now());
        left.filter(|left| !left.is_zero()).ok_or(ErrorKind::TimedOut.into())
    }
}

/// A TCP connection during the handshake.
pub struct WaitingTcp {
    stream: TcpStream,
    deadline: Deadline,
}

impl WaitingTcp {
    pub fn new(stream: TcpStream, deadline: Deadline) -> io::Result<WaitingTcp> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        Ok(WaitingTcp { stream, deadline })
    }
}

impl Read for WaitingTcp {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.deadline.time_left()?))?;
        self.stream.read(buffer)
    }
}

impl Write for WaitingTcp {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(self.deadline.time_left()?))?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl WaitingCarrier for WaitingTcp {
    fn watch(self: Box<Self>, watch: &SocketWatch, _: &Waker) -> io::Result<Box<dyn Carrier>> {
        Ok(Box::new(WatchedTcp(watch.watch_stream(self.stream)?)))
    }
}

struct WatchedTcp(WatchedSocket<mio::net::TcpStream>);

impl Read for WatchedTcp {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.receive(|mut stream| Read::read(&mut stream, buffer))
    }
}

impl Write for WatchedTcp {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stream: &mio::net::TcpStream = &self.0;
        stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Carrier for WatchedTcp {
    fn kind(&self) -> PathKind {
        PathKind::DirectTcp
    }
}
