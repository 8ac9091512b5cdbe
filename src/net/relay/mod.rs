//! Through NAT with iroh: a direct path where a hole can be punched, and a relay otherwise.
//!
//! Nothing here runs until a player asks for a relay or accepts a link that names one. No relay
//! but that one is contacted, nothing is published or looked up but its name, and no router is
//! asked for a port.

mod call;
mod endpoint;
#[cfg(not(web))]
mod listener;
mod proof;
mod quic;
#[cfg(not(web))]
mod server;

pub use call::Call;
#[cfg(web)]
pub use call::PendingCall;
#[cfg(not(web))]
pub use endpoint::runtime;
#[cfg(not(web))]
pub use listener::{RelayListener, Whereabouts};
pub use quic::is_withdrawal;
#[cfg(not(web))]
pub use server::{DEFAULT_RELAY_PORT, run_relay};
