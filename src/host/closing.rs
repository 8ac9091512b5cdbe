//! Closing the lobby, and shutting the host down once all is stored and everybody is told.

use bevy::prelude::*;

use super::{
    lobby::Lobby,
    outbox::Outbox,
    publish::publish_facts,
    referee::{Docket, rule_on_requests},
    tables,
    win::detect_wins,
};
use crate::{
    headless::StopFlag,
    protocol::{HostMessage, PlayerId, ToNet},
};

#[derive(Default, PartialEq)]
enum Stage {
    #[default]
    Running,
    ClosingPort,
    Flushing,
}

#[derive(Resource, Default)]
pub struct Shutdown {
    pub asked: StopFlag,
    stage: Stage,
}

impl Shutdown {
    pub(super) fn port_closed(&mut self) {
        if self.stage == Stage::ClosingPort {
            self.stage = Stage::Flushing;
        }
    }
}

/// The owner chose to go, and so loses a game in play. The guests' games stop with no result.
pub fn close_lobby(world: &mut World) {
    let members = world.resource_mut::<Lobby>().empty();
    if members.contains(&PlayerId::OWNER) {
        tables::get_up(world, PlayerId::OWNER);
    }
    // Guests hear the last facts before the farewell. Each run rules on one request a game.
    while world.query::<&Docket>().iter(world).any(|docket| !docket.is_empty()) {
        if world
            .run_system_cached(rule_on_requests)
            .and(world.run_system_cached(detect_wins))
            .is_err()
        {
            break;
        }
    }
    if let Err(error) = world.run_system_cached(publish_facts) {
        error!("the last facts were not published: {error}");
    }
    for guest in members.into_iter().filter(|&member| member != PlayerId::OWNER) {
        tables::vacate(world, guest);
        world.resource_mut::<Outbox>().tell(guest, HostMessage::Closing);
    }
    world.resource_mut::<Outbox>().order_net(ToNet::Close);
}

pub fn begin(world: &mut World) {
    let mut shutdown = world.resource_mut::<Shutdown>();
    if shutdown.stage == Stage::Running && shutdown.asked.is_raised() {
        shutdown.stage = Stage::ClosingPort;
        tables::get_up(world, PlayerId::OWNER);
        close_lobby(world);
    }
}

pub fn finish(shutdown: Res<Shutdown>, outbox: Res<Outbox>, mut exit: MessageWriter<AppExit>) {
    if shutdown.stage == Stage::Flushing && outbox.is_empty() {
        exit.write(AppExit::Success);
    }
}
