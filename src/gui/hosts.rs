//! The window's links: always one to its own host, and one to another host after joining it.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::*;

use super::desk::{Client, Desk, Drafts, Network};
use crate::profile::Settings;
use crate::protocol::{Bind, ClientMessage, HostCommand, HostConfig, Link, Upstream};

/// How long quitting waits for the last save and the farewells.
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Hosts {
    pub home: Link,
    pub remote: Option<Link>,
    /// The one address to host on, from `--bind`.
    pub bind: Option<IpAddr>,
}

impl Hosts {
    pub fn new(home: Link, bind: Option<IpAddr>) -> Hosts {
        home.send(Upstream::Command(HostCommand::ListSaves));
        Hosts { home, remote: None, bind }
    }

    pub fn say(&self, message: ClientMessage) {
        self.remote.as_ref().unwrap_or(&self.home).send(Upstream::Message(message));
    }

    pub fn order(&self, order: HostCommand) {
        self.home.send(Upstream::Command(order));
    }

    pub fn listen(&self, settings: &Settings, title: &str, password: String) {
        let plain = HostConfig::at(Bind { ip: self.bind, port: settings.port }, title);
        self.order(HostCommand::Listen(HostConfig {
            password,
            is_announced: settings.announce,
            is_public: settings.has_public_name(),
            ..plain
        }));
    }
}

impl Drop for Hosts {
    fn drop(&mut self) {
        self.remote.iter_mut().chain([&mut self.home]).for_each(|link| link.close(TIME_TO_CLOSE));
    }
}

/// Hangs up or stops hosting, and forgets the lobby. The game on show stays.
pub fn go_offline(world: &mut World) {
    let mut desk = world.resource_mut::<Desk>();
    let network = std::mem::take(&mut desk.network);
    (desk.is_reconnecting, desk.router) = default();
    let mut hosts = world.resource_mut::<Hosts>();
    hosts.remote = None;
    if matches!(network, Network::Opening | Network::Hosting(..)) {
        hosts.order(HostCommand::StopListening);
    }
    if network != Network::Offline {
        let mut drafts = world.resource_mut::<Drafts>();
        let host_password = std::mem::take(&mut drafts.host_password);
        let pending_join = drafts.pending_join.take().filter(|_| network == Network::Joining);
        *drafts = Drafts { host_password, pending_join, ..default() };
    }
    let mut client = world.resource_mut::<Client>();
    client.0 = crate::client::Session { current_game: client.current_game.take(), ..default() };
}
