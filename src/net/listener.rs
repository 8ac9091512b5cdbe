//! The host's TCP port. Each handshake has a thread, so that a slow one holds up nothing else.

use std::{
    collections::HashMap,
    io::{self, ErrorKind},
    net::{IpAddr, TcpListener, TcpStream},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use mio::{Events, Interest, Poll, Token};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::{
    interfaces::is_on_own_network,
    tls::{DeadlineStream, TIME_TO_SHAKE_HANDS, read_frame, server_config, write_frame},
};
use crate::{
    hosting::{Limits, ListenConfig, address_group},
    protocol::{Admission, Hello, Rejection, VERSIONS, Versions, decode},
    runtime::{Waker, isolated_thread},
};

const ARRIVAL: Token = Token(0);
const CLOSING: Token = Token(1);
/// After an error such as running out of files, those who wait are tried again this soon.
const RETRY: Duration = Duration::from_millis(200);
const STACK_BYTES: usize = 256 * 1024;

pub struct JoinRequest {
    pub from: IpAddr,
    /// Whether it comes from one of this machine's own networks or VPNs.
    pub is_local: bool,
    pub hello: Hello,
    pub answer: Sender<Admission>,
}

/// Dropping it frees the port.
pub struct HandshakeListener {
    requests: Mutex<Receiver<JoinRequest>>,
    closer: mio::Waker,
    acceptor: Option<JoinHandle<()>>,
}

#[derive(Clone)]
struct Acceptor {
    config: Arc<ServerConfig>,
    requests: Sender<JoinRequest>,
    waker: Waker,
}

impl HandshakeListener {
    pub fn open(
        listener: TcpListener,
        listen_config: &ListenConfig,
        waker: Waker,
    ) -> io::Result<HandshakeListener> {
        listener.set_nonblocking(true)?;
        let mut listener = mio::net::TcpListener::from_std(listener);
        let poll = Poll::new()?;
        poll.registry().register(&mut listener, ARRIVAL, Interest::READABLE)?;
        let closer = mio::Waker::new(poll.registry(), CLOSING)?;
        let (sender, requests) = mpsc::channel();
        let config = server_config(&listen_config.key).map_err(io::Error::other)?;
        let acceptor = Acceptor { config, requests: sender, waker };
        let limits = listen_config.hosting.limits;
        let acceptor = thread::Builder::new()
            .name("acceptor".into())
            .spawn(move || acceptor.accept_loop(&listener, poll, limits))?;
        Ok(HandshakeListener { requests: Mutex::new(requests), closer, acceptor: Some(acceptor) })
    }

    pub fn requests(&mut self) -> Vec<JoinRequest> {
        self.requests.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl Drop for HandshakeListener {
    fn drop(&mut self) {
        if self.closer.wake().is_ok()
            && let Some(acceptor) = self.acceptor.take()
        {
            let _ = acceptor.join();
        }
    }
}

impl Acceptor {
    fn accept_loop(&self, listener: &mio::net::TcpListener, mut poll: Poll, limits: Limits) {
        let mut events = Events::with_capacity(4);
        // Each handshake holds a clone of its address's counter.
        let mut pending: HashMap<Option<IpAddr>, Arc<()>> = HashMap::new();
        let count = |counter: &Arc<()>| Arc::strong_count(counter) - 1;
        loop {
            let wait = match listener.accept() {
                Ok((stream, from)) => {
                    pending.retain(|_, counter| count(counter) > 0);
                    let all: usize = pending.values().map(count).sum();
                    let address_group = address_group(from.ip());
                    let counter = pending.entry(address_group).or_default();
                    if all < limits.handshakes
                        && (address_group.is_none()
                            || count(counter) < limits.handshakes_per_address)
                    {
                        let acceptor = self.clone();
                        let counted = Arc::clone(counter);
                        let serve = move || {
                            // Whatever goes wrong, the peer is simply disconnected.
                            let _ = acceptor.serve(stream.into(), from.ip());
                            drop(counted);
                        };
                        let _ = isolated_thread().stack_size(STACK_BYTES).spawn(serve);
                    }
                    Some(Duration::ZERO)
                }
                Err(error) => (error.kind() != ErrorKind::WouldBlock).then_some(RETRY),
            };
            if poll.poll(&mut events, wait).is_ok()
                && events.iter().any(|event| event.token() == CLOSING)
            {
                return;
            }
        }
    }

    fn serve(&self, stream: TcpStream, from: IpAddr) -> io::Result<()> {
        let local = stream.local_addr()?.ip();
        let connection =
            ServerConnection::new(Arc::clone(&self.config)).map_err(io::Error::other)?;
        let mut stream = StreamOwned::new(connection, DeadlineStream::new(stream)?);
        let versions: Versions = decode(&read_frame(&mut stream)?).ok_or(ErrorKind::InvalidData)?;
        let hello = read_frame(&mut stream)?;
        let admission = if VERSIONS.newest_shared_with(versions).is_some() {
            let (answer, answered) = mpsc::channel();
            let request = JoinRequest {
                from: from.to_canonical(),
                is_local: is_on_own_network(from, local),
                hello: decode(&hello).ok_or(ErrorKind::InvalidData)?,
                answer,
            };
            self.requests.send(request).map_err(|_| ErrorKind::BrokenPipe)?;
            self.waker.wake();
            answered.recv_timeout(TIME_TO_SHAKE_HANDS).map_err(io::Error::other)?
        } else {
            Admission::Rejected(Rejection::Version(VERSIONS))
        };
        write_frame(&mut stream, &admission)
    }
}
