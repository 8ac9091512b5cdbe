//! How a host is set up and administered. The host, its transport and the window all use these types.

mod admin;
mod config;
mod key;
mod limits;
mod listening;

pub use admin::Admin;
pub use config::{Bind, HostConfig, ListenConfig};
pub use key::HostKey;
pub use limits::{Limits, address_group};
pub use listening::{ListenError, Opened, RouterError};
