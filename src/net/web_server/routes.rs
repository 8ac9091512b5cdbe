//! Answers one request: with a file of the bundle, with `host.json`, or by opening a WebSocket.

use std::{
    io::{self, ErrorKind},
    net::IpAddr,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use http_body_util::{BodyExt, Full, combinators::UnsyncBoxBody};
use hyper::{
    Method, Request, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
};
use tower_http::services::ServeFile;

use super::{
    bundle::{Bundle, packed},
    carrier::WebCarrier,
    trust::Trust,
    websocket,
};
use crate::{
    hosting::{ListenConfig, WebConfig, address_group_or_loopback},
    net::{
        listener::{Acceptor, Caller},
        slots::{Slot, Slots},
    },
};

type Response = hyper::Response<UnsyncBoxBody<Bytes, io::Error>>;

/// A link that is pasted into the page may name any relay, so connections may go anywhere.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; \
    script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' blob: data:; connect-src 'self' http: https: ws: wss:; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The files beneath it are named by their contents, so a browser may keep them.
const BUILDS: &str = "/builds/";
const ALWAYS_SENT: [(&str, &str); 4] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];
const UNKNOWN_NAME: &str = "This host does not answer to that name. Use its IP address, or ask \
    its administrator to give the name to tengen-server as --web-url.";

/// The other end of one connection.
#[derive(Clone)]
pub struct Client {
    pub from: IpAddr,
    /// The address of ours that it has reached.
    pub local: IpAddr,
    /// Its place among the connections.
    pub slot: Arc<Slot>,
}

pub struct Site {
    bundle: Bundle,
    host_json: String,
    trust: Trust,
    acceptor: Acceptor,
    handshakes: Mutex<Slots>,
}

impl Site {
    pub fn new(
        bundle: Bundle,
        config: &WebConfig,
        host: &ListenConfig,
        acceptor: Acceptor,
    ) -> Site {
        let host_json = serde_json::json!({
            "title": host.hosting.title,
            "fingerprint": host.key.fingerprint().to_string(),
            "needs_password": !host.hosting.password.is_empty(),
        });
        Site {
            bundle,
            host_json: host_json.to_string(),
            trust: Trust::new(config),
            acceptor,
            handshakes: Mutex::new(Slots::for_handshakes(&host.hosting.limits)),
        }
    }

    /// Whether this peer is a trusted proxy.
    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.trust.is_proxy(peer)
    }

    pub async fn answer(self: Arc<Self>, request: Request<Incoming>, client: Client) -> Response {
        let path = request.uri().path().to_owned();
        let is_a_read = request.method() == Method::GET || request.method() == Method::HEAD;
        let file = self.bundle.file(&path).map(PathBuf::from);
        let mut response = if !self.trust.is_our_name(request.headers(), client.from) {
            text(StatusCode::FORBIDDEN, UNKNOWN_NAME)
        } else if !is_a_read {
            let mut refusal = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
            refusal.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
            refusal
        } else if path == "/play" {
            self.open_websocket(request, client)
        } else if path == "/host.json" {
            typed("application/json", self.host_json.clone())
        } else if let Some(file) = file {
            serve_file(file, request).await
        } else {
            text(StatusCode::NOT_FOUND, "There is no such page.")
        };
        let is_lasting = path.starts_with(BUILDS) && response.status().is_success();
        let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        for (name, value) in ALWAYS_SENT {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response
    }

    fn open_websocket(&self, request: Request<Incoming>, client: Client) -> Response {
        let headers = request.headers();
        let Some(proof) = websocket::accept_key(headers) else {
            return text(StatusCode::BAD_REQUEST, "This address is for the game's WebSocket.");
        };
        if !self.trust.is_our_page(headers) {
            return text(StatusCode::FORBIDDEN, "Only this host's own page may connect.");
        }
        let from = self.trust.forwarded_address(headers, client.from).unwrap_or(client.from);
        let local = self.trust.is_direct(headers, client.from).then_some(client.local);
        let group = Some(address_group_or_loopback(from));
        let handshake = self.handshakes.lock().unwrap_or_else(PoisonError::into_inner).take(group);
        let Some(handshake) = handshake else {
            return text(StatusCode::SERVICE_UNAVAILABLE, "Too many are joining at once.");
        };
        let acceptor = self.acceptor.clone();
        let upgrade = hyper::upgrade::on(request);
        let connection_slot = client.slot;
        tokio::spawn(async move {
            if let Ok(upgraded) = upgrade.await {
                let (carrier, pipe) = WebCarrier::new();
                acceptor.serve_on_thread(Box::new(carrier), Caller::Web { from, local }, handshake);
                websocket::pump(upgraded, pipe).await;
            }
            drop(connection_slot);
        });

        let mut response = Response::default();
        *response.status_mut() = StatusCode::SWITCHING_PROTOCOLS;
        let headers = response.headers_mut();
        headers.insert(header::CONNECTION, HeaderValue::from_static("Upgrade"));
        headers.insert(header::UPGRADE, HeaderValue::from_static("websocket"));
        headers.insert(header::SEC_WEBSOCKET_ACCEPT, proof);
        response
    }
}

async fn serve_file(path: PathBuf, mut request: Request<Incoming>) -> Response {
    // After a downgrade the page is older than the browser's copy, which names a build that is gone.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let opening = ServeFile::new(&path).precompressed_gzip().try_call(request);
    match opening.await {
        Ok(response) => response.map(|body| body.boxed_unsync()),
        Err(error) if error.kind() == ErrorKind::NotFound && packed(&path).is_file() => {
            text(StatusCode::NOT_ACCEPTABLE, "This file is only for clients that accept gzip.")
        }
        Err(_) => text(StatusCode::INTERNAL_SERVER_ERROR, "The host cannot read this file."),
    }
}

fn typed(content_type: &'static str, content: String) -> Response {
    let body = Full::new(Bytes::from(content)).map_err(io::Error::other);
    let mut response = Response::new(body.boxed_unsync());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

fn text(status: StatusCode, sentence: &str) -> Response {
    let mut response = typed("text/plain; charset=utf-8", format!("{sentence}\n"));
    *response.status_mut() = status;
    response
}
