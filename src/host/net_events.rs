//! Acts on what the transport tells the host.

use bevy::prelude::*;
use tengen_text::Language;

use super::{
    access::{AccessControl, check_join_request},
    arrivals::{depart, welcome},
    closing::Shutdown,
    dispatch::handle_message,
    lobby::Lobby,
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
            FromNet::JoinRequest(player, from, hello) => {
                let checked =
                    world.run_system_cached_with(check_join_request, (player, from, hello));
                if let Err(error) = checked {
                    error!("a join request was not answered: {error}");
                }
            }
            FromNet::Connected(player) => {
                match world.resource_mut::<AccessControl>().arrive(player) {
                    Some(user) => welcome(world, player, user),
                    None => world.resource_mut::<Outbox>().send_to_net(ToNet::Dismiss(player)),
                }
            }
            FromNet::Lag(player, lag) => {
                if let Some(member) = lobby.members.get_mut(&player) {
                    member.lag = lag;
                }
            }
            FromNet::Silent(player, is_silent) => {
                if let Some(member) = lobby.members.get_mut(&player) {
                    member.is_silent = is_silent;
                }
            }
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
