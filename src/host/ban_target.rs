//! The target of a ban is typed as text, and is a name or an IP address.

use std::net::IpAddr;

use crate::{hosting::address_group_or_loopback, protocol::name_key};

/// The group of addresses that a target stands for, if it is an address. A ban on loopback falls
/// only on WebSockets.
pub fn target_address(target: &str) -> Option<IpAddr> {
    target.trim().parse::<IpAddr>().ok().map(address_group_or_loopback)
}

/// What a ban on this target is stored under.
pub fn ban_key(target: &str) -> String {
    match target_address(target) {
        Some(address) => address.to_string(),
        None => name_key(target.trim()),
    }
}
