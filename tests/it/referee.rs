//! The host as referee of networked games.

use bevy::prelude::*;
use tengen::{
    client::ClientEvent,
    game::{Board, Log, MoveNumber, SeatId, StoneColor, StonePoint, Stones, replay},
    link::Disconnect,
    net::FromNet,
    protocol::*,
};
use tengen_rules::{
    Color, Foul, FoulPolicy, IllegalMove, Outcome, Point, Reason, Rule, Rules, Seat, Size, Step,
};

use crate::test_host::{OWNER, TestHost, place, two_at_one_screen};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn renju(fouls: FoulPolicy) -> Rules {
    Rules { rule: Rule::Renju, fouls, ..default() }
}

const BEFORE_DOUBLE_THREE: &str = "g8 a1 i8 a3 h7 a5 h9 a7";

#[test]
fn a_five_ends_the_game_for_both_and_frees_them() {
    let (mut host, black, white) = TestHost::match_of(default());
    assert_eq!(
        host.lobby(black).players[0].playing,
        Some((GameId(1), Participant::Named("Bo".into())))
    );
    host.play([black, white], "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    let won = Some(Outcome::win(Color::Black, Reason::Five(point("a1"), point("a5"))));
    assert_eq!([host.outcome(black), host.outcome(white)], [won, won]);
    assert!(host.lobby(white).players.iter().all(|player| player.playing.is_none()));
    assert_eq!(
        host.act(white, place("b5")),
        [ClientEvent::Refused(Refusal::Illegal(IllegalMove::GameOver))]
    );
}

#[test]
fn each_bad_move_is_refused_to_the_asker_alone_and_changes_nothing() {
    let (mut host, black, white) = TestHost::match_of(default());
    let stranger = host.join("Cy");
    host.play([black, white], "h8");
    host.take_events(black);
    let ClientMessage::Play(fair) = host.request(white, place("a1")) else { unreachable!() };
    for (asker, request, refusal) in [
        (
            white,
            Request { action: place("h8"), ..fair },
            Refusal::Illegal(IllegalMove::Occupied(point("h8"))),
        ),
        (
            white,
            Request { action: place("p1"), ..fair },
            Refusal::Illegal(IllegalMove::OffBoard(point("p1"))),
        ),
        (white, Request { revision: 0, ..fair }, Refusal::Stale),
        (white, Request { action: Action::Undo, ..fair }, Refusal::UndoIsOffline),
        (
            white,
            Request { seat: Seat::First, action: Action::Resign, ..fair },
            Refusal::NotYourGame,
        ),
        (white, Request { game: GameId(99), ..fair }, Refusal::NotYourGame),
        (stranger, fair, Refusal::NotYourGame),
    ] {
        assert_eq!(host.say(asker, ClientMessage::Play(request)), [ClientEvent::Refused(refusal)]);
    }
    assert_eq!(host.take_events(black), []);
    assert_eq!(host.act(black, place("a1")), [ClientEvent::Refused(Refusal::NotYourTurn)]);
    assert_eq!((host.moves(black), host.outcome(white)), ("h8".into(), None));
}

#[test]
fn a_double_click_places_one_stone() {
    let mut host = TestHost::new(None);
    host.command(two_at_one_screen(default()));
    host.send(OWNER, host.request(OWNER, place("h8")));
    host.act(OWNER, place("h9"));
    assert_eq!(host.moves(OWNER), "h8");
}

#[test]
fn resigning_and_leaving_both_lose() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.act(white, Action::Resign);
    assert_eq!(host.outcome(black), Some(Outcome::win(Color::Black, Reason::Resigned)));
    host.pair(black, white, default());
    host.play([black, white], "h8 h9");
    host.leave(black);
    assert_eq!(host.outcome(white), Some(Outcome::win(Color::White, Reason::Left)));
    host.leave(white);
    assert_eq!([host.count_on_host::<Board>(), host.count_on_host::<SeatId>()], [0, 0]);
}

#[test]
fn a_winning_move_counts_though_its_player_leaves_at_once() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "a1 b1 a2 b2 a3 b3 a4 b4");
    host.send(black, host.request(black, place("a5")));
    host.inject(FromNet::Left(black));
    assert_eq!(host.outcome(white).unwrap().winner, Some(Color::Black));
}

