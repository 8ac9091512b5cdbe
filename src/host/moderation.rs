//! Kicking, banning and releasing, and what the open tournaments log of it.

use std::net::IpAddr;

use bevy::prelude::*;
use tengen_tournament::{Actor, Attendance, Fact as TournamentFact, Moderation};

use super::{
    access::AccessControl,
    accounts::Accounts,
    arrivals::kick_guest,
    lobby::Lobby,
    outbox::Outbox,
    roles,
    store::Entry,
    tournaments::{self, Tournaments},
};
use crate::{
    link::HostEvent,
    net::ConnectionId,
    protocol::{Rejection, name_key},
};

/// It is logged first, so that the player hears why before they are disconnected.
pub fn moderate(world: &mut World, by: &Actor, name: &str, action: Moderation) {
    let key = name_key(name);
    log_in_tournaments(world, by, name, action);
    if action != Moderation::Kick {
        roles::set_organiser(world, &key, false);
    }
    match action {
        Moderation::Kick => kick(world, &key),
        Moderation::Ban => ban(world, key, None),
        Moderation::Release => {
            kick(world, &key);
            world.resource_scope(|world, mut accounts: Mut<Accounts>| {
                accounts.release(&key, &mut world.resource_mut())
            });
        }
    }
}

fn log_in_tournaments(world: &mut World, by: &Actor, typed: &str, action: Moderation) {
    let key = name_key(typed);
    let known = world.resource::<Accounts>().name(&key).unwrap_or(typed);
    let mut facts = Vec::new();
    for (id, hosted) in world.resource::<Tournaments>().open() {
        let player = hosted.find(&key);
        let name = player.map_or(known, |player| hosted.tournament.name(player)).to_owned();
        facts.push((id, TournamentFact::Moderated { name, action }));
        if let Some(player) = player.filter(|_| action == Moderation::Ban) {
            facts.push((id, TournamentFact::Attends { player, attendance: Attendance::Removed }));
        }
    }
    for (id, fact) in facts {
        // The act holds even where a log has no use for it, as of a player who is removed already.
        let _ = tournaments::record(world, id, by.clone(), fact);
    }
}

fn kick(world: &mut World, key: &str) {
    world.resource_mut::<AccessControl>().forget(key);
    if let Some(guest) = world.resource::<Lobby>().find(key).filter(|&id| id != ConnectionId::OWNER)
    {
        kick_guest(world, guest, Rejection::Kicked);
    }
}

/// With no address, the ban keeps that of an earlier ban on the same key.
pub fn ban(world: &mut World, key: String, address: Option<IpAddr>) {
    let mut access = world.resource_mut::<AccessControl>();
    let address = address.or(access.bans.get(&key).copied().flatten());
    access.bans.insert(key.clone(), address);
    world.resource_mut::<Outbox>().store(Entry::Ban(key, address));
    enforce_bans(world);
}

pub fn unban(world: &mut World, key: String) {
    world.resource_mut::<AccessControl>().bans.remove(&key);
    world.resource_mut::<Outbox>().store(Entry::Unban(key));
    enforce_bans(world);
}

fn enforce_bans(world: &mut World) {
    send_bans(world);
    let access = world.resource::<AccessControl>();
    let accounts = world.resource::<Accounts>();
    let mut banned: Vec<ConnectionId> = Vec::new();
    for (&id, member) in &world.resource::<Lobby>().members {
        if id != ConnectionId::OWNER && access.is_banned(&member.user, accounts) {
            banned.push(id);
        }
    }
    for guest in banned {
        kick_guest(world, guest, Rejection::Banned);
    }
}

/// Tells the owner who is banned.
pub fn send_bans(world: &mut World) {
    let keys = world.resource::<AccessControl>().bans.keys().cloned().collect();
    world.resource_mut::<Outbox>().notify_owner(HostEvent::Bans(keys));
}
