//! The games of a friend link.

use std::{path::Path, time::Duration};

use bevy::prelude::default;
use tengen::{
    host::Database,
    hosting::{Admin, Relay},
    link::{HostCommand, HostEvent},
    net::{ConnectionId, FromNet, PathInfo, PathKind},
    protocol::*,
};
use tengen_rules::{Color, Outcome, Reason, Seat};

use crate::{
    link_holders::{LINK, NEW_LINK, invitation},
    storage::copy_as_played_today,
    test_host::{OWNER, TestHost, as_black, database},
};

/// Open with a link on which its owner has Black, but she has yet to enter.
fn opened(folder: &Path, link: LinkSecret) -> TestHost {
    let mut host = TestHost::new(database(folder));
    host.open(|hosting| hosting.invitation = invitation(link, Some(as_black(default()))));
    host
}

fn inviting(folder: &Path, link: LinkSecret) -> TestHost {
    let mut host = opened(folder, link);
    host.command(HostCommand::Enter("Host".into()));
    host
}

/// The game that a player is at, and their seats.
fn place(host: &TestHost, player: ConnectionId) -> Option<(u64, Vec<Seat>)> {
    host.session(player).current_game.as_ref().map(|game| (game.id.0, game.seats.clone()))
}

fn rematch(host: &mut TestHost, friend: ConnectionId) {
    let log = host.game(friend).get::<tengen::game::Log>().unwrap();
    let (to, terms) = host.session(friend).rematch(log).unwrap();
    host.say(friend, ClientMessage::Challenge { to, terms });
    let challenge = host.session(OWNER).challenges[0].id;
    host.say(OWNER, ClientMessage::Accept(challenge));
}

#[test]
fn the_first_to_accept_is_seated_and_later_ones_watch_the_rematch_too() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    assert_eq!(place(&host, OWNER), None);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    host.play([OWNER, friend], "h8 h9");
    let spectator = host.follow_link("Cy", 3, LINK).unwrap();
    assert_eq!(place(&host, spectator), Some((1, vec![])));
    assert_eq!(host.moves(spectator), "h8 h9");

    host.act(friend, Action::Resign);
    rematch(&mut host, friend);
    host.play([friend, OWNER], "a1");
    assert_eq!(place(&host, spectator), Some((2, vec![])));
    assert_eq!(host.moves(spectator), "a1");
}

#[test]
fn a_friend_who_comes_before_the_owner_is_seated_when_she_enters() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = opened(folder.path(), LINK);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    let spectator = host.follow_link("Cy", 3, LINK).unwrap();
    host.command(HostCommand::Enter("Host".into()));
    host.play([OWNER, friend], "h8 h9");
    assert_eq!(host.moves(spectator), "h8 h9");
}

#[test]
fn a_name_that_is_taken_is_refused_and_takes_no_seat() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    assert_eq!(host.follow_link("host", 2, LINK), Err(Rejection::NameTaken));
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    host.identity = Secret::generate();
    assert_eq!(host.follow_link("Bo", 3, LINK), Err(Rejection::NameTaken));
    host.play([OWNER, friend], "h8 h9");
}

#[test]
fn after_a_restart_both_return_to_their_game_though_it_was_adjourned_by_agreement() {
    for is_agreed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut host = inviting(folder.path(), LINK);
        let friend = host.follow_link("Bo", 2, LINK).unwrap();
        host.play([OWNER, friend], "h8 h9");
        if is_agreed {
            host.act(OWNER, Action::Offer(Offer::Adjourn));
            host.act(friend, Action::Accept(Offer::Adjourn));
        }
        drop(host);

        let mut host = inviting(folder.path(), LINK);
        let spectator = host.follow_link("Cy", 3, LINK).unwrap();
        let friend = host.follow_link("Bo", 2, LINK).unwrap();
        host.play([OWNER, friend], "i8 i9");
        assert_eq!(host.moves(spectator), "h8 h9 i8 i9");
    }
}

