//! The host's TCP port, and its side of every handshake. Each has a thread while it lasts, so that
//! a slow one holds up nothing else.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, TcpListener},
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
    ConnectionId, Origin, PeerKey,
    carrier::{Deadline, TIME_TO_SHAKE_HANDS, WaitingCarrier, WaitingTcp},
    gate::Reach,
    interfaces::is_on_own_network,
    slots::Slots,
    stream::Admitted,
    tls::{read_frame, server_config, write_frame},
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

/// Who is at the other end of a carrier.
#[derive(Clone, Copy)]
pub enum Caller {
    /// `local` is the address of ours that it has reached.
    Tcp {
        from: IpAddr,
        local: IpAddr,
    },
    /// By WebSocket. `local` is `None` if a proxy may stand between.
    Web {
        from: IpAddr,
        local: Option<IpAddr>,
    },
    Iroh(PeerKey),
}

pub struct JoinRequest {
    pub origin: Origin,
    pub reach: Reach,
    pub hello: Hello,
    pub answer: Sender<Result<Pass, Rejection>>,
}

/// A yes to a request to join.
pub struct Pass {
    pub player: ConnectionId,
    pub token: Vec<u8>,
}

/// Dropping it frees the port.
pub struct HandshakeListener {
    acceptor: Acceptor,
    requests: Mutex<Receiver<JoinRequest>>,
    streams: Mutex<Receiver<(ConnectionId, Admitted)>>,
    closer: mio::Waker,
    thread: Option<JoinHandle<()>>,
}

/// Shakes hands over any carrier, and passes the results to the host.
#[derive(Clone)]
pub struct Acceptor {
    config: Arc<ServerConfig>,
    requests: Sender<JoinRequest>,
    streams: Sender<(ConnectionId, Admitted)>,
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
        let (request_sender, requests) = mpsc::channel();
        let (stream_sender, streams) = mpsc::channel();
        let config = server_config(&listen_config.key).map_err(io::Error::other)?;
        let acceptor = Acceptor { config, requests: request_sender, streams: stream_sender, waker };
        let limits = listen_config.hosting.limits;
        let at_port = acceptor.clone();
        let thread = thread::Builder::new()
            .name("acceptor".into())
            .spawn(move || at_port.accept_loop(&listener, poll, limits))?;
        Ok(HandshakeListener {
            acceptor,
            requests: Mutex::new(requests),
            streams: Mutex::new(streams),
            closer,
            thread: Some(thread),
        })
    }

    /// For guests who come by another way than the port.
    pub fn acceptor(&self) -> Acceptor {
        self.acceptor.clone()
    }

    pub fn requests(&mut self) -> Vec<JoinRequest> {
        self.requests.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    /// The streams of those who were given a pass, and have taken it up.
    pub fn streams(&mut self) -> Vec<(ConnectionId, Admitted)> {
        self.streams.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl Drop for HandshakeListener {
    fn drop(&mut self) {
        if self.closer.wake().is_ok()
            && let Some(thread) = self.thread.take()
        {
            let _ = thread.join();
        }
    }
}

impl Acceptor {
    fn accept_loop(&self, listener: &mio::net::TcpListener, mut poll: Poll, limits: Limits) {
        let mut events = Events::with_capacity(4);
        let mut slots = Slots::for_handshakes(&limits);
        loop {
            let wait = match listener.accept() {
                Ok((stream, from)) => {
                    if let Some(slot) = slots.take(address_group(from.ip()))
                        && let Ok(local) = stream.local_addr()
                        && let Ok(carrier) = WaitingTcp::new(stream.into(), Deadline::start())
                    {
                        let caller = Caller::Tcp { from: from.ip(), local: local.ip() };
                        self.serve_on_thread(Box::new(carrier), caller, slot);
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

    pub fn wake_host(&self) {
        self.waker.wake();
    }

    /// The `slot` is held until the handshake is over.
    pub fn serve_on_thread(
        &self,
        carrier: Box<dyn WaitingCarrier>,
        caller: Caller,
        slot: impl Send + 'static,
    ) {
        let acceptor = self.clone();
        let serve = move || {
            // Whatever goes wrong, the peer is simply disconnected.
            let _ = acceptor.serve(carrier, caller);
            drop(slot);
        };
        let _ = isolated_thread().stack_size(STACK_BYTES).spawn(serve);
    }

    fn serve(&self, carrier: Box<dyn WaitingCarrier>, caller: Caller) -> io::Result<()> {
        let connection =
            ServerConnection::new(Arc::clone(&self.config)).map_err(io::Error::other)?;
        let mut stream = StreamOwned::new(connection, carrier);
        let versions: Versions = decode(&read_frame(&mut stream)?).ok_or(ErrorKind::InvalidData)?;
        let hello = read_frame(&mut stream)?;
        let decision = if VERSIONS.newest_shared_with(versions).is_some() {
            self.ask_host(caller, decode(&hello).ok_or(ErrorKind::InvalidData)?)?
        } else {
            Err(Rejection::Version(VERSIONS))
        };
        let Pass { player, token } = match decision {
            Ok(pass) => pass,
            Err(why) => return write_frame(&mut stream, &Admission::Rejected(why)),
        };
        let token = if matches!(caller, Caller::Tcp { .. }) { token } else { Vec::new() };
        write_frame(&mut stream, &Admission::Token(token))?;
        // A guest whose old session has revived meanwhile disconnects here, and must not be replaced.
        read_frame(&mut stream)?;
        let (tls, carrier) = stream.into_parts();
        let admitted = Admitted { tls: tls.into(), carrier };
        self.streams.send((player, admitted)).map_err(|_| ErrorKind::BrokenPipe)?;
        self.wake_host();
        Ok(())
    }

    fn ask_host(&self, caller: Caller, hello: Hello) -> io::Result<Result<Pass, Rejection>> {
        let (origin, reach) = match caller {
            Caller::Tcp { from, local } => (
                Origin::Address(from.to_canonical()),
                if is_on_own_network(from, local) { Reach::Local } else { Reach::Internet },
            ),
            Caller::Web { from, local } => {
                let is_near = local.is_some_and(|local| is_on_own_network(from, local));
                (Origin::Web(from), if is_near { Reach::Local } else { Reach::Internet })
            }
            Caller::Iroh(key) => (Origin::Relayed(key), Reach::Relayed),
        };
        let (answer, answered) = mpsc::channel();
        let request = JoinRequest { origin, reach, hello, answer };
        self.requests.send(request).map_err(|_| ErrorKind::BrokenPipe)?;
        self.wake_host();
        answered.recv_timeout(TIME_TO_SHAKE_HANDS).map_err(io::Error::other)
    }
}
