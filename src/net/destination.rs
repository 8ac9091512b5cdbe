//! Whatever a player may give to join a host: an address, an invite or a link.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Invite, InviteLink, LinkError};
use crate::{link::Disconnect, protocol::Fingerprint};

/// The host to join.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    /// `host:port`, with or without a fingerprint.
    Address(Invite),
    /// A link, which holds a secret.
    Link(InviteLink),
}

impl Destination {
    /// What to call it in a sentence. It never holds a secret.
    pub fn name(&self) -> String {
        match self {
            Destination::Address(invite) => invite.address(),
            Destination::Link(link) => link.title().to_owned(),
        }
    }

    /// The key that the host must have, if that is known.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        match self {
            Destination::Address(invite) => invite.fingerprint,
            Destination::Link(link) => Some(link.fingerprint()),
        }
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Destination::Address(invite) => fmt::Display::fmt(invite, f),
            Destination::Link(link) => fmt::Display::fmt(link, f),
        }
    }
}

impl FromStr for Destination {
    type Err = Disconnect;

    /// A damaged link never passes for an address.
    fn from_str(typed: &str) -> Result<Destination, Disconnect> {
        match typed.parse() {
            Ok(link) => Ok(Destination::Link(link)),
            Err(LinkError::NotALink) => typed.parse().map(Destination::Address),
            Err(why) => Err(Disconnect::BadLink(why)),
        }
    }
}
