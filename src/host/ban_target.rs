//! The target of a ban is typed as text, and is a name or an IP address.

use std::net::IpAddr;

use crate::{hosting::address_group, protocol::name_key};

/// The group of addresses that a target stands for, if it is an address.
pub fn target_address(target: &str) -> Option<IpAddr> {
    target.trim().parse::<IpAddr>().ok().and_then(address_group)
}

/// What a ban on this target is stored under.
pub fn ban_key(target: &str) -> String {
    match target_address(target) {
        Some(address) => address.to_string(),
        None => name_key(target.trim()),
    }
}
