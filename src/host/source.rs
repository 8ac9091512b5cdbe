//! Where a player comes from, as limits and bans see it.

use std::net::IpAddr;

use crate::{
    hosting::{address_group, address_group_or_loopback},
    net::{Origin, PeerKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The host's own window, or loopback at the game's own port.
    ThisMachine,
    /// An `address_group`, or the loopback address of a WebSocket.
    Address(IpAddr),
    /// A relayed guest's key. Their address is not known, and a new key costs nothing.
    Key(PeerKey),
}

impl Source {
    pub fn address(self) -> Option<IpAddr> {
        match self {
            Source::Address(address) => Some(address),
            Source::ThisMachine | Source::Key(_) => None,
        }
    }
}

impl From<Origin> for Source {
    fn from(origin: Origin) -> Source {
        match origin {
            Origin::Address(ip) => address_group(ip).map_or(Source::ThisMachine, Source::Address),
            Origin::Web(ip) => Source::Address(address_group_or_loopback(ip)),
            Origin::Relayed(key) => Source::Key(key),
        }
    }
}
