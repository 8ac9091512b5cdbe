//! Players arriving in the lobby, and departing from it.

use bevy::prelude::*;

use super::{
    access::AccessControl,
    lobby::{AdmittedUser, Lobby, in_lobby},
    outbox::Outbox,
    seating,
};
use crate::{
    net::{ConnectionId, ToNet},
    protocol::{HostMessage, Rejection, VERSIONS},
};

/// A player who is back gets their seat at once, unless their game has been adjourned.
pub fn welcome(world: &mut World, player: ConnectionId, user: AdmittedUser) {
    if let Some(earlier) = world.resource::<Lobby>().find(&user.key) {
        kick_guest(world, earlier, Rejection::Replaced);
    }
    let game =
        seating::games_of(world, &user.key).into_iter().find(|(_, is_adjourned)| !is_adjourned);
    let title = world
        .resource::<AccessControl>()
        .hosting
        .as_ref()
        .map(|it| it.title.clone())
        .unwrap_or_default();
    let welcome = HostMessage::Welcome {
        version: VERSIONS.newest,
        you: user.name.clone(),
        title,
        has_game: game.is_some(),
    };
    in_lobby(world, |lobby, outbox| {
        lobby.add(player, user);
        outbox.tell(player, welcome);
        if let Some(fault) = outbox.fault().cloned() {
            outbox.tell_at_once(player, HostMessage::Storage(Some(fault)));
        }
    });
    if let Some((game, _)) = game {
        seating::sit(world, player, game);
    }
}

pub fn kick_guest(world: &mut World, guest: ConnectionId, why: Rejection) {
    let mut outbox = world.resource_mut::<Outbox>();
    outbox.tell_at_once(guest, HostMessage::Rejected(why));
    outbox.send_to_net(ToNet::Dismiss(guest));
    depart(world, guest);
}

/// Removes a player from the lobby. Their seat in a game is held for them.
pub fn depart(world: &mut World, player: ConnectionId) {
    seating::vacate(world, player);
    in_lobby(world, |lobby, outbox| {
        lobby.remove(player, outbox);
        outbox.is_owner_online &= player != ConnectionId::OWNER;
    });
}
