//! A friend link's games: its first holder plays the owner, and the others watch.

use bevy::prelude::*;

use super::{
    access::AccessControl,
    accounts::Accounts,
    lobby::Lobby,
    matchmaking::Pairing,
    outbox::Outbox,
    schedule::HostSystems,
    seating,
    store::{Entry, Friend, StoreRequest},
    tables::Tables,
};
use crate::{
    game::Outcome,
    net::ConnectionId,
    protocol::{GameId, Participant, Secret, Terms, name_key},
};

const OWNER: ConnectionId = ConnectionId::OWNER;

/// The friend of the last link that had one.
#[derive(Resource)]
pub struct LastFriend(pub Option<Friend>);

/// Where a player who has just come in goes.
pub enum Placement {
    Lobby,
    At(GameId),
    NewGame(Box<Pairing>),
}

pub fn plugin(app: &mut App) {
    let systems = (follow_new_game, follow_end);
    app.add_systems(Update, systems.chain().in_set(HostSystems::FollowFriend));
}

/// The digest and the terms of the present link, if it is for a friend.
fn friend_link(world: &World) -> Option<(Secret, Terms)> {
    let invitation = world.resource::<AccessControl>().invitation()?;
    Some((invitation.secret.digest(), invitation.terms?))
}

/// Who has this link's seat. A ban frees it.
fn friend_of(world: &World, link: Secret) -> Option<&Friend> {
    let bans = &world.resource::<AccessControl>().bans;
    let friend = world.resource::<LastFriend>().0.as_ref()?;
    (friend.link == link && !bans.contains_key(&friend.key)).then_some(friend)
}

fn set_friend(world: &mut World, friend: Option<Friend>) {
    world.resource_mut::<Outbox>().store(Entry::Friend(friend.clone()));
    world.resource_mut::<LastFriend>().0 = friend;
}

/// Those who came by this link and are not playing, in order of arrival.
fn free_holders(lobby: &Lobby, link: Secret) -> Vec<ConnectionId> {
    let members = lobby.members.iter();
    let free = members.filter(|(_, it)| it.user.link == Some(link) && it.playing.is_none());
    free.map(|(&id, _)| id).collect()
}

fn owners_game(lobby: &Lobby) -> Option<&(GameId, Participant)> {
    lobby.members.get(&OWNER)?.playing.as_ref()
}

fn is_in_play(world: &World, game: GameId) -> bool {
    world.resource::<Tables>().find(game).is_some_and(|game| world.get::<Outcome>(game).is_none())
}

/// `None` where no friend link has a say.
pub fn placement(world: &World, player: ConnectionId) -> Option<Placement> {
    let (link, terms) = friend_link(world)?;
    let lobby = world.resource::<Lobby>();
    let user = &lobby.members.get(&player)?.user;
    let new_game = |guest: ConnectionId| {
        let pairing = lobby.pairing(terms, [OWNER, guest], world.resource::<Accounts>());
        pairing.map_or(Placement::Lobby, |pairing| Placement::NewGame(Box::new(pairing)))
    };
    Some(match friend_of(world, link) {
        Some(friend) if player == OWNER => {
            let is_awaited = is_in_play(world, friend.game) || lobby.find(&friend.key).is_some();
            if is_awaited { Placement::At(friend.game) } else { Placement::Lobby }
        }
        Some(friend) if user.key == friend.key || user.link == Some(link) => {
            Placement::At(friend.game)
        }
        // A game that is left over from an earlier link must not keep the owner from this one.
        None if player == OWNER => {
            free_holders(lobby, link).first().map_or(Placement::Lobby, |&guest| new_game(guest))
        }
        None if user.link == Some(link) => match owners_game(lobby) {
            Some((game, _)) => Placement::At(*game),
            None if lobby.members.contains_key(&OWNER) => new_game(player),
            None => Placement::Lobby,
        },
        _ => return None,
    })
}

