//! What carries our TLS stream. The stream does not care which: TCP is here, and iroh in `relay`.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::Duration,
};

use web_time::Instant;

use super::PathKind;
use crate::runtime::{SocketWatch, Waker, WatchedSocket};

/// For the whole exchange, so that a peer who sends a byte now and then holds nothing for long.
pub const TIME_TO_SHAKE_HANDS: Duration = Duration::from_secs(10);

/// A carrier during the handshake. Its reads and writes wait, and share one deadline.
pub trait WaitingCarrier: Read + Write + Send {
    /// Hands it over to an app, which it wakes when there is something to read.
    fn watch(self: Box<Self>, watch: &SocketWatch, waker: &Waker) -> io::Result<Box<dyn Carrier>>;
}

/// A carrier during play. Its reads and writes never wait.
pub trait Carrier: Read + Write + Send + Sync {
    /// The way that its bytes take just now.
    fn kind(&self) -> PathKind;
}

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
