//! Opening rules on a host: every branch between two clients, with a spectator and clocks.

use bevy::prelude::default;
use tengen::{
    client::ClientEvent,
    game::{Board, Turn},
    host::Database,
    link::HostCommand,
    net::{ConnectionId, FromNet},
    protocol::*,
};
use tengen_engine::Level;
use tengen_rules::{
    Color, Game, IllegalMove, Move, Opening, Reason, RequiredAction, Rule, Rules, Seat, Step,
};

use crate::{
    test_host::{OWNER, TestHost, as_black, place},
    until,
};

fn renju(opening: Opening) -> Rules {
    Rules { rule: Rule::Renju, opening, ..default() }
}

fn game(host: &TestHost, player: ConnectionId) -> Game {
    host.game(player).get::<Board>().unwrap().game().clone()
}

fn on_duty(host: &TestHost, players: [ConnectionId; 2]) -> ConnectionId {
    players[host.game(players[0]).get::<Turn>().unwrap().seat as usize]
}

/// Every decision that there is, and one point wherever a point is wanted.
fn options(game: &Game) -> Vec<Step> {
    let first = |step: fn(_) -> Step| {
        let points = game.position().rules().size.points();
        points.map(step).find(|&step| game.check(step).is_ok()).into_iter().collect()
    };
    match game.to_act().action {
        RequiredAction::Place { .. } => first(Step::Place),
        RequiredAction::Offer { .. } => first(Step::Offer),
        RequiredAction::Pick => first(Step::Pick),
        RequiredAction::Name { max } => vec![Step::Name(1), Step::Name(max)],
        RequiredAction::Choose { may_defer } => Color::BOTH
            .map(Step::Choose)
            .into_iter()
            .chain(may_defer.then_some(Step::Defer))
            .collect(),
    }
}

fn branches(mut game: Game) -> Vec<Game> {
    if !game.is_in_opening() {
        game.take(options(&game)[0]).unwrap();
        return vec![game];
    }
    let after = |step: Step| {
        let mut next = game.clone();
        next.take(step).unwrap();
        branches(next)
    };
    options(&game).into_iter().flat_map(after).collect()
}

#[test]
fn every_branch_of_every_opening_is_played_and_watched_and_its_winner_is_the_right_player() {
    let mut counts = Vec::new();
    for opening in Opening::ALL {
        let all = branches(Game::new(renju(opening)));
        counts.push(all.len());
        for expected in all {
            let terms = Terms { clock: "5+3".parse().ok(), ..as_black(renju(opening)) };
            let (mut host, ann, bo) = TestHost::match_on(None, terms);
            let spectator = host.join("Cy");
            host.say(spectator, ClientMessage::Sit(host.game_id(ann)));
            for &(seat, step) in expected.steps() {
                let [actor, other] = if seat == Seat::First { [ann, bo] } else { [bo, ann] };
                assert_eq!(
                    host.act(other, Action::Take(step)),
                    [ClientEvent::Refused(Refusal::NotYourTurn)]
                );
                host.act(actor, Action::Take(step));
            }
            assert!(
                [ann, bo, spectator].iter().all(|&it| game(&host, it) == expected),
                "{expected:?}"
            );
            host.act(bo, Action::Resign);
            assert_eq!(
                host.outcome(spectator).unwrap().winner,
                Some(expected.color_of(Seat::First))
            );
        }
    }
    assert_eq!(counts, [1, 1, 1, 1, 2, 2, 4, 2, 4, 8, 40]);
}

