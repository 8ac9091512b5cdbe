//! The window's way to another host: a small app with bevy_renet's client, on a thread of its own,
//! so that the connection lives on while the window sleeps, is dragged or is minimised.

use std::{io, sync::mpsc::TryRecvError, thread, time::Duration};

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin, RenetReceive, RenetSend};

use super::{ConnectParams, Connection, ConnectionEvent, client_config, last_move::LastMove};
use crate::{
    link::{Downstream, HostEnd, HostEvent, Link, Upstream, link},
    runtime::{NextWakeup, Runner, SocketWatch, Waker},
};

#[derive(Resource)]
struct Remote {
    connection: Connection,
    window: HostEnd,
    last_move: LastMove,
}

pub fn join(params: ConnectParams, window_waker: Waker) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, window) = link(window_waker, runner.waker());
    thread::Builder::new().name("connection".into()).spawn(move || {
        let mut app = runner.app();
        let watch = app.world().resource::<SocketWatch>().clone();
        let connection = Connection::new(params, Duration::ZERO, watch, runner.waker());
        let remote = Remote { connection, window, last_move: LastMove::default() };
        runner.run(app.add_plugins(plugin).insert_resource(remote));
    })?;
    Ok(link)
}

fn plugin(app: &mut App) {
    app.add_plugins(RenetClientPlugin).insert_resource(RenetClient::new(client_config()));
    app.add_systems(
        PreUpdate,
        receive.in_set(RenetReceive).after(RenetClientPlugin::update_system),
    );
    app.add_systems(PostUpdate, send.in_set(RenetSend));
}

fn receive(
    mut remote: ResMut<Remote>,
    mut renet: ResMut<RenetClient>,
    time: Res<Time<Real>>,
    mut wakeup: ResMut<NextWakeup>,
) {
    for event in remote.connection.receive(&mut renet, time.delta(), &mut wakeup) {
        if let ConnectionEvent::Message(message) = &event
            && let Some(again) = remote.last_move.heard(message)
        {
            remote.connection.queue(&again);
        }
        remote.window.send(match event {
            ConnectionEvent::Message(message) => Downstream::Message(message),
            ConnectionEvent::Admitted(host) => Downstream::Event(HostEvent::Admitted(host)),
            ConnectionEvent::Path(path) => Downstream::Event(HostEvent::Path { guest: None, path }),
            ConnectionEvent::Reconnecting(is_reconnecting) => {
                Downstream::Event(HostEvent::Reconnecting(is_reconnecting))
            }
        });
    }
}

fn send(
    mut remote: ResMut<Remote>,
    mut renet: ResMut<RenetClient>,
    mut wakeup: ResMut<NextWakeup>,
    mut exit: MessageWriter<AppExit>,
) {
    loop {
        match remote.window.receive() {
            Ok(Upstream::Message(message)) => {
                remote.last_move.sent(&message);
                remote.connection.queue(&message);
            }
            Ok(Upstream::Command(_)) => {}
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => {
                remote.connection.leave();
                break;
            }
        }
    }
    remote.connection.send(&mut renet, &mut wakeup);
    if let Some(why) = remote.connection.ended() {
        remote.window.send(Downstream::Event(HostEvent::Disconnected(why.clone())));
        exit.write(AppExit::Success);
    }
}
