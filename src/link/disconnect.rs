//! Why a connection to a host has failed or ended.

use tengen_text::{Phrase, phrase};

use crate::{
    net::LinkError,
    protocol::{Fingerprint, Rejection},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disconnect {
    BadAddress(String),
    /// The text is meant for a link, but cannot be used.
    BadLink(LinkError),
    UnknownHost(String),
    NoAnswer(String),
    /// It closed the connection before it had heard us, as a host does when too many join at once.
    Busy,
    /// The relay of this name, which the link names, does not answer.
    RelayDown(String),
    /// The host with this title is not at its relay.
    HostOffline(String),
    /// The host with this title is not on this network, and its link names no relay.
    NotOnThisNetwork(String),
    /// The host that serves the page answers, but its WebSocket does not open.
    WebSocketRefused,
    /// A browser can reach no address but the one that its page comes from.
    NotThisPage,
    /// A browser needs a relay to reach the host with this title, and its link names none.
    NoRelay(String),
    /// A page that came over HTTPS may not use the `http` relay of this name.
    PlainRelay(String),
    /// It is not the host that we expected at this address, but this one.
    Changed(Fingerprint),
    Rejected(Rejection),
    /// It has been out of reach for too long.
    Lost,
    /// The host sent what no host should.
    ProtocolError,
    Socket(String),
}

impl From<Disconnect> for Phrase {
    fn from(why: Disconnect) -> Phrase {
        match why {
            Disconnect::BadAddress(text) if text.is_empty() => phrase!("join-no-address"),
            Disconnect::BadAddress(text) => phrase!("join-bad-address", address = text),
            Disconnect::UnknownHost(name) => phrase!("join-unknown-host", address = name),
            Disconnect::NoAnswer(address) => phrase!("join-no-answer", address = address),
            Disconnect::Busy => phrase!("join-busy"),
            Disconnect::BadLink(why) => why.into(),
            Disconnect::RelayDown(relay) => phrase!("join-relay-down", relay = relay),
            Disconnect::HostOffline(name) => phrase!("join-host-offline", name = name),
            Disconnect::NotOnThisNetwork(name) => phrase!("join-not-on-this-network", name = name),
            Disconnect::WebSocketRefused => phrase!("join-websocket-refused"),
            Disconnect::NotThisPage => phrase!("join-only-by-link"),
            Disconnect::NoRelay(name) => phrase!("join-page-no-relay", name = name),
            Disconnect::PlainRelay(relay) => phrase!("join-plain-relay", relay = relay),
            Disconnect::Changed(_) => phrase!("join-changed"),
            Disconnect::Rejected(why) => why.into(),
            Disconnect::Lost => phrase!("connection-lost"),
            Disconnect::ProtocolError => phrase!("connection-protocol-error"),
            Disconnect::Socket(cause) => phrase!("socket-failed", cause = cause),
        }
    }
}