#[test]
fn a_friend_who_returns_after_the_end_finds_the_finished_game_and_can_ask_for_a_rematch() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    host.play([OWNER, friend], "h8 h9");
    host.act(friend, Action::Resign);
    drop(host);

    let mut host = inviting(folder.path(), LINK);
    assert_eq!(place(&host, OWNER), None);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    let resigned = Some(Outcome::win(Color::Black, Reason::Resigned));
    assert_eq!([host.outcome(OWNER), host.outcome(friend)], [resigned; 2]);
    rematch(&mut host, friend);
    host.play([friend, OWNER], "a1 a2");
}

#[test]
fn an_aborted_first_game_frees_the_seat_and_an_aborted_rematch_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    let first = host.follow_link("Bo", 2, LINK).unwrap();
    host.leave(first);
    let friend = host.follow_link("Cy", 3, LINK).unwrap();
    host.play([OWNER, friend], "h8 h9");
    host.act(friend, Action::Resign);
    rematch(&mut host, friend);
    host.act(friend, Action::Abort);
    let late = host.follow_link("Di", 4, LINK).unwrap();
    assert_eq!(place(&host, late), Some((2, vec![])));
}

#[test]
fn a_new_link_is_a_new_game_though_the_last_was_left_unfinished() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    host.play([OWNER, friend], "h8 h9");
    drop(host);

    let mut host = inviting(folder.path(), NEW_LINK);
    assert_eq!(place(&host, OWNER), None);
    let friend = host.follow_link("Cy", 3, NEW_LINK).unwrap();
    assert_eq!(place(&host, friend), Some((2, vec![Seat::Second])));
}

#[test]
fn a_link_that_is_replaced_during_a_game_keeps_the_pair_until_the_friend_is_banned() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    host.play([OWNER, friend], "h8 h9");
    host.command(HostCommand::Invite(invitation(NEW_LINK, Some(as_black(default())))));
    host.act(friend, Action::Resign);
    let spectator = host.follow_link("Cy", 3, NEW_LINK).unwrap();
    assert_eq!(place(&host, spectator), Some((1, vec![])));

    host.command(HostCommand::Admin(Admin::Ban { target: "Bo".into(), with_address: false }));
    let next = host.follow_link("Di", 4, NEW_LINK).unwrap();
    assert_eq!(place(&host, next), Some((2, vec![Seat::Second])));
}

#[test]
fn the_owner_is_told_her_opponents_path_for_each_game_and_nobody_elses() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = inviting(folder.path(), LINK);
    let friend = host.follow_link("Bo", 2, LINK).unwrap();
    let spectator = host.follow_link("Cy", 3, LINK).unwrap();
    host.host_events.clear();
    let path = PathInfo { round_trip: Duration::from_millis(80), kind: PathKind::Relayed };
    for guest in [spectator, friend] {
        host.inject(FromNet::Path(guest, path));
    }
    host.act(friend, Action::Resign);
    rematch(&mut host, friend);
    let told = HostEvent::Path { guest: Some("Bo".into()), path };
    assert_eq!(host.host_events, [told.clone(), told]);
}

#[test]
fn the_sample_of_version_3_has_its_friend_its_key_and_a_servers_link() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    copy_as_played_today("games-v3.sqlite", &path);
    let stored = Database::open(&path).unwrap().invitation(Relay::Public).unwrap();
    let chosen = Relay::Own("https://euc1-1.relay.n0.iroh.link.".parse().unwrap());
    assert_eq!((stored.secret, stored.relay), (LinkSecret::from_bytes([0x55; 16]), Some(chosen)));

    let mut host = opened(folder.path(), LINK);
    let spectator = host.follow_link("Cy", 3, LINK).unwrap();
    assert_eq!(place(&host, spectator), Some((2, vec![])));
    host.command(HostCommand::Admin(Admin::Ban { target: "Bo".into(), with_address: false }));
    assert_eq!(host.follow_link("Di", 2, LINK), Err(Rejection::Banned));
}
