//! Joining over TLS, by TCP or through iroh. renet then runs inside that stream, or over UDP once
//! datagrams get through, with our own transport beneath it.
//!
//! The stock transport owns its socket and passes every datagram straight to code that can panic on
//! it. Ours does the same pumping, with a guard before decryption and another after.
//!
//! A browser is only ever a guest, whose stream runs inside a WebSocket or through iroh's relay.

mod address;
mod carrier;
mod channel;
mod connection;
mod destination;
mod discovered_host;
#[cfg(not(web))]
mod discovery;
#[cfg(not(web))]
mod gate;
mod guard;
mod handshake;
#[cfg(not(web))]
mod interfaces;
mod invite_link;
#[cfg(not(web))]
mod inviter;
mod last_move;
#[cfg(not(web))]
mod lease;
mod link_text;
#[cfg(not(web))]
mod listener;
mod messages;
#[cfg(not(web))]
mod netcode;
#[cfg(web)]
mod no_sockets;
mod origin;
mod path;
#[cfg(not(web))]
mod peer;
#[cfg(not(web))]
mod ports;
#[cfg(not(web))]
mod race;
mod relay;
mod remote;
#[cfg(not(web))]
mod replicate;
mod round_trip;
#[cfg(not(web))]
mod router;
mod scope;
mod session;
#[cfg(not(web))]
mod slots;
#[cfg(not(web))]
mod socket;
mod stream;
#[cfg(test)]
mod tests;
mod tls;
#[cfg(not(web))]
mod transport;
#[cfg(not(web))]
mod udp_session;
#[cfg(not(web))]
mod web_server;

pub use address::Invite;
pub use channel::client_config;
pub use connection::{Connection, ConnectionEvent};
pub use destination::Destination;
pub use discovered_host::DiscoveredHost;
#[cfg(not(web))]
pub use discovery::LanBrowser;
#[cfg(not(web))]
pub use handshake::handshake;
pub use handshake::{ConnectGrant, ConnectParams};
#[cfg(not(web))]
pub use interfaces::shareable_addresses;
pub use invite_link::InviteLink;
pub use link_text::LinkError;
pub use messages::{ConnectionId, FromNet, InvitationStatus, RelayState, ToNet};
#[cfg(web)]
use no_sockets::UdpSession;
#[cfg(web)]
pub use no_sockets::{LanBrowser, server_plugin, shareable_addresses};
pub use origin::{Origin, PeerKey};
pub use path::{PathInfo, PathKind};
#[cfg(not(web))]
pub use relay::{DEFAULT_RELAY_PORT, run_relay};
pub use remote::join;
#[cfg(not(web))]
pub use replicate::{listen, server_plugin};
pub use scope::is_public;
pub use tls::any_certificate;
#[cfg(not(web))]
use udp_session::UdpSession;
