//! Our one reliable, ordered channel: cutting messages into pieces, joining them, and when to send.

use std::{collections::VecDeque, time::Duration};

use renet::{ChannelConfig, ConnectionConfig, SendType};

use super::{guard::Payload, round_trip::RoundTrip};

/// The same in every version, because a mismatch here is a silent timeout. The version is told over TLS.
#[cfg(not(web))]
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"Tengen\0\0");
pub const CHANNEL: u8 = 0;
/// The most bytes sent and not yet acknowledged.
pub const SEND_WINDOW: usize = 32 * 1024;
/// How often keep-alives are due, and how often to look for losses while anything is in flight.
pub const IDLE_TICK: Duration = Duration::from_millis(250);
pub const BUSY_TICK: Duration = Duration::from_millis(50);
/// Many keep-alives in a row are missing by then, though the connection has not yet timed out.
pub const SILENCE: Duration = Duration::from_secs(2);
/// How long the last messages before a disconnect may wait for their acknowledgement.
pub const FAREWELL: Duration = Duration::from_secs(1);

const RESEND_AFTER: Duration = Duration::from_millis(150);
/// A client learns that it is in only from a keep-alive, and renetcode sends none while payloads
/// flow. If the first were lost, resending at the usual pace would shut that client out for good.
const ROOM_FOR_KEEP_ALIVES: Duration = Duration::from_secs(1);
/// Below the size at which renet would slice it.
const PIECE_BYTES: usize = 1000;
const MAX_QUEUED_BYTES: usize = 1024 * 1024;
/// renet remembers each payload until it sends, so a peer that only acknowledges gets an answer too.
const MAX_UNANSWERED: u32 = 64;
/// How old a round trip may grow before it is measured again. A path through iroh can change at
/// any time, whereas UDP has the crowds.
const STREAM_PROBES: Duration = Duration::from_secs(2);
const UDP_PROBES: Duration = Duration::from_secs(10);
const LAST_PIECE: u8 = 0;
const MORE_PIECES: u8 = 1;

fn config(from_host: usize, from_client: usize) -> ConnectionConfig {
    let channel = |max_memory_usage_bytes: usize| {
        let send_type = SendType::ReliableOrdered { resend_time: RESEND_AFTER };
        vec![ChannelConfig { channel_id: CHANNEL, max_memory_usage_bytes, send_type }]
    };
    ConnectionConfig {
        available_bytes_per_tick: SEND_WINDOW as u64,
        server_channels_config: channel(from_host),
        client_channels_config: channel(from_client),
    }
}

#[cfg(not(web))]
pub fn server_config() -> ConnectionConfig {
    config(SEND_WINDOW, SEND_WINDOW)
}

/// A client may have to hold many windows' worth behind one lost packet.
pub fn client_config() -> ConnectionConfig {
    config(MAX_QUEUED_BYTES, SEND_WINDOW)
}

/// The peer has broken a limit, and is to be disconnected.
#[derive(Debug, PartialEq, Eq)]
pub struct OverLimit;

pub struct Channel {
    /// Pieces that renet has no room for yet; overfilling it would disconnect.
    outgoing: VecDeque<Vec<u8>>,
    queued_bytes: usize,
    partial: Vec<u8>,
    max_incoming_bytes: usize,
    unanswered: u32,
    must_send: bool,
    last_sent: Option<Duration>,
    has_heard: bool,
    round_trip: RoundTrip,
}

impl Channel {
    pub fn new(max_incoming_bytes: usize) -> Channel {
        Channel {
            outgoing: VecDeque::new(),
            queued_bytes: 0,
            partial: Vec::new(),
            max_incoming_bytes,
            unanswered: 0,
            must_send: false,
            last_sent: None,
            has_heard: false,
            round_trip: RoundTrip::default(),
        }
    }

    pub fn queue(&mut self, message: &[u8]) -> Result<(), OverLimit> {
        let mut pieces = message.chunks(PIECE_BYTES).peekable();
        while let Some(piece) = pieces.next() {
            let mark = if pieces.peek().is_some() { MORE_PIECES } else { LAST_PIECE };
            self.queued_bytes += piece.len() + 1;
            self.outgoing.push_back([&[mark], piece].concat());
        }
        if self.queued_bytes > MAX_QUEUED_BYTES { Err(OverLimit) } else { Ok(()) }
    }

