//! How a host is set up and administered. The host, its transport and the window all use these types.

mod admin;
mod config;
mod invitation;
mod key;
mod limits;
mod listening;
mod relay;
mod web;

pub use admin::{Admin, AdminAnswer, AdminReply, GameInPlay, HostStatus};
pub use config::{Bind, HostConfig, ListenConfig};
pub use invitation::Invitation;
pub use key::HostKey;
pub use limits::{Limits, address_group, address_group_or_loopback};
pub use listening::{ListenError, Opened, RouterError};
pub use relay::{BadRelayAddress, Relay, RelayAddress};
pub use web::{PublicUrl, WebConfig, WebError};
