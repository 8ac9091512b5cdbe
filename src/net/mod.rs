//! Joining over TLS, by TCP or through iroh. renet then runs inside that stream, or over UDP once
//! datagrams get through, with our own transport beneath it.
//!
//! The stock transport owns its socket and passes every datagram straight to code that can panic on
//! it. Ours does the same pumping, with a guard before decryption and another after.

mod address;
mod carrier;
mod channel;
mod connection;
mod destination;
mod discovery;
mod gate;
mod guard;
mod handshake;
mod interfaces;
mod invite_link;
mod inviter;
mod last_move;
mod lease;
mod link_text;
mod listener;
mod messages;
mod netcode;
mod origin;
mod path;
mod peer;
mod race;
mod relay;
mod remote;
mod replicate;
mod round_trip;
mod router;
mod session;
mod socket;
mod stream;
#[cfg(test)]
mod tests;
mod tls;
mod transport;
mod udp_session;

pub use address::Invite;
pub use channel::client_config;
pub use connection::{Connection, ConnectionEvent};
pub use destination::Destination;
pub use discovery::{DiscoveredHost, LanBrowser};
pub use handshake::{ConnectGrant, ConnectParams, handshake};
pub use interfaces::{is_public, shareable_addresses};
pub use invite_link::InviteLink;
pub use link_text::LinkError;
pub use messages::{ConnectionId, FromNet, InvitationStatus, RelayState, ToNet};
pub use origin::{Origin, PeerKey};
pub use path::{PathInfo, PathKind};
pub use relay::{DEFAULT_RELAY_PORT, run_relay};
pub use remote::join;
pub use replicate::{listen, server_plugin};
