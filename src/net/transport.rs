//! The host's end of the transport: pumps datagrams between a socket, renetcode and renet.

use std::{collections::HashMap, net::SocketAddr, time::Duration};

use bevy::prelude::Resource;
use renet::{ClientId, RenetServer};
use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::{
    channel::{BUSY_TICK, CHANNEL, Channel, FAREWELL, IDLE_TICK, OverLimit, PROTOCOL_ID},
    guard::inspect_payload,
    socket::{Inbox, Socket},
};
use crate::{
    headless::{Alarm, wall_clock},
    protocol::{FromNet, HostMessage, LONGEST_CLIENT_MESSAGE, PlayerId, decode, encode},
};

/// renetcode panics above 1,024.
const MOST_CLIENTS: usize = 1000;
/// Far above what a player sends. Each message can cost a broadcast, so a flood must end early.
const MOST_MESSAGES_A_TICK: u32 = 200;

struct Peer {
    player: PlayerId,
    channel: Channel,
    messages_this_tick: u32,
    /// Once dismissed: when to hang up even if the last words are unacknowledged.
    hang_up_at: Option<Duration>,
}

#[derive(Resource)]
pub struct Transport {
    socket: Socket,
    netcode: NetcodeServer,
    peers: HashMap<ClientId, Peer>,
    clients: HashMap<PlayerId, ClientId>,
    next_tick: Duration,
    is_closing: bool,
}

impl Transport {
    pub fn new(socket: Socket, address: SocketAddr) -> Transport {
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: wall_clock(),
            max_clients: MOST_CLIENTS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![address],
            authentication: ServerAuthentication::Unsecure,
        });
        let (peers, clients) = (HashMap::new(), HashMap::new());
        Transport { socket, netcode, peers, clients, next_tick: Duration::ZERO, is_closing: false }
    }

    /// Newcomers are numbered from after `last_player`.
    pub fn receive(
        &mut self,
        renet: &mut RenetServer,
        elapsed: Duration,
        last_player: &mut PlayerId,
        alarm: &mut Alarm,
    ) -> Vec<FromNet> {
        self.netcode.update(elapsed);
        let (mut inbox, mut events) = (Inbox::default(), Vec::new());
        while let Some((datagram, from)) = self.socket.receive(&mut inbox, alarm) {
            match send_reply(&self.socket, self.netcode.process_packet(from, datagram)) {
                Change::None => {}
                Change::Connected(client) => self.add_peer(client, last_player, renet, &mut events),
                Change::Disconnected(client) => self.remove_peer(client, renet, &mut events),
                Change::Payload(client, payload) => {
                    let peer = self.peers.get_mut(&client);
                    if peer
                        .is_some_and(|peer| peer.read(client, payload, renet, &mut events).is_err())
                    {
                        renet.disconnect(client);
                    }
                }
            }
        }
        if self.netcode.current_time() >= self.next_tick {
            self.next_tick = self.netcode.current_time() + IDLE_TICK;
            self.peers.values_mut().for_each(|peer| peer.messages_this_tick = 0);
            for client in self.netcode.clients_id() {
                if let Change::Disconnected(client) =
                    send_reply(&self.socket, self.netcode.update_client(client))
                {
                    self.remove_peer(client, renet, &mut events);
                }
            }
        }
        events
    }

    pub fn queue(&mut self, player: PlayerId, message: &HostMessage, renet: &mut RenetServer) {
        if let Some(&client) = self.clients.get(&player)
            && self
                .peers
                .get_mut(&client)
                .is_some_and(|peer| peer.channel.queue(&encode(message)).is_err())
        {
            renet.disconnect(client);
        }
    }

    pub fn dismiss(&mut self, player: PlayerId) {
        if let Some(peer) = self.clients.get(&player).and_then(|client| self.peers.get_mut(client))
        {
            peer.hang_up_at.get_or_insert(self.netcode.current_time() + FAREWELL);
        }
    }

    pub fn close(&mut self) {
        self.is_closing = true;
        let players: Vec<PlayerId> = self.clients.keys().copied().collect();
        players.into_iter().for_each(|player| self.dismiss(player));
    }

    pub fn has_closed(&self) -> bool {
        self.is_closing && self.peers.is_empty()
    }

    pub fn send(&mut self, renet: &mut RenetServer, alarm: &mut Alarm) -> Vec<FromNet> {
        let now = self.netcode.current_time();
        let mut finished: Vec<ClientId> = Vec::new();
        for (&client, peer) in &mut self.peers {
            let room = |renet: &RenetServer| renet.channel_available_memory(client, CHANNEL);
            while renet.is_connected(client)
                && let Some(piece) = peer.channel.next_piece(room(renet))
            {
                renet.send_message(client, CHANNEL, piece);
            }
            if peer.channel.take_turn_to_send(room(renet), now) {
                for payload in renet.get_packets_to_send(client).unwrap_or_default() {
                    if let Ok((to, datagram)) =
                        self.netcode.generate_payload_packet(client, &payload)
                    {
                        self.socket.send(datagram, to);
                    }
                }
            }
            let is_delivered = peer.channel.is_delivered(room(renet));
            if !renet.is_connected(client)
                || peer.hang_up_at.is_some_and(|at| is_delivered || now >= at)
            {
                finished.push(client);
            }
            alarm.within(if is_delivered { self.next_tick.saturating_sub(now) } else { BUSY_TICK });
        }
        let mut events: Vec<FromNet> = Vec::new();
        for client in finished {
            send_reply(&self.socket, self.netcode.disconnect(client));
            self.remove_peer(client, renet, &mut events);
        }
        events
    }

    fn add_peer(
        &mut self,
        client: ClientId,
        last_player: &mut PlayerId,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        if self.is_closing || self.peers.contains_key(&client) {
            send_reply(&self.socket, self.netcode.disconnect(client));
            return;
        }
        last_player.0 += 1;
        let (player, channel) = (*last_player, Channel::new(LONGEST_CLIENT_MESSAGE));
        renet.add_connection(client);
        self.peers
            .insert(client, Peer { player, channel, messages_this_tick: 0, hang_up_at: None });
        self.clients.insert(player, client);
        events.push(FromNet::Connected(player));
    }

    fn remove_peer(
        &mut self,
        client: ClientId,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        renet.remove_connection(client);
        if let Some(peer) = self.peers.remove(&client) {
            self.clients.remove(&peer.player);
            events.push(FromNet::Left(peer.player));
        }
    }
}

