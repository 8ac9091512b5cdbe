//! Players who drop out, hosts that stop, and games that wait for them.

use std::path::Path;

use bevy::prelude::default;
use tengen::{client::News, game::Board, host::Database, protocol::*};
use tengen_rules::{Color, Outcome, Reason};

use crate::{
    bed::{Bed, OWNER, as_black, place},
    clocks::timed,
};

fn database(folder: &Path) -> Option<Database> {
    Some(Database::open(&folder.join("games")).unwrap())
}

#[test]
fn a_seat_is_held_for_ninety_seconds_of_its_own_turn_and_then_the_other_player_chooses() {
    for choice in [Action::ClaimWin, Action::Offer(Offer::Adjourn)] {
        let (mut bed, black, white) = Bed::match_of(default());
        bed.play([black, white], "h8 h9");
        bed.happen(FromNet::Left(white));
        bed.pass_seconds(200);
        bed.play([black, white], "i8");
        assert_eq!(
            bed.status(black).absence,
            Some(Absence { seat: Seat::Second, held_ms: 90_000, is_counting: true })
        );
        bed.pass_seconds(89);
        assert_eq!(bed.act(black, Action::ClaimWin), [News::Refused(Refusal::SeatIsHeld)]);
        bed.pass_seconds(300);
        assert_eq!(bed.outcome(black), None, "waiting is a choice too");
        bed.act(black, choice);
        let claimed =
            (choice == Action::ClaimWin).then_some(Outcome::win(Color::Black, Reason::Left));
        assert_eq!(
            (bed.outcome(black), bed.status(black).is_adjourned),
            (claimed, claimed.is_none())
        );
    }
}

#[test]
fn a_player_who_is_back_gets_the_seat_and_the_whole_game() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.play([black, white], "h8 h9");
    bed.happen(FromNet::Left(white));
    bed.play([black, white], "i8");
    bed.pass_seconds(120);
    let white = bed.join("Bo");
    assert_eq!(bed.act(black, Action::ClaimWin), [News::Refused(Refusal::SeatIsHeld)]);
    bed.play([white, black], "i9");
    assert_eq!((bed.moves(white).as_str(), bed.status(black).absence), ("h8 h9 i8 i9", None));
}

#[test]
fn a_host_that_loses_its_network_forfeits_nobody_and_charges_no_time() {
    let (mut bed, black, white) = Bed::match_on(None, timed("1"));
    bed.order(Order::Enter("Host".into()));
    let guest = bed.join("Cy");
    let challenge = bed.challenge(OWNER, guest, timed("1"));
    bed.say(guest, ClientMessage::Accept(challenge.id));
    [[black, white], [OWNER, guest]].into_iter().for_each(|players| bed.play(players, "h8"));
    bed.pass_seconds(2);
    bed.happen(FromNet::CutOff(true));
    [black, white, guest].into_iter().for_each(|player| bed.happen(FromNet::Silent(player, true)));
    bed.pass_seconds(300);
    assert_eq!(bed.act(OWNER, Action::ClaimWin), [News::Refused(Refusal::Paused)]);
    bed.happen(FromNet::CutOff(false));
    [black, white, guest].into_iter().for_each(|player| bed.happen(FromNet::Silent(player, false)));
    for player in [white, guest] {
        assert_eq!(
            (bed.status(player).left_ms, bed.status(player).is_running),
            (Some([60_000; 2]), true)
        );
    }
}

#[test]
fn an_agreed_adjournment_frees_both_and_waits_until_both_ask_to_resume() {
    let (mut bed, black, white) = Bed::match_on(None, timed("1"));
    bed.play([black, white], "h8");
    bed.pass_seconds(10);
    bed.act(black, Action::Offer(Offer::Adjourn));
    bed.act(white, Action::Accept(Offer::Adjourn));
    let game = bed.lobby(white).adjourned[0].game;
    let white = bed.join("Bo");
    assert!(bed.session(white).sitting.is_none());
    bed.say(black, ClientMessage::Sit(game));
    bed.pass_seconds(200);
    assert!(bed.lobby(white).adjourned[0].is_awaited);
    bed.say(white, ClientMessage::Sit(game));
    bed.play([white, black], "h9");
    assert_eq!(bed.status(black).left_ms, Some([60_000, 50_000]));
}

