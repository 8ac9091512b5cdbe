//! What a host's link is made from.

use serde::{Deserialize, Serialize};

use super::Relay;
use crate::protocol::{LinkSecret, Terms};

/// A host that is given the same one after a restart honours the same link. For that, store the
/// relay of `InvitationStatus::relay_to_save` in place of `Relay::Public`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// What the link's holders prove.
    pub secret: LinkSecret,
    /// A game for a friend, on these terms, to which only the link's holders get in. `None` is a
    /// lobby, which also admits whom it would without a link.
    pub terms: Option<Terms>,
    /// `None` is this network only: no relay or name server is contacted.
    pub relay: Option<Relay>,
}
