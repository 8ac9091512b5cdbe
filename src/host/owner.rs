//! The host that a window runs on a thread of its own, and the orders that it takes from that window.

use std::{io, sync::mpsc::TryRecvError, thread};

use bevy::prelude::*;

use super::{Database, Shutdown, admin, closing, outbox::Outbox, reception, store::Job, tables};
use crate::{
    ai::Memory,
    headless::{Runner, Wake},
    net,
    protocol::{
        Downstream, FarEnd, Link, Order, PlayerId, Report, StorageTrouble, ToNet, Upstream, link,
    },
};

#[derive(Resource)]
pub struct Owner(pub FarEnd);

/// The database is opened on the host's thread, so that a slow disk does not hold the window up.
pub fn start_for_window(
    wake_window: Wake,
    memory: Memory,
    open_database: impl FnOnce() -> (Option<Database>, Option<StorageTrouble>) + Send + 'static,
) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, far_end) = link(wake_window, runner.wake());
    thread::Builder::new().name("host".into()).spawn(move || {
        let (database, trouble) = open_database();
        trouble
            .into_iter()
            .for_each(|trouble| far_end.send(Downstream::Report(Report::Storage(trouble))));
        match super::app(&runner, database) {
            Ok(mut app) => {
                app.add_plugins(net::server_plugin).insert_resource(memory);
                runner.run(app.insert_resource(Owner(far_end)));
                // The window waits for the link to close, so the database is closed first.
                let _link = app.world_mut().remove_resource::<Owner>();
                drop(app);
            }
            Err(error) => error!("the host could not start: {error}"),
        }
    })?;
    Ok(link)
}

pub fn hear_owner(world: &mut World) {
    while let Some(owner) = world.get_resource::<Owner>() {
        match owner.0.receive() {
            Ok(Upstream::Say(message)) => reception::hear(world, PlayerId::OWNER, message),
            Ok(Upstream::Order(order)) => obey(world, order),
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => return world.resource::<Shutdown>().asked.raise(),
        }
    }
}

fn obey(world: &mut World, order: Order) {
    let mut outbox = world.resource_mut::<Outbox>();
    match order {
        Order::Start(setup) => tables::start(world, setup, &[PlayerId::OWNER]),
        Order::ListSaves => outbox.ask_store(Job::List),
        Order::Resume(game) => outbox.ask_store(Job::Load(game, PlayerId::OWNER)),
        Order::Delete(game) => outbox.ask_store(Job::Delete(game)),
        Order::Listen(hosting) => match super::open(world, hosting) {
            Ok(listing) => world.resource_mut::<Outbox>().order_net(ToNet::Open(Box::new(listing))),
            Err(why) => world.resource_mut::<Outbox>().report(Report::Listening(Err(why))),
        },
        Order::Enter(name) => reception::admit_owner(world, &name),
        Order::SetPublic(is_public) => outbox.order_net(ToNet::SetPublic(is_public)),
        Order::OpenRouter => outbox.order_net(ToNet::OpenRouter),
        Order::Admin(order) => admin::obey(world, order),
        Order::StopListening => closing::close_lobby(world),
    }
}
