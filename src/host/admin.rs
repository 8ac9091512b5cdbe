//! The administrator's orders: kick, ban, release a name, seat an AI, and switch the chat.

use std::net::IpAddr;

use bevy::prelude::*;

use super::{
    access::AccessControl, accounts::Accounts, dispatch::kick_guest, lobby::Lobby, outbox::Outbox,
    store::Entry,
};
use crate::protocol::{Admin, ConnectionId, HostEvent, Rejection, address_group, name_key};

pub fn apply_admin(world: &mut World, order: Admin) {
    info!("{order:?}");
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.is_stale = true;
    match order {
        Admin::Chat(is_on) => lobby.is_chat_off = !is_on,
        Admin::SeatAi(level, true) => _ = lobby.ai_levels.insert(level),
        Admin::SeatAi(level, false) => _ = lobby.ai_levels.remove(&level),
        Admin::Kick(name) => kick(world, &name_key(&name)),
        Admin::Release(name) => {
            let key = name_key(&name);
            kick(world, &key);
            world.resource_scope(|world, mut accounts: Mut<Accounts>| {
                accounts.release(&key, &mut world.resource_mut())
            });
        }
        Admin::Ban { target, with_address } => {
            let (label, address) = label(&target);
            let member = lobby.find(&label).and_then(|id| lobby.members.get(&id));
            let address = address
                .or(member.and_then(|member| member.user.address_group).filter(|_| with_address));
            let earlier = world.resource::<AccessControl>().bans.get(&label).copied().flatten();
            set_ban(world, label, Some(address.or(earlier)));
        }
        Admin::Unban(target) => set_ban(world, label(&target).0, None),
    }
}

/// What a ban is filed under, and the address if the target is one.
pub fn label(target: &str) -> (String, Option<IpAddr>) {
    let address = target.trim().parse::<IpAddr>().ok().and_then(address_group);
    (address.map_or_else(|| name_key(target.trim()), |address| address.to_string()), address)
}

fn kick(world: &mut World, key: &str) {
    world.resource_mut::<AccessControl>().forget(key);
    if let Some(guest) = world.resource::<Lobby>().find(key).filter(|&id| id != ConnectionId::OWNER)
    {
        kick_guest(world, guest, Rejection::Kicked);
    }
}

fn set_ban(world: &mut World, label: String, ban: Option<Option<IpAddr>>) {
    let bans = &mut world.resource_mut::<AccessControl>().into_inner().bans;
    match ban {
        Some(address) => bans.insert(label.clone(), address),
        None => bans.remove(&label),
    };
    world.resource_mut::<Outbox>().store(match ban {
        Some(address) => Entry::Ban(label, address),
        None => Entry::Unban(label),
    });
    report_bans(world);
    let guests =
        world.resource::<Lobby>().members.iter().filter(|member| *member.0 != ConnectionId::OWNER);
    let banned: Vec<ConnectionId> = guests
        .filter(|it| world.resource::<AccessControl>().is_banned(&it.1.user))
        .map(|it| *it.0)
        .collect();
    banned.into_iter().for_each(|guest| kick_guest(world, guest, Rejection::Banned));
}

pub fn report_bans(world: &mut World) {
    let labels = world.resource::<AccessControl>().bans.keys().cloned().collect();
    world.resource_mut::<Outbox>().report(HostEvent::Bans(labels));
}
