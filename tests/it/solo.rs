//! Games against the AI, and two at one screen.

use std::time::Duration;

use bevy::prelude::*;
use tengen::{ai::Thinking, client::ClientEvent, game::Log, link::HostCommand, protocol::*};
use tengen_engine::Level;
use tengen_rules::{Color, FoulPolicy, Outcome, Point, Reason, Rule, Rules, Seat};

use crate::{
    test_host::{OWNER, TestHost, place, two_at_one_screen},
    until,
};

pub fn solo(rules: Rules, level: Level, think_ms: u32, ai_seat: Seat) -> HostCommand {
    let mut players = [Participant::Local, Participant::Local];
    players[ai_seat as usize] = Participant::Ai(AiSettings { level, think_ms });
    HostCommand::Start(Setup::new(rules, players))
}

fn await_ai(host: &mut TestHost) {
    let facts = |host: &TestHost| host.game(OWNER).get::<Log>().unwrap().len();
    let before = facts(host);
    until("the AI acts", || {
        host.pass_time(Duration::from_millis(100));
        (facts(host) > before).then_some(())
    });
}

#[test]
fn the_ai_waits_at_least_400_ms_however_quickly_it_decides() {
    let mut host = TestHost::new(None);
    host.command(solo(default(), Level::EASY, 10, Seat::First));
    for _ in 0..400 {
        host.pass_time(Duration::from_millis(1));
    }
    assert_eq!(host.moves(OWNER), "");
    await_ai(&mut host);
    assert_eq!(host.moves(OWNER), "h8");
}

#[test]
fn undo_returns_to_the_players_own_turn() {
    let mut host = TestHost::new(None);
    host.command(solo(default(), Level::EASY, 10, Seat::First));
    await_ai(&mut host);
    assert_eq!(host.act(OWNER, Action::Undo), [ClientEvent::Refused(Refusal::NothingToUndo)]);
    host.act(OWNER, place("a1"));
    await_ai(&mut host);
    host.act(OWNER, Action::Undo);
    assert_eq!(host.moves(OWNER), "h8");
}

/// Each search would run for an hour, so the pool would soon be full if any were left running.
#[test]
fn undo_and_a_new_game_stop_the_search_and_drop_its_answer() {
    let mut host = TestHost::new(None);
    let endless = solo(default(), Level::HARD, 3_600_000, Seat::Second);
    for _ in 0..=bevy::tasks::AsyncComputeTaskPool::get().thread_num() {
        host.command(endless.clone());
        assert_eq!(host.count_on_host::<Thinking>(), 0);
        host.act(OWNER, place("h8"));
        host.act(OWNER, Action::Undo);
        host.pass_time(Duration::from_secs(1));
        assert_eq!((host.moves(OWNER).as_str(), host.count_on_host::<Thinking>()), ("", 0));
        host.act(OWNER, place("h8"));
        assert_eq!(host.count_on_host::<Thinking>(), 1);
    }
    host.command(solo(default(), Level::EASY, 10, Seat::First));
    await_ai(&mut host);
    assert_eq!(host.moves(OWNER), "h8");
}

#[test]
fn the_ai_always_claims_a_foul() {
    let rules = Rules { rule: Rule::Renju, fouls: FoulPolicy::Claim, ..default() };
    let HostCommand::Start(setup) = solo(rules, Level::EASY, 10, Seat::Second) else {
        unreachable!()
    };
    let moves =
        "g8 a1 i8 a3 h7 a5 h9 a7 h8".split(' ').map(|name| Fact::Placed(name.parse().unwrap()));
    let log: Vec<Fact> = [Fact::Started(setup)].into_iter().chain(moves).collect();
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(Some(crate::storage::database_with(folder.path(), &log)));
    host.command(HostCommand::Resume(GameId(1)));
    await_ai(&mut host);
    let outcome = host.outcome(OWNER).unwrap();
    assert!(outcome.winner == Some(Color::White) && matches!(outcome.reason, Reason::Foul(..)));
}

#[test]
fn two_at_one_screen_can_take_back_a_five_but_not_a_resignation() {
    let mut host = TestHost::new(None);
    host.command(two_at_one_screen(default()));
    host.play([OWNER; 2], "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    host.act(OWNER, Action::Undo);
    assert_eq!(
        (host.moves(OWNER).as_str(), host.outcome(OWNER)),
        ("a1 b1 a2 b2 a3 b3 a4 b4", None)
    );
    host.act(OWNER, Action::Resign);
    host.act(OWNER, Action::Undo);
    assert_eq!(host.outcome(OWNER), Some(Outcome::win(Color::White, Reason::Resigned)));
}

#[test]
fn an_undo_that_crosses_the_ais_answer_still_works_but_a_double_click_undoes_once() {
    let mut host = TestHost::new(None);
    host.command(solo(default(), Level::EASY, 10, Seat::Second));
    host.act(OWNER, place("h8"));
    await_ai(&mut host);
    let before = host.moves(OWNER);
    host.act(OWNER, place("a1"));
    let crossing = host.request(OWNER, Action::Undo);
    await_ai(&mut host);
    host.say(OWNER, crossing);
    assert_eq!(host.moves(OWNER), before);

    host.act(OWNER, place("a1"));
    host.send(OWNER, host.request(OWNER, Action::Undo));
    host.act(OWNER, Action::Undo);
    assert_eq!(host.moves(OWNER), before);
}

/// Renju on 9×9. The one empty point, d1, is forbidden to Black and makes White's five.
fn black_has_only_a_foul_left(players: [Participant; 2]) -> Setup {
    let points = |names: &str| -> Vec<Point> {
        names.split(' ').map(|name| name.parse().unwrap()).collect()
    };
    let black = "a1 a5 a7 a8 a9 b1 b5 b7 b9 c1 c4 c6 c7 c8 c9 d6 d9 e1 e2 e3 \
                 e4 e6 e7 f1 f3 f5 f6 f8 f9 g2 g3 g5 g9 h2 h5 h6 h9 i2 i5 i7";
    let white = "a2 a3 a4 a6 b2 b3 b4 b6 b8 c2 c3 c5 d2 d3 d4 d5 d7 d8 e5 e8 \
                 e9 f2 f4 f7 g1 g4 g6 g7 g8 h1 h3 h4 h7 h8 i1 i3 i4 i6 i8 i9";
    let start =
        Start { black: points(black), white: points(white), to_move: Color::Black, moves: vec![] };
    let rules = Rules { rule: Rule::Renju, size: serde_json::from_str("9").unwrap(), ..default() };
    Setup { start: Some(start), ..Setup::new(rules, players) }
}

#[test]
fn the_ai_passes_when_it_has_only_fouls_left() {
    let ai = Participant::Ai(AiSettings { level: Level::EASY, think_ms: 10 });
    let mut host = TestHost::new(None);
    host.command(HostCommand::Start(black_has_only_a_foul_left([ai, Participant::Local])));
    await_ai(&mut host);
    assert_eq!((host.moves(OWNER).as_str(), host.outcome(OWNER)), ("pass", None));
}

#[test]
fn a_stored_draw_for_want_of_a_legal_move_keeps_its_result() {
    let setup = black_has_only_a_foul_left([Participant::Local, Participant::Local]);
    let draw = Outcome::draw(Reason::NoLegalMove);
    let log = [Fact::Started(setup), Fact::Ended(draw)];
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(Some(crate::storage::database_with(folder.path(), &log)));
    host.command(HostCommand::Resume(GameId(1)));
    host.settle();
    assert_eq!(host.outcome(OWNER), Some(draw));
}
