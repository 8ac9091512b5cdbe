//! The host's end of the transport: pumps packets between renet and each guest, as datagrams through
//! renetcode or inside a stream.

use std::{collections::HashMap, net::IpAddr, time::Duration};

use bevy::prelude::Resource;
use renet::{ClientId, RenetServer};
use renetcode::NetcodeServer;

use super::{
    ConnectionId, FromNet, PathInfo, PathKind,
    channel::{BUSY_TICK, CHANNEL, FAREWELL, IDLE_TICK, SILENCE},
    netcode::{self, Change, TIMEOUT, Tokens, send_reply},
    peer::{Peer, Udp},
    socket::{Inbox, Route, Socket},
    stream::Stream,
};
use crate::{
    hosting::Limits,
    protocol::{HostMessage, encode},
    runtime::NextWakeup,
};

/// A client's id in netcode and renet is its `ConnectionId`.
#[derive(Resource)]
pub struct Transport {
    socket: Socket,
    inbox: Inbox,
    netcode: NetcodeServer,
    tokens: Tokens,
    limits: Limits,
    peers: HashMap<ClientId, Peer>,
    /// Those of the peers that have not moved to UDP, so that the others cost nothing here.
    streams: HashMap<ClientId, Stream>,
    next_tick: Duration,
    is_closing: bool,
}

impl Transport {
    pub fn new(socket: Socket, limits: Limits) -> Transport {
        let (netcode, tokens) = netcode::server();
        Transport {
            socket,
            inbox: Inbox::default(),
            netcode,
            tokens,
            limits,
            peers: HashMap::new(),
            streams: HashMap::new(),
            next_tick: Duration::ZERO,
            is_closing: false,
        }
    }

    /// The clock that its streams go by.
    pub fn now(&self) -> Duration {
        self.netcode.current_time()
    }

    /// Takes over the stream of a guest who has just been admitted.
    pub fn add_stream(
        &mut self,
        ConnectionId(client): ConnectionId,
        stream: Stream,
        renet: &mut RenetServer,
    ) -> Vec<FromNet> {
        let mut events: Vec<FromNet> = Vec::new();
        if self.add_peer(client, renet, &mut events).is_some() {
            self.streams.insert(client, stream);
        }
        events
    }

    pub fn token(&self, ConnectionId(client): ConnectionId) -> Option<Vec<u8>> {
        self.tokens.issue(client, self.now())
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
        while let Some((datagram, Route { peer, local })) =
            self.socket.receive(&mut self.inbox, wakeup)
        {
            match send_reply(&self.socket, local, self.netcode.process_packet(peer, datagram)) {
                Change::None => {}
                Change::Connected(client) => self.add_udp(client, local, renet, &mut events),
                Change::Disconnected(client) => self.end_udp(client, renet, &mut events),
                Change::Payload(client, payload) => {
                    if let Some(peer) = self.peers.get_mut(&client) {
                        peer.udp = Udp::InUse;
                        peer.read(client, payload, renet, &mut events);
                    }
                }
            }
        }
        self.receive_streams(renet, wakeup, &mut events);
        if self.netcode.current_time() >= self.next_tick {
            self.next_tick = self.netcode.current_time() + IDLE_TICK;
            self.tick(renet, &mut events);
        }
        events
    }

    fn receive_streams(
        &mut self,
        renet: &mut RenetServer,
        wakeup: &mut NextWakeup,
        events: &mut Vec<FromNet>,
    ) {
        let now = self.now();
        let mut gone: Vec<ClientId> = Vec::new();
        self.streams.retain(|&client, stream| {
            let Some(peer) = self.peers.get_mut(&client) else { return false };
            for packet in stream.receive(now, wakeup) {
                peer.read(client, &packet, renet, events);
            }
            let is_over = stream.has_ended() || stream.silence(now) >= TIMEOUT;
            if is_over && peer.udp == Udp::None {
                gone.push(client);
            }
            !is_over
        });
        for client in gone {
            self.remove_peer(client, renet, events);
        }
    }

