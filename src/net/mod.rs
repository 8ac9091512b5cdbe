//! Joining over TLS, then renet over UDP, with our own transport beneath it.
//!
//! The stock transport owns its socket and passes every datagram straight to code that can panic on
//! it. Ours does the same pumping, with a guard before decryption and another after.

mod address;
mod channel;
mod connection;
mod discovery;
mod guard;
mod handshake;
mod interfaces;
mod lease;
mod listener;
mod messages;
mod race;
mod remote;
mod replicate;
mod router;
mod socket;
mod tls;
mod transport;
mod udp_session;

pub use address::Invite;
pub use channel::client_config;
pub use connection::{Connection, ConnectionEvent};
pub use discovery::{DiscoveredHost, LanBrowser};
pub use handshake::{ConnectGrant, ConnectParams, handshake};
pub use interfaces::{is_public, shareable_addresses};
pub use messages::{ConnectionId, FromNet, ToNet};
pub use remote::join;
pub use replicate::{listen, server_plugin};
