//! What a host keeps of one connected guest, whichever way its packets come.

use std::{net::IpAddr, time::Duration};

use renet::{ClientId, RenetServer};

use super::{
    ConnectionId, FromNet,
    channel::{CHANNEL, Channel, IDLE_TICK, OverLimit},
    guard::inspect_payload,
    path::PathReporter,
};
use crate::{
    hosting::Limits,
    protocol::{ClientMessage, decode},
};

/// How far a guest has come with datagrams.
#[derive(Clone, Copy, PartialEq)]
pub enum Udp {
    None,
    /// We have heard its datagrams, but it may not have heard ours.
    Connected,
    /// It plays by them, so it has.
    InUse,
}

pub struct Peer {
    pub udp: Udp,
    /// The address of ours that it writes datagrams to.
    pub local: Option<IpAddr>,
    pub channel: Channel,
    pub path: PathReporter,
    pub messages_this_tick: usize,
    /// Once dismissed: when to disconnect even if the last messages are unacknowledged.
    pub disconnect_at: Option<Duration>,
    max_messages_a_tick: usize,
    is_silent: bool,
}

impl Peer {
    pub fn new(limits: &Limits) -> Peer {
        Peer {
            udp: Udp::None,
            local: None,
            channel: Channel::new(limits.message_bytes),
            path: PathReporter::default(),
            messages_this_tick: 0,
            disconnect_at: None,
            max_messages_a_tick: limits.messages_a_second * IDLE_TICK.as_millis() as usize / 1000,
            is_silent: false,
        }
    }

    pub fn set_silent(&mut self, client: ClientId, is_silent: bool, events: &mut Vec<FromNet>) {
        if std::mem::replace(&mut self.is_silent, is_silent) != is_silent {
            events.push(FromNet::Silent(ConnectionId(client), is_silent));
        }
    }

    /// Guards a payload and reads its messages, or disconnects a peer that has broken a limit.
    pub fn read(
        &mut self,
        client: ClientId,
        payload: &[u8],
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        if self.try_read(client, payload, renet, events).is_err() {
            renet.disconnect(client);
        }
    }

    /// Messages are read after each payload, because a disconnect would discard them.
    fn try_read(
        &mut self,
        client: ClientId,
        payload: &[u8],
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) -> Result<(), OverLimit> {
        self.set_silent(client, false, events);
        self.channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
        renet.process_packet_from(payload, client).map_err(|_| OverLimit)?;
        while let Some(piece) = renet.receive_message(client, CHANNEL) {
            self.messages_this_tick += 1;
            if self.messages_this_tick > self.max_messages_a_tick {
                return Err(OverLimit);
            }
            if let Some(bytes) =
                self.channel.join_piece(&piece)?.filter(|_| self.disconnect_at.is_none())
            {
                let player = ConnectionId(client);
                let message = decode::<ClientMessage>(&bytes);
                if let Some(ClientMessage::Play(_)) = message {
                    events
                        .push(FromNet::Lag(player, self.channel.round_trip().unwrap_or_default()));
                }
                events.push(match message {
                    Some(message) => FromNet::Message(player, message),
                    None => FromNet::Undecodable(player),
                });
            }
        }
        Ok(())
    }
}
