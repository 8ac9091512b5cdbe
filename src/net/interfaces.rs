//! This machine's networks: who is on them, and which of our addresses are worth passing on.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use netdev::{Interface, interface::types::InterfaceType, ipnet::IpNet};

use super::scope::{is_carrier_nat, is_link_local, is_private, is_public};

/// A network of carrier NAT addresses that is wider than this is a provider's, not a home's.
const MIN_HOME_PREFIX: u8 = 22;

/// What an interface is connected to, as far as the system tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Medium {
    /// Ethernet or Wi-Fi, or a VPN that poses as either.
    Lan,
    Tunnel,
    /// A provider's line, or an older kind of VPN.
    Ppp,
    Cellular,
}

/// One of this machine's addresses, with the length of its network's prefix.
#[derive(Clone, Copy, Debug)]
struct OwnAddress {
    net: IpNet,
    medium: Medium,
    /// A privacy address, or one that is being phased out.
    is_temporary: bool,
}

impl OwnAddress {
    /// Tailscale and its like hand out carrier NAT addresses, often with no network round them.
    fn is_vpn(&self) -> bool {
        let is_alone = self.net.prefix_len() == self.net.max_prefix_len();
        self.medium == Medium::Tunnel || (self.medium == Medium::Lan && is_alone)
    }

    /// Whether `peer` is on this address's network, and that network is not a provider's.
    fn has_neighbour(&self, peer: IpAddr) -> bool {
        let is_providers = match self.medium {
            Medium::Lan => {
                is_carrier_nat(self.net.addr()) && self.net.prefix_len() < MIN_HOME_PREFIX
            }
            Medium::Tunnel => false,
            Medium::Ppp | Medium::Cellular => self.net.addr().is_ipv4(),
        };
        // An address from DHCPv6 is listed as a /128, though its network is a /64.
        let net = match self.net.prefix_len() {
            128 => IpNet::new(self.net.addr(), 64).unwrap_or(self.net),
            _ => self.net,
        };
        !is_providers && net.contains(&peer)
    }
}

/// Whether a peer who has reached our address `local` is on one of this machine's own networks or
/// VPNs. The system is asked each time, because a VPN may come up at any moment.
pub fn is_on_own_network(peer: IpAddr, local: IpAddr) -> bool {
    let peer = peer.to_canonical();
    let local = local.to_canonical();
    peer.is_loopback() || is_inside(peer, local, &own_addresses())
}

fn is_inside(peer: IpAddr, local: IpAddr, own: &[OwnAddress]) -> bool {
    if peer == local || is_link_local(peer) || own.iter().any(|it| it.has_neighbour(peer)) {
        return true;
    }
    // The peer has come through a router, so the address that it wrote to tells by which way.
    let Some(reached) = own.iter().find(|it| it.net.addr() == local) else { return false };
    if is_carrier_nat(local) {
        reached.is_vpn() && !is_public(peer)
    } else {
        is_private(local) && is_private(peer) && reached.medium != Medium::Cellular
    }
}

fn medium_of(interface: &Interface) -> Medium {
    use InterfaceType::{Ppp, Tunnel, Wwan, Wwanpp, Wwanpp2};
    match interface.if_type {
        Wwan | Wwanpp | Wwanpp2 => Medium::Cellular,
        Ppp => Medium::Ppp,
        Tunnel => Medium::Tunnel,
        _ if interface.is_point_to_point() => Medium::Tunnel,
        _ => Medium::Lan,
    }
}

fn own_addresses() -> Vec<OwnAddress> {
    let mut addresses: Vec<OwnAddress> = Vec::new();
    for interface in netdev::get_interfaces() {
        if interface.is_loopback() || !interface.is_running() {
            continue;
        }
        let medium = medium_of(&interface);
        for &net in &interface.ipv4 {
            addresses.push(OwnAddress { net: net.into(), medium, is_temporary: false });
        }
        for (index, &net) in interface.ipv6.iter().enumerate() {
            let flags = interface.ipv6_addr_flags.get(index).copied().unwrap_or_default();
            if !flags.duplicated {
                let is_temporary = flags.temporary || flags.deprecated;
                addresses.push(OwnAddress { net: net.into(), medium, is_temporary });
            }
        }
    }
    addresses
}

/// Whether this machine is connected to any network. It reads no files, so it can be asked often.
pub fn has_network() -> bool {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.iter().any(|it| !it.is_loopback() && !it.is_link_local() && it.is_oper_up())
}

