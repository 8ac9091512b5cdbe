//! Sockets that wake a sleeping app.

use std::{
    collections::HashSet,
    io,
    ops::Deref,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use bevy::prelude::{Resource, default};
use mio::{
    Events, Interest, Registry, Token,
    event::{Event, Source},
    net::{TcpStream, UdpSocket},
};

/// The usual limit of 1,024 open files is too low for a thousand sockets. If it cannot be raised,
/// the socket that fails says so.
pub fn allow_many_sockets() {
    let _ = rlimit::increase_nofile_limit(8192);
}

/// The sockets at which something may be waiting; `None` while no runner keeps count.
#[derive(Clone, Default)]
struct Arrivals(Arc<Mutex<Option<HashSet<Token>>>>);

impl Arrivals {
    fn lock(&self) -> MutexGuard<'_, Option<HashSet<Token>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Makes a socket wake the app when something arrives.
#[derive(Resource, Clone)]
pub struct SocketWatch {
    registry: Arc<Registry>,
    last_token: Arc<AtomicUsize>,
    arrivals: Arrivals,
}

impl SocketWatch {
    pub(super) fn new(registry: Registry) -> SocketWatch {
        SocketWatch { registry: Arc::new(registry), last_token: default(), arrivals: default() }
    }

    pub(super) fn note_arrivals(&self, events: &Events) {
        self.arrivals.lock().get_or_insert_default().extend(events.iter().map(Event::token));
    }

    pub fn watch(&self, socket: std::net::UdpSocket) -> io::Result<WatchedSocket> {
        socket.set_nonblocking(true)?;
        self.register(UdpSocket::from_std(socket))
    }

    /// As `watch`, for a TCP connection. Room to write wakes nobody.
    pub fn watch_stream(
        &self,
        stream: std::net::TcpStream,
    ) -> io::Result<WatchedSocket<TcpStream>> {
        stream.set_nonblocking(true)?;
        self.register(TcpStream::from_std(stream))
    }

    fn register<S: Source>(&self, mut socket: S) -> io::Result<WatchedSocket<S>> {
        let token = Token(self.last_token.fetch_add(1, Relaxed) + 1);
        self.registry.register(&mut socket, token, Interest::READABLE)?;
        Ok(WatchedSocket { socket, token, arrivals: self.arrivals.clone() })
    }
}

/// A socket that wakes the app.
pub struct WatchedSocket<S = UdpSocket> {
    socket: S,
    token: Token,
    arrivals: Arrivals,
}

impl<S> Deref for WatchedSocket<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.socket
    }
}

impl<S> Drop for WatchedSocket<S> {
    fn drop(&mut self) {
        if let Some(at) = self.arrivals.lock().as_mut() {
            at.remove(&self.token);
        }
    }
}

impl<S> WatchedSocket<S> {
    /// Calls `read` only if something has arrived, as a bot has a thousand sockets to go round.
    pub fn receive<T>(&self, read: impl FnOnce(&S) -> io::Result<T>) -> io::Result<T> {
        let mut arrivals = self.arrivals.lock();
        if arrivals.as_ref().is_some_and(|at| !at.contains(&self.token)) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        read(&self.socket).inspect_err(|error| {
            if error.kind() == io::ErrorKind::WouldBlock
                && let Some(at) = arrivals.as_mut()
            {
                at.remove(&self.token);
            }
        })
    }
}
