//! The host's end of the transport: pumps datagrams between a socket, renetcode and renet.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4},
    time::Duration,
};

use bevy::prelude::Resource;
use renet::{ClientId, RenetServer};
use renetcode::{ConnectToken, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::{
    ConnectionId, FromNet,
    channel::{BUSY_TICK, CHANNEL, Channel, FAREWELL, IDLE_TICK, OverLimit, PROTOCOL_ID, SILENCE},
    guard::inspect_payload,
    socket::{Inbox, Route, Socket},
};
use crate::{
    hosting::Limits,
    protocol::{ClientMessage, HostMessage, decode, encode},
    runtime::NextWakeup,
};

/// A token must name an address of its server. Behind a router we do not know ours, so both name this.
const PLACEHOLDER: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::new(192, 0, 2, 1), 1));
const TOKEN_SECONDS: u64 = 15;
const TIMEOUT_SECONDS: i32 = 10;

struct Peer {
    /// The address of ours that it writes to.
    local: Option<IpAddr>,
    channel: Channel,
    messages_this_tick: usize,
    is_silent: bool,
    /// Once dismissed: when to disconnect even if the last messages are unacknowledged.
    disconnect_at: Option<Duration>,
}

/// A client's id in netcode and renet is its `ConnectionId`.
#[derive(Resource)]
pub struct Transport {
    socket: Socket,
    inbox: Inbox,
    netcode: NetcodeServer,
    /// Made afresh at each start, so that no older token is worth anything.
    private_key: [u8; 32],
    limits: Limits,
    peers: HashMap<ClientId, Peer>,
    next_tick: Duration,
    is_closing: bool,
}

impl Transport {
    pub fn new(socket: Socket, limits: Limits) -> Transport {
        let private_key = renetcode::generate_random_bytes();
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            // The host keeps its own limit. The rest is room for those who come back.
            max_clients: Limits::MAX_CLIENTS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![PLACEHOLDER],
            authentication: ServerAuthentication::Secure { private_key },
        });
        Transport {
            socket,
            inbox: Inbox::default(),
            netcode,
            private_key,
            limits,
            peers: HashMap::new(),
            next_tick: Duration::ZERO,
            is_closing: false,
        }
    }

    pub fn token(&self, ConnectionId(client): ConnectionId) -> Option<Vec<u8>> {
        let now = self.netcode.current_time();
        let key = &self.private_key;
        let token = ConnectToken::generate(
            now,
            PROTOCOL_ID,
            TOKEN_SECONDS,
            client,
            TIMEOUT_SECONDS,
            vec![PLACEHOLDER],
            None,
            key,
        );
        let mut bytes: Vec<u8> = Vec::new();
        token.ok()?.write(&mut bytes).ok().map(|()| bytes)
    }

    pub fn receive(
        &mut self,
        renet: &mut RenetServer,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
    ) -> Vec<FromNet> {
        // A long pause of our own is not the peers' silence.
        self.netcode.update(if self.peers.is_empty() { elapsed } else { elapsed.min(SILENCE / 2) });
        let mut events: Vec<FromNet> = Vec::new();
        self.inbox.start_update();
        let max_messages = self.limits.messages_a_second * IDLE_TICK.as_millis() as usize / 1000;
        while let Some((datagram, Route { peer, local })) =
            self.socket.receive(&mut self.inbox, wakeup)
        {
            match send_reply(&self.socket, local, self.netcode.process_packet(peer, datagram)) {
                Change::None => {}
                Change::Connected(client) => self.add_peer(client, local, renet, &mut events),
                Change::Disconnected(client) => self.remove_peer(client, renet, &mut events),
                Change::Payload(client, payload) => {
                    if let Some(peer) = self.peers.get_mut(&client)
                        && peer.read(client, payload, max_messages, renet, &mut events).is_err()
                    {
                        renet.disconnect(client);
                    }
                }
            }
        }
        if self.netcode.current_time() >= self.next_tick {
            self.next_tick = self.netcode.current_time() + IDLE_TICK;
            self.tick(renet, &mut events);
        }
        events
    }

    /// Sends keep-alives, and notices who has sent none.
    fn tick(&mut self, renet: &mut RenetServer, events: &mut Vec<FromNet>) {
        for (&client, peer) in &mut self.peers {
            peer.messages_this_tick = 0;
            let silence = self.netcode.time_since_last_received_packet(client);
            peer.set_silent(client, silence.is_none_or(|silence| silence >= SILENCE), events);
        }
        for client in self.netcode.clients_id() {
            let local = self.local_address_of(client);
            if let Change::Disconnected(client) =
                send_reply(&self.socket, local, self.netcode.update_client(client))
            {
                self.remove_peer(client, renet, events);
            }
        }
    }

    /// A peer that falls too far behind is dropped, and gets the whole state when it is back.
    pub fn queue(
        &mut self,
        ConnectionId(client): ConnectionId,
        message: &HostMessage,
        renet: &mut RenetServer,
    ) {
        if self
            .peers
            .get_mut(&client)
            .is_some_and(|peer| peer.channel.queue(&encode(message)).is_err())
        {
            renet.disconnect(client);
        }
    }

    pub fn dismiss(&mut self, ConnectionId(client): ConnectionId) {
        if let Some(peer) = self.peers.get_mut(&client) {
            peer.disconnect_at.get_or_insert(self.netcode.current_time() + FAREWELL);
        }
    }

    pub fn close(&mut self) {
        self.is_closing = true;
        for client in self.netcode.clients_id() {
            self.dismiss(ConnectionId(client));
        }
    }

    pub fn has_closed(&self) -> bool {
        self.is_closing && self.peers.is_empty()
    }

    pub fn send(&mut self, renet: &mut RenetServer, wakeup: &mut NextWakeup) -> Vec<FromNet> {
        let now = self.netcode.current_time();
        let mut finished: Vec<ClientId> = Vec::new();
        wakeup.rest_for(self.peers.len());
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
                        self.socket.reply(datagram, Route { peer: to, local: peer.local });
                    }
                }
            }
            let is_delivered = peer.channel.is_delivered(room(renet));
            if !renet.is_connected(client)
                || peer.disconnect_at.is_some_and(|at| is_delivered || now >= at)
            {
                finished.push(client);
            }
            wakeup.within(if is_delivered {
                self.next_tick.saturating_sub(now)
            } else {
                BUSY_TICK
            });
        }
        let mut events: Vec<FromNet> = Vec::new();
        for client in finished {
            let local = self.local_address_of(client);
            send_reply(&self.socket, local, self.netcode.disconnect(client));
            self.remove_peer(client, renet, &mut events);
        }
        events
    }

    fn local_address_of(&self, client: ClientId) -> Option<IpAddr> {
        self.peers.get(&client)?.local
    }

    fn add_peer(
        &mut self,
        client: ClientId,
        local: Option<IpAddr>,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        if self.is_closing || self.peers.contains_key(&client) {
            send_reply(&self.socket, local, self.netcode.disconnect(client));
            return;
        }
        renet.add_connection(client);
        let channel = Channel::new(self.limits.message_bytes);
        self.peers.insert(
            client,
            Peer { local, channel, messages_this_tick: 0, is_silent: false, disconnect_at: None },
        );
        events.push(FromNet::Connected(ConnectionId(client)));
    }

    fn remove_peer(
        &mut self,
        client: ClientId,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        renet.remove_connection(client);
        if self.peers.remove(&client).is_some() {
            events.push(FromNet::Left(ConnectionId(client)));
        }
    }
}

