//! Where a guest comes from, which is what limits and bans go by.

use std::{fmt, net::IpAddr, str::FromStr};

use data_encoding::HEXLOWER_PERMISSIVE;

/// Where a guest comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// To the host's own port, from this address.
    Address(IpAddr),
    /// By WebSocket, from this address. Loopback has no privileges here, as it may be a proxy.
    Web(IpAddr),
    /// Through iroh, even on a direct path. The guest has proved the link's secret.
    Relayed(PeerKey),
}

/// A guest's public key in iroh. It is the same whenever one profile joins one host, but a new
/// one costs nothing. As text it is 64 hexadecimal digits, which no name can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PeerKey(pub [u8; 32]);

impl fmt::Display for PeerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER_PERMISSIVE.encode(&self.0))
    }
}

impl FromStr for PeerKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PeerKey, &'static str> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.as_bytes()).ok();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(PeerKey)
            .ok_or("a key is 64 hexadecimal digits")
    }
}
