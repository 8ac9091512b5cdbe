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

use mio::{Events, Interest, Poll, Token, Waker};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::{
    interfaces::is_on_own_network,
    tls::{Hurried, TIME_TO_SHAKE_HANDS, read_frame, server_config, write_frame},
};
use crate::{
    headless::{Wake, expendable_thread},
    protocol::{Admission, Hello, Limits, Listing, Rejection, VERSIONS, Versions, decode, site},
};

const ARRIVAL: Token = Token(0);
const CLOSING: Token = Token(1);
/// After an error such as running out of files, those who wait are tried again this soon.
const RETRY: Duration = Duration::from_millis(200);
const STACK_BYTES: usize = 256 * 1024;

pub struct Knock {
    pub from: IpAddr,
    /// Whether it comes from one of this machine's own networks or VPNs.
    pub is_local: bool,
    pub hello: Hello,
    pub answer: Sender<Admission>,
}

/// Dropping it frees the port.
pub struct Door {
    knocks: Mutex<Receiver<Knock>>,
    closer: Waker,
    porter: Option<JoinHandle<()>>,
}

#[derive(Clone)]
struct Porter {
    config: Arc<ServerConfig>,
    knocks: Sender<Knock>,
    wake: Wake,
}

impl Door {
    pub fn open(listener: TcpListener, listing: &Listing, wake: Wake) -> io::Result<Door> {
        listener.set_nonblocking(true)?;
        let (mut listener, poll) = (mio::net::TcpListener::from_std(listener), Poll::new()?);
        poll.registry().register(&mut listener, ARRIVAL, Interest::READABLE)?;
        let closer = Waker::new(poll.registry(), CLOSING)?;
        let (sender, knocks) = mpsc::channel();
        let config = server_config(&listing.key).map_err(io::Error::other)?;
        let (porter, limits) = (Porter { config, knocks: sender, wake }, listing.hosting.limits);
        let porter = thread::Builder::new()
            .name("door".into())
            .spawn(move || porter.attend(&listener, poll, limits))?;
        Ok(Door { knocks: Mutex::new(knocks), closer, porter: Some(porter) })
    }

    pub fn knocks(&mut self) -> Vec<Knock> {
        self.knocks.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        if let (Ok(()), Some(porter)) = (self.closer.wake(), self.porter.take()) {
            let _ = porter.join();
        }
    }
}

impl Porter {
    fn attend(&self, listener: &mio::net::TcpListener, mut poll: Poll, limits: Limits) {
        let mut events = Events::with_capacity(4);
        // Each handshake holds a clone of its address's counter.
        let mut pending: HashMap<Option<IpAddr>, Arc<()>> = HashMap::new();
        let count = |counter: &Arc<()>| Arc::strong_count(counter) - 1;
        loop {
            let wait = match listener.accept() {
                Ok((stream, from)) => {
                    pending.retain(|_, counter| count(counter) > 0);
                    let (all, site): (usize, _) =
                        (pending.values().map(count).sum(), site(from.ip()));
                    let counter = pending.entry(site).or_default();
                    if all < limits.handshakes
                        && (site.is_none() || count(counter) < limits.handshakes_per_address)
                    {
                        let (porter, counted) = (self.clone(), Arc::clone(counter));
                        let greet = move || drop((porter.greet(stream.into(), from.ip()), counted));
                        let _ = expendable_thread().stack_size(STACK_BYTES).spawn(greet);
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

    /// Whatever goes wrong, the stranger is simply hung up on.
    fn greet(&self, stream: TcpStream, from: IpAddr) -> Option<()> {
        let local = stream.local_addr().ok()?.ip();
        let connection = ServerConnection::new(Arc::clone(&self.config)).ok()?;
        let mut stream = StreamOwned::new(connection, Hurried::new(stream).ok()?);
        let versions: Versions = decode(&read_frame(&mut stream).ok()?)?;
        let hello = read_frame(&mut stream).ok()?;
        let admission = if VERSIONS.newest_shared_with(versions).is_some() {
            let (answer, answered) = mpsc::channel();
            let is_local = is_on_own_network(from, local);
            self.knocks
                .send(Knock { from: from.to_canonical(), is_local, hello: decode(&hello)?, answer })
                .ok()?;
            self.wake.wake();
            answered.recv_timeout(TIME_TO_SHAKE_HANDS).ok()?
        } else {
            Admission::Rejected(Rejection::Version(VERSIONS))
        };
        write_frame(&mut stream, &admission).ok()
    }
}
