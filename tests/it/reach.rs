//! Who can reach a host, and at which address. Each test has a network of its own, with no way out.

use std::{
    net::{SocketAddr, UdpSocket},
    time::Duration,
};

use renetcode::{ClientAuthentication, NetcodeClient};
use tengen::{
    link::{Disconnect, HostCommand, HostEvent, Upstream},
    net::{self, ConnectGrant, ConnectParams},
    protocol::*,
};

use crate::{
    namespace::{cut_off, in_own_network, next_event, shell, start_host},
    until,
};

fn handshake(host: &str) -> Result<ConnectGrant, Disconnect> {
    net::handshake(&ConnectParams {
        destination: format!("{host}:4000").parse().unwrap(),
        name: "Ann".into(),
        password: "pw".into(),
        identity: Secret::UNMATCHABLE,
    })
}

/// The routes make `peer` the source of our own packets, though no interface has that address.
fn refusal_for(peer: &str, host: &str) -> Option<Disconnect> {
    shell(&format!(
        "ip route replace local {peer} dev lo && ip route replace local {host} dev lo src {peer}"
    ));
    handshake(host).err()
}

const REFUSED: Option<Disconnect> = Some(Disconnect::Rejected(Rejection::LocalOnly));

#[test]
#[ignore = "needs a network namespace"]
fn a_stranger_is_refused_until_the_host_opens_the_game_in_either_way() {
    in_own_network(|| {
        let host = start_host(false);
        let stranger = || refusal_for("203.0.113.9", "10.9.0.1");
        assert_eq!(refusal_for("10.9.0.77", "10.9.0.1"), None);
        assert_eq!(stranger(), REFUSED);
        host.send(Upstream::Command(HostCommand::SetPublic(true)));
        until("the stranger is let in", || stranger().is_none().then_some(()));
        host.send(Upstream::Command(HostCommand::SetPublic(false)));
        until("the stranger is kept out", || (stranger() == REFUSED).then_some(()));
        // A host with a public address of its own needs no router.
        host.send(Upstream::Command(HostCommand::OpenRouter));
        until("the router is missed", || {
            matches!(next_event(&host), HostEvent::Router(_)).then_some(())
        });
        assert_eq!(stranger(), None);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_vpn_that_comes_up_later_is_let_in_and_a_providers_other_customers_are_not() {
    in_own_network(|| {
        let _host = start_host(false);
        assert_eq!(refusal_for("100.70.0.9", "10.9.0.1"), REFUSED);
        shell("ip addr add 100.101.1.5/32 dev v1");
        assert_eq!(refusal_for("100.70.0.9", "100.101.1.5"), None);
        assert_eq!(refusal_for("100.70.0.9", "10.9.0.1"), REFUSED);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn the_host_answers_from_the_address_that_was_written_to() {
    cut_off("ip addr add 2001:db8::1/128 dev lo nodad", || {
        let _host = start_host(false);
        for (guest, host) in [("127.0.0.1:0", "127.0.0.2"), ("[::1]:0", "[2001:db8::1]")] {
            let connect_token = handshake(host).unwrap().token.unwrap();
            let authentication = ClientAuthentication::Secure { connect_token };
            let mut netcode = NetcodeClient::new(Duration::ZERO, authentication).unwrap();
            let socket = UdpSocket::bind(guest).unwrap();
            socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
            let mut buffer = [0; 2048];
            // The first payload follows the handshake, and comes by another path in the host.
            loop {
                if let Some((datagram, to)) = netcode.update(Duration::from_millis(250)) {
                    socket.send_to(datagram, to).unwrap();
                }
                let (length, from) = socket.recv_from(&mut buffer).unwrap();
                assert_eq!(from, netcode.server_addr());
                if netcode.process_packet(&mut buffer[..length]).is_some() {
                    break;
                }
            }
        }
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn an_invite_has_the_stable_ipv6_address() {
    in_own_network(|| {
        shell(
            "echo 2 > /proc/sys/net/ipv6/conf/v0/use_tempaddr \
             && ip addr add 2001:db8::1/64 dev v0 mngtmpaddr nodad \
             && ip -6 addr show dev v0 | grep -q temporary",
        );
        let expected: [SocketAddr; 2] =
            ["10.9.0.1:4000", "[2001:db8::1]:4000"].map(|address| address.parse().unwrap());
        assert_eq!(net::shareable_addresses("[::]:4000".parse().unwrap()), expected);
    });
}
