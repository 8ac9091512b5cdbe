//! Players who drop out, hosts that stop, and games that wait for them.

use bevy::prelude::default;
use tengen::{
    client::ClientEvent,
    game::{Board, SeatId},
    link::HostCommand,
    net::{ConnectionId, FromNet},
    protocol::*,
};
use tengen_rules::{Color, Outcome, Reason, Seat};

use crate::{
    clocks::timed,
    test_host::{OWNER, TestHost, as_black, database, place},
};

#[test]
fn a_seat_is_held_for_ninety_seconds_of_its_own_turn_and_then_the_other_player_chooses() {
    for choice in [Action::ClaimWin, Action::Offer(Offer::Adjourn)] {
        let (mut host, black, white) = TestHost::match_of(default());
        host.play([black, white], "h8 h9");
        host.inject(FromNet::Left(white));
        host.pass_seconds(200);
        host.play([black, white], "i8");
        assert_eq!(
            host.status(black).absence,
            Some(Absence { seat: Seat::Second, held_ms: 90_000, is_counting: true })
        );
        host.pass_seconds(89);
        assert_eq!(host.act(black, Action::ClaimWin), [ClientEvent::Refused(Refusal::SeatIsHeld)]);
        host.pass_seconds(300);
        assert_eq!(host.outcome(black), None, "waiting is a choice too");
        host.act(black, choice);
        let claimed =
            (choice == Action::ClaimWin).then_some(Outcome::win(Color::Black, Reason::Left));
        assert_eq!(
            (host.outcome(black), host.status(black).is_adjourned),
            (claimed, claimed.is_none())
        );
    }
}

#[test]
fn a_player_who_is_back_gets_the_seat_and_the_whole_game() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "h8 h9");
    host.inject(FromNet::Left(white));
    host.play([black, white], "i8");
    host.pass_seconds(120);
    let white = host.join("Bo");
    assert_eq!(host.act(black, Action::ClaimWin), [ClientEvent::Refused(Refusal::SeatIsHeld)]);
    host.play([white, black], "i9");
    assert_eq!((host.moves(white).as_str(), host.status(black).absence), ("h8 h9 i8 i9", None));
}

#[test]
fn a_host_that_loses_its_network_forfeits_nobody_and_charges_no_time() {
    let (mut host, black, white) = TestHost::match_on(None, timed("1"));
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.join("Cy");
    let challenge = host.challenge(OWNER, guest, timed("1"));
    host.say(guest, ClientMessage::Accept(challenge.id));
    for players in [[black, white], [OWNER, guest]] {
        host.play(players, "h8");
    }
    host.pass_seconds(2);
    host.inject(FromNet::CutOff(true));
    for player in [black, white, guest] {
        host.inject(FromNet::Silent(player, true));
    }
    host.pass_seconds(300);
    assert_eq!(host.act(OWNER, Action::ClaimWin), [ClientEvent::Refused(Refusal::Paused)]);
    host.inject(FromNet::CutOff(false));
    for player in [black, white, guest] {
        host.inject(FromNet::Silent(player, false));
    }
    for player in [white, guest] {
        assert_eq!(
            (host.status(player).left_ms, host.status(player).is_running),
            (Some([60_000; 2]), true)
        );
    }
}

#[test]
fn an_agreed_adjournment_frees_both_and_waits_until_both_ask_to_resume() {
    let (mut host, black, white) = TestHost::match_on(None, timed("1"));
    host.play([black, white], "h8");
    host.pass_seconds(10);
    host.act(black, Action::Offer(Offer::Adjourn));
    host.act(white, Action::Accept(Offer::Adjourn));
    let game = host.lobby(white).adjourned[0].game;
    let white = host.join("Bo");
    assert!(host.session(white).current_game.is_none());
    host.say(black, ClientMessage::Sit(game));
    host.pass_seconds(200);
    assert!(host.lobby(white).adjourned[0].is_awaited);
    host.say(white, ClientMessage::Sit(game));
    host.play([white, black], "h9");
    assert_eq!(host.status(black).left_ms, Some([60_000, 50_000]));
}

