//! iroh's endpoints as we set them up.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
use native::builder;
#[cfg(not(web))]
pub use native::{chosen_relay, runtime, timeout, with_discovery};
#[cfg(web)]
use web::builder;
#[cfg(web)]
pub use web::{timeout, with_discovery};

use std::{io, time::Duration};

use iroh::{
    Endpoint, NetReportConfig, RelayConfig, RelayMap, RelayMode, SecretKey, Watcher,
    endpoint::{QuicTransportConfig, VarInt},
};

use crate::hosting::RelayAddress;

/// The same in every version, as the version is told inside the stream.
pub const ALPN: &[u8] = b"tengen";
/// The most that a peer can make us hold unread.
const RECEIVE_WINDOW_BYTES: u32 = 256 * 1024;
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// A relay that only relays.
pub fn without_discovery(relay: &RelayAddress) -> RelayConfig {
    RelayConfig::new(relay.url().clone(), None)
}

/// An endpoint that knows only these relays. It takes calls only if it `is_host`.
pub async fn bind(key: SecretKey, relays: Vec<RelayConfig>, is_host: bool) -> io::Result<Endpoint> {
    let transport = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(VarInt::from_u32(u32::from(is_host)))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(RECEIVE_WINDOW_BYTES))
        .datagram_receive_buffer_size(None)
        .build();
    // With no check for a sign-in page, which would knock at another port.
    let mut probes = NetReportConfig::minimal();
    probes.https_probes = true;
    let builder = builder(&relays)
        .secret_key(key)
        .alpns(if is_host { vec![ALPN.to_vec()] } else { Vec::new() })
        .relay_mode(RelayMode::Custom(RelayMap::from_iter(relays)))
        .transport_config(transport)
        .net_report_config(probes);
    Box::pin(builder.bind()).await.map_err(|error| io::Error::other(error.to_string()))
}

pub fn is_at_relay(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|status| status.is_connected())
}

/// Tells its peers, if they can be told soon.
pub async fn close(endpoint: Endpoint) {
    let _ = timeout(TIME_TO_CLOSE, endpoint.close()).await;
}
