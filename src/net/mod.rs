//! renet over UDP, with our own transport beneath it.
//!
//! The stock transport owns its socket and passes every datagram straight to code that can panic on
//! it. Ours does the same pumping, with a guard before decryption and another after.

mod address;
mod channel;
mod connection;
mod guard;
mod remote;
mod replicate;
mod socket;
mod transport;

pub use address::{resolve, shareable_addresses};
pub use channel::{PROTOCOL_ID, client_config};
pub use connection::Connection;
pub use remote::join;
pub use replicate::{listen, server_plugin};
