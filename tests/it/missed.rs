//! Games that end while one of their players is away.

use std::fs;

use bevy::prelude::default;
use tengen::{
    client::ClientEvent,
    game::Log,
    link::HostCommand,
    net::{ConnectionId, FromNet},
    protocol::*,
};
use tengen_rules::{Reason, Seat};

use crate::{
    clocks::timed,
    sample,
    test_host::{OWNER, TestHost, as_black, database},
};

fn missed(host: &mut TestHost, player: ConnectionId) -> Vec<(Seat, Vec<Fact>)> {
    let mut games = Vec::new();
    for event in host.take_events(player) {
        if let ClientEvent::MissedGame { seat, log, .. } = event {
            games.push((seat, log));
        }
    }
    games
}

fn missed_on_joining(host: &mut TestHost, name: &str) -> Vec<(Seat, Vec<Fact>)> {
    let player = host.join(name);
    missed(host, player)
}

#[test]
fn a_game_lost_on_time_in_absence_reaches_that_player_alone_and_once_across_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let (mut host, black, white) = TestHost::match_on(database(folder.path()), timed("1"));
    host.play([black, white], "h8 h9 i8");
    host.inject(FromNet::Left(white));
    host.pass_seconds(60);
    let log = host.game(black).get::<Log>().unwrap().to_vec();
    drop(host);

    for expected in [vec![(Seat::Second, log)], vec![]] {
        let mut host = TestHost::new(database(folder.path()));
        assert_eq!(missed_on_joining(&mut host, "Ann"), []);
        assert_eq!(missed_on_joining(&mut host, "Bo"), expected);
    }
}

#[test]
fn an_end_that_was_sent_into_silence_is_kept_unless_the_connection_is_heard_again() {
    // The seconds from the end to the silence, or `None` if the silence came first.
    for (silent_after, is_heard_again, expected) in
        [(None, false, 1), (None, true, 0), (Some(2), false, 1), (Some(30), false, 0)]
    {
        let folder = tempfile::tempdir().unwrap();
        let (mut host, black, white) =
            TestHost::match_on(database(folder.path()), as_black(default()));
        host.play([black, white], "h8 h9");
        host.inject(FromNet::Silent(white, silent_after.is_none()));
        host.act(black, Action::Resign);
        host.pass_seconds(silent_after.unwrap_or(0));
        host.inject(FromNet::Silent(white, !is_heard_again));
        host.inject(FromNet::Left(white));
        let games = missed_on_joining(&mut host, "Bo");
        assert_eq!(games.len(), expected, "{silent_after:?} {is_heard_again}");
    }
}

#[test]
fn neither_an_aborted_game_nor_one_that_a_player_walked_out_of_is_missed() {
    let folder = tempfile::tempdir().unwrap();
    let (mut host, black, white) = TestHost::match_on(database(folder.path()), as_black(default()));
    host.play([black, white], "h8 h9");
    host.leave(white);
    host.pair(black, white, default());
    host.inject(FromNet::Left(white));
    host.act(black, Action::Abort);
    assert_eq!(missed_on_joining(&mut host, "Bo"), []);
}

#[test]
fn the_owner_hears_of_a_game_that_expired() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(database(folder.path()));
    host.command(HostCommand::Enter("Host".into()));
    let guest = host.join("Bo");
    host.pair(OWNER, guest, default());
    host.play([OWNER, guest], "h8 h9");
    drop(host);
    let age = "UPDATE games SET played_at = played_at - 8 * 24 * 3600";
    rusqlite::Connection::open(folder.path().join("games")).unwrap().execute(age, []).unwrap();

    let mut host = TestHost::new(database(folder.path()));
    host.command(HostCommand::Enter("Host".into()));
    let games = missed(&mut host, OWNER);
    let expired = Fact::Ended(tengen_rules::Outcome::draw(Reason::Expired));
    assert_eq!((games.len(), games[0].0, games[0].1.last()), (1, Seat::First, Some(&expired)));
}

#[test]
fn only_the_newest_twenty_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(database(folder.path()));
    let [black, white] = ["Ann", "Bo"].map(|name| host.join(name));
    host.inject(FromNet::Silent(white, true));
    let mut logs = Vec::new();
    for _ in 0..22 {
        host.pair(black, white, default());
        host.act(black, Action::Resign);
        logs.push((Seat::Second, host.game(black).get::<Log>().unwrap().to_vec()));
    }
    assert_eq!(missed_on_joining(&mut host, "Bo"), logs[2..]);
}

#[test]
fn the_sample_of_version_3_has_a_missed_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("games-v3.sqlite"), folder.path().join("games")).unwrap();
    let mut host = TestHost::new(database(folder.path()));
    let (seat, log) = missed_on_joining(&mut host, "Bo").remove(0);
    assert_eq!((seat, log.len()), (Seat::Second, 7));
}
