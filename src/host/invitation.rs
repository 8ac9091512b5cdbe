//! Changing the host's link while it is open, and passing on what becomes of it.

use bevy::prelude::*;

use super::{
    access::AccessControl,
    friends,
    outbox::{Outbox, Owner},
    store::Entry,
};
use crate::{
    hosting::{Invitation, Relay},
    link::HostEvent,
    net::{InvitationStatus, RelayState, ToNet},
    protocol::LinkSecret,
};

/// The host's link, or the state of its relay, has changed.
#[derive(Event)]
pub struct InvitationChanged(pub InvitationStatus);

/// Adds, replaces or withdraws the link.
pub fn invite(world: &mut World, invitation: Option<Invitation>) {
    world.resource_mut::<AccessControl>().set_invitation(invitation.clone());
    friends::carry_over(world);
    world.resource_mut::<Outbox>().send_to_net(ToNet::Invite(invitation));
}

/// Takes up the secret that a server's database has now. A new link chooses its public relay afresh.
pub fn use_secret(world: &mut World, secret: LinkSecret) {
    let present = world.resource::<AccessControl>().invitation();
    let Some(old) = present.filter(|it| it.secret != secret).cloned() else { return };
    info!("the link is replaced");
    let relay = old.relay.map(|relay| if relay.is_public() { Relay::Public } else { relay });
    invite(world, Some(Invitation { secret, terms: old.terms, relay }));
}

/// A link names one public relay, so a server must come back to that one. A window stores its own.
pub fn report(world: &mut World, status: InvitationStatus) {
    let invitation = world.resource::<AccessControl>().invitation();
    let is_ours_to_store = !world.contains_resource::<Owner>()
        && invitation.is_some_and(|it| it.relay == Some(Relay::Public));
    let mut outbox = world.resource_mut::<Outbox>();
    if is_ours_to_store
        && status.relay == RelayState::Connected
        && let Some(Relay::Own(address)) = status.relay_to_save()
    {
        outbox.store(Entry::PublicRelay(address));
    }
    outbox.notify_owner(HostEvent::Invitation(status.clone()));
    world.trigger(InvitationChanged(status));
}
