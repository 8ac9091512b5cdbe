//! Games that end before both players have acted.

use bevy::prelude::default;
use tengen::{client::ClientEvent, host::Database, link::HostCommand, net::FromNet, protocol::*};
use tengen_rules::{Outcome, Reason};

use crate::{
    clocks::timed,
    test_host::{OWNER, TestHost, two_at_one_screen},
};

const ABORTED: Option<Outcome> = Some(Outcome::draw(Reason::Aborted));

#[test]
fn a_timed_game_aborts_itself_after_a_countdown_for_each_first_move() {
    for has_opened in [false, true] {
        let (mut host, black, white) = TestHost::match_on(None, timed("5+3"));
        if has_opened {
            host.pass_seconds(20);
            host.play([black, white], "h8");
        }
        assert_eq!(host.status(white).aborts_in_ms, Some(30_000));
        host.pass_seconds(29);
        assert_eq!(host.outcome(white), None);
        host.pass_seconds(1);
        assert_eq!([host.outcome(black), host.outcome(white)], [ABORTED; 2]);
    }
}

#[test]
fn a_clock_that_runs_out_before_its_first_move_wins_nobody_the_game() {
    let (mut host, black, white) = TestHost::match_on(None, timed("10/move"));
    host.play([black, white], "h8");
    assert_eq!(host.status(white).aborts_in_ms, Some(10_000));
    host.pass_seconds(10);
    assert_eq!(host.outcome(black), ABORTED);
}

#[test]
fn either_player_may_abort_until_both_have_acted() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.pass_seconds(100);
    host.act(white, Action::Abort);
    assert_eq!(host.outcome(black), ABORTED);

    host.pair(black, white, default());
    host.play([black, white], "h8");
    host.act(black, Action::Abort);
    assert_eq!(host.outcome(white), ABORTED);

    host.pair(black, white, default());
    host.play([black, white], "h8 h9");
    assert!(!host.status(black).may_abort);
    assert_eq!(host.act(black, Action::Abort), [ClientEvent::Refused(Refusal::TooLateToAbort)]);
}

#[test]
fn leaving_a_no_show_gives_them_no_win_and_nothing_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    let terms = Terms { rated: true, ..timed("1") };
    let (mut host, black, white) = TestHost::match_on(Some(Database::open(&path).unwrap()), terms);
    host.leave(white);
    assert_eq!(host.outcome(black), ABORTED);
    host.say(black, ClientMessage::AskHistory("Ann".into()));
    host.settle();
    assert_eq!(host.session(black).history, Some(("Ann".into(), vec![])));
    assert_eq!(host.lobby(black).players[0].ratings, []);
    let query = "SELECT (SELECT count(*) FROM facts) + (SELECT count(*) FROM seats)";
    let database = rusqlite::Connection::open(path).unwrap();
    assert_eq!(database.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap(), 0);
}

#[test]
fn a_player_who_was_away_learns_that_the_game_was_aborted() {
    let (mut host, black, white) = TestHost::match_of(default());
    let game = host.game_id(black);
    host.inject(FromNet::Left(black));
    host.leave(white);
    let back = host.join("Ann");
    host.say(back, ClientMessage::Sit(game));
    host.settle();
    assert_eq!(host.take_events(back).last(), Some(&ClientEvent::Refused(Refusal::GameGone)));

    // The same answers, to the session that still shows the game.
    let client = host.clients.get_mut(&black).unwrap();
    let you = "Ann".into();
    let title = String::new();
    let welcome = HostMessage::Welcome { version: VERSIONS.newest, you, title, has_game: false };
    for message in [welcome, HostMessage::Refused(Refusal::GameGone)] {
        client.session.handle_message(client.app.world_mut(), message);
    }
    assert_eq!(host.outcome(black), ABORTED);
}

#[test]
fn a_game_with_no_network_waits_for_its_first_move() {
    let mut host = TestHost::new(None);
    let HostCommand::Start(setup) = two_at_one_screen(default()) else { unreachable!() };
    host.command(HostCommand::Start(Setup { clock: timed("1").clock, ..setup }));
    host.pass_seconds(100);
    assert_eq!((host.outcome(OWNER), host.status(OWNER).may_abort), (None, false));
}