#[test]
fn a_foul_is_refused_or_loses_as_the_game_is_set() {
    let (mut host, black, white) = TestHost::match_of(renju(FoulPolicy::Refuse));
    host.play([black, white], BEFORE_DOUBLE_THREE);
    let refusal = Refusal::Illegal(IllegalMove::Forbidden(point("h8"), Foul::DoubleThree));
    assert_eq!(host.act(black, place("h8")), [ClientEvent::Refused(refusal)]);

    let (mut host, black, white) = TestHost::match_of(renju(FoulPolicy::Lose));
    host.play([black, white], &format!("{BEFORE_DOUBLE_THREE} h8"));
    assert_eq!(host.outcome(black).unwrap().reason, Reason::Foul(point("h8"), Foul::DoubleThree));
}

#[test]
fn only_white_can_claim_a_foul_and_only_while_it_stands() {
    let false_claim = [ClientEvent::Refused(Refusal::FalseClaim)];
    let (mut host, black, white) = TestHost::match_of(renju(FoulPolicy::Claim));
    host.play([black, white], BEFORE_DOUBLE_THREE);
    assert_eq!(host.act(white, Action::ClaimFoul), false_claim);
    host.play([black, white], "h8");
    assert_eq!(host.act(black, Action::ClaimFoul), false_claim);
    host.act(white, Action::ClaimFoul);
    assert_eq!(host.outcome(black).unwrap().winner, Some(Color::White));

    host.pair(black, white, renju(FoulPolicy::Claim));
    host.play([black, white], &format!("{BEFORE_DOUBLE_THREE} h8 o15"));
    assert_eq!(host.act(white, Action::ClaimFoul), false_claim);
}

#[test]
fn a_fact_that_cannot_be_ends_the_session_and_leaves_the_board_alone() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "h8");
    let client = host.clients.get_mut(&black).unwrap();
    let game = client.session.current_game.as_ref().unwrap().id;
    for message in [
        HostMessage::Fact(game, Fact::Placed(point("h8"))),
        HostMessage::Fact(game, Fact::Placed(point("z99"))),
        HostMessage::Fact(game, Fact::TakenBack(2)),
        HostMessage::Seated { game, seats: vec![], log: vec![] },
    ] {
        let events = client.session.handle_message(client.app.world_mut(), message);
        assert_eq!(events, Some(ClientEvent::SessionEnded(Disconnect::ProtocolError.into())));
    }
    assert_eq!(host.moves(black), "h8");
}

/// The game's log, once its stones, its board and a replay of that log are seen to agree.
fn consistent_log(world: &World, game: EntityRef) -> Vec<Fact> {
    let board = game.get::<Board>().unwrap();
    let log = game.get::<Log>().unwrap();
    assert_eq!(&replay(log).unwrap().1, board.game());
    let stones = game.get::<Stones>().map_or(vec![], |stones| stones.to_vec());
    assert_eq!(stones.len(), board.board().stone_count());
    for stone in stones {
        let (point, color, number) =
            world.entity(stone).components::<(&StonePoint, &StoneColor, &MoveNumber)>();
        assert_eq!(
            (board.moves()[**number - 1], board.board().get(**point)),
            ((**point).into(), Some(**color))
        );
    }
    log.to_vec()
}

#[test]
fn stones_board_and_log_agree_on_host_and_client_through_random_requests() {
    let mut random = fastrand::Rng::with_seed(8);
    for fouls in FoulPolicy::ALL {
        let mut host = TestHost::new(None);
        host.command(two_at_one_screen(Rules { size: Size::MIN, ..renju(fouls) }));
        for _ in 0..300 {
            let action = match random.u8(0..10) {
                0 => Action::Undo,
                1 => Action::ClaimFoul,
                2 => Action::Take(Step::Pass),
                _ => Action::Take(Step::Place(
                    Point::new(random.i32(0..10), random.i32(0..10)).unwrap(),
                )),
            };
            host.act(OWNER, action);
            let on_client = consistent_log(host.clients[&OWNER].app.world(), host.game(OWNER));
            let world = host.app.world_mut();
            let game = world.query_filtered::<Entity, With<Board>>().single(world).unwrap();
            assert_eq!(consistent_log(world, world.entity(game)), on_client);
        }
        assert!(host.game(OWNER).get::<Log>().unwrap().len() > 50);
    }
}
