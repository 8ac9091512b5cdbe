//! A client's end of the transport: pumps datagrams between a socket, renetcode and renet.

use std::{net::SocketAddr, time::Duration};

use renet::RenetClient;
use renetcode::{ClientAuthentication, DisconnectReason, NetcodeClient};

use super::{
    channel::{BUSY_TICK, CHANNEL, Channel, FAREWELL, IDLE_TICK, OverLimit, PROTOCOL_ID},
    guard::inspect_payload,
    socket::{Inbox, Socket},
};
use crate::{
    headless::{Alarm, SocketWatch, wall_clock},
    protocol::{
        ClientMessage, Disconnect, HostMessage, LONGEST_HOST_MESSAGE, VERSIONS, decode, encode,
    },
};

/// How long each of a host's addresses has to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

/// Many keep-alives in a row are missing by then, though the connection has not yet timed out.
const WORRYING_SILENCE: Duration = Duration::from_secs(2);

pub struct Connection {
    socket: Socket,
    netcode: NetcodeClient,
    channel: Channel,
    untried: Vec<SocketAddr>,
    watch: SocketWatch,
    hang_up_at: Option<Duration>,
    ended: Option<Disconnect>,
}

impl Connection {
    /// Tries the addresses in turn, and says hello to the first that answers.
    pub fn open(
        addresses: &[SocketAddr],
        name: &str,
        watch: &SocketWatch,
    ) -> Result<Connection, Disconnect> {
        let (&first, untried) =
            addresses.split_first().ok_or(Disconnect::BadAddress(String::new()))?;
        let (socket, netcode) = dial(first, watch)?;
        let mut connection = Connection {
            socket,
            netcode,
            channel: Channel::new(LONGEST_HOST_MESSAGE),
            untried: untried.to_vec(),
            watch: watch.clone(),
            hang_up_at: None,
            ended: None,
        };
        connection.say(&ClientMessage::Hello { versions: VERSIONS, name: name.to_owned() });
        Ok(connection)
    }

    pub fn say(&mut self, message: &ClientMessage) {
        if self.channel.queue(&encode(message)).is_err() {
            self.end(Disconnect::Lost);
        }
    }

    /// Hangs up once the host has heard everything said so far.
    pub fn leave(&mut self) {
        self.hang_up_at.get_or_insert(self.netcode.current_time() + FAREWELL);
    }

    pub fn is_silent(&self) -> bool {
        self.netcode.is_connected()
            && self.netcode.time_since_last_received_packet() >= WORRYING_SILENCE
    }

    pub fn ended(&self) -> Option<&Disconnect> {
        self.ended.as_ref()
    }

    /// Messages that do not decode are skipped: they come from a later version.
    pub fn receive(
        &mut self,
        renet: &mut RenetClient,
        elapsed: Duration,
        alarm: &mut Alarm,
    ) -> Vec<HostMessage> {
        let (mut inbox, mut messages) = (Inbox::default(), Vec::new());

        while let Some((datagram, _)) = self.socket.receive(&mut inbox, alarm) {
            let Some(payload) = self.netcode.process_packet(datagram) else { continue };
            if self.read(payload, renet, &mut messages).is_err() {
                self.end(Disconnect::Nonsense);
            }
        }
        // A long pause of our own is not the host's silence.
        if let Some((datagram, to)) = self.netcode.update(elapsed.min(WORRYING_SILENCE / 2)) {
            self.socket.send(datagram, to);
        }
        match self.netcode.disconnect_reason() {
            Some(DisconnectReason::ConnectionDenied) => self.end(Disconnect::Full),
            Some(DisconnectReason::DisconnectedByServer) => self.end(Disconnect::Dropped),
            Some(_) => self.end(Disconnect::Lost),
            None if renet.is_disconnected() => self.end(Disconnect::Nonsense),
            None if self.netcode.is_connected() => renet.set_connected(),
            None if self.netcode.time_since_last_received_packet() >= TIME_TO_ANSWER => {
                self.try_next_address()
            }
            None => {}
        }
        messages
    }

    pub fn send(&mut self, renet: &mut RenetClient, alarm: &mut Alarm) {
        let now = self.netcode.current_time();
        let room = |renet: &RenetClient| renet.channel_available_memory(CHANNEL);
        if self.netcode.is_connected() {
            while let Some(piece) = self.channel.next_piece(room(renet)) {
                renet.send_message(CHANNEL, piece);
            }
            if self.channel.take_turn_to_send(room(renet), now) {
                for payload in renet.get_packets_to_send() {
                    if let Ok((to, datagram)) = self.netcode.generate_payload_packet(&payload) {
                        self.socket.send(datagram, to);
                    }
                }
            }
        }
        let is_delivered = self.channel.is_delivered(room(renet));
        if self
            .hang_up_at
            .is_some_and(|at| is_delivered || now >= at || self.netcode.is_connecting())
        {
            self.end(Disconnect::Dropped);
        }
        alarm.within(if is_delivered { IDLE_TICK } else { BUSY_TICK });
    }

    fn read(
        &mut self,
        payload: &[u8],
        renet: &mut RenetClient,
        messages: &mut Vec<HostMessage>,
    ) -> Result<(), OverLimit> {
        self.channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
        renet.process_packet(payload);
        while let Some(piece) = renet.receive_message(CHANNEL) {
            messages.extend(
                self.channel.join_piece(&piece)?.and_then(|bytes| decode::<HostMessage>(&bytes)),
            );
        }
        Ok(())
    }

    fn try_next_address(&mut self) {
        match self.untried.pop().map(|next| dial(next, &self.watch)) {
            Some(Ok(next)) => (self.socket, self.netcode) = next,
            Some(Err(_)) | None => {
                self.end(Disconnect::NoAnswer(self.netcode.server_addr().to_string()))
            }
        }
    }

    fn end(&mut self, why: Disconnect) {
        if self.ended.is_none() {
            self.ended = Some(why);
            if let Ok((to, datagram)) = self.netcode.disconnect() {
                // Nothing acknowledges this, and without it the host waits for its timeout.
                (0..3).for_each(|_| self.socket.send(datagram, to));
            }
        }
    }
}

fn dial(host: SocketAddr, watch: &SocketWatch) -> Result<(Socket, NetcodeClient), Disconnect> {
    let socket =
        Socket::towards(host, watch).map_err(|error| Disconnect::Socket(error.to_string()))?;
    let authentication = ClientAuthentication::Unsecure {
        protocol_id: PROTOCOL_ID,
        client_id: u64::from_le_bytes(renetcode::generate_random_bytes()),
        server_addr: host,
        user_data: None,
    };
    let netcode = NetcodeClient::new(wall_clock(), authentication);
    Ok((socket, netcode.map_err(|error| Disconnect::Socket(error.to_string()))?))
}
