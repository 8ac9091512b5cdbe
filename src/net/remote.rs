//! The window's way to another host: a small app with bevy_renet's client, on a thread of its own,
//! so that the connection lives on while the window sleeps, is dragged or is minimised.

use std::{io, sync::mpsc::TryRecvError, thread};

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin, RenetReceive, RenetSend};

use super::{Connection, client_config, resolve};
use crate::{
    headless::{Alarm, Runner, SocketWatch, Wake},
    protocol::{Downstream, FarEnd, Link, Report, Upstream, link},
};

#[derive(Resource)]
struct Remote {
    connection: Connection,
    window: FarEnd,
}

pub fn join(address: String, name: String, wake_window: Wake) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, window) = link(wake_window, runner.wake());
    thread::Builder::new().name("connection".into()).spawn(move || {
        let mut app = runner.app();
        let watch = app.world().resource::<SocketWatch>();
        match resolve(&address).and_then(|addresses| Connection::open(&addresses, &name, watch)) {
            Ok(connection) => {
                runner.run(app.add_plugins(plugin).insert_resource(Remote { connection, window }))
            }
            Err(why) => window.send(Downstream::Report(Report::Disconnected(why))),
        }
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
    mut alarm: ResMut<Alarm>,
    mut was_silent: Local<bool>,
) {
    for message in remote.connection.receive(&mut renet, time.delta(), &mut alarm) {
        remote.window.send(Downstream::Hear(message));
    }
    let is_silent = remote.connection.is_silent();
    if std::mem::replace(&mut *was_silent, is_silent) != is_silent {
        remote.window.send(Downstream::Report(Report::Silence(is_silent)));
    }
}

fn send(
    mut remote: ResMut<Remote>,
    mut renet: ResMut<RenetClient>,
    mut alarm: ResMut<Alarm>,
    mut exit: MessageWriter<AppExit>,
) {
    loop {
        match remote.window.receive() {
            Ok(Upstream::Say(message)) => remote.connection.say(&message),
            Ok(Upstream::Order(_)) => {}
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => break remote.connection.leave(),
        }
    }
    remote.connection.send(&mut renet, &mut alarm);
    if let Some(why) = remote.connection.ended() {
        remote.window.send(Downstream::Report(Report::Disconnected(why.clone())));
        exit.write(AppExit::Success);
    }
}
