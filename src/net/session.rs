//! One admission of a client. It plays over the handshake's stream from the first moment, and moves
//! to UDP if and when datagrams get through, so nobody waits to learn that they do not.

use std::{io, time::Duration};

use renet::RenetClient;

use super::{
    ConnectGrant, PathInfo, PathKind, UdpSession,
    channel::{BUSY_TICK, CHANNEL, Channel, IDLE_TICK, OverLimit, SILENCE},
    guard::inspect_payload,
    stream::Stream,
};
use crate::{
    protocol::{ClientMessage, HostMessage, MAX_HOST_MESSAGE_BYTES, decode, encode},
    runtime::{NextWakeup, SocketWatch, Waker},
};

/// How long a host that has admitted us may take to say its first word.
const TIME_TO_BE_HEARD: Duration = Duration::from_secs(8);
/// Some firewalls let a few datagrams through before they shut.
const SHORT_LIVED: Duration = Duration::from_secs(5);

pub struct Session {
    stream: Option<Stream>,
    udp: Option<UdpSession>,
    channel: Channel,
    now: Duration,
    has_heard: bool,
    /// When datagrams first got through, and when they last did.
    udp_worked: Option<(Duration, Duration)>,
}

impl Session {
    pub fn open(
        grant: ConnectGrant,
        watch: &SocketWatch,
        waker: &Waker,
    ) -> io::Result<Box<Session>> {
        Ok(Box::new(Session {
            stream: Some(Stream::open(grant.stream, watch, waker, Duration::ZERO)?),
            udp: grant.token.and_then(|token| UdpSession::open(token, watch)),
            channel: Channel::new(MAX_HOST_MESSAGE_BYTES),
            now: Duration::ZERO,
            has_heard: false,
            udp_worked: None,
        }))
    }

    pub fn is_heard(&self) -> bool {
        let is_heard = |stream: &Stream| stream.has_heard() && stream.silence(self.now) < SILENCE;
        self.stream.as_ref().is_some_and(is_heard)
            || self.udp.as_ref().is_some_and(|udp| udp.is_connected() && udp.silence() < SILENCE)
    }

    /// Whether the host's first word may be yet to come.
    pub fn is_starting(&self) -> bool {
        !self.has_heard && self.stream.is_some() && self.now < TIME_TO_BE_HEARD
    }

    /// Whether UDP worked only so briefly that the next session had better do without it.
    pub fn was_udp_short_lived(&self) -> bool {
        self.udp_worked.is_some_and(|(first, last)| last < first + SHORT_LIVED)
    }

    pub fn is_delivered(&self, renet: &RenetClient) -> bool {
        self.channel.is_delivered(renet.channel_available_memory(CHANNEL))
    }

    /// `None` until it is known.
    pub fn path(&self) -> Option<PathInfo> {
        let kind = match &self.stream {
            Some(stream) => stream.settled_kind(self.now)?,
            None => PathKind::Direct,
        };
        Some(PathInfo { round_trip: self.channel.round_trip()?, kind })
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
        // A long pause of our own is not the host's silence.
        self.now += elapsed.min(SILENCE / 2);
        let mut messages: Vec<HostMessage> = Vec::new();
        let channel = &mut self.channel;
        let mut read = |payload: &[u8]| -> Result<(), OverLimit> {
            channel.heard(inspect_payload(payload).ok_or(OverLimit)?);
            renet.process_packet(payload);
            while let Some(piece) = renet.receive_message(CHANNEL) {
                let whole = channel.join_piece(&piece)?;
                messages.extend(whole.and_then(|bytes| decode::<HostMessage>(&bytes)));
            }
            Ok(())
        };
        if let Some(stream) = &mut self.stream {
            for packet in stream.receive(self.now, wakeup) {
                read(&packet)?;
            }
        }
        if let Some(udp) = &mut self.udp {
            udp.receive(elapsed, wakeup, read)?;
        }
        if renet.is_disconnected() {
            return Err(OverLimit);
        }
        self.choose_way();
        if self.is_heard() {
            self.has_heard = true;
            renet.set_connected();
        }
        Ok(messages)
    }

    /// Gives up the stream once datagrams get through, and whichever way has ended.
    fn choose_way(&mut self) {
        let now = self.now;
        if let Some(udp) = self.udp.as_ref().filter(|udp| udp.is_connected()) {
            let first = self.udp_worked.map_or(now, |(first, _)| first);
            self.udp_worked = Some((first, now.saturating_sub(udp.silence())));
            if let Some(stream) = &mut self.stream {
                stream.finish();
            }
            self.stream.take_if(|stream| stream.silence(now) >= SILENCE);
        }
        self.stream.take_if(|stream| stream.has_ended());
        self.udp.take_if(|udp| udp.has_ended());
    }

    pub fn send(&mut self, renet: &mut RenetClient, wakeup: &mut NextWakeup) {
        let mut room = renet.channel_available_memory(CHANNEL);
        self.channel.measure(room, self.now, self.stream.is_some());
        while let Some(piece) = self.channel.next_piece(room) {
            renet.send_message(CHANNEL, piece);
            room = renet.channel_available_memory(CHANNEL);
        }
        if self.channel.take_turn_to_send(room, self.now) {
            for payload in renet.get_packets_to_send() {
                if let Some(udp) = self.udp.as_mut().filter(|udp| udp.is_connected()) {
                    udp.send(&payload);
                } else if let Some(stream) = &mut self.stream {
                    stream.send(&payload, self.now);
                }
            }
        }
        if let Some(stream) = &mut self.stream {
            stream.flush(self.now, wakeup);
        }
        wakeup.within(if self.channel.is_delivered(room) { IDLE_TICK } else { BUSY_TICK });
    }

    pub fn disconnect(&mut self) {
        self.stream = None;
        if let Some(mut udp) = self.udp.take() {
            udp.disconnect();
        }
    }
}
