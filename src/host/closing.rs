//! Closing the lobby, and shutting the host down once all is stored and everybody is told.

use bevy::prelude::*;

use super::{access::AccessControl, arrivals, lobby::Lobby, outbox::Outbox, schedule::HostSystems};
use crate::{net::ConnectionId, protocol::HostMessage, runtime::StopFlag};

#[derive(Default, PartialEq)]
enum ShutdownPhase {
    #[default]
    Running,
    ClosingPort,
    Flushing,
}

#[derive(Resource, Default)]
pub struct Shutdown {
    pub asked: StopFlag,
    phase: ShutdownPhase,
}

impl Shutdown {
    pub(super) fn port_closed(&mut self) {
        if self.phase == ShutdownPhase::ClosingPort {
            self.phase = ShutdownPhase::Flushing;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shutdown>();
    app.add_systems(Update, begin_shutdown.in_set(HostSystems::BeginShutdown));
    app.add_systems(Update, finish_shutdown.in_set(HostSystems::FinishShutdown));
}

/// Every game in play is adjourned, the owner's too, because nobody is left at its table.
pub fn close_lobby(world: &mut World) {
    let members: Vec<ConnectionId> = world.resource::<Lobby>().members.keys().copied().collect();
    for member in members {
        if member != ConnectionId::OWNER {
            world.resource_mut::<Outbox>().tell_at_once(member, HostMessage::Closing);
        }
        arrivals::depart(world, member);
    }
    *world.resource_mut::<Lobby>() = default();
    world.resource_mut::<AccessControl>().close();
    world.resource_mut::<Outbox>().close_net();
}

fn begin_shutdown(world: &mut World) {
    let mut shutdown = world.resource_mut::<Shutdown>();
    if shutdown.phase == ShutdownPhase::Running && shutdown.asked.is_raised() {
        shutdown.phase = ShutdownPhase::ClosingPort;
        close_lobby(world);
    }
}

fn finish_shutdown(shutdown: Res<Shutdown>, outbox: Res<Outbox>, mut exit: MessageWriter<AppExit>) {
    if shutdown.phase == ShutdownPhase::Flushing && outbox.is_empty() {
        exit.write(AppExit::Success);
    }
}
