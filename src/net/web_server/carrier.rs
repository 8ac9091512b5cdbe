//! A WebSocket as a carrier: one end of a bounded pipe, whose other end tokio pumps.

use std::{
    io::{self, ErrorKind, Read, Write},
    pin::Pin,
    sync::Arc,
    task::{self, Context, Poll, Wake},
    thread,
};

use tokio::io::{AsyncRead, AsyncWrite, DuplexStream, ReadBuf, duplex};

use crate::{
    net::{
        PathKind,
        carrier::{Carrier, Deadline, WaitingCarrier},
    },
    runtime::{SocketWatch, Waker},
};

/// In each direction.
const PIPE_BYTES: usize = 32 * 1024;

pub struct WebCarrier {
    pipe: DuplexStream,
    mode: Mode,
}

impl WebCarrier {
    /// With the other end of its pipe.
    pub fn new() -> (WebCarrier, DuplexStream) {
        let (pipe, other_end) = duplex(PIPE_BYTES);
        (WebCarrier { pipe, mode: Mode::Waiting(Deadline::start()) }, other_end)
    }
}

impl Read for WebCarrier {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        self.mode.drive(|cx| Pin::new(&mut self.pipe).poll_read(cx, &mut buffer))?;
        Ok(buffer.filled().len())
    }
}

impl Write for WebCarrier {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.mode.drive(|cx| Pin::new(&mut self.pipe).poll_write(cx, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl WaitingCarrier for WebCarrier {
    fn watch(mut self: Box<Self>, _: &SocketWatch, waker: &Waker) -> io::Result<Box<dyn Carrier>> {
        self.mode = Mode::Watched(task_waker(waker.clone()));
        Ok(self)
    }
}

impl Carrier for WebCarrier {
    fn kind(&self) -> PathKind {
        PathKind::DirectTcp
    }
}

enum Mode {
    Waiting(Deadline),
    Watched(task::Waker),
}

impl Mode {
    fn drive<T>(
        &self,
        mut poll: impl FnMut(&mut Context<'_>) -> Poll<io::Result<T>>,
    ) -> io::Result<T> {
        match self {
            Mode::Watched(waker) => match poll(&mut Context::from_waker(waker)) {
                Poll::Ready(result) => result,
                Poll::Pending => Err(ErrorKind::WouldBlock.into()),
            },
            Mode::Waiting(deadline) => {
                let sleeper = thread::current();
                let waker = task_waker(Waker::new(move || sleeper.unpark()));
                loop {
                    let time_left = deadline.time_left()?;
                    if let Poll::Ready(result) = poll(&mut Context::from_waker(&waker)) {
                        return result;
                    }
                    thread::park_timeout(time_left);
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