#[test]
fn after_a_crash_a_game_resumes_with_its_clocks_once_both_are_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut crashed, black, white) = TestHost::match_on(database(folder.path()), timed("1+2"));
    crashed.play([black, white], "h8");
    crashed.pass_seconds(9);
    crashed.play([white, black], "h9");

    let mut host = TestHost::new(database(folder.path()));
    let black = host.join("Ann");
    host.pass_seconds(500);
    assert_eq!(host.act(black, place("i8")), [ClientEvent::Refused(Refusal::Paused)]);
    let white = host.join("Bo");
    host.play([black, white], "i8");
    assert_eq!(
        (host.moves(white).as_str(), host.status(white).left_ms),
        ("h8 h9 i8", Some([64_000, 53_000]))
    );
}

#[test]
fn an_adjourned_game_expires_unrated_after_a_week() {
    let folder = tempfile::tempdir().unwrap();
    let (mut crashed, black, white) =
        TestHost::match_on(database(folder.path()), Terms { rated: true, ..as_black(default()) });
    crashed.play([black, white], "h8 h9");
    let age = "UPDATE games SET played_at = played_at - 8 * 24 * 3600";
    rusqlite::Connection::open(folder.path().join("games")).unwrap().execute(age, []).unwrap();
    let mut host = TestHost::new(database(folder.path()));
    let ann = host.join("Ann");
    host.say(ann, ClientMessage::Sit(GameId(1)));
    host.settle();
    assert_eq!(host.outcome(ann), Some(Outcome::draw(Reason::Expired)));
    assert_eq!(host.lobby(ann).players[0].ratings, []);
}

#[test]
fn a_host_that_closes_tells_its_guests_and_adjourns_every_game() {
    let mut host = TestHost::new(None);
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.join("Ann");
    host.pair(OWNER, guest, default());
    host.play([OWNER, guest], "h8");
    host.command(HostCommand::StopListening);
    assert_eq!(
        (host.take_events(guest).last(), host.outcome(guest)),
        (Some(&ClientEvent::Closing), None)
    );
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.join("Ann");
    host.play([guest, OWNER], "h9");
}

const LAN: &str = "192.168.1.9";
const INTERNET: &str = "203.0.113.9";

/// A rated game of one minute, in which White is to move for the second time.
fn start_blitz(host: &mut TestHost, black: ConnectionId, white: ConnectionId) {
    let challenge = host.challenge(black, white, Terms { rated: true, ..timed("1") });
    host.say(white, ClientMessage::Accept(challenge.id));
    host.play([black, white], "h8 h9 i8");
}

#[test]
fn an_absent_players_flag_falls_by_itself_while_the_opponent_is_heard_by_the_same_route() {
    for from in [LAN, INTERNET, "127.0.0.1"] {
        let mut host = TestHost::new(None);
        let [black, white] = ["Ann", "Bo"].map(|name| host.request_join(name, "", from).unwrap());
        start_blitz(&mut host, black, white);
        host.inject(FromNet::Left(white));
        host.pass_seconds(59);
        assert_eq!(host.outcome(black), None);
        host.pass_seconds(1);
        assert_eq!(host.outcome(black), Some(Outcome::win(Color::Black, Reason::Time)), "{from}");
        assert_eq!(host.lobby(black).players[0].ratings[0].1.rating, 1662);
    }
}

#[test]
fn it_falls_after_the_winner_has_gone_too_if_somebody_else_is_heard() {
    let mut host = TestHost::new(None);
    let [black, white, spectator] =
        ["Ann", "Bo", "Cy"].map(|name| host.request_join(name, "", INTERNET).unwrap());
    start_blitz(&mut host, black, white);
    host.say(spectator, ClientMessage::Sit(host.game_id(black)));
    host.inject(FromNet::Left(white));
    host.pass_seconds(30);
    host.inject(FromNet::Left(black));
    host.pass_seconds(30);
    assert_eq!(host.outcome(spectator), Some(Outcome::win(Color::Black, Reason::Time)));
}

