//! The commands of a host's administrator.

use serde::{Deserialize, Serialize};
use tengen_engine::Level;

/// From the host's window, or from the server's commands through its database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admin {
    Kick(String),
    /// A name or an IP address. With a name, the address that it is connected from may go too.
    Ban {
        target: String,
        with_address: bool,
    },
    Unban(String),
    /// The next player to join under this name gets it, with its ratings and its games.
    Release(String),
    SeatAi(Level, bool),
    Chat(bool),
}