#[test]
fn after_a_crash_a_game_resumes_with_its_clocks_once_both_are_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut crashed, black, white) = Bed::match_on(database(folder.path()), timed("1+2"));
    crashed.play([black, white], "h8");
    crashed.pass_seconds(9);
    crashed.play([white, black], "h9");

    let mut bed = Bed::new(database(folder.path()));
    let black = bed.join("Ann");
    bed.pass_seconds(500);
    assert_eq!(bed.act(black, place("i8")), [News::Refused(Refusal::Paused)]);
    let white = bed.join("Bo");
    bed.play([black, white], "i8");
    assert_eq!(
        (bed.moves(white).as_str(), bed.status(white).left_ms),
        ("h8 h9 i8", Some([64_000, 53_000]))
    );
}

#[test]
fn an_adjourned_game_expires_unrated_after_a_week() {
    let folder = tempfile::tempdir().unwrap();
    let (mut crashed, black, white) =
        Bed::match_on(database(folder.path()), Terms { rated: true, ..as_black(default()) });
    crashed.play([black, white], "h8 h9");
    let age = "UPDATE games SET played_at = played_at - 8 * 24 * 3600";
    rusqlite::Connection::open(folder.path().join("games")).unwrap().execute(age, []).unwrap();
    let mut bed = Bed::new(database(folder.path()));
    let ann = bed.join("Ann");
    bed.say(ann, ClientMessage::Sit(GameId(1)));
    bed.settle();
    assert_eq!(bed.outcome(ann), Some(Outcome::draw(Reason::Expired)));
    assert_eq!(bed.lobby(ann).players[0].ranks, []);
}

#[test]
fn a_host_that_closes_tells_its_guests_and_adjourns_every_game() {
    let mut bed = Bed::new(None);
    bed.order(Order::Enter("Host".into()));
    let guest = bed.join("Ann");
    bed.pair(OWNER, guest, default());
    bed.play([OWNER, guest], "h8");
    bed.order(Order::StopListening);
    assert_eq!((bed.take_news(guest).last(), bed.outcome(guest)), (Some(&News::Closing), None));
    bed.order(Order::Enter("Host".into()));
    let guest = bed.join("Ann");
    bed.play([guest, OWNER], "h9");
}

const LAN: &str = "192.168.1.9";
const INTERNET: &str = "203.0.113.9";

/// A rated game of one minute, in which White is to move for the second time.
fn start_blitz(bed: &mut Bed, black: PlayerId, white: PlayerId) {
    let challenge = bed.challenge(black, white, Terms { rated: true, ..timed("1") });
    bed.say(white, ClientMessage::Accept(challenge.id));
    bed.play([black, white], "h8 h9 i8");
}

#[test]
fn an_absent_players_flag_falls_by_itself_while_the_opponent_is_heard_by_the_same_route() {
    for from in [LAN, INTERNET, "127.0.0.1"] {
        let mut bed = Bed::new(None);
        let [black, white] = ["Ann", "Bo"].map(|name| bed.knock(name, "", from).unwrap());
        start_blitz(&mut bed, black, white);
        bed.happen(FromNet::Left(white));
        bed.pass_seconds(59);
        assert_eq!(bed.outcome(black), None);
        bed.pass_seconds(1);
        assert_eq!(bed.outcome(black), Some(Outcome::win(Color::Black, Reason::Time)), "{from}");
        assert_eq!(bed.lobby(black).players[0].ranks[0].1.rating, 1662);
    }
}

#[test]
fn it_falls_after_the_winner_has_gone_too_if_somebody_else_is_heard() {
    let mut bed = Bed::new(None);
    let [black, white, watcher] =
        ["Ann", "Bo", "Cy"].map(|name| bed.knock(name, "", INTERNET).unwrap());
    start_blitz(&mut bed, black, white);
    bed.say(watcher, ClientMessage::Sit(bed.game_id(black)));
    bed.happen(FromNet::Left(white));
    bed.pass_seconds(30);
    bed.happen(FromNet::Left(black));
    bed.pass_seconds(30);
    assert_eq!(bed.outcome(watcher), Some(Outcome::win(Color::Black, Reason::Time)));
}