impl Peer {
    fn set_silent(&mut self, client: ClientId, is_silent: bool, events: &mut Vec<FromNet>) {
        if std::mem::replace(&mut self.is_silent, is_silent) != is_silent {
            events.push(FromNet::Silent(ConnectionId(client), is_silent));
        }
    }

    /// Messages are read after each payload, because a disconnect would discard them.
    fn read(
        &mut self,
        client: ClientId,
        payload: &[u8],
        max_messages: usize,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) -> Result<(), OverLimit> {
        self.set_silent(client, false, events);
        self.channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
        renet.process_packet_from(payload, client).map_err(|_| OverLimit)?;
        while let Some(piece) = renet.receive_message(client, CHANNEL) {
            self.messages_this_tick += 1;
            if self.messages_this_tick > max_messages {
                return Err(OverLimit);
            }
            if let Some(bytes) =
                self.channel.join_piece(&piece)?.filter(|_| self.disconnect_at.is_none())
            {
                let player = ConnectionId(client);
                let message = decode::<ClientMessage>(&bytes);
                if let Some(ClientMessage::Play(_)) = message {
                    events.push(FromNet::Lag(
                        player,
                        Duration::try_from_secs_f64(renet.rtt(client)).unwrap_or_default(),
                    ));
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

enum Change<'a> {
    None,
    Connected(ClientId),
    Disconnected(ClientId),
    Payload(ClientId, &'a [u8]),
}

/// Sends whatever renetcode wants sent, and says what else has happened.
fn send_reply<'a>(
    socket: &Socket,
    local: Option<IpAddr>,
    result: ServerResult<'a, '_>,
) -> Change<'a> {
    let send = |payload: &[u8], peer: SocketAddr| socket.reply(payload, Route { peer, local });
    match result {
        ServerResult::None => Change::None,
        ServerResult::Payload { client_id, payload } => Change::Payload(client_id, payload),
        ServerResult::PacketToSend { addr, payload } => {
            send(payload, addr);
            Change::None
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            send(payload, addr);
            Change::Connected(client_id)
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            if let Some(payload) = payload {
                send(payload, addr);
            }
            Change::Disconnected(client_id)
        }
    }
}