    /// The next piece, if it fits in what is left of the send window.
    pub fn next_piece(&mut self, room: usize) -> Option<Vec<u8>> {
        let piece = self.outgoing.pop_front_if(|piece| piece.len() <= room)?;
        self.queued_bytes -= piece.len();
        self.must_send = true;
        self.round_trip.note_piece(room == SEND_WINDOW);
        Some(piece)
    }

    /// The whole message, once this piece completes one.
    pub fn join_piece(&mut self, piece: &[u8]) -> Result<Option<Vec<u8>>, OverLimit> {
        let (&mark, bytes) = piece.split_first().ok_or(OverLimit)?;
        if self.partial.len() + bytes.len() > self.max_incoming_bytes {
            return Err(OverLimit);
        }
        self.partial.extend_from_slice(bytes);
        Ok((mark == LAST_PIECE).then(|| std::mem::take(&mut self.partial)))
    }

    pub fn heard(&mut self, payload: Payload) {
        self.unanswered += 1;
        self.has_heard = true;
        self.must_send |= payload == Payload::Messages || self.unanswered >= MAX_UNANSWERED;
    }

    pub fn is_delivered(&self, room: usize) -> bool {
        self.outgoing.is_empty() && room == SEND_WINDOW
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip.get()
    }

    /// Times what has just been acknowledged. If nothing has been for long, it queues a piece with
    /// nothing in it, which adds nothing to the next message. Call it before `next_piece`.
    pub fn measure(&mut self, room: usize, now: Duration, is_on_stream: bool) {
        if room < SEND_WINDOW {
            return;
        }
        self.round_trip.note_empty_window(now);
        let pause = if is_on_stream { STREAM_PROBES } else { UDP_PROBES };
        if self.outgoing.is_empty() && self.round_trip.is_older_than(pause, now) {
            self.queued_bytes += 1;
            self.outgoing.push_back(vec![MORE_PIECES]);
        }
    }

    /// renet acknowledges acknowledgements, so two peers that always answered would never fall silent.
    pub fn take_turn_to_send(&mut self, room: usize, now: Duration) -> bool {
        let has_waited = |pause: Duration| self.last_sent.is_none_or(|sent| now >= sent + pause);
        let is_due = self.must_send || (room < SEND_WINDOW && has_waited(BUSY_TICK));
        let sends = is_due && (self.has_heard || has_waited(ROOM_FOR_KEEP_ALIVES));
        if sends {
            self.must_send = false;
            self.unanswered = 0;
            self.last_sent = Some(now);
            self.round_trip.note_sending(now);
        }
        sends
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carry(message: &[u8], limit: usize) -> Result<Vec<Vec<u8>>, OverLimit> {
        let mut sender = Channel::new(0);
        let mut receiver = Channel::new(limit);
        sender.queue(message)?;
        let pieces = std::iter::from_fn(|| sender.next_piece(1200));
        pieces.filter_map(|piece| receiver.join_piece(&piece).transpose()).collect()
    }

    #[test]
    fn long_messages_arrive_whole_up_to_the_limit() {
        for length in [1, 999, 1000, 1001, 5000] {
            let message: Vec<u8> = (0..length).map(|index| index as u8).collect();
            assert_eq!(carry(&message, 5000), Ok(vec![message]));
        }
        assert_eq!(carry(&[0; 5001], 5000), Err(OverLimit));
    }

    #[test]
    fn an_idle_channel_is_timed_by_a_piece_that_spoils_no_message() {
        let mut sender = Channel::new(0);
        let mut receiver = Channel::new(9);
        sender.measure(SEND_WINDOW, Duration::ZERO, true);
        let probe = sender.next_piece(SEND_WINDOW).unwrap();
        assert!(sender.take_turn_to_send(SEND_WINDOW - 1, Duration::ZERO));
        sender.measure(SEND_WINDOW, BUSY_TICK, true);
        assert_eq!(sender.round_trip(), Some(BUSY_TICK));
        assert_eq!(sender.next_piece(SEND_WINDOW), None);
        assert_eq!(receiver.join_piece(&probe), Ok(None));
        assert_eq!(receiver.join_piece(&[LAST_PIECE, 7]), Ok(Some(vec![7])));
    }

    #[test]
    fn the_queue_for_a_peer_that_never_reads_is_bounded() {
        let mut channel = Channel::new(0);
        assert_eq!((0..2000).position(|_| channel.queue(&[0; 999]).is_err()), Some(1048));
    }
}
