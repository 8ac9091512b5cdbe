//! A game between bots on a real server, while the network under it fails in one way or another.

use tengen::protocol::Fact;
use tengen_rules::Reason;

use crate::netlab::{
    HOME_1, HOME_2, INTERNET, Machine, NEIGHBOUR, Nat, Program, ROUTER_1, ROUTER_2, count_moves,
    in_lab, is_hole_punched, poll, start_relay, stored_games,
};

/// The host's address on its own network.
const LAN_ADDRESS: &str = "192.168.1.2:15150";

struct Game {
    host: Program,
    guests: Program,
}

impl Game {
    /// Through the relay's link, from the other home.
    fn across_the_internet(relay: &str) -> Game {
        let mut host = Program::server(HOME_1, &format!("--relay {relay}"));
        let link = host.says("invite: ");
        Game::start(host, HOME_2, &link)
    }

    /// By the host's address, from the next room.
    fn on_the_lan() -> Game {
        let mut host = Program::server(HOME_1, "--no-discovery");
        host.says("listening on ");
        Game::start(host, NEIGHBOUR, LAN_ADDRESS)
    }

    /// Returns once both players have moved, so that the game can no longer be called off.
    fn start(host: Program, at: Machine, invite: &str) -> Game {
        let flags = "--clients 2 --games 1 --level 4 --move-ms 400 --json";
        let mut game = Game { host, guests: Program::bot(at, &format!("--join {invite} {flags}")) };
        poll("both players have moved", || {
            assert_eq!(game.guests.running.0.try_wait().unwrap(), None, "the guests gave up");
            (count_moves(&game.log()?) >= 2).then_some(())
        });
        game
    }

    fn log(&self) -> Option<Vec<Fact>> {
        stored_games(&self.host.folder.path().join("server.sqlite"))?.into_iter().next()
    }

    /// Each bot compares its own moves and result with the host's log, and counts any mismatch.
    fn ends_alike_on_both_sides(mut self) {
        let before = poll("the log is read", || self.log());
        assert!(!matches!(before.last(), Some(Fact::Ended(_))), "it ended too soon to tell");

        let status = poll("the guests are done", || self.guests.running.0.try_wait().unwrap());
        let summary = self.guests.output();
        assert!(status.success(), "{summary}");
        let summary: serde_json::Value = serde_json::from_str(&summary).unwrap();
        assert_eq!([&summary["games"], &summary["mismatches"]], [1, 0]);

        let log = poll("the log is read", || self.log());
        let Some(Fact::Ended(outcome)) = log.last() else { panic!("it has not ended: {log:?}") };
        assert!(matches!(outcome.reason, Reason::Five(..) | Reason::Full), "{outcome:?}");
    }
}

fn wait_for_the_hole() {
    poll("a hole is punched", || is_hole_punched().then_some(()));
}

/// With no error to the sender, as a firewall on the way would.
fn drop_all_udp() {
    for machine in [INTERNET, HOME_1, HOME_2, NEIGHBOUR] {
        machine.shell(
            "nft 'add table inet firewall
                add chain inet firewall arriving { type filter hook input priority filter; }
                add rule inet firewall arriving iifname != lo meta l4proto udp drop'",
        );
    }
}

/// A router forgets its connections with its address, and tells nobody behind it.
fn renumber(machine: Machine, interface: &str, address: &str, gateway: &str) {
    machine.shell(&format!(
        "ip -4 address flush dev {interface}
         ip address add {address}/24 dev {interface}
         ip route replace default via {gateway}"
    ));
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_relayed_game_outlasts_a_restart_of_the_relay() {
    in_lab(Nat::Random, || {
        let (mut relay, url) = start_relay();
        let game = Game::across_the_internet(&url);
        relay.kill();
        relay.start_again();
        assert_eq!(relay.says("relay: "), url);
        game.ends_alike_on_both_sides();
        assert!(!is_hole_punched(), "the game did not need the relay");
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_game_outlasts_the_guests_move_to_another_network() {
    in_lab(Nat::Punchable, || {
        let (_relay, url) = start_relay();
        let game = Game::across_the_internet(&url);
        wait_for_the_hole();
        renumber(ROUTER_2, "wan", "203.0.113.27", "203.0.113.1");
        renumber(HOME_2, "wire", "192.168.2.77", "192.168.2.1");
        game.ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_game_outlasts_the_hosts_move_to_another_network() {
    in_lab(Nat::Punchable, || {
        let (_relay, url) = start_relay();
        let game = Game::across_the_internet(&url);
        wait_for_the_hole();
        renumber(ROUTER_1, "wan", "203.0.113.17", "203.0.113.1");
        renumber(HOME_1, "wire", "192.168.1.77", "192.168.1.1");
        game.ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_relayed_game_outlasts_new_public_addresses_that_neither_side_is_told_of() {
    in_lab(Nat::Random, || {
        let (_relay, url) = start_relay();
        let game = Game::across_the_internet(&url);
        renumber(ROUTER_1, "wan", "203.0.113.17", "203.0.113.1");
        renumber(ROUTER_2, "wan", "203.0.113.27", "203.0.113.1");
        game.ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_direct_game_goes_on_through_the_relay_once_all_udp_is_dropped() {
    in_lab(Nat::Punchable, || {
        let (_relay, url) = start_relay();
        let game = Game::across_the_internet(&url);
        wait_for_the_hole();
        drop_all_udp();
        game.ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_game_is_played_by_a_link_where_all_udp_is_dropped_from_the_start() {
    in_lab(Nat::Punchable, || {
        drop_all_udp();
        let (_relay, url) = start_relay();
        Game::across_the_internet(&url).ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_lan_game_goes_on_over_tcp_once_all_udp_is_dropped() {
    in_lab(Nat::Punchable, || {
        let game = Game::on_the_lan();
        drop_all_udp();
        game.ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_lan_game_is_played_over_tcp_where_all_udp_is_dropped_from_the_start() {
    in_lab(Nat::Punchable, || {
        drop_all_udp();
        Game::on_the_lan().ends_alike_on_both_sides();
    });
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_a_link_with_a_relay_works_on_the_lan_when_the_internet_is_gone() {
    in_lab(Nat::Punchable, || {
        let (_relay, url) = start_relay();
        let mut host = Program::server(HOME_1, &format!("--relay {url}"));
        let link = host.says("invite: ");
        ROUTER_1.shell("ip link set wan down");
        Game::start(host, NEIGHBOUR, &link).ends_alike_on_both_sides();
    });
}
