//! The Bevy messages through which the host and its transport meet.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::Message;

use crate::{
    hosting::{ListenConfig, ListenError, Opened, RouterError},
    protocol::{ClientMessage, Hello, HostMessage, Rejection},
};

/// One connection to a host; never used again for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

impl ConnectionId {
    /// The player whose window runs the host.
    pub const OWNER: ConnectionId = ConnectionId(0);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FromNet {
    Opened(Result<Opened, ListenError>),
    Router(Result<IpAddr, RouterError>),
    /// Somebody asks to join, and waits for an `Answer`.
    JoinRequest(ConnectionId, IpAddr, Hello),
    Connected(ConnectionId),
    /// A peer's round trip, told before each of its requests.
    Lag(ConnectionId, Duration),
    Message(ConnectionId, ClientMessage),
    /// A message that does not decode, perhaps from a later version.
    Undecodable(ConnectionId),
    /// A peer has fallen silent (true), or is heard again.
    Silent(ConnectionId, bool),
    Left(ConnectionId),
    /// This machine has lost its network (true), or has it again.
    CutOff(bool),
    /// The answer to `Close`.
    Closed,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ToNet {
    Open(Box<ListenConfig>),
    /// Admits the internet until the host closes, and asks the router to forward the ports.
    OpenRouter,
    /// Changes `HostConfig::is_public`.
    SetPublic(bool),
    Answer(ConnectionId, Result<(), Rejection>),
    Send(ConnectionId, HostMessage),
    /// Disconnects once the peer has heard what was sent to it.
    Dismiss(ConnectionId),
    /// Dismisses everybody, then frees the ports.
    Close,
}
