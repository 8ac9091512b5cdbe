//! The Bevy messages through which the host and its transport meet.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::Message;

use super::{
    ClientMessage, Hello, HostKey, HostMessage, Hosting, ListenError, Opened, Rejection,
    RouterError,
};

/// One connection to a host; never used again for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// The player whose window runs the host.
    pub const OWNER: PlayerId = PlayerId(0);
}

/// All that it takes to open the ports.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub hosting: Hosting,
    pub key: HostKey,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FromNet {
    Opened(Result<Opened, ListenError>),
    Router(Result<IpAddr, RouterError>),
    /// Somebody asks to join, and waits for an `Answer`.
    Knock(PlayerId, IpAddr, Hello),
    Connected(PlayerId),
    /// A peer's round trip, told before each of its requests.
    Lag(PlayerId, Duration),
    Said(PlayerId, ClientMessage),
    /// A message that does not decode, perhaps from a later version.
    Garbled(PlayerId),
    /// A peer has fallen silent (true), or is heard again.
    Silent(PlayerId, bool),
    Left(PlayerId),
    /// This machine has lost its network (true), or has it again.
    CutOff(bool),
    /// The answer to `Close`.
    Closed,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ToNet {
    Open(Box<Listing>),
    /// Admits the internet until the host closes, and asks the router to forward the ports.
    OpenRouter,
    /// Changes `Hosting::is_public`.
    SetPublic(bool),
    Answer(PlayerId, Result<(), Rejection>),
    Send(PlayerId, HostMessage),
    /// Hangs up once the peer has heard what was sent to it.
    Dismiss(PlayerId),
    /// Dismisses everybody, then frees the ports.
    Close,
}
