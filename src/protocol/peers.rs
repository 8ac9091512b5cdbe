//! The Bevy messages through which the host and its transport meet.

use std::net::SocketAddr;

use bevy::prelude::Message;

use super::{Bind, ClientMessage, HostMessage, ListenError, PlayerId};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FromNet {
    Opened(Result<SocketAddr, ListenError>),
    Connected(PlayerId),
    Said(PlayerId, ClientMessage),
    /// A message that does not decode, perhaps from a later version.
    Garbled(PlayerId),
    Left(PlayerId),
    /// The answer to `Close`.
    Closed,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ToNet {
    Open(Bind),
    Send(PlayerId, HostMessage),
    /// Hangs up once the peer has heard what was sent to it.
    Dismiss(PlayerId),
    /// Dismisses everybody, then frees the port.
    Close,
}
