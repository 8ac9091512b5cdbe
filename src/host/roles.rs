//! Who is an organiser: a window's owner always, and others by the owner's word.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{lobby::in_lobby, outbox::Outbox, store::Entry};
use crate::{link::HostEvent, net::ConnectionId, protocol::HostMessage};

/// The keys of the names that have been given the role.
#[derive(Resource)]
pub struct Organisers(pub BTreeSet<String>);

impl Organisers {
    /// Whether a member, whose name has this key, may do an organiser's acts.
    pub fn includes(&self, player: ConnectionId, key: &str) -> bool {
        player == ConnectionId::OWNER || self.0.contains(key)
    }
}

/// Gives the role to the name with this key or takes it away, and tells its player.
pub fn set_organiser(world: &mut World, key: &str, is_organiser: bool) {
    let keys = &mut world.resource_mut::<Organisers>().into_inner().0;
    let has_changed = if is_organiser { keys.insert(key.to_owned()) } else { keys.remove(key) };
    if !has_changed {
        return;
    }
    in_lobby(world, |lobby, outbox| {
        outbox.store(Entry::Organiser(key.to_owned(), is_organiser));
        if let Some(player) = lobby.find(key).filter(|&player| player != ConnectionId::OWNER) {
            outbox.tell(player, HostMessage::Organiser(is_organiser));
        }
    });
    send_organisers(world);
}

/// Tells the owner who has the role.
pub fn send_organisers(world: &mut World) {
    let keys = world.resource::<Organisers>().0.iter().cloned().collect();
    world.resource_mut::<Outbox>().notify_owner(HostEvent::Organisers(keys));
}
