//! A host that has announced itself on the local network.

use super::Invite;

#[derive(Clone, Debug, PartialEq)]
pub struct DiscoveredHost {
    pub title: String,
    pub invite: Invite,
    pub is_locked: bool,
}