#[test]
fn where_nobody_is_heard_by_the_absent_players_route_it_takes_a_claim() {
    let mut bed = Bed::new(None);
    bed.order(Order::Enter("Host".into()));
    bed.knock("Neighbour", "", LAN).unwrap();
    let guest = bed.knock("Bo", "", INTERNET).unwrap();
    start_blitz(&mut bed, OWNER, guest);
    bed.happen(FromNet::Silent(guest, true));
    bed.pass_seconds(100);
    assert_eq!(bed.outcome(OWNER), None);
    bed.act(OWNER, Action::ClaimWin);
    assert_eq!(bed.outcome(OWNER), Some(Outcome::win(Color::Black, Reason::Left)));
}

#[test]
fn the_hosts_own_clock_runs_while_her_link_is_down_and_her_guests_does_not() {
    let mut bed = Bed::new(None);
    bed.order(Order::Enter("Host".into()));
    let guest = bed.knock("Ann", "", LAN).unwrap();
    start_blitz(&mut bed, guest, OWNER);
    bed.happen(FromNet::CutOff(true));
    bed.happen(FromNet::Silent(guest, true));
    bed.pass_seconds(35);
    bed.play([OWNER, guest], "i9");
    bed.pass_seconds(300);
    let status = bed.status(OWNER);
    assert_eq!((status.left_ms, status.is_running), (Some([60_000, 25_000]), false));

    bed.happen(FromNet::CutOff(false));
    bed.happen(FromNet::Silent(guest, false));
    bed.play([guest, OWNER], "j8");
    bed.happen(FromNet::CutOff(true));
    bed.happen(FromNet::Silent(guest, true));
    bed.pass_seconds(25);
    assert_eq!(bed.outcome(OWNER), Some(Outcome::win(Color::Black, Reason::Time)));
}

#[test]
fn a_host_who_closes_and_starts_again_gets_no_time_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut bed = Bed::new(database(folder.path()));
    bed.order(Order::Enter("Host".into()));
    let guest = bed.join("Ann");
    start_blitz(&mut bed, guest, OWNER);
    bed.pass_seconds(50);
    bed.order(Order::StopListening);
    drop(bed);
    let mut bed = Bed::new(database(folder.path()));
    bed.order(Order::Enter("Host".into()));
    assert_eq!(bed.status(OWNER).left_ms, Some([60_000, 10_000]));
}

#[test]
fn no_system_visits_an_adjourned_game_until_somebody_sits_at_it() {
    let folder = tempfile::tempdir().unwrap();
    let visited = |bed: &mut Bed| [bed.count_on_host::<Board>(), bed.count_on_host::<Seat>()];
    let (mut bed, black, white) = Bed::match_on(database(folder.path()), timed("1"));
    bed.play([black, white], "h8 h9");
    bed.act(black, Action::Offer(Offer::Adjourn));
    bed.act(white, Action::Accept(Offer::Adjourn));
    assert_eq!(visited(&mut bed), [0, 0]);
    drop(bed);

    let mut bed = Bed::new(database(folder.path()));
    let players = [bed.join("Ann"), bed.join("Bo")];
    let game = bed.lobby(players[0]).adjourned[0].game;
    assert_eq!(visited(&mut bed), [0, 0]);
    for player in players {
        bed.say(player, ClientMessage::Sit(game));
    }
    assert_eq!(visited(&mut bed), [1, 2]);
    bed.play(players, "i8");
}

#[test]
fn leaving_loses_though_the_opponent_is_absent() {
    let (mut bed, black, white) = Bed::match_of(default());
    let watcher = bed.join("Cy");
    bed.say(watcher, ClientMessage::Sit(bed.game_id(black)));
    bed.play([black, white], "h8 h9");
    bed.happen(FromNet::Left(white));
    bed.leave(black);
    assert_eq!(bed.outcome(watcher), Some(Outcome::win(Color::White, Reason::Left)));
}
