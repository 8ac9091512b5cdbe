//! Players arriving in the lobby, and departing from it.

use bevy::prelude::*;

use super::{
    access::AccessControl,
    friends::{self, Placement},
    lobby::{AdmittedUser, Lobby, in_lobby},
    outbox::Outbox,
    roles::Organisers,
    seating,
    store::StoreRequest,
};
use crate::{
    net::{ConnectionId, ToNet},
    protocol::{GameId, HostMessage, Rejection, VERSIONS},
};

/// Adds a player to the lobby, takes them to their game, and fetches the games that they have missed.
pub fn welcome(world: &mut World, player: ConnectionId, user: AdmittedUser) {
    if let Some(earlier) = world.resource::<Lobby>().find(&user.key) {
        kick_guest(world, earlier, Rejection::Replaced);
    }
    let you = user.name.clone();
    let key = user.key.clone();
    world.resource_mut::<Lobby>().add(player, user);
    let placement = friends::placement(world, player).unwrap_or_else(|| own_game(world, &key));
    let title = world
        .resource::<AccessControl>()
        .hosting
        .as_ref()
        .map(|it| it.title.clone())
        .unwrap_or_default();
    let welcome = HostMessage::Welcome {
        version: VERSIONS.newest,
        you,
        title,
        has_game: !matches!(placement, Placement::Lobby),
    };
    let is_organiser = world.resource::<Organisers>().includes(player, &key);
    let mut outbox = world.resource_mut::<Outbox>();
    outbox.tell(player, welcome);
    if is_organiser {
        outbox.tell(player, HostMessage::Organiser(true));
    }
    if let Some(fault) = outbox.fault().cloned() {
        outbox.tell_at_once(player, HostMessage::Storage(Some(fault)));
    }
    outbox.ask_store(StoreRequest::Missed(key, player));
    friends::place(world, player, placement);
}

/// A player who is back gets their seat at once, unless their game has been adjourned. A
/// tournament game comes before any other.
fn own_game(world: &World, key: &str) -> Placement {
    let mut casual = seating::casual_games_of(world, key).into_iter();
    let casual = casual.find(|(_, is_adjourned)| !is_adjourned).map(|(game, _)| game);
    let game = seating::tournament_game_of(world, key).or(casual);
    let id = game.and_then(|game| world.get::<GameId>(game));
    id.map_or(Placement::Lobby, |&id| Placement::At(id))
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
