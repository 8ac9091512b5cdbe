//! Messages as bytes. This is the only module that knows bincode.

use serde::{Serialize, de::DeserializeOwned};

/// The length of the longest message that a client takes, once its pieces are joined.
pub const MAX_HOST_MESSAGE_BYTES: usize = 256 * 1024;
/// Bincode allocates whatever a length field claims, unless it has a limit. This one counts decoded
/// sizes, which are larger than those on the wire.
const DECODED_LIMIT: usize = 8 * MAX_HOST_MESSAGE_BYTES;

/// The bytes of a message on the wire.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, bincode::config::standard())
        .expect("messages hold only types that bincode can write")
}

/// Reads exactly one message. `None` for junk, and for a message of a later version.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let config = bincode::config::standard().with_limit::<DECODED_LIMIT>();
    let (message, length) = bincode::serde::decode_from_slice(bytes, config).ok()?;
    (length == bytes.len()).then_some(message)
}
