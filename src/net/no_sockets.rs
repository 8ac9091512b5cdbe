//! What a browser has in place of all that needs a socket: it hosts nobody, finds nobody on the
//! local network, and sends no datagrams.

use std::{io, net::SocketAddr, time::Duration};

use bevy::prelude::*;
use renetcode::ConnectToken;

use super::{DiscoveredHost, FromNet, ToNet, channel::OverLimit};
use crate::{
    hosting::ListenError,
    runtime::{NextWakeup, SocketWatch, Waker},
};

pub fn server_plugin(app: &mut App) {
    app.add_systems(PostUpdate, answer_commands);
}

fn answer_commands(world: &mut World) {
    let commands: Vec<ToNet> = world.resource_mut::<Messages<ToNet>>().drain().collect();
    for command in commands {
        let answer = match command {
            ToNet::Open(_) => {
                FromNet::Opened(Err(ListenError::Other(io::ErrorKind::Unsupported.to_string())))
            }
            ToNet::Close => FromNet::Closed,
            _ => continue,
        };
        world.write_message(answer);
        world.resource_mut::<NextWakeup>().at_once();
    }
}

pub fn shareable_addresses(_: SocketAddr) -> Vec<SocketAddr> {
    Vec::new()
}

pub struct LanBrowser;

impl LanBrowser {
    pub fn start(_: Waker) -> io::Result<LanBrowser> {
        Ok(LanBrowser)
    }

    pub fn found(&self) -> Vec<DiscoveredHost> {
        Vec::new()
    }
}

/// It has ended from the start, so a session stays on its stream.
pub struct UdpSession;

impl UdpSession {
    pub fn open(_: ConnectToken, _: &SocketWatch) -> Option<UdpSession> {
        Some(UdpSession)
    }

    pub fn is_connected(&self) -> bool {
        false
    }

    pub fn has_ended(&self) -> bool {
        true
    }

    pub fn silence(&self) -> Duration {
        Duration::MAX
    }

    pub fn receive(
        &mut self,
        _: Duration,
        _: &mut NextWakeup,
        _: impl FnMut(&[u8]) -> Result<(), OverLimit>,
    ) -> Result<(), OverLimit> {
        Ok(())
    }

    pub fn send(&mut self, _: &[u8]) {}

    pub fn disconnect(&mut self) {}
}
