//! The Bevy messages through which the host and its transport meet.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::Message;

use super::{InviteLink, Origin, PathInfo};
use crate::{
    hosting::{Invitation, ListenConfig, ListenError, Opened, Relay, RouterError},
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
    /// Somebody asks to join, and waits for an `Answer`. If `Hello::link` is set, it is the secret of
    /// the present link or of a former one; whoever needs a link and has none has been turned away already.
    JoinRequest(ConnectionId, Origin, Hello),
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
    /// A peer's path has changed noticeably.
    Path(ConnectionId, PathInfo),
    /// The link or its relay has changed. Nothing follows a link's withdrawal.
    Invitation(InvitationStatus),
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
    /// Adds, replaces or withdraws the link. Those who are in stay in.
    Invite(Option<Invitation>),
    Answer(ConnectionId, Result<(), Rejection>),
    Send(ConnectionId, HostMessage),
    /// Disconnects once the peer has heard what was sent to it.
    Dismiss(ConnectionId),
    /// Dismisses everybody, then frees the ports.
    Close,
}

/// A host's link, and whether it works from other networks just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvitationStatus {
    /// `None` only while a public relay is being chosen.
    pub link: Option<InviteLink>,
    /// Whether the host is at its relay.
    pub relay: RelayState,
}

impl InvitationStatus {
    /// The very relay that the link names. Store it as `Invitation::relay`, so that the host comes
    /// back to it after a restart, though another public relay may be nearer by then.
    pub fn relay_to_save(&self) -> Option<Relay> {
        Some(Relay::Own(self.link.as_ref()?.relayed()?.relay.clone()))
    }
}

/// Whether a host is at its relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayState {
    /// The link is for this network only.
    NotUsed,
    /// It has only just started to try, or has only just lost the relay.
    Connecting,
    /// The link works from anywhere.
    Connected,
    /// It keeps trying, and the link works on the host's own networks meanwhile.
    Unreachable,
}
