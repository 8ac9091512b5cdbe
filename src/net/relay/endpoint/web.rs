//! A browser's endpoints, which reach their relay by a WebSocket and nothing else.

use iroh::{
    Endpoint, RelayConfig,
    endpoint::{Builder, presets},
};

use super::without_discovery;
use crate::hosting::RelayAddress;
pub use crate::runtime::timeout;

/// A page cannot punch a hole, so it has nothing to discover.
pub fn with_discovery(relay: &RelayAddress) -> RelayConfig {
    without_discovery(relay)
}

/// The minimal preset publishes nothing. The browser looks the relay up and checks its certificate.
pub fn builder(_: &[RelayConfig]) -> Builder {
    Endpoint::builder(presets::Minimal)
}
