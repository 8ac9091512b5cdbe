//! The lobby's live boards, the order of its players, and the ratings at a table.

use bevy::prelude::*;
use tengen::{
    client::{ClientEvent, Session},
    net::ConnectionId,
    protocol::*,
};
use tengen_rules::{Color, Position, Rules, Size};

use crate::test_host::{OWNER, TestHost, as_black, two_at_one_screen};

fn follower(host: &mut TestHost, name: &str) -> ConnectionId {
    let player = host.join(name);
    host.say(player, ClientMessage::FollowGames(true));
    player
}

/// Once the next round is due.
fn boards(host: &mut TestHost, player: ConnectionId) -> Vec<LiveGame> {
    host.pass_seconds(1);
    host.session(player).live_games.clone()
}

/// Ann has beaten Bo in a rated game, and both are still at its table.
fn after_a_rated_game() -> (TestHost, ConnectionId, ConnectionId) {
    let (mut host, ann, bo) =
        TestHost::match_on(None, Terms { rated: true, ..as_black(default()) });
    host.play([ann, bo], "h8 h9");
    host.act(bo, Action::Resign);
    (host, ann, bo)
}

#[test]
fn boards_go_to_followers_alone_and_the_moves_between_two_rounds_come_as_one() {
    let (mut host, ann, bo) = TestHost::match_of(default());
    let cy = follower(&mut host, "Cy");
    let di = host.join("Di");
    host.play([ann, bo], "h8 h9 i8");
    assert_eq!(host.session(cy).live_games[0].board.stones(), []);
    let game = boards(&mut host, cy).remove(0);
    assert_eq!(game.players, ["Ann", "Bo"].map(|name| Participant::Named(name.into())));
    assert_eq!((game.board.stones().len(), game.board.last()), (3, "i8".parse().ok()));
    assert!(game.board.stones().contains(&("h9".parse().unwrap(), Color::White)));
    assert_eq!(boards(&mut host, di), []);

    host.say(cy, ClientMessage::FollowGames(false));
    host.act(bo, Action::Resign);
    assert_eq!(boards(&mut host, cy), [game]);
    host.say(cy, ClientMessage::FollowGames(true));
    assert_eq!(boards(&mut host, cy), []);
}

#[test]
fn a_follower_never_sees_the_hosts_solo_game() {
    let mut host = TestHost::new(None);
    host.command(two_at_one_screen(default()));
    host.play([OWNER; 2], "h8");
    let [ann, bo] = ["Ann", "Bo"].map(|name| host.join(name));
    host.pair(ann, bo, default());
    let cy = follower(&mut host, "Cy");
    let shown: Vec<GameId> = boards(&mut host, cy).iter().map(|it| it.game).collect();
    assert_eq!(shown, [host.game_id(ann)]);
}

#[test]
fn boards_are_few_and_keep_their_places_and_the_best_rated_game_takes_a_free_one() {
    let (mut host, ann, bo) = after_a_rated_game();
    let mut blacks = Vec::new();
    for number in 0..=MAX_LIVE_GAMES {
        let [black, white] = ["B", "W"].map(|side| host.join(&format!("{side}{number}")));
        host.pair(black, white, default());
        blacks.push(black);
    }
    let cy = follower(&mut host, "Cy");
    let shown = |host: &mut TestHost| -> Vec<GameId> {
        boards(host, cy).iter().map(|it| it.game).collect()
    };
    let mut expected: Vec<GameId> =
        blacks[..MAX_LIVE_GAMES].iter().map(|&black| host.game_id(black)).collect();
    host.pair(ann, bo, default());
    assert_eq!(shown(&mut host), expected);
    host.leave(blacks[3]);
    expected[3] = host.game_id(ann);
    assert_eq!(shown(&mut host), expected);
    let ratings = host.session(cy).live_games[3].ratings;
    assert_eq!(ratings.map(|it| it.unwrap().rating), [1662, 1338]);
}

#[test]
fn a_table_has_its_players_ratings_and_what_a_rated_game_did_to_them() {
    let (mut host, ann, bo) = after_a_rated_game();
    let ratings = |host: &TestHost, player: ConnectionId| {
        let current = host.session(player).current_game.as_ref().unwrap();
        current.ratings.map(|it| it.map(|it| (it.rating, it.change)))
    };
    let latecomer = host.join("Cy");
    host.say(latecomer, ClientMessage::Sit(host.game_id(ann)));
    for player in [ann, bo, latecomer] {
        assert_eq!(ratings(&host, player), [Some((1662, Some(162))), Some((1338, Some(-162)))]);
    }
    host.pair(bo, ann, default());
    host.play([bo, ann], "h8 h9");
    host.act(ann, Action::Resign);
    assert_eq!(ratings(&host, ann), [Some((1338, None)), Some((1662, None))]);
}

#[test]
fn players_are_sorted_as_each_reader_asks() {
    let (mut host, ann, _) = after_a_rated_game();
    let al = host.join("al");
    let mut names = |reader: ConnectionId, order: PlayerOrder, is_descending: bool| {
        host.say(reader, ClientMessage::Browse(Browsing { order, is_descending, ..default() }));
        host.lobby(reader).players.into_iter().map(|it| it.name).collect::<Vec<String>>()
    };
    assert_eq!(names(al, PlayerOrder::Name, false), ["al", "Ann", "Bo"]);
    assert_eq!(names(ann, PlayerOrder::Rating, false), ["al", "Bo", "Ann"]);
    assert_eq!(names(al, PlayerOrder::Rating, true), ["Ann", "Bo", "al"]);
}

#[test]
fn boards_and_ratings_that_no_honest_host_would_send_end_the_session() {
    let game = LiveGame {
        game: GameId(1),
        terms: Terms::default(),
        players: ["Ann", "Bo"].map(|name| Participant::Named(name.into())),
        ratings: [None; 2],
        board: Snapshot::of(&Position::new(Rules::default())),
    };
    let ends_session = |message: HostMessage| {
        let event = Session::default().handle_message(&mut World::new(), message);
        matches!(event, Some(ClientEvent::SessionEnded(_)))
    };
    assert!(!ends_session(HostMessage::LiveGames(vec![game.clone(); MAX_LIVE_GAMES])));
    let other_board = Snapshot::of(&Position::new(Rules { size: Size::MAX, ..default() }));
    let hidden = ["Ann", "B\u{202E}o"].map(|name| Participant::Named(name.into()));
    let endless = SeatRating { rating: 1500, change: Some(i32::MAX) };
    for message in [
        HostMessage::LiveGames(vec![game.clone(); MAX_LIVE_GAMES + 1]),
        HostMessage::LiveGames(vec![LiveGame { board: other_board, ..game.clone() }]),
        HostMessage::LiveGames(vec![LiveGame { players: hidden, ..game }]),
        HostMessage::SeatRatings(GameId(1), [Some(endless), None]),
    ] {
        assert!(ends_session(message.clone()), "{message:?}");
    }
}
