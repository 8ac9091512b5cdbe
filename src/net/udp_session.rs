//! One netcode session of a client: pumps datagrams between a socket, renetcode and renet.

use std::time::Duration;

use renet::RenetClient;
use renetcode::{ClientAuthentication, ConnectToken, NetcodeClient};

use super::{
    channel::{BUSY_TICK, CHANNEL, Channel, IDLE_TICK, OverLimit, SILENCE},
    guard::inspect_payload,
    socket::{Inbox, Socket},
};
use crate::{
    link::Disconnect,
    protocol::{ClientMessage, HostMessage, MAX_HOST_MESSAGE_BYTES, decode, encode},
    runtime::{NextWakeup, SocketWatch},
};

pub struct UdpSession {
    socket: Socket,
    netcode: NetcodeClient,
    channel: Channel,
    inbox: Inbox,
}

impl UdpSession {
    /// Its clock starts at zero: the token's times are the host's, and only their difference counts.
    pub fn open(
        connect_token: ConnectToken,
        watch: &SocketWatch,
    ) -> Result<Box<UdpSession>, Disconnect> {
        let authentication = ClientAuthentication::Secure { connect_token };
        let netcode = NetcodeClient::new(Duration::ZERO, authentication)
            .map_err(|_| Disconnect::ProtocolError)?;
        let socket = Socket::towards(netcode.server_addr(), watch)
            .map_err(|error| Disconnect::Socket(error.to_string()))?;
        Ok(Box::new(UdpSession {
            socket,
            netcode,
            channel: Channel::new(MAX_HOST_MESSAGE_BYTES),
            inbox: Inbox::default(),
        }))
    }

    pub fn netcode(&self) -> &NetcodeClient {
        &self.netcode
    }

    pub fn is_heard(&self) -> bool {
        self.netcode.is_connected() && self.netcode.time_since_last_received_packet() < SILENCE
    }

    pub fn is_delivered(&self, renet: &RenetClient) -> bool {
        self.channel.is_delivered(renet.channel_available_memory(CHANNEL))
    }

    /// A host that takes nothing for so long is as good as gone.
    pub fn queue(&mut self, message: &ClientMessage) {
        if self.channel.queue(&encode(message)).is_err() {
            self.disconnect();
        }
    }

    /// Messages that do not decode are skipped: they come from a later version.
    pub fn receive(
        &mut self,
        renet: &mut RenetClient,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
    ) -> Result<Vec<HostMessage>, OverLimit> {
        let mut messages: Vec<HostMessage> = Vec::new();
        self.inbox.start_update();
        while let Some((datagram, _)) = self.socket.receive(&mut self.inbox, wakeup) {
            let Some(payload) = self.netcode.process_packet(datagram) else { continue };
            self.channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
            renet.process_packet(payload);
            while let Some(piece) = renet.receive_message(CHANNEL) {
                messages.extend(
                    self.channel
                        .join_piece(&piece)?
                        .and_then(|bytes| decode::<HostMessage>(&bytes)),
                );
            }
        }
        // A long pause of our own is not the host's silence.
        if let Some((datagram, to)) = self.netcode.update(elapsed.min(SILENCE / 2)) {
            self.socket.send(datagram, to);
        }
        if renet.is_disconnected() {
            return Err(OverLimit);
        }
        if self.netcode.is_connected() {
            renet.set_connected();
        }
        Ok(messages)
    }

    pub fn send(&mut self, renet: &mut RenetClient, wakeup: &mut NextWakeup) {
        let room = |renet: &RenetClient| renet.channel_available_memory(CHANNEL);
        if self.netcode.is_connected() {
            while let Some(piece) = self.channel.next_piece(room(renet)) {
                renet.send_message(CHANNEL, piece);
            }
            if self.channel.take_turn_to_send(room(renet), self.netcode.current_time()) {
                for payload in renet.get_packets_to_send() {
                    if let Ok((to, datagram)) = self.netcode.generate_payload_packet(&payload) {
                        self.socket.send(datagram, to);
                    }
                }
            }
        }
        wakeup.within(if self.is_delivered(renet) { IDLE_TICK } else { BUSY_TICK });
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
