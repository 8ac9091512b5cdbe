//! How much a host takes from its guests.

use std::{
    net::{IpAddr, Ipv6Addr},
    ops::RangeInclusive,
};

use serde::Deserialize;

use crate::protocol::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH};

/// Those for one address leave room for a school behind one router, and do not apply to loopback,
/// unless the guest comes by WebSocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub clients: usize,
    pub clients_per_address: usize,
    pub handshakes: usize,
    pub handshakes_per_address: usize,
    pub joins_a_minute_per_address: usize,
    pub wrong_passwords_a_minute_per_address: usize,
    pub name_length: usize,
    pub chat_length: usize,
    pub chats_in_ten_seconds: usize,
    pub message_bytes: usize,
    pub messages_a_second: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            clients: 1000,
            clients_per_address: 200,
            handshakes: 512,
            handshakes_per_address: 100,
            joins_a_minute_per_address: 600,
            wrong_passwords_a_minute_per_address: 100,
            name_length: MAX_NAME_LENGTH,
            chat_length: 280,
            chats_in_ten_seconds: 8,
            message_bytes: 4096,
            messages_a_second: 800,
        }
    }
}

impl Limits {
    /// renetcode panics above this.
    pub const MAX_CLIENTS: usize = 1024;

    /// The first limit that is out of its range, and that range.
    pub fn out_of_range(&self) -> Option<(&'static str, RangeInclusive<usize>)> {
        let ranges = [
            ("clients", self.clients, 1..=Limits::MAX_CLIENTS),
            ("clients_per_address", self.clients_per_address, 1..=Limits::MAX_CLIENTS),
            ("handshakes", self.handshakes, 1..=4096),
            ("handshakes_per_address", self.handshakes_per_address, 1..=4096),
            ("joins_a_minute_per_address", self.joins_a_minute_per_address, 1..=1_000_000),
            (
                "wrong_passwords_a_minute_per_address",
                self.wrong_passwords_a_minute_per_address,
                1..=1_000_000,
            ),
            ("name_length", self.name_length, 1..=MAX_NAME_LENGTH),
            ("chat_length", self.chat_length, 1..=MAX_CHAT_LENGTH),
            ("chats_in_ten_seconds", self.chats_in_ten_seconds, 1..=1000),
            ("message_bytes", self.message_bytes, 4096..=65_536),
            ("messages_a_second", self.messages_a_second, 40..=100_000),
        ];
        ranges
            .into_iter()
            .find(|(_, value, range)| !range.contains(value))
            .map(|(name, _, range)| (name, range))
    }
}

/// What counts as one address: an IPv6 household has a whole /64. `None` for loopback.
pub fn address_group(ip: IpAddr) -> Option<IpAddr> {
    match ip.to_canonical() {
        ip if ip.is_loopback() => None,
        IpAddr::V6(ip) => Some(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
        ip => Some(ip),
    }
}

/// For a WebSocket, which on loopback may be a proxy's, and so anybody's.
pub fn address_group_or_loopback(ip: IpAddr) -> IpAddr {
    address_group(ip).unwrap_or(ip.to_canonical())
}
