//! The window's way to another host: a small app with bevy_renet's client, which runs beside the
//! window, so that the connection lives on while that sleeps, is dragged, minimised or hidden.

use std::{io, sync::mpsc::TryRecvError, time::Duration};

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin, RenetReceive, RenetSend};

use super::{ConnectParams, Connection, ConnectionEvent, client_config, last_move::LastMove};
use crate::{
    link::{Downstream, HostEnd, HostEvent, Link, Upstream, link},
    protocol::encode,
    runtime::{NextWakeup, PageActivity, Runner, SocketWatch, Waker},
};

/// A hidden page's window reads nothing. With this much waiting for it, the connection rests until
/// it has been read, and the host then sends the whole state afresh.
const MAX_UNREAD_BYTES: usize = 4 * 1024 * 1024;

#[derive(Resource)]
struct Remote {
    connection: Connection,
    window: HostEnd,
    last_move: LastMove,
    /// Roughly what the window has been sent while hidden, since it last caught up.
    unread_bytes: usize,
}

pub fn join(params: ConnectParams, window_waker: Waker) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, window) = link(window_waker, runner.waker());
    let build = move |runner: &Runner| {
        let mut app = runner.app();
        let watch = app.world().resource::<SocketWatch>().clone();
        let connection = Connection::new(params, Duration::ZERO, watch, runner.waker());
        let remote = Remote { connection, window, last_move: LastMove::default(), unread_bytes: 0 };
        app.add_plugins(plugin).insert_resource(remote);
        Some(app)
    };
    runner.start("connection", build, drop)?;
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
    page: Res<PageActivity>,
    mut wakeup: ResMut<NextWakeup>,
) {
    remote.connection.follow_page(*page);
    if remote.window.is_all_read() {
        remote.unread_bytes = 0;
    }
    if remote.unread_bytes > MAX_UNREAD_BYTES {
        return;
    }
    for event in remote.connection.receive(&mut renet, time.delta(), &mut wakeup) {
        if let ConnectionEvent::Message(message) = &event {
            if page.is_hidden {
                remote.unread_bytes += size_of::<Downstream>() + encode(message).len();
            }
            if let Some(again) = remote.last_move.heard(message) {
                remote.connection.queue(&again);
            }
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
                remote.unread_bytes = 0;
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
