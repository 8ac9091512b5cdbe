//! Keeps from renetcode and renet the input that would make them panic or hoard memory.

use octets::Octets;
#[cfg(not(web))]
use renetcode::NETCODE_MAX_PACKET_BYTES;

#[cfg(not(web))]
const TAG_BYTES: usize = 16;
/// renetcode adds this to a sequence number without checking for overflow.
#[cfg(not(web))]
const REPLAY_WINDOW: u64 = 256;

/// Whether renetcode can safely read a datagram. The first byte's top half is the length of the
/// sequence number after it, which renetcode trusts before it has authenticated anything.
#[cfg(not(web))]
pub fn is_safe_datagram(datagram: &[u8]) -> bool {
    let Some((&prefix, rest)) = datagram.split_first() else { return false };
    let length = usize::from(prefix >> 4);
    if datagram.len() > NETCODE_MAX_PACKET_BYTES || length > 8 || rest.len() < length + TAG_BYTES {
        return false;
    }
    let mut sequence = [0_u8; 8];
    sequence[..length].copy_from_slice(&rest[..length]);
    u64::from_le_bytes(sequence) <= u64::MAX - REPLAY_WINDOW
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payload {
    Messages,
    Acknowledgements,
}

/// What a decrypted payload holds; `None` for anything that an honest peer never sends. Slices can
/// panic renet, and empty messages escape its memory limit.
pub fn inspect_payload(payload: &[u8]) -> Option<Payload> {
    let mut reader = Octets::with_slice(payload);
    match reader.get_u8().ok()? {
        0 => {
            let _sequence = reader.get_varint().ok()?;
            let _channel = reader.get_u8().ok()?;
            for _ in 0..reader.get_u16().ok()? {
                let _id = reader.get_varint().ok()?;
                reader.get_bytes_with_varint_length().ok().filter(|message| !message.is_empty())?;
            }
            Some(Payload::Messages)
        }
        4 => Some(Payload::Acknowledgements),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn datagram(prefix: u8, fill: u8, length: usize) -> Vec<u8> {
        [vec![prefix], vec![fill; length - 1]].concat()
    }

    #[test]
    fn datagrams_that_would_panic_renetcode_are_unsafe() {
        assert!(is_safe_datagram(&datagram(0x85, 1, 25)));
        assert!(!is_safe_datagram(&[]));
        assert!(!is_safe_datagram(&datagram(0x95, 1, 100)), "a sequence of nine bytes");
        assert!(!is_safe_datagram(&datagram(0x85, 1, 24)), "no room for the tag");
        assert!(!is_safe_datagram(&datagram(0x85, 0xFF, 100)), "a sequence that overflows");
        assert!(!is_safe_datagram(&datagram(0x15, 1, 1401)), "oversized");
    }

    #[test]
    fn only_whole_messages_and_acknowledgements_pass() {
        assert_eq!(inspect_payload(&[0, 7, 0, 0, 1, 3, 2, 9, 9]), Some(Payload::Messages));
        assert_eq!(inspect_payload(&[4, 7, 1, 0, 0]), Some(Payload::Acknowledgements));
        assert_eq!(inspect_payload(&[0, 7, 0, 0, 1, 3, 0]), None, "an empty message");
        assert_eq!(inspect_payload(&[0, 7, 0, 0, 2, 3, 1, 9]), None, "cut short");
        assert_eq!(inspect_payload(&[2, 7, 0, 0, 5, 1, 1, 9]), None, "a slice");
    }
}