#[test]
fn where_nobody_is_heard_by_the_absent_players_route_it_takes_a_claim() {
    let mut host = TestHost::new(None);
    host.command(HostCommand::Enter("Host".into()));
    host.request_join("Neighbour", "", LAN).unwrap();
    let guest = host.request_join("Bo", "", INTERNET).unwrap();
    start_blitz(&mut host, OWNER, guest);
    host.inject(FromNet::Silent(guest, true));
    host.pass_seconds(100);
    assert_eq!(host.outcome(OWNER), None);
    host.act(OWNER, Action::ClaimWin);
    assert_eq!(host.outcome(OWNER), Some(Outcome::win(Color::Black, Reason::Left)));
}

#[test]
fn the_hosts_own_clock_runs_while_her_link_is_down_and_her_guests_does_not() {
    let mut host = TestHost::new(None);
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.request_join("Ann", "", LAN).unwrap();
    start_blitz(&mut host, guest, OWNER);
    host.inject(FromNet::CutOff(true));
    host.inject(FromNet::Silent(guest, true));
    host.pass_seconds(35);
    host.play([OWNER, guest], "i9");
    host.pass_seconds(300);
    let status = host.status(OWNER);
    assert_eq!((status.left_ms, status.is_running), (Some([60_000, 25_000]), false));

    host.inject(FromNet::CutOff(false));
    host.inject(FromNet::Silent(guest, false));
    host.play([guest, OWNER], "j8");
    host.inject(FromNet::CutOff(true));
    host.inject(FromNet::Silent(guest, true));
    host.pass_seconds(25);
    assert_eq!(host.outcome(OWNER), Some(Outcome::win(Color::Black, Reason::Time)));
}

#[test]
fn a_host_who_closes_and_starts_again_gets_no_time_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(database(folder.path()));
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.join("Ann");
    start_blitz(&mut host, guest, OWNER);
    host.pass_seconds(50);
    host.command(HostCommand::StopListening);
    drop(host);
    let mut host = TestHost::new(database(folder.path()));
    host.command(HostCommand::Enter("Host".into()));
    assert_eq!(host.status(OWNER).left_ms, Some([60_000, 10_000]));
}

#[test]
fn no_system_visits_an_adjourned_game_until_somebody_sits_at_it() {
    let folder = tempfile::tempdir().unwrap();
    let visited =
        |host: &mut TestHost| [host.count_on_host::<Board>(), host.count_on_host::<SeatId>()];
    let (mut host, black, white) = TestHost::match_on(database(folder.path()), timed("1"));
    host.play([black, white], "h8 h9");
    host.act(black, Action::Offer(Offer::Adjourn));
    host.act(white, Action::Accept(Offer::Adjourn));
    assert_eq!(visited(&mut host), [0, 0]);
    drop(host);

    let mut host = TestHost::new(database(folder.path()));
    let players = [host.join("Ann"), host.join("Bo")];
    let game = host.lobby(players[0]).adjourned[0].game;
    assert_eq!(visited(&mut host), [0, 0]);
    for player in players {
        host.say(player, ClientMessage::Sit(game));
    }
    assert_eq!(visited(&mut host), [1, 2]);
    host.play(players, "i8");
}

#[test]
fn leaving_loses_though_the_opponent_is_absent() {
    let (mut host, black, white) = TestHost::match_of(default());
    let spectator = host.join("Cy");
    host.say(spectator, ClientMessage::Sit(host.game_id(black)));
    host.play([black, white], "h8 h9");
    host.inject(FromNet::Left(white));
    host.leave(black);
    assert_eq!(host.outcome(spectator), Some(Outcome::win(Color::White, Reason::Left)));
}
