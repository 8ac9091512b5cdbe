//! The host's clocks.

use std::time::Duration;

use bevy::prelude::default;
use tengen::{link::HostCommand, net::FromNet, protocol::*};
use tengen_rules::{Color, Outcome, Reason};

use crate::test_host::{OWNER, TestHost, as_black};

pub fn timed(clock: &str) -> Terms {
    Terms { clock: Some(clock.parse().unwrap()), ..as_black(default()) }
}

#[test]
fn each_kind_of_clock_charges_a_move_in_its_own_way_from_the_first_stone_on() {
    for (clock, left) in
        [("1", [60_000, 53_000]), ("1+5", [65_000, 58_000]), ("20/move", [20_000; 2])]
    {
        let (mut host, black, white) = TestHost::match_on(None, timed(clock));
        host.pass_seconds(20);
        host.play([black, white], "h8");
        host.pass_seconds(7);
        host.play([white, black], "h9");
        assert_eq!(host.status(black).left_ms, Some(left), "{clock}");
    }
}

#[test]
fn a_flag_falls_by_itself() {
    let (mut host, black, white) = TestHost::match_on(None, timed("10/move"));
    host.play([black, white], "h8 h9 i8");
    host.pass_seconds(9);
    assert_eq!(host.outcome(black), None);
    host.pass_seconds(1);
    assert_eq!(host.outcome(black), Some(Outcome::win(Color::Black, Reason::Time)));
}

#[test]
fn lag_is_forgiven_up_to_half_a_second_and_earns_no_time() {
    for (lag_ms, seconds, left) in [(200, 2, 58_200), (9000, 2, 58_500), (9000, 0, 60_000)] {
        let (mut host, black, white) = TestHost::match_on(None, timed("1"));
        host.play([black, white], "h8");
        host.pass_seconds(seconds);
        host.inject(FromNet::Lag(white, Duration::from_millis(lag_ms)));
        host.play([white, black], "h9");
        assert_eq!(host.status(black).left_ms, Some([60_000, left]));
    }
}

#[test]
fn the_hosts_sleep_costs_nobody_time() {
    let (mut host, black, white) = TestHost::match_on(None, timed("1"));
    host.play([black, white], "h8");
    host.pass_seconds(1);
    host.pass_time(Duration::from_secs(3600));
    assert_eq!(host.status(black).left_ms, Some([60_000, 59_000]), "the windows are set right");
    host.play([white, black], "h9");
    assert_eq!(host.status(black).left_ms, Some([60_000, 59_000]));
}

#[test]
fn at_one_screen_undo_returns_the_clocks_even_after_a_flag_has_fallen() {
    let mut host = TestHost::new(None);
    host.command(HostCommand::Start(Setup {
        clock: timed("1").clock,
        ..Setup::new(default(), [Participant::Local, Participant::Local])
    }));
    for name in ["h8", "h9", "i8"] {
        host.pass_seconds(5);
        host.play([OWNER; 2], name);
    }
    host.pass_seconds(55);
    assert_eq!(host.outcome(OWNER).unwrap().reason, Reason::Time);
    host.act(OWNER, Action::Undo);
    assert_eq!(
        (host.moves(OWNER).as_str(), host.status(OWNER).left_ms),
        ("h8 h9", Some([60_000, 55_000]))
    );
}