impl Peer {
    /// Messages are read after each payload, because a disconnect would discard them.
    fn read(
        &mut self,
        client: ClientId,
        payload: &[u8],
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) -> Result<(), OverLimit> {
        self.channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
        renet.process_packet_from(payload, client).map_err(|_| OverLimit)?;
        while let Some(piece) = renet.receive_message(client, CHANNEL) {
            self.messages_this_tick += 1;
            if self.messages_this_tick > MOST_MESSAGES_A_TICK {
                return Err(OverLimit);
            }
            if let Some(bytes) =
                self.channel.join_piece(&piece)?.filter(|_| self.hang_up_at.is_none())
            {
                let said = decode(&bytes).map(|message| FromNet::Said(self.player, message));
                events.push(said.unwrap_or(FromNet::Garbled(self.player)));
            }
        }
        Ok(())
    }
}

enum Change<'a> {
    None,
    Connected(ClientId),
    Disconnected(ClientId),
    Payload(ClientId, &'a [u8]),
}

/// Sends whatever renetcode wants sent, and says what else has happened.
fn send_reply<'a>(socket: &Socket, result: ServerResult<'a, '_>) -> Change<'a> {
    match result {
        ServerResult::None => Change::None,
        ServerResult::Payload { client_id, payload } => Change::Payload(client_id, payload),
        ServerResult::PacketToSend { addr, payload } => {
            socket.send(payload, addr);
            Change::None
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            socket.send(payload, addr);
            Change::Connected(client_id)
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            payload.into_iter().for_each(|payload| socket.send(payload, addr));
            Change::Disconnected(client_id)
        }
    }
}
