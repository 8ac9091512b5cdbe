//! The host's end of a WebSocket: accepting it, and pumping its bytes to and from a carrier's pipe.

use std::time::Duration;

use data_encoding::BASE64;
use futures_util::{SinkExt, StreamExt};
use hyper::{
    HeaderMap,
    header::{self, HeaderValue},
    upgrade::Upgraded,
};
use hyper_util::rt::TokioIo;
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    time::{sleep, timeout},
};
use tokio_websockets::{Limits, Message, ServerBuilder, WebSocketStream};

/// From RFC 6455.
const ACCEPT_SUFFIX: &[u8] = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
/// Twice what a guest's stream holds to send.
const MAX_MESSAGE_BYTES: usize = 128 * 1024;
const CHUNK_BYTES: usize = 8 * 1024;
/// A guest who takes nothing for so long has been dropped by the host already.
const TIME_TO_SEND: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
/// Each ping queues a pong, so a flood of them is read slowly.
const PING_PAUSE: Duration = Duration::from_millis(20);

type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// The value of `Sec-WebSocket-Accept`, if these headers ask for a WebSocket.
pub fn accept_key(headers: &HeaderMap) -> Option<HeaderValue> {
    let is_asked = headers.get(header::UPGRADE)?.as_bytes().eq_ignore_ascii_case(b"websocket")
        && headers.get(header::SEC_WEBSOCKET_VERSION)?.as_bytes() == b"13";
    let key = headers.get(header::SEC_WEBSOCKET_KEY).filter(|_| is_asked)?;
    let hash = digest(&SHA1_FOR_LEGACY_USE_ONLY, &[key.as_bytes(), ACCEPT_SUFFIX].concat());
    HeaderValue::from_str(&BASE64.encode(hash.as_ref())).ok()
}

/// Runs until the guest or the carrier has gone.
pub async fn pump(upgraded: Upgraded, pipe: DuplexStream) {
    let limits = Limits::default().max_payload_len(Some(MAX_MESSAGE_BYTES));
    let mut socket = ServerBuilder::new().limits(limits).serve(TokioIo::new(upgraded));
    copy_both_ways(&mut socket, pipe).await;
    let _ = timeout(TIME_TO_CLOSE, socket.close()).await;
}

async fn copy_both_ways(socket: &mut WebSocket, pipe: DuplexStream) {
    let (mut to_guest, mut from_guest) = StreamExt::split::<Message>(socket);
    let (mut from_host, mut to_host) = tokio::io::split(pipe);
    let inward = async {
        while let Some(Ok(message)) = from_guest.next().await {
            if message.is_binary() {
                // If the carrier has gone, its last words have still to be sent.
                let _ = to_host.write_all(&message.into_payload()).await;
            } else if message.is_ping() || message.is_pong() {
                sleep(PING_PAUSE).await;
            } else {
                break;
            }
        }
    };
    let outward = async {
        let mut buffer = vec![0_u8; CHUNK_BYTES];
        while let Ok(count @ 1..) = from_host.read(&mut buffer).await {
            let message = Message::binary(buffer[..count].to_vec());
            if !matches!(timeout(TIME_TO_SEND, to_guest.send(message)).await, Ok(Ok(()))) {
                break;
            }
        }
    };
    tokio::select! {
        () = inward => {}
        () = outward => {}
    }
}
