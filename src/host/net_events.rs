//! Acts on what the transport tells the host.

use bevy::prelude::*;
use tengen_text::Language;

use super::{
    access::AccessControl,
    accounts::Accounts,
    admission::answer_join_request,
    arrivals::{depart, welcome},
    closing::Shutdown,
    dispatch::handle_message,
    invitation,
    lobby::Lobby,
    missed,
    outbox::Outbox,
    schedule::HostSystems,
    tick::CutOff,
};
use crate::{
    link::HostEvent,
    net::{FromNet, ToNet},
    protocol::Refusal,
};

pub fn plugin(app: &mut App) {
    app.add_message::<FromNet>();
    app.add_systems(Update, receive_from_net.in_set(HostSystems::ReceiveFromNet));
}

fn receive_from_net(world: &mut World) {
    let events: Vec<FromNet> = world.resource_mut::<Messages<FromNet>>().drain().collect();
    for event in events {
        let mut lobby = world.resource_mut::<Lobby>();
        match event {
            FromNet::Opened(result) => {
                world.resource_mut::<Outbox>().notify_owner(HostEvent::Listening(result))
            }
            FromNet::Router(result) => {
                match &result {
                    Ok(ip) => info!("the router forwards the ports from {ip}"),
                    Err(why) => warn!("{}", Language::English.say(why.clone())),
                }
                world.resource_mut::<Outbox>().notify_owner(HostEvent::Router(result));
            }
            FromNet::Invitation(status) => invitation::report(world, status),
            FromNet::JoinRequest(player, origin, hello) => {
                answer_join_request(world, player, origin, hello)
            }
            FromNet::Connected(player) => {
                let user = world.resource_scope(|world, mut access: Mut<AccessControl>| {
                    access.arrive(player, world.resource::<Accounts>())
                });
                match user {
                    Some(user) => welcome(world, player, user),
                    None => world.resource_mut::<Outbox>().send_to_net(ToNet::Dismiss(player)),
                }
            }
            FromNet::Lag(player, lag) => {
                if let Some(member) = lobby.members.get_mut(&player) {
                    member.lag = lag;
                }
            }
            FromNet::Path(player, path) => {
                if let Some(member) = lobby.members.get_mut(&player) {
                    member.path = Some(path);
                }
            }
            FromNet::Silent(player, is_silent) => missed::set_silent(world, player, is_silent),
            FromNet::Message(player, message) if lobby.members.contains_key(&player) => {
                handle_message(world, player, message)
            }
            FromNet::Message(..) => {}
            FromNet::Undecodable(player) => {
                world.resource_mut::<Outbox>().refuse(player, Refusal::NotUnderstood)
            }
            FromNet::Left(player) => depart(world, player),
            FromNet::CutOff(is_cut_off) => world.resource_mut::<CutOff>().0 = is_cut_off,
            FromNet::Closed => {
                world.resource_mut::<CutOff>().0 = false;
                world.resource_mut::<Shutdown>().port_closed();
            }
        }
    }
}
