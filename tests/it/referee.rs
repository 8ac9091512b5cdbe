//! The host as referee of networked games.

use bevy::prelude::*;
use tengen::{
    client::News,
    game::{Board, Log, MoveNumber, StoneColor, StonePoint, Stones, replay},
    protocol::*,
};
use tengen_rules::{
    Color, Foul, FoulPolicy, IllegalMove, Outcome, Point, Reason, Rule, Rules, Size, Step,
};

use crate::bed::{Bed, OWNER, place, two_at_one_screen};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn renju(fouls: FoulPolicy) -> Rules {
    Rules { rule: Rule::Renju, fouls, ..default() }
}

const BEFORE_DOUBLE_THREE: &str = "g8 a1 i8 a3 h7 a5 h9 a7";

#[test]
fn a_five_ends_the_game_for_both_and_frees_them() {
    let (mut bed, black, white) = Bed::match_of(default());
    assert_eq!(
        bed.lobby(black).players[0].playing,
        Some((GameId(1), Participant::Named("Bo".into())))
    );
    bed.play([black, white], "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    let won = Some(Outcome::win(Color::Black, Reason::Five(point("a1"), point("a5"))));
    assert_eq!([bed.outcome(black), bed.outcome(white)], [won, won]);
    assert!(bed.lobby(white).players.iter().all(|player| player.playing.is_none()));
    assert_eq!(
        bed.act(white, place("b5")),
        [News::Refused(Refusal::Illegal(IllegalMove::GameOver))]
    );
}

#[test]
fn each_bad_move_is_refused_to_the_asker_alone_and_changes_nothing() {
    let (mut bed, black, white) = Bed::match_of(default());
    let stranger = bed.join("Cy");
    bed.play([black, white], "h8");
    bed.take_news(black);
    let ClientMessage::Play(fair) = bed.request(white, place("a1")) else { unreachable!() };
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
        assert_eq!(bed.say(asker, ClientMessage::Play(request)), [News::Refused(refusal)]);
    }
    assert_eq!(bed.take_news(black), []);
    assert_eq!(bed.act(black, place("a1")), [News::Refused(Refusal::NotYourTurn)]);
    assert_eq!((bed.moves(black), bed.outcome(white)), ("h8".into(), None));
}

#[test]
fn a_double_click_places_one_stone() {
    let mut bed = Bed::new(None);
    bed.order(two_at_one_screen(default()));
    bed.send(OWNER, bed.request(OWNER, place("h8")));
    bed.act(OWNER, place("h9"));
    assert_eq!(bed.moves(OWNER), "h8");
}

#[test]
fn resigning_and_leaving_both_lose() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.act(white, Action::Resign);
    assert_eq!(bed.outcome(black), Some(Outcome::win(Color::Black, Reason::Resigned)));
    bed.pair(black, white, default());
    bed.play([black, white], "h8 h9");
    bed.leave(black);
    assert_eq!(bed.outcome(white), Some(Outcome::win(Color::White, Reason::Left)));
    bed.leave(white);
    assert_eq!([bed.count_on_host::<Board>(), bed.count_on_host::<Seat>()], [0, 0]);
}

#[test]
fn a_winning_move_counts_though_its_player_leaves_at_once() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.play([black, white], "a1 b1 a2 b2 a3 b3 a4 b4");
    bed.send(black, bed.request(black, place("a5")));
    bed.happen(FromNet::Left(black));
    assert_eq!(bed.outcome(white).unwrap().winner, Some(Color::Black));
}

#[test]
fn a_foul_is_refused_or_loses_as_the_game_is_set() {
    let (mut bed, black, white) = Bed::match_of(renju(FoulPolicy::Refuse));
    bed.play([black, white], BEFORE_DOUBLE_THREE);
    let refusal = Refusal::Illegal(IllegalMove::Forbidden(point("h8"), Foul::DoubleThree));
    assert_eq!(bed.act(black, place("h8")), [News::Refused(refusal)]);

    let (mut bed, black, white) = Bed::match_of(renju(FoulPolicy::Lose));
    bed.play([black, white], &format!("{BEFORE_DOUBLE_THREE} h8"));
    assert_eq!(bed.outcome(black).unwrap().reason, Reason::Foul(point("h8"), Foul::DoubleThree));
}

#[test]
fn only_white_can_claim_a_foul_and_only_while_it_stands() {
    let false_claim = [News::Refused(Refusal::FalseClaim)];
    let (mut bed, black, white) = Bed::match_of(renju(FoulPolicy::Claim));
    bed.play([black, white], BEFORE_DOUBLE_THREE);
    assert_eq!(bed.act(white, Action::ClaimFoul), false_claim);
    bed.play([black, white], "h8");
    assert_eq!(bed.act(black, Action::ClaimFoul), false_claim);
    bed.act(white, Action::ClaimFoul);
    assert_eq!(bed.outcome(black).unwrap().winner, Some(Color::White));

    bed.pair(black, white, renju(FoulPolicy::Claim));
    bed.play([black, white], &format!("{BEFORE_DOUBLE_THREE} h8 o15"));
    assert_eq!(bed.act(white, Action::ClaimFoul), false_claim);
}

#[test]
fn a_fact_that_cannot_be_ends_the_session_and_leaves_the_board_alone() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.play([black, white], "h8");
    let client = bed.clients.get_mut(&black).unwrap();
    let game = client.session.sitting.as_ref().unwrap().id;
    for message in [
        HostMessage::Fact(game, Fact::Placed(point("h8"))),
        HostMessage::Fact(game, Fact::Placed(point("z99"))),
        HostMessage::Fact(game, Fact::TakenBack(2)),
        HostMessage::Seated { game, seats: vec![], log: vec![] },
    ] {
        let news = client.session.hear(client.app.world_mut(), message);
        assert_eq!(news, Some(News::Over(Disconnect::Nonsense.into())));
    }
    assert_eq!(bed.moves(black), "h8");
}

/// The game's log, once its stones, its board and a replay of that log are seen to agree.
fn consistent_log(world: &World, game: EntityRef) -> Vec<Fact> {
    let (board, log) = (game.get::<Board>().unwrap(), game.get::<Log>().unwrap());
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
        let mut bed = Bed::new(None);
        bed.order(two_at_one_screen(Rules { size: Size::MIN, ..renju(fouls) }));
        for _ in 0..300 {
            let action = match random.u8(0..10) {
                0 => Action::Undo,
                1 => Action::ClaimFoul,
                2 => Action::Take(Step::Pass),
                _ => Action::Take(Step::Place(
                    Point::new(random.i32(0..10), random.i32(0..10)).unwrap(),
                )),
            };
            bed.act(OWNER, action);
            let on_client = consistent_log(bed.clients[&OWNER].app.world(), bed.game(OWNER));
            let world = bed.host.world_mut();
            let game = world.query_filtered::<Entity, With<Board>>().single(world).unwrap();
            assert_eq!(consistent_log(world, world.entity(game)), on_client);
        }
        assert!(bed.game(OWNER).get::<Log>().unwrap().len() > 50);
    }
}