/// Takes a player to their placement. An owner who waits for this friend goes with them.
pub fn place(world: &mut World, player: ConnectionId, placement: Placement) {
    match placement {
        Placement::Lobby => {}
        Placement::At(game) => {
            if is_owner_waiting_for(world, player) {
                sit_at(world, OWNER, game);
            }
            sit_at(world, player, game);
        }
        Placement::NewGame(pairing) => {
            let Pairing { setup, people } = *pairing;
            seating::start(world, setup, &people);
        }
    }
}

fn is_owner_waiting_for(world: &World, player: ConnectionId) -> bool {
    let lobby = world.resource::<Lobby>();
    let friend = friend_link(world).and_then(|(link, _)| friend_of(world, link));
    friend.is_some_and(|friend| lobby.find(&friend.key) == Some(player))
        && lobby.members.contains_key(&OWNER)
        && world.resource::<Tables>().place_of(OWNER).is_none()
}

/// A finished game that nobody looks at has no table, and comes from the store.
fn sit_at(world: &mut World, player: ConnectionId, id: GameId) {
    match world.resource::<Tables>().find(id) {
        Some(game) => seating::sit(world, player, game),
        None => world.resource_mut::<Outbox>().ask_store(StoreRequest::Load(id, player)),
    }
}

/// A link that replaces another in the middle of a game keeps the pair and its spectators.
pub fn carry_over(world: &mut World) {
    let Some((link, _)) = friend_link(world) else { return };
    let Some(friend) = world.resource::<LastFriend>().0.clone() else { return };
    let playing = owners_game(world.resource::<Lobby>()).map(|(game, _)| *game);
    if friend.link == link || playing != Some(friend.game) {
        return;
    }
    for member in world.resource_mut::<Lobby>().members.values_mut() {
        if member.user.link == Some(friend.link) {
            member.user.link = Some(link);
        }
    }
    set_friend(world, Some(Friend { link, ..friend }));
}

/// Notes the owner's first game with a holder of the link, and each rematch, and brings the spectators.
fn follow_new_game(world: &mut World) {
    let Some(friend) = friend_at_new_game(world) else { return };
    let Some(game) = world.resource::<Tables>().find(friend.game) else { return };
    for spectator in free_holders(world.resource::<Lobby>(), friend.link) {
        seating::sit(world, spectator, game);
    }
    set_friend(world, Some(friend));
}

fn friend_at_new_game(world: &World) -> Option<Friend> {
    let lobby = world.resource::<Lobby>();
    let (game, Participant::Named(name)) = owners_game(lobby)? else { return None };
    let key = name_key(name);
    if let Some((link, _)) = friend_link(world)
        && friend_of(world, link).is_none()
    {
        let opponent = lobby.members.get(&lobby.find(&key)?)?;
        let first = Friend { link, key, game: *game, finished: None };
        return (opponent.user.link == Some(link)).then_some(first);
    }
    let known = world.resource::<LastFriend>().0.as_ref()?;
    (known.key == key && known.game != *game).then(|| Friend { game: *game, ..known.clone() })
}

/// An aborted game is not kept, so the pair is back at the one before. With none, the seat is free.
fn follow_end(
    mut last_friend: ResMut<LastFriend>,
    outcomes: Query<(&GameId, &Outcome), Added<Outcome>>,
    mut outbox: ResMut<Outbox>,
) {
    let Some(friend) = last_friend.0.as_ref().filter(|it| it.finished != Some(it.game)) else {
        return;
    };
    let Some((_, outcome)) = outcomes.iter().find(|(game, _)| **game == friend.game) else {
        return;
    };
    let kept = if outcome.is_aborted() { friend.finished } else { Some(friend.game) };
    let after = kept.map(|game| Friend { game, finished: Some(game), ..friend.clone() });
    outbox.store(Entry::Friend(after.clone()));
    last_friend.0 = after;
}
