//! A client's datagrams: pumps them between a socket and renetcode.

use std::time::Duration;

use renetcode::{ClientAuthentication, ConnectToken, NetcodeClient};

use super::{
    channel::{OverLimit, SILENCE},
    socket::{Inbox, Socket},
};
use crate::runtime::{NextWakeup, SocketWatch};

pub struct UdpSession {
    socket: Socket,
    netcode: NetcodeClient,
    inbox: Inbox,
}

impl UdpSession {
    /// Its clock starts at zero: the token's times are the host's, and only their difference counts.
    /// `None` if this machine gives us no socket.
    pub fn open(connect_token: ConnectToken, watch: &SocketWatch) -> Option<UdpSession> {
        let authentication = ClientAuthentication::Secure { connect_token };
        let netcode = NetcodeClient::new(Duration::ZERO, authentication).ok()?;
        let socket = Socket::towards(netcode.server_addr(), watch).ok()?;
        Some(UdpSession { socket, netcode, inbox: Inbox::default() })
    }

    /// Whether datagrams have got through both ways.
    pub fn is_connected(&self) -> bool {
        self.netcode.is_connected()
    }

    pub fn has_ended(&self) -> bool {
        self.netcode.is_disconnected()
    }

    pub fn silence(&self) -> Duration {
        self.netcode.time_since_last_received_packet()
    }

    /// Hands each payload to `read`, not yet guarded, and sends a keep-alive if one is due.
    pub fn receive(
        &mut self,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
        mut read: impl FnMut(&[u8]) -> Result<(), OverLimit>,
    ) -> Result<(), OverLimit> {
        self.inbox.start_update();
        while let Some((datagram, _)) = self.socket.receive(&mut self.inbox, wakeup) {
            if let Some(payload) = self.netcode.process_packet(datagram) {
                read(payload)?;
            }
        }
        // A long pause of our own is not the host's silence.
        if let Some((datagram, to)) = self.netcode.update(elapsed.min(SILENCE / 2)) {
            self.socket.send(datagram, to);
        }
        Ok(())
    }

    pub fn send(&mut self, payload: &[u8]) {
        if let Ok((to, datagram)) = self.netcode.generate_payload_packet(payload) {
            self.socket.send(datagram, to);
        }
    }

    pub fn disconnect(&mut self) {
        if let Ok((to, datagram)) = self.netcode.disconnect() {
            // Nothing acknowledges this, and without it the host waits for its timeout.
            for _ in 0..3 {
                self.socket.send(datagram, to);
            }
        }
    }
}
