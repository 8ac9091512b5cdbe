//! The window's links: always one to its own host, and one to another host after joining it.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::*;

use crate::{
    gui::ui::GuiCommand,
    link::{HostCommand, Link, Upstream},
    protocol::ClientMessage,
};

/// How long quitting waits for the last save and the farewells.
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Hosts {
    pub home: Link,
    pub remote: Option<Link>,
    /// The one address to host on, from `--bind`.
    pub bind: Option<IpAddr>,
    /// Whether `--relay` was given. The setting then cannot be edited in this run.
    pub is_relay_fixed: bool,
}

impl Hosts {
    pub fn new(home: Link, bind: Option<IpAddr>, is_relay_fixed: bool) -> Hosts {
        Hosts { home, remote: None, bind, is_relay_fixed }
    }

    /// To the host that we have joined, or else to our own.
    pub fn send(&self, message: ClientMessage) {
        self.remote.as_ref().unwrap_or(&self.home).send(Upstream::Message(message));
    }

    /// To our own host, which alone takes commands.
    pub fn command(&self, command: HostCommand) {
        self.home.send(Upstream::Command(command));
    }
}

impl Drop for Hosts {
    fn drop(&mut self) {
        for link in self.remote.iter_mut().chain([&mut self.home]) {
            link.close(TIME_TO_CLOSE);
        }
    }
}

impl GuiCommand for ClientMessage {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        let send = |In(message): In<ClientMessage>, hosts: Res<Hosts>| hosts.send(message);
        commands.run_system_cached_with(send, *self);
    }
}

impl GuiCommand for HostCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        let send = |In(command): In<HostCommand>, hosts: Res<Hosts>| hosts.command(command);
        commands.run_system_cached_with(send, *self);
    }
}
