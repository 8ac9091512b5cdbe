//! A client's side of the TLS exchange: find the host, check who it is, say who we are, and get in.
//!
//! The desktop tries its ways to a host on threads, and a browser in steps. `greeting` is what
//! both say over each way.

mod greeting;
#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::{PendingHandshake, handshake};
#[cfg(web)]
pub use web::PendingHandshake;

use std::io::{self, ErrorKind};

use renetcode::ConnectToken;

use super::{Destination, InviteLink, relay, stream::Admitted};
use crate::{
    link::Disconnect,
    protocol::{Fingerprint, Rejection, Secret},
};

/// Whom to join, and as whom.
#[derive(Clone)]
pub struct ConnectParams {
    pub destination: Destination,
    pub name: String,
    pub password: String,
    /// The profile's secret, from which the one for this name and host is derived.
    pub identity: Secret,
}

/// An admission. The host counts us in only once a session starts from it.
pub struct ConnectGrant {
    pub host: Fingerprint,
    /// For UDP; `None` through iroh or in a browser. Its one address is the one that we reached,
    /// whatever the host believes its own to be.
    pub token: Option<ConnectToken>,
    pub(super) stream: Admitted,
}

/// Whether no other way is worth trying. The host may count us as its own by another of its addresses.
fn is_final(failure: &Disconnect) -> bool {
    matches!(failure, Disconnect::Rejected(why) if *why != Rejection::LocalOnly)
}

/// How much a failure says about the host. An address that is stale, or that belongs to another
/// home's network, may lead to some other machine.
fn weight(failure: &Disconnect, destination: &Destination) -> u8 {
    match failure {
        Disconnect::Rejected(_) => 3,
        Disconnect::RelayDown(_) | Disconnect::HostOffline(_) | Disconnect::Socket(_) => 2,
        Disconnect::NoAnswer(_) | Disconnect::NotOnThisNetwork(_) => 0,
        Disconnect::Busy | Disconnect::WebSocketRefused => 1,
        _ => u8::from(matches!(destination, Destination::Address(_))),
    }
}

/// `None` if the link names no relay. Each `client` of one profile has a key of its own in iroh.
fn call_for(link: &InviteLink, params: &ConnectParams, client: u16) -> Option<relay::Call> {
    Some(relay::Call {
        host: link.relayed()?.clone(),
        title: link.title().to_owned(),
        secret: link.secret(),
        key: params.identity.iroh_key_for(link.fingerprint(), client),
    })
}

fn explain(error: &io::Error, destination: &Destination) -> Disconnect {
    match error.kind() {
        _ if relay::is_withdrawal(error) => Disconnect::Rejected(Rejection::LinkWithdrawn),
        ErrorKind::TimedOut | ErrorKind::WouldBlock => Disconnect::NoAnswer(destination.name()),
        ErrorKind::InvalidData => Disconnect::ProtocolError,
        _ => Disconnect::Busy,
    }
}

fn check_key(host: Fingerprint, destination: &Destination) -> Result<(), Disconnect> {
    match destination.fingerprint() {
        Some(expected) if expected != host => Err(Disconnect::Changed(host)),
        _ => Ok(()),
    }
}