#[test]
fn offers_outlive_a_take_back_a_reconnection_and_a_restart_and_earn_one_increment() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Some(Database::open(&folder.path().join("games.sqlite")).unwrap());
    let terms = Terms { clock: "5+3".parse().ok(), ..as_black(renju(Opening::Rif)) };
    let (mut host, ann, bo) = TestHost::match_on(open(), terms);
    let offer = |name: &str| Action::Take(Step::Offer(name.parse().unwrap()));
    host.play([ann, ann], "h8 h9 h10");
    host.act(bo, Action::Take(Step::Choose(Color::Black)));
    host.play([ann, ann], "h7");
    host.act(bo, offer("a1"));
    host.act(bo, Action::Offer(Offer::TakeBack));
    host.act(ann, Action::Accept(Offer::TakeBack));
    host.act(bo, offer("g9"));
    assert!(matches!(host.act(bo, offer("i9"))[..], [ClientEvent::Refused(Refusal::Illegal(_))]));
    // Ann has handed the turn over twice and Bo once, by choosing. Bo's offers are not yet done.
    assert_eq!(host.status(bo).left_ms, Some([306_000, 303_000]));

    let before = game(&host, ann);
    assert_eq!(before.offers(), ["g9".parse().unwrap()]);
    host.inject(FromNet::Left(bo));
    let bo = host.join("Bo");
    assert_eq!(game(&host, bo), before);
    drop(host);
    let mut host = TestHost::new(open());
    let players = [host.join("Ann"), host.join("Bo")];
    assert_eq!((game(&host, players[0]), on_duty(&host, players)), (before, players[1]));
    host.act(players[1], offer("g8"));
    host.act(players[0], Action::Take(Step::Pick("g8".parse().unwrap())));
    host.act(players[0], Action::Resign);
    host.say(players[0], ClientMessage::AskHistory("Ann".into()));
    let past = &host.session(players[0]).history.as_ref().unwrap().1[0];
    assert_eq!((past.black, past.outcome.winner), (Seat::Second, Some(Color::Black)));
}

#[test]
fn the_ai_plays_either_seat_of_every_opening() {
    let ai = Participant::Ai(AiSettings { level: Level::MEDIUM, think_ms: 20 });
    for (opening, ai_seat) in
        Opening::ALL.into_iter().flat_map(|it| Seat::BOTH.map(|seat| (it, seat)))
    {
        let mut host = TestHost::new(None);
        let mut players = [Participant::Local, Participant::Local];
        players[ai_seat as usize] = ai.clone();
        host.command(HostCommand::Start(Setup::new(renju(opening), players)));
        until("the opening is over", || {
            let now = game(&host, OWNER);
            if now.to_act().seat == ai_seat {
                host.pass_seconds(1);
            } else {
                host.act(OWNER, Action::Take(*options(&now).last().unwrap()));
            }
            (now.position().moves().len() >= 6 && !now.is_in_opening()).then_some(())
        });
    }
}

#[test]
fn two_passes_draw_a_renju_game_and_freestyle_has_none() {
    let (mut host, black, white) = TestHost::match_of(renju(Opening::Centre));
    host.play([black, white], "h8 h9 i8");
    for player in [white, black] {
        host.act(player, Action::Take(Step::Pass));
    }
    assert_eq!(host.outcome(white).unwrap().reason, Reason::Passes);

    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "h8 h9 i8");
    assert!(
        matches!(host.act(white, Action::Take(Step::Pass))[..], [ClientEvent::Refused(Refusal::Illegal(why))] if why != IllegalMove::GameOver)
    );
}

#[test]
fn a_game_goes_on_from_set_up_stones_and_cannot_be_undone_past_them() {
    let point = |name: &str| name.parse().unwrap();
    let start = Start {
        black: vec![point("a1"), point("a2")],
        white: vec![],
        to_move: Color::White,
        moves: vec![Move::Stone(point("h8"))],
    };
    let mut host = TestHost::new(None);
    host.command(HostCommand::Start(Setup {
        start: Some(start),
        ..Setup::new(default(), [Participant::Local, Participant::Local])
    }));
    host.act(OWNER, place("a3"));
    assert_eq!(game(&host, OWNER).position().board().get(point("a3")), Some(Color::Black));
    host.act(OWNER, Action::Undo);
    assert_eq!(host.act(OWNER, Action::Undo), [ClientEvent::Refused(Refusal::NothingToUndo)]);
    assert_eq!(
        (host.moves(OWNER).as_str(), host.count_on_host::<tengen::game::StonePoint>()),
        ("h8", 3)
    );
}
