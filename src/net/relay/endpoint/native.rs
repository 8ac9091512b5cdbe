//! What the desktop's endpoints have of their own: a thread, a resolver, and ways to punch holes.

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
};

use iroh::{
    Endpoint, RelayConfig, RelayUrl, Watcher,
    dns::DnsResolver,
    endpoint::{self, presets},
};
use iroh_relay::{RelayQuicConfig, tls::CaTlsConfig};
use rustls::crypto::CryptoProvider;
use tokio::runtime::{Builder, Handle};
pub use tokio::time::timeout;

use crate::{hosting::RelayAddress, net::tls::any_certificate, runtime::isolated_thread};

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

/// A relay that is also asked, over QUIC, what our address looks like from outside, which punching
/// a hole needs. `run_relay` answers at its URL's own port, and an `https` relay at iroh's usual one.
pub fn with_discovery(relay: &RelayAddress) -> RelayConfig {
    let own_port = relay.url().port_or_known_default().filter(|_| is_plain(relay.url()));
    let quic = own_port.map(RelayQuicConfig::new).unwrap_or_default();
    RelayConfig::new(relay.url().clone(), Some(quic))
}

pub fn builder(relays: &[RelayConfig]) -> endpoint::Builder {
    // An `http` relay proves nothing of itself anyway, and the host's key is pinned end to end.
    let trust = if relays.iter().all(|relay| is_plain(&relay.url)) {
        CaTlsConfig::custom_server_cert_verifier(Arc::new(|provider: Arc<CryptoProvider>| {
            Ok(any_certificate(&provider))
        }))
    } else {
        CaTlsConfig::embedded()
    };
    // The minimal preset publishes nothing, and the default resolver would fall back on public ones.
    Endpoint::builder(presets::Minimal)
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .ca_tls_config(trust)
}

/// The relay that has answered fastest, once that is known.
pub fn chosen_relay(endpoint: &Endpoint) -> Option<RelayAddress> {
    endpoint.home_relay_status().get().first()?.url().as_str().parse().ok()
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
