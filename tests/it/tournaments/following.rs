//! What a spectator, a projector and an export get from the host.

use tengen::{
    client::{ClientEvent, TournamentEvent, Tournaments},
    protocol::*,
};
use tengen_rules::{Color, Position, Rules, Seat};
use tengen_tournament::{BoardId, GameResult, System};

use super::{Club, FIVE, HOST, ID, TOP, board, friday, swiss};

/// Sends what the client's own state asks for.
fn request(
    club: &mut Club,
    name: &str,
    ask: impl FnOnce(&mut Tournaments) -> Option<ClientMessage>,
) -> Result<(), Refusal> {
    let id = club.id(name);
    let message = ask(&mut club.host.clients.get_mut(&id).unwrap().session.tournaments);
    let answer = club.say(name, message.unwrap());
    club.host.settle();
    answer
}

fn known<'a>(club: &'a Club, name: &str) -> &'a Tournaments {
    &club.host.session(club.id(name)).tournaments
}

#[track_caller]
pub(super) fn follow_and_compare(club: &mut Club, name: &str) {
    request(club, name, |it| it.follow(Some(ID))).unwrap();
    assert_is_up_to_date(club, name);
}

#[track_caller]
fn assert_is_up_to_date(club: &mut Club, name: &str) {
    club.host.pass_seconds(2);
    let followed = known(club, name).followed.as_ref().unwrap();
    assert!(followed.is_loaded);
    assert_eq!(followed.tournament, club.event());
}

#[test]
fn a_follower_has_the_hosts_own_log_whether_they_came_early_or_late() {
    let mut club = Club::entered(friday(System::RoundRobin), 4);
    follow_and_compare(&mut club, "Ann");
    club.start();
    club.play_round();
    assert_is_up_to_date(&mut club, "Ann");
    club.join("Ed");
    follow_and_compare(&mut club, "Ed");
    let unknown = request(&mut club, "Ed", |it| it.follow(Some(TournamentId(9))));
    assert_eq!(unknown, Err(Refusal::TournamentGone));
}

#[test]
fn the_list_follows_the_entries_for_those_who_have_not_entered_too() {
    let mut club = Club::entered(friday(swiss(3)), 3);
    club.host.pass_seconds(1);
    let summary = club.summary(HOST);
    assert_eq!((summary.players, summary.takes_entries, summary.own), (3, true, None));
}

/// Over 64 players are paired on another thread, and their names fill more than one page.
#[test]
fn a_large_field_is_paired_and_its_log_arrives_whole() {
    let mut club = Club::entered(friday(swiss(5)), 1);
    let host = club.id(HOST);
    for number in 0..299 {
        let act = TournamentAct::Enter { name: format!("{number:棋>24}"), uses_real_board: false };
        club.host.send(host, ClientMessage::Organise(OrganiserAct::In(ID, act)));
        if number % 2 == 0 {
            club.host.pass_seconds(1);
        }
    }
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    club.host.pass_seconds(10);
    crate::until("Ann is seated", || {
        club.host.settle();
        club.host.session(club.id("Ann")).current_game.as_ref().map(drop)
    });
    assert_eq!(club.in_play().len(), 150);
    follow_and_compare(&mut club, "Ann");
}

#[test]
fn a_projector_gets_the_stones_the_clocks_and_the_end_of_the_boards_that_it_asks_for() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.join("Wall");
    let game = club.game_at(TOP);
    request(&mut club, "Wall", |it| it.watch(&[game, GameId(99)])).unwrap();
    let shown = |club: &mut Club| {
        club.host.pass_seconds(1);
        let [only] = &known(club, "Wall").boards[..] else { panic!("not one board") };
        only.live.clone()
    };
    assert_eq!(shown(&mut club).running, Some(Color::Black));

    club.play(["Ann", "Di"], "o15");
    let live = shown(&mut club);
    assert_eq!((live.game.board.stones().len(), live.running), (1, Some(Color::White)));
    assert_eq!(live.left_ms[0], 59_000);

    club.act("Di", Action::Resign).unwrap();
    for name in ["Ann", "Di"] {
        club.host.leave(club.id(name));
    }
    let live = shown(&mut club);
    assert_eq!((live.outcome.unwrap().winner, live.running), (Some(Color::Black), None));
}

