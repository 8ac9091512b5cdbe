//! Addresses as people type them, and as a host passes them on.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use unicode_normalization::UnicodeNormalization;

use crate::protocol::{DEFAULT_PORT, Disconnect};

const LONGEST_HOST_NAME: usize = 253;
const LONGEST_QUOTE: usize = 60;

/// At most one IPv4 and one IPv6 address, to be tried in that order. May wait for a name server.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, Disconnect> {
    // Input methods for Chinese and Japanese type full-width digits, colons and stops.
    let text: String = typed.trim().nfkc().map(|c| if c == '。' { '.' } else { c }).collect();
    if let Ok(address) = text.parse::<SocketAddr>() {
        return usable(address).ok_or_else(|| bad_address(&text));
    }
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return usable(SocketAddr::new(ip, DEFAULT_PORT)).ok_or_else(|| bad_address(&text));
    }
    let (name, port) = split_name(&text).ok_or_else(|| bad_address(&text))?;
    let found: Vec<SocketAddr> = (name, port).to_socket_addrs().into_iter().flatten().collect();
    let first_of =
        |is_ipv4: bool| found.iter().find(|address| address.is_ipv4() == is_ipv4).copied();
    let addresses: Vec<SocketAddr> = [true, false].into_iter().filter_map(first_of).collect();
    if addresses.is_empty() { Err(Disconnect::UnknownHost(name.to_owned())) } else { Ok(addresses) }
}

/// A server prints the address that it is bound to, and `0.0.0.0` there means this machine.
fn usable(mut address: SocketAddr) -> Option<Vec<SocketAddr>> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    (address.port() != 0).then(|| vec![address])
}

fn split_name(text: &str) -> Option<(&str, u16)> {
    let (name, port) = match text.split_once(':') {
        Some((name, port)) => (name, port.parse().ok().filter(|&port| port != 0)?),
        None => (text, DEFAULT_PORT),
    };
    let is_name = name.len() <= LONGEST_HOST_NAME
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        // Digits alone are a mistyped IPv4 address, which the system would guess at.
        && name.contains(|c: char| c.is_ascii_alphabetic());
    is_name.then_some((name, port))
}

fn bad_address(text: &str) -> Disconnect {
    Disconnect::BadAddress(text.chars().take(LONGEST_QUOTE).collect())
}

/// The addresses at which others may reach a socket, likeliest first.
pub fn shareable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let outward =
        interfaces.iter().filter(|it| !it.is_loopback() && !it.is_link_local() && it.is_oper_up());
    let mut ips: Vec<IpAddr> =
        outward.map(|it| it.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6()).collect();
    // Home networks use 192.168; 172.16 to 172.31 mostly belong to containers and virtual machines.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 172 && ip.is_private() => 2,
        IpAddr::V4(_) => 1,
        IpAddr::V6(_) => 3,
    });
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" 127.0.0.1\n", "127.0.0.1:15150"),
            ("１２７。0。0。1：900", "127.0.0.1:900"),
            ("::1", "[::1]:15150"),
            ("[::1]", "[::1]:15150"),
            ("[::1]:900", "[::1]:900"),
            ("[::]:900", "127.0.0.1:900"),
            ("LOCALHOST:900", "127.0.0.1:900"),
        ] {
            assert_eq!(resolve(typed).unwrap()[0].to_string(), meant);
        }
    }

    #[test]
    fn a_mistyped_address_is_refused_without_guessing() {
        for typed in
            ["", "127.0.1", "127.0.0.1:70000", "127.0.0.1:0", "my host", "http://localhost"]
        {
            assert_eq!(resolve(typed), Err(Disconnect::BadAddress(typed.into())));
        }
    }
}
