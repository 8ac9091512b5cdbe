//! The host that a window runs on a thread of its own, and the orders that it takes from that window.

use std::{io, sync::mpsc::TryRecvError, thread};

use bevy::prelude::*;

use super::{Database, Shutdown, admin, closing, dispatch, outbox::Outbox, store::Job, tables};
use crate::{
    ai::Memory,
    net,
    protocol::{
        ConnectionId, Downstream, HostCommand, HostEnd, HostEvent, Link, StorageError, ToNet,
        Upstream, link,
    },
    runtime::{Runner, Waker},
};

#[derive(Resource)]
pub struct Owner(pub HostEnd);

/// The database is opened on the host's thread, so that a slow disk does not hold the window up.
pub fn start_for_window(
    window_waker: Waker,
    memory: Memory,
    open_database: impl FnOnce() -> (Option<Database>, Option<StorageError>) + Send + 'static,
) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, host_end) = link(window_waker, runner.waker());
    thread::Builder::new().name("host".into()).spawn(move || {
        let (database, storage_error) = open_database();
        storage_error.into_iter().for_each(|storage_error| {
            host_end.send(Downstream::Event(HostEvent::Storage(storage_error)))
        });
        match super::app(&runner, database) {
            Ok(mut app) => {
                app.add_plugins(net::server_plugin).insert_resource(memory);
                runner.run(app.insert_resource(Owner(host_end)));
                // The window waits for the link to close, so the database is closed first.
                let _link = app.world_mut().remove_resource::<Owner>();
                drop(app);
            }
            Err(error) => error!("the host could not start: {error}"),
        }
    })?;
    Ok(link)
}

pub fn receive_from_owner(world: &mut World) {
    while let Some(owner) = world.get_resource::<Owner>() {
        match owner.0.receive() {
            Ok(Upstream::Message(message)) => {
                dispatch::handle_message(world, ConnectionId::OWNER, message)
            }
            Ok(Upstream::Command(command)) => handle_command(world, command),
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => return world.resource::<Shutdown>().asked.raise(),
        }
    }
}

fn handle_command(world: &mut World, command: HostCommand) {
    let mut outbox = world.resource_mut::<Outbox>();
    match command {
        HostCommand::Start(setup) => tables::start(world, setup, &[ConnectionId::OWNER]),
        HostCommand::ListSaves => outbox.ask_store(Job::List),
        HostCommand::Resume(game) => outbox.ask_store(Job::Load(game, ConnectionId::OWNER)),
        HostCommand::Delete(game) => outbox.ask_store(Job::Delete(game)),
        HostCommand::Listen(hosting) => match super::open(world, hosting) {
            Ok(listen_config) => {
                world.resource_mut::<Outbox>().send_to_net(ToNet::Open(Box::new(listen_config)))
            }
            Err(why) => world.resource_mut::<Outbox>().report(HostEvent::Listening(Err(why))),
        },
        HostCommand::Enter(name) => dispatch::admit_owner(world, &name),
        HostCommand::SetPublic(is_public) => outbox.send_to_net(ToNet::SetPublic(is_public)),
        HostCommand::OpenRouter => outbox.send_to_net(ToNet::OpenRouter),
        HostCommand::Admin(command) => admin::apply_admin(world, command),
        HostCommand::StopListening => closing::close_lobby(world),
    }
}
