//! A club's own relay, which needs no domain and no certificate.

use std::{
    net::{Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use iroh_relay::server::{ClientRateLimit, QuicConfig, RelayConfig, Server, ServerConfig};
use tokio::{runtime::Builder, time::timeout};

use crate::{
    hosting::{Bind, HostKey, ListenError},
    net::{ports::bind_ports, tls::server_config},
    runtime::StopFlag,
};

/// The port of a club's relay unless it is given another, for TCP and UDP alike.
pub const DEFAULT_RELAY_PORT: u16 = 3340;

/// Anybody may use the relay. This is ample for a host with a thousand guests.
const BYTES_A_SECOND_PER_CLIENT: u32 = 4 * 1024 * 1024;
/// The default is for a million clients, and takes 56 MB.
const CACHED_KEYS: usize = 4096;
const STOP_CHECKS: Duration = Duration::from_millis(200);
const TIME_TO_STOP: Duration = Duration::from_secs(2);

/// Runs a relay on this thread until `stop` is raised, and tells `ready` where it listens.
///
/// It relays over plain HTTP on the TCP port. On the UDP port it tells callers their own outside
/// address, so that they can punch holes; that takes a certificate, which it makes and nobody checks.
pub fn run_relay(
    bind: Bind,
    stop: &StopFlag,
    ready: impl FnOnce(SocketAddr),
) -> Result<(), ListenError> {
    // On Windows, iroh's socket for every IPv6 address would take no IPv4.
    let ip = bind.ip.or(cfg!(windows).then_some(Ipv4Addr::UNSPECIFIED.into()));
    // Binding the ports once ourselves finds a free number, or says what is wrong with this one.
    let address = bind_ports(Bind { ip, ..bind })?.0.local_addr().map_err(failed)?;
    let config = relay_config(address)?;
    let runtime = Builder::new_current_thread().enable_all().build().map_err(failed)?;
    let mut server = runtime.block_on(Server::spawn(config)).map_err(failed)?;
    ready(address);
    runtime.block_on(async move {
        while !stop.is_raised() {
            if let Ok(ended) = timeout(STOP_CHECKS, server.join()).await {
                return ended.map_err(failed)?.map_err(failed);
            }
        }
        let _ = timeout(TIME_TO_STOP, server.shutdown()).await;
        Ok(())
    })
}

fn relay_config(address: SocketAddr) -> Result<ServerConfig, ListenError> {
    let mut relay = RelayConfig::new(address);
    relay.key_cache_capacity = Some(CACHED_KEYS);
    relay.limits.client_rx = NonZeroU32::new(BYTES_A_SECOND_PER_CLIENT).map(ClientRateLimit::new);
    let tls = server_config(&HostKey::generate().map_err(failed)?).map_err(failed)?;
    let mut discovery = QuicConfig::new(address);
    discovery.server_config = Some(Arc::unwrap_or_clone(tls));
    let mut config = ServerConfig::default();
    config.relay = Some(relay);
    config.quic = Some(discovery);
    Ok(config)
}

fn failed(error: impl std::fmt::Display) -> ListenError {
    ListenError::Other(error.to_string())
}
