//! The administrator's commands: kick, ban, release a name, seat an AI, and switch the chat.

use std::net::IpAddr;

use bevy::prelude::*;

use super::{
    access::AccessControl,
    accounts::Accounts,
    arrivals::kick_guest,
    ban_target::{ban_key, target_address},
    lobby::Lobby,
    outbox::Outbox,
    store::Entry,
};
use crate::{
    hosting::Admin,
    link::HostEvent,
    net::ConnectionId,
    protocol::{Rejection, name_key},
};

pub fn apply_admin(world: &mut World, command: Admin) {
    info!("{command:?}");
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.is_stale = true;
    match command {
        Admin::Chat(is_on) => lobby.is_chat_off = !is_on,
        Admin::SeatAi(level, true) => {
            lobby.ai_levels.insert(level);
        }
        Admin::SeatAi(level, false) => {
            lobby.ai_levels.remove(&level);
        }
        Admin::Kick(name) => kick(world, &name_key(&name)),
        Admin::Release(name) => {
            let key = name_key(&name);
            kick(world, &key);
            world.resource_scope(|world, mut accounts: Mut<Accounts>| {
                accounts.release(&key, &mut world.resource_mut())
            });
        }
        Admin::Ban { target, with_address } => {
            let key = ban_key(&target);
            let member = lobby.find(&key).and_then(|id| lobby.members.get(&id));
            let connected_from = member.and_then(|member| member.user.source.address());
            let address = target_address(&target).or(connected_from.filter(|_| with_address));
            ban(world, key, address);
        }
        Admin::Unban(target) => unban(world, ban_key(&target)),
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
fn ban(world: &mut World, key: String, address: Option<IpAddr>) {
    let mut access = world.resource_mut::<AccessControl>();
    let address = address.or(access.bans.get(&key).copied().flatten());
    access.bans.insert(key.clone(), address);
    world.resource_mut::<Outbox>().store(Entry::Ban(key, address));
    enforce_bans(world);
}

fn unban(world: &mut World, key: String) {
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
