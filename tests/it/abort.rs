//! Games that end before both players have acted.

use bevy::prelude::default;
use tengen::{client::News, host::Database, protocol::*};
use tengen_rules::{Outcome, Reason};

use crate::{
    bed::{Bed, OWNER, two_at_one_screen},
    clocks::timed,
};

const ABORTED: Option<Outcome> = Some(Outcome::draw(Reason::Aborted));

#[test]
fn a_timed_game_aborts_itself_after_a_countdown_for_each_first_move() {
    for has_opened in [false, true] {
        let (mut bed, black, white) = Bed::match_on(None, timed("5+3"));
        if has_opened {
            bed.pass_seconds(20);
            bed.play([black, white], "h8");
        }
        assert_eq!(bed.status(white).aborts_in_ms, Some(30_000));
        bed.pass_seconds(29);
        assert_eq!(bed.outcome(white), None);
        bed.pass_seconds(1);
        assert_eq!([bed.outcome(black), bed.outcome(white)], [ABORTED; 2]);
    }
}

#[test]
fn a_clock_that_runs_out_before_its_first_move_wins_nobody_the_game() {
    let (mut bed, black, white) = Bed::match_on(None, timed("10/move"));
    bed.play([black, white], "h8");
    assert_eq!(bed.status(white).aborts_in_ms, Some(10_000));
    bed.pass_seconds(10);
    assert_eq!(bed.outcome(black), ABORTED);
}

#[test]
fn either_player_may_abort_until_both_have_acted() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.pass_seconds(100);
    bed.act(white, Action::Abort);
    assert_eq!(bed.outcome(black), ABORTED);

    bed.pair(black, white, default());
    bed.play([black, white], "h8");
    bed.act(black, Action::Abort);
    assert_eq!(bed.outcome(white), ABORTED);

    bed.pair(black, white, default());
    bed.play([black, white], "h8 h9");
    assert!(!bed.status(black).may_abort);
    assert_eq!(bed.act(black, Action::Abort), [News::Refused(Refusal::TooLateToAbort)]);
}

#[test]
fn leaving_a_no_show_gives_them_no_win_and_nothing_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    let terms = Terms { rated: true, ..timed("1") };
    let (mut bed, black, white) = Bed::match_on(Some(Database::open(&path).unwrap()), terms);
    bed.leave(white);
    assert_eq!(bed.outcome(black), ABORTED);
    bed.say(black, ClientMessage::AskHistory("Ann".into()));
    bed.settle();
    assert_eq!(bed.session(black).history, Some(("Ann".into(), vec![])));
    assert_eq!(bed.lobby(black).players[0].ranks, []);
    let query = "SELECT (SELECT count(*) FROM facts) + (SELECT count(*) FROM seats)";
    let database = rusqlite::Connection::open(path).unwrap();
    assert_eq!(database.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap(), 0);
}

#[test]
fn a_player_who_was_away_learns_that_the_game_was_aborted() {
    let (mut bed, black, white) = Bed::match_of(default());
    let game = bed.game_id(black);
    bed.happen(FromNet::Left(black));
    bed.leave(white);
    let back = bed.join("Ann");
    bed.say(back, ClientMessage::Sit(game));
    bed.settle();
    assert_eq!(bed.take_news(back).last(), Some(&News::Refused(Refusal::GameGone)));

    // The same answers, to the session that still shows the game.
    let client = bed.clients.get_mut(&black).unwrap();
    let (you, title) = ("Ann".into(), String::new());
    let welcome = HostMessage::Welcome { version: VERSIONS.newest, you, title, has_game: false };
    for message in [welcome, HostMessage::Refused(Refusal::GameGone)] {
        client.session.hear(client.app.world_mut(), message);
    }
    assert_eq!(bed.outcome(black), ABORTED);
}

#[test]
fn a_game_with_no_network_waits_for_its_first_move() {
    let mut bed = Bed::new(None);
    let Order::Start(setup) = two_at_one_screen(default()) else { unreachable!() };
    bed.order(Order::Start(Setup { clock: timed("1").clock, ..setup }));
    bed.pass_seconds(100);
    assert_eq!((bed.outcome(OWNER), bed.status(OWNER).may_abort), (None, false));
}