/// The addresses at which others may reach a socket, likeliest first.
pub fn shareable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut ips = shareable_ips(&own_addresses());
    ips.retain(|ip| ip.is_ipv4() || bound.is_ipv6());
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

fn shareable_ips(own: &[OwnAddress]) -> Vec<IpAddr> {
    let usable = own.iter().filter(|it| !is_link_local(it.net.addr()));
    // An invite with a temporary address stops working within days.
    let has_stable_twin = |ip: IpAddr| {
        let mut stable = usable.clone().filter(|it| !it.is_temporary).map(|it| it.net.addr());
        stable.any(|other| other.is_ipv6() && is_public(other) == is_public(ip))
    };
    let mut ips: Vec<IpAddr> = usable
        .clone()
        .filter(|it| !(it.is_temporary && has_stable_twin(it.net.addr())))
        .map(|it| it.net.addr())
        .collect();
    // Home networks use 192.168; 172.16 to 172.31 mostly belong to containers and virtual machines.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 172 && ip.is_private() => 2,
        IpAddr::V4(_) => 1,
        IpAddr::V6(_) => 3,
    });
    ips
}

#[cfg(test)]
mod tests {
    use super::{Medium::*, *};

    fn own(net: &str, medium: Medium) -> OwnAddress {
        OwnAddress { net: net.parse().unwrap(), medium, is_temporary: false }
    }

    /// Each peer writes to the first of our addresses.
    #[track_caller]
    fn check(ours: &[OwnAddress], insiders: &[&str], strangers: &[&str]) {
        for (peers, expected) in [(insiders, true), (strangers, false)] {
            for peer in peers {
                let found = is_inside(peer.parse().unwrap(), ours[0].net.addr(), ours);
                assert_eq!(found, expected, "{peer}");
            }
        }
    }

    #[test]
    fn a_global_address_has_only_its_own_prefix_for_neighbours() {
        for net in ["2001:db8:1:1::5/64", "2001:db8:1:1::5/128"] {
            let insiders = ["2001:db8:1:1::9", "fe80::9"];
            check(&[own(net, Lan)], &insiders, &["2001:db8:1:2::9", "2001:db8:7::9"]);
        }
        let strangers = ["198.51.100.9", "10.0.0.9", "100.64.0.9"];
        check(&[own("203.0.113.5/24", Lan)], &["203.0.113.9"], &strangers);
        check(&[own("203.0.113.5/24", Ppp)], &["203.0.113.5"], &["203.0.113.9"]);
    }

    #[test]
    fn a_forwarded_port_brings_strangers_and_a_private_router_does_not() {
        let home = [own("192.168.1.5/24", Lan), own("100.101.1.5/32", Tunnel)];
        check(&home, &["192.168.1.9", "192.168.2.9", "10.8.0.2"], &["203.0.113.9", "100.70.0.9"]);
    }

    #[test]
    fn a_vpn_is_told_from_a_providers_nat_with_the_same_addresses() {
        for medium in [Tunnel, Lan] {
            check(&[own("100.101.1.5/32", medium)], &["100.70.0.9"], &["203.0.113.9"]);
        }
        check(&[own("fd7a:115c:a1e0::5/128", Tunnel)], &["fd7a:115c:a1e0:ab12::9"], &[]);
        check(&[own("25.1.2.3/8", Lan)], &["25.9.9.9"], &["26.9.9.9"]);
        check(&[own("100.64.1.5/24", Lan)], &["100.64.1.9"], &["100.70.0.9"]);
        for provider in [own("100.101.1.5/10", Lan), own("100.101.1.5/32", Ppp)] {
            check(&[provider], &[], &["100.70.0.9", "10.0.0.9"]);
        }
        check(&[own("10.20.30.5/8", Cellular)], &[], &["10.0.0.9"]);
    }

    #[test]
    fn a_temporary_address_is_shared_only_for_want_of_a_stable_one() {
        let temporary = OwnAddress { is_temporary: true, ..own("2001:db8::abcd/64", Lan) };
        let [stable, private, link] =
            ["2001:db8::1/64", "fd00::1/64", "fe80::1/64"].map(|net| own(net, Lan));
        assert_eq!(shareable_ips(&[temporary, link, stable]), [stable.net.addr()]);
        assert_eq!(
            shareable_ips(&[temporary, link, private]),
            [temporary.net.addr(), private.net.addr()]
        );
    }
}
