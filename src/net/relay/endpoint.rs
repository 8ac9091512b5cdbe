//! iroh's endpoints as we set them up, and the one thread on which they all run.

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use iroh::{
    Endpoint, NetReportConfig, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey, Watcher,
    dns::DnsResolver,
    endpoint::{QuicTransportConfig, VarInt, presets},
};
use iroh_relay::{RelayQuicConfig, tls::CaTlsConfig};
use rustls::crypto::CryptoProvider;
use tokio::{
    runtime::{Builder, Handle},
    time::timeout,
};

use crate::{hosting::RelayAddress, net::tls::any_certificate, runtime::isolated_thread};

/// The same in every version, as the version is told inside the stream.
pub const ALPN: &[u8] = b"tengen";
/// The most that a peer can make us hold unread.
const RECEIVE_WINDOW_BYTES: u32 = 256 * 1024;
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// tokio, whose thread starts at the first call.
pub fn runtime() -> io::Result<Handle> {
    static STARTED: Mutex<Option<Handle>> = Mutex::new(None);
    let mut started = STARTED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(handle) = started.as_ref() {
        return Ok(handle.clone());
    }
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    isolated_thread().spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(started.insert(handle).clone())
}

fn is_plain(url: &RelayUrl) -> bool {
    url.scheme() == "http"
}

/// A relay that only relays.
pub fn without_discovery(relay: &RelayAddress) -> RelayConfig {
    RelayConfig::new(relay.url().clone(), None)
}

/// A relay that is also asked, over QUIC, what our address looks like from outside, which punching
/// a hole needs. `run_relay` answers at its URL's own port, and an `https` relay at iroh's usual one.
pub fn with_discovery(relay: &RelayAddress) -> RelayConfig {
    let own_port = relay.url().port_or_known_default().filter(|_| is_plain(relay.url()));
    let quic = own_port.map(RelayQuicConfig::new).unwrap_or_default();
    RelayConfig::new(relay.url().clone(), Some(quic))
}

/// An endpoint that knows only these relays. It takes calls only if it `is_host`.
pub async fn bind(key: SecretKey, relays: Vec<RelayConfig>, is_host: bool) -> io::Result<Endpoint> {
    // An `http` relay proves nothing of itself anyway, and the host's key is pinned end to end.
    let trust = if relays.iter().all(|relay| is_plain(&relay.url)) {
        CaTlsConfig::custom_server_cert_verifier(Arc::new(|provider: Arc<CryptoProvider>| {
            Ok(any_certificate(&provider))
        }))
    } else {
        CaTlsConfig::embedded()
    };
    let transport = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(VarInt::from_u32(u32::from(is_host)))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(RECEIVE_WINDOW_BYTES))
        .datagram_receive_buffer_size(None)
        .build();
    // With no check for a sign-in page, which would knock at another port.
    let mut probes = NetReportConfig::minimal();
    probes.https_probes = true;
    // The minimal preset publishes nothing, and the default resolver would fall back on public ones.
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .alpns(if is_host { vec![ALPN.to_vec()] } else { Vec::new() })
        .relay_mode(RelayMode::Custom(RelayMap::from_iter(relays)))
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .ca_tls_config(trust)
        .transport_config(transport)
        .net_report_config(probes);
    Box::pin(builder.bind()).await.map_err(|error| io::Error::other(error.to_string()))
}

pub fn is_at_relay(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|status| status.is_connected())
}

/// The relay that has answered fastest, once that is known.
pub fn chosen_relay(endpoint: &Endpoint) -> Option<RelayAddress> {
    endpoint.home_relay_status().get().first()?.url().as_str().parse().ok()
}

/// Tells its peers, if they can be told soon.
pub async fn close(endpoint: Endpoint) {
    let _ = timeout(TIME_TO_CLOSE, endpoint.close()).await;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_for_discovery_follows_from_the_url() {
        let port = |url: &str| with_discovery(&url.parse().unwrap()).quic.unwrap().port;
        assert_eq!(port("http://club.example:3340"), 3340);
        assert_eq!(port("http://club.example"), 80);
        assert_eq!(port("https://club.example:8443"), 7842);
    }
}
