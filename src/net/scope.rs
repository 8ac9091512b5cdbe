//! How far an IP address can be reached from.

use std::net::IpAddr;

/// Whether the internet at large could reach an address.
pub fn is_public(ip: IpAddr) -> bool {
    let ip = ip.to_canonical();
    let is_local = is_private(ip) || is_link_local(ip) || is_carrier_nat(ip);
    !(is_local || ip.is_loopback() || ip.is_unspecified())
}

pub fn is_private(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_private(),
        IpAddr::V6(ip) => ip.is_unique_local(),
    }
}

pub fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

/// 100.64.0.0/10 is for providers that share one address among their customers.
pub fn is_carrier_nat(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.to_bits() >> 22 == 0x191)
}
