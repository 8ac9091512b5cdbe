//! What a window exchanges with the threads that it runs: its own host, or a connection to another.

mod channel;
mod disconnect;
mod messages;

pub use channel::{HostEnd, Link, link};
pub use disconnect::Disconnect;
pub use messages::{
    Downstream, EngineFailure, HostCommand, HostEvent, Recovery, SavedGame, Unreadable, Upstream,
};
