//! Closing the lobby, and shutting the host down once all is stored and everybody is told.

use bevy::prelude::*;

use super::{access::AccessControl, dispatch, lobby::Lobby, outbox::Outbox};
use crate::{
    protocol::{ConnectionId, HostMessage},
    runtime::StopFlag,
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

/// Every game in play is adjourned, the owner's too, because nobody is left at its table.
pub fn close_lobby(world: &mut World) {
    let members: Vec<ConnectionId> = world.resource::<Lobby>().members.keys().copied().collect();
    for member in members {
        if member != ConnectionId::OWNER {
            world.resource_mut::<Outbox>().tell_at_once(member, HostMessage::Closing);
        }
        dispatch::depart(world, member);
    }
    *world.resource_mut::<Lobby>() = default();
    world.resource_mut::<AccessControl>().close();
    world.resource_mut::<Outbox>().close_net();
}

pub fn begin(world: &mut World) {
    let mut shutdown = world.resource_mut::<Shutdown>();
    if shutdown.stage == Stage::Running && shutdown.asked.is_raised() {
        shutdown.stage = Stage::ClosingPort;
        close_lobby(world);
    }
}

pub fn finish(shutdown: Res<Shutdown>, outbox: Res<Outbox>, mut exit: MessageWriter<AppExit>) {
    if shutdown.stage == Stage::Flushing && outbox.is_empty() {
        exit.write(AppExit::Success);
    }
}