    /// Sends keep-alives, notices who has sent none, and reports paths.
    fn tick(&mut self, renet: &mut RenetServer, events: &mut Vec<FromNet>) {
        let now = self.now();
        for (&client, peer) in &mut self.peers {
            peer.messages_this_tick = 0;
            let stream = self.streams.get(&client);
            let silences = [
                self.netcode.time_since_last_received_packet(client),
                stream.map(|stream| stream.silence(now)),
            ];
            let is_heard = silences.into_iter().flatten().any(|silence| silence < SILENCE);
            peer.set_silent(client, !is_heard, events);
            let kind = stream.map_or(Some(PathKind::Direct), |stream| stream.settled_kind(now));
            if let Some(kind) = kind
                && let Some(round_trip) = peer.channel.round_trip()
                && let Some(path) = peer.path.report(PathInfo { round_trip, kind }, now)
            {
                events.push(FromNet::Path(ConnectionId(client), path));
            }
        }
        for client in self.netcode.clients_id() {
            let local = self.local_address_of(client);
            if let Change::Disconnected(client) =
                send_reply(&self.socket, local, self.netcode.update_client(client))
            {
                self.end_udp(client, renet, events);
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
        let deadline = self.now() + FAREWELL;
        for peer in self.peers.values_mut() {
            peer.disconnect_at.get_or_insert(deadline);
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
            let mut stream = self.streams.get_mut(&client).filter(|_| peer.udp != Udp::InUse);
            let mut room = renet.channel_available_memory(client, CHANNEL);
            peer.channel.measure(room, now, stream.is_some());
            while renet.is_connected(client)
                && let Some(piece) = peer.channel.next_piece(room)
            {
                renet.send_message(client, CHANNEL, piece);
                room = renet.channel_available_memory(client, CHANNEL);
            }
            if peer.channel.take_turn_to_send(room, now) {
                for payload in renet.get_packets_to_send(client).unwrap_or_default() {
                    if let Some(stream) = &mut stream {
                        stream.send(&payload, now);
                    } else if let Ok((to, datagram)) =
                        self.netcode.generate_payload_packet(client, &payload)
                    {
                        self.socket.reply(datagram, Route { peer: to, local: peer.local });
                    }
                }
            }
            let is_delivered = peer.channel.is_delivered(room);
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
        for stream in self.streams.values_mut() {
            stream.flush(now, wakeup);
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

    /// The peer, whichever of its stream and its datagrams has come first; `None` while closing.
    fn add_peer(
        &mut self,
        client: ClientId,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) -> Option<&mut Peer> {
        if self.is_closing {
            return self.peers.get_mut(&client);
        }
        Some(self.peers.entry(client).or_insert_with(|| {
            renet.add_connection(client);
            events.push(FromNet::Connected(ConnectionId(client)));
            Peer::new(&self.limits)
        }))
    }

    fn add_udp(
        &mut self,
        client: ClientId,
        local: Option<IpAddr>,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        if let Some(peer) = self.add_peer(client, renet, events) {
            peer.udp = Udp::Connected;
            peer.local = local;
        } else {
            send_reply(&self.socket, local, self.netcode.disconnect(client));
        }
    }

    /// Where datagrams get through one way only, the peer plays on over its stream.
    fn end_udp(&mut self, client: ClientId, renet: &mut RenetServer, events: &mut Vec<FromNet>) {
        if !self.streams.contains_key(&client) {
            self.remove_peer(client, renet, events);
        } else if let Some(peer) = self.peers.get_mut(&client) {
            peer.udp = Udp::None;
        }
    }

    fn remove_peer(
        &mut self,
        client: ClientId,
        renet: &mut RenetServer,
        events: &mut Vec<FromNet>,
    ) {
        renet.remove_connection(client);
        self.streams.remove(&client);
        if self.peers.remove(&client).is_some() {
            events.push(FromNet::Left(ConnectionId(client)));
        }
    }
}
