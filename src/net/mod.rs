//! Joining over TLS, then renet over UDP, with our own transport beneath it.
//!
//! The stock transport owns its socket and passes every datagram straight to code that can panic on
//! it. Ours does the same pumping, with a guard before decryption and another after.

mod address;
mod channel;
mod circuit;
mod connection;
mod dial;
mod discovery;
mod door;
mod guard;
mod interfaces;
mod lease;
mod race;
mod remote;
mod replicate;
mod router;
mod socket;
mod tls;
mod transport;

pub use address::Invite;
pub use channel::client_config;
pub use connection::{Connection, Heard};
pub use dial::{Caller, Ticket, dial};
pub use discovery::{Neighbour, Scout};
pub use interfaces::{is_public, shareable_addresses};
pub use remote::join;
pub use replicate::{listen, server_plugin};
