//! The messages and commands that a host takes from the window that runs it.

use std::sync::mpsc::TryRecvError;

use bevy::prelude::*;

use super::{
    access,
    accounts::Accounts,
    admin,
    arrivals::{depart, welcome},
    closing::{self, Shutdown},
    dispatch, engines, invitation,
    lobby::AdmittedUser,
    moderation,
    outbox::{Outbox, Owner},
    roles,
    schedule::HostSystems,
    seating,
    source::Source,
    store::StoreRequest,
};
use crate::{
    ai::EnginePrograms,
    link::{Disconnect, HostCommand, HostEvent, Upstream},
    net::{ConnectionId, ToNet},
    protocol::{Rejection, Secret, clean_name, name_key},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive_from_owner.in_set(HostSystems::ReceiveFromOwner));
}

fn receive_from_owner(world: &mut World) {
    while let Some(owner) = world.get_resource::<Owner>() {
        match owner.0.receive() {
            Ok(Upstream::Message(message)) => {
                dispatch::handle_message(world, ConnectionId::OWNER, message)
            }
            Ok(Upstream::Command(command)) => handle_command(world, command),
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => {
                world.resource::<Shutdown>().asked.raise();
                return;
            }
        }
    }
}

fn handle_command(world: &mut World, command: HostCommand) {
    let mut outbox = world.resource_mut::<Outbox>();
    match command {
        HostCommand::Start(setup) => seating::start(world, setup, &[ConnectionId::OWNER]),
        HostCommand::ListSaves => outbox.ask_store(StoreRequest::List),
        HostCommand::Resume(game) => {
            outbox.ask_store(StoreRequest::Load(game, ConnectionId::OWNER))
        }
        HostCommand::Delete(game) => outbox.ask_store(StoreRequest::Delete(game)),
        HostCommand::Listen(hosting) => match access::open(world, hosting) {
            Ok(listen_config) => {
                world.resource_mut::<Outbox>().send_to_net(ToNet::Open(Box::new(listen_config)))
            }
            Err(why) => world.resource_mut::<Outbox>().notify_owner(HostEvent::Listening(Err(why))),
        },
        HostCommand::Enter(name) => admit_owner(world, &name),
        HostCommand::SetPublic(is_public) => outbox.send_to_net(ToNet::SetPublic(is_public)),
        HostCommand::OpenRouter => outbox.send_to_net(ToNet::OpenRouter),
        HostCommand::Invite(new) => invitation::invite(world, new),
        HostCommand::Admin(command) => admin::apply_admin(world, command),
        HostCommand::StopListening => closing::close_lobby(world),
        HostCommand::SetEngines(programs) => world.insert_resource(EnginePrograms(programs)),
        HostCommand::Recover(recovery) => engines::recover(world, recovery),
    }
}

fn admit_owner(world: &mut World, typed: &str) {
    let name = clean_name(typed).map_err(Rejection::Name).and_then(|name| {
        world.resource_scope(|world, mut accounts: Mut<Accounts>| {
            accounts.claim(name, Secret::UNMATCHABLE, &mut world.resource_mut())
        })
    });
    match name {
        Ok(name) => {
            depart(world, ConnectionId::OWNER);
            world.resource_mut::<Outbox>().is_owner_online = true;
            welcome(
                world,
                ConnectionId::OWNER,
                AdmittedUser {
                    key: name_key(&name),
                    name,
                    source: Source::ThisMachine,
                    link: None,
                },
            );
            moderation::send_bans(world);
            roles::send_organisers(world);
        }
        Err(why) => world
            .resource_mut::<Outbox>()
            .notify_owner(HostEvent::Disconnected(Disconnect::Rejected(why))),
    }
}
