//! renet's packets inside the TLS stream of the handshake, on either side and over any carrier.
//!
//! The frames are the handshake's. Each holds one packet, or nothing, which is a keep-alive.

use std::{
    io::{self, ErrorKind, Read, Write},
    time::Duration,
};

use renetcode::NETCODE_MAX_PACKET_BYTES;

use super::{
    PathKind,
    carrier::{Carrier, WaitingCarrier},
    channel::{BUSY_TICK, SEND_WINDOW},
};
use crate::runtime::{NextWakeup, SocketWatch, Waker};

/// Several fit in the silence that makes a peer absent.
const KEEP_ALIVE: Duration = Duration::from_millis(400);
/// So that a flood cannot keep an update from ending. Each takes at most one TLS record.
const MAX_READS_PER_UPDATE: usize = 16;
/// Packets that find this much waiting are dropped, and renet sends them again.
const MAX_OUTGOING_BYTES: usize = 2 * SEND_WINDOW;
/// UDP usually takes over from TCP within this time, and the moment before is not worth a report.
const TIME_TO_SETTLE: Duration = Duration::from_millis(1500);

/// A TLS stream on which a guest has just been admitted.
pub struct Admitted {
    pub tls: rustls::Connection,
    pub carrier: Box<dyn WaitingCarrier>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// We send no more, and read what is still on its way.
    Finished,
    Ended,
}

pub struct Stream {
    tls: rustls::Connection,
    carrier: Box<dyn Carrier>,
    /// Between updates, less than one frame.
    incoming: Vec<u8>,
    outgoing: Vec<u8>,
    state: State,
    opened_at: Duration,
    last_heard: Option<Duration>,
    last_sent: Duration,
}

impl Stream {
    pub fn open(
        Admitted { tls, carrier }: Admitted,
        watch: &SocketWatch,
        waker: &Waker,
        now: Duration,
    ) -> io::Result<Stream> {
        let mut stream = Stream {
            tls,
            carrier: carrier.watch(watch, waker)?,
            incoming: Vec::new(),
            outgoing: Vec::new(),
            state: State::Open,
            opened_at: now,
            last_heard: None,
            last_sent: now,
        };
        // A host counts a guest in only on this first frame, as the guest may have changed its mind.
        stream.send(&[], now);
        Ok(stream)
    }

    pub fn has_ended(&self) -> bool {
        self.state == State::Ended
    }

    pub fn has_heard(&self) -> bool {
        self.last_heard.is_some()
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.last_heard.unwrap_or(self.opened_at))
    }

    /// `None` while UDP may be about to take over.
    pub fn settled_kind(&self, now: Duration) -> Option<PathKind> {
        let kind = self.carrier.kind();
        (kind != PathKind::DirectTcp || now >= self.opened_at + TIME_TO_SETTLE).then_some(kind)
    }

    /// The packets that have come, not yet guarded. Those before the stream's end still count.
    pub fn receive(&mut self, now: Duration, wakeup: &mut NextWakeup) -> Vec<Vec<u8>> {
        match self.read() {
            // The carrier wakes the app only for new bytes, not for those left waiting.
            Ok(()) => wakeup.at_once(),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => self.state = State::Ended,
        }
        let Some(mut frames) = take_frames(&mut self.incoming) else {
            self.state = State::Ended;
            return Vec::new();
        };
        if !frames.is_empty() {
            self.last_heard = Some(now);
        }
        frames.retain(|frame| !frame.is_empty());
        frames
    }

    /// `Ok` if more may be waiting.
    fn read(&mut self) -> io::Result<()> {
        for _ in 0..MAX_READS_PER_UPDATE {
            match self.tls.reader().read_to_end(&mut self.incoming) {
                Ok(_) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
            self.tls.read_tls(&mut self.carrier)?;
            self.tls.process_new_packets().map_err(io::Error::other)?;
        }
        Ok(())
    }

    /// Queues a packet for the next `flush`.
    pub fn send(&mut self, packet: &[u8], now: Duration) {
        if self.state == State::Open && self.outgoing.len() < MAX_OUTGOING_BYTES {
            self.outgoing.extend((packet.len() as u16).to_be_bytes());
            self.outgoing.extend(packet);
            self.last_sent = now;
        }
    }

    /// Writes what the carrier takes, and a keep-alive if one is due.
    pub fn flush(&mut self, now: Duration, wakeup: &mut NextWakeup) {
        if now >= self.last_sent + KEEP_ALIVE {
            self.send(&[], now);
        }
        match self.write() {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => wakeup.within(BUSY_TICK),
            // What the peer said last may be unread, so it is for reading to find the end.
            Err(_) => self.outgoing.clear(),
        }
    }

    fn write(&mut self) -> io::Result<()> {
        loop {
            while self.tls.wants_write() {
                if self.tls.write_tls(&mut self.carrier)? == 0 {
                    return Err(ErrorKind::WriteZero.into());
                }
            }
            if self.outgoing.is_empty() {
                return Ok(());
            }
            match self.tls.writer().write(&self.outgoing)? {
                0 => return Err(ErrorKind::WriteZero.into()),
                taken => drop(self.outgoing.drain(..taken)),
            }
        }
    }

    /// Tells the peer that nothing more comes this way. It then closes the stream.
    pub fn finish(&mut self) {
        if self.state == State::Open {
            self.state = State::Finished;
            self.outgoing.clear();
            self.tls.send_close_notify();
        }
    }
}

/// Takes the whole frames from the front; `None` if one is longer than any packet.
fn take_frames(bytes: &mut Vec<u8>) -> Option<Vec<Vec<u8>>> {
    let mut frames: Vec<Vec<u8>> = Vec::new();
    let mut rest = bytes.as_slice();
    while let Some((length, after)) = rest.split_first_chunk::<2>() {
        let length = usize::from(u16::from_be_bytes(*length));
        if length > NETCODE_MAX_PACKET_BYTES {
            return None;
        }
        let Some((frame, after)) = after.split_at_checked(length) else { break };
        frames.push(frame.to_vec());
        rest = after;
    }
    let taken = bytes.len() - rest.len();
    bytes.drain(..taken);
    Some(frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_found_however_the_bytes_are_cut() {
        let all: [u8; 11] = [0, 2, 7, 8, 0, 0, 0, 3, 1, 2, 3];
        for size in 1..=all.len() {
            let mut bytes: Vec<u8> = Vec::new();
            let mut frames: Vec<Vec<u8>> = Vec::new();
            for chunk in all.chunks(size) {
                bytes.extend(chunk);
                frames.extend(take_frames(&mut bytes).unwrap());
            }
            assert_eq!(frames, [vec![7_u8, 8], vec![], vec![1, 2, 3]]);
            assert!(bytes.is_empty());
        }
    }

    #[test]
    fn an_oversized_frame_is_refused_before_it_has_come() {
        assert!(take_frames(&mut vec![0xFF, 0xFF]).is_none());
    }
}
