//! The host's web port: it serves the browser game, and takes that game's guests by WebSocket.

mod bundle;
mod carrier;
mod routes;
mod trust;
mod websocket;

use std::{
    convert::Infallible,
    io,
    net::SocketAddr,
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    task::{JoinHandle, JoinSet},
    time::{sleep, timeout},
};

use self::{
    bundle::Bundle,
    routes::{Client, Site},
};
use super::{listener::Acceptor, ports::bind_tcp, relay::runtime, slots::Slots};
use crate::hosting::{ListenConfig, ListenError, WebConfig, WebError, address_group_or_loopback};

/// WebSockets count too. A download also holds its file open, and a host may open 8,192 in all.
const MAX_CONNECTIONS: usize = 3000;
/// A browser opens six at once, and a whole school may be behind one router.
const MAX_CONNECTIONS_PER_ADDRESS: usize = 600;
/// For a request's headers, and so for a connection that is idle.
const TIME_TO_ASK: Duration = Duration::from_secs(30);
/// For all of one connection's downloads, on a crowded wireless network too.
const TIME_TO_DOWNLOAD: Duration = Duration::from_secs(15 * 60);
/// Bounds a request's headers, and what waits to be sent.
const BUFFER_BYTES: usize = 32 * 1024;
/// After an error such as running out of files, those who wait are tried again this soon.
const RETRY: Duration = Duration::from_millis(200);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Dropping it frees the port and ends the downloads. A WebSocket lasts as long as its carrier.
pub struct WebServer {
    address: SocketAddr,
    task: JoinHandle<()>,
    /// In a mutex only because a resource must be `Sync`.
    closed: Mutex<mpsc::Receiver<()>>,
}

/// Fields are dropped in order, so the port is free by the time that the channel closes.
struct Port {
    listener: TcpListener,
    _open: mpsc::Sender<()>,
}

impl WebServer {
    /// `game` is where the game itself listens.
    pub fn open(
        config: &WebConfig,
        host: &ListenConfig,
        game: SocketAddr,
        acceptor: Acceptor,
    ) -> Result<WebServer, WebError> {
        let failed = |error: io::Error| WebError::Listen(ListenError::Other(error.to_string()));
        let bundle = Bundle::find(config.folder.as_deref())?;
        let port = config.port.unwrap_or(match host.hosting.bind.port {
            0 => 0,
            port => port.wrapping_add(1),
        });
        let wanted = SocketAddr::new(config.ip.unwrap_or(game.ip()), port);
        let listener = bind_tcp(wanted).map_err(WebError::Listen)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;

        let runtime = runtime().map_err(failed)?;
        let _inside = runtime.enter();
        let (_open, closed) = mpsc::channel();
        let port = Port { listener: TcpListener::from_std(listener).map_err(failed)?, _open };
        let site = Arc::new(Site::new(bundle, config, host, acceptor));
        let task = runtime.spawn(accept_loop(port, site));
        Ok(WebServer { address, task, closed: Mutex::new(closed) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for WebServer {
    /// It waits, because the host may open the same port again at once.
    fn drop(&mut self) {
        self.task.abort();
        if let Ok(closed) = self.closed.get_mut() {
            let _ = closed.recv_timeout(TIME_TO_CLOSE);
        }
    }
}

async fn accept_loop(port: Port, site: Arc<Site>) {
    let mut slots = Slots::new(MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS);
    let mut connections: JoinSet<()> = JoinSet::new();
    loop {
        let Ok((stream, from)) = port.listener.accept().await else {
            sleep(RETRY).await;
            continue;
        };
        while connections.try_join_next().is_some() {}
        let from = from.ip().to_canonical();
        let group = (!site.trusts(from)).then(|| address_group_or_loopback(from));
        if let Some(slot) = slots.take(group)
            && let Ok(local) = stream.local_addr()
            && stream.set_nodelay(true).is_ok()
        {
            let client = Client { from, local: local.ip(), slot: Arc::new(slot) };
            connections.spawn(serve(stream, client, Arc::clone(&site)));
        }
    }
}

async fn serve(stream: TcpStream, client: Client, site: Arc<Site>) {
    let service = service_fn(move |request: Request<Incoming>| {
        let answer = Arc::clone(&site).answer(request, client.clone());
        async move { Ok::<_, Infallible>(answer.await) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_ASK)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // Whatever goes wrong, the peer is simply disconnected.
    let _ = timeout(TIME_TO_DOWNLOAD, connection).await;
}