/// What a projector that is opened just now gets of one game.
fn watch_afresh(club: &mut Club, game: GameId) -> Option<LiveBoard> {
    club.join("Wall");
    request(club, "Wall", |it| it.watch(&[game, GameId(99)])).unwrap();
    club.host.pass_seconds(1);
    let live = known(club, "Wall").boards.first().map(|board| board.live.clone());
    club.disconnect("Wall");
    club.host.settle();
    live
}

#[track_caller]
fn assert_black_made_five(live: &LiveBoard, players: [&str; 2]) {
    let position = Position::parse(Rules::default(), FIVE).unwrap();
    assert_eq!(live.game.board, Snapshot::of(&position));
    assert_eq!(live.game.players, players.map(|name| Participant::Named(name.into())));
    assert_eq!((live.outcome, live.running), (position.outcome(), None));
}

#[test]
fn a_projector_gets_a_finished_games_position_when_it_comes_late_and_after_a_restart() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.host.pass_seconds(7);
    club.play(["Ann", "Di"], FIVE);
    for name in ["Ann", "Di"] {
        club.host.leave(club.id(name));
    }
    let game = club.game_at(TOP);
    assert_black_made_five(&watch_afresh(&mut club, game).unwrap(), ["Ann", "Di"]);

    let live = watch_afresh(&mut club.restart(), game).unwrap();
    assert_black_made_five(&live, ["Ann", "Di"]);
    assert_eq!(live.left_ms, [53_000, 60_000]);
}

#[test]
fn a_projector_gets_the_position_of_a_game_that_was_entered_from_a_real_board() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    let moves = FIVE.split_whitespace().map(|name| name.parse().unwrap()).collect();
    let result = GameResult::Won(Seat::Second);
    let played = RealBoardGame { board: TOP, result, black: Seat::Second, moves };
    club.organise(TournamentAct::EnterGame(played)).unwrap();
    let game = club.game_at(TOP);
    assert_black_made_five(&watch_afresh(&mut club, game).unwrap(), ["Di", "Ann"]);
}

#[test]
fn a_projector_gets_no_stored_game_that_was_not_a_tournaments() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.play(["Ann", "Di"], FIVE);
    let game = club.game_at(TOP);
    club.sql(&format!(
        "UPDATE facts SET fact = '\"aided\"' WHERE game = {} AND position = 1",
        game.0
    ));
    let mut club = club.restart();
    assert_eq!(watch_afresh(&mut club, game), None);
    // The log is sound all the same.
    club.sit(HOST, game);
    assert_eq!(club.host.moves(club.id(HOST)), FIVE);
}

#[test]
fn a_crosstables_cell_opens_its_game_and_an_export_gets_all_that_are_finished() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.play(["Ann", "Di"], FIVE);
    club.play_round();
    club.await_round();
    club.act("Bo", Action::Resign).unwrap();
    let visitor = club.join("Ed");
    club.sit("Ed", club.game_at(TOP));
    assert_eq!(club.host.moves(visitor), FIVE);

    club.forget_events();
    club.say("Ed", ClientMessage::AskTournamentGames(ID, TOP)).unwrap();
    club.host.settle();
    let page = club.host.take_events(visitor).into_iter().find_map(|event| match event {
        ClientEvent::Tournament(TournamentEvent::Games(page)) => Some(page),
        _ => None,
    });
    let GamesPage { games, next, .. } = page.unwrap();
    let boards: Vec<BoardId> = games.iter().map(|(board, _)| *board).collect();
    assert_eq!((boards, next), (vec![TOP, board(1, 2), board(2, 2)], None));
    assert_eq!(games[0].1, club.log("Ed").to_vec());
}
