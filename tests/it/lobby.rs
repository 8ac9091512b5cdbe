//! Challenges, seeks, watching, chat and ratings.

use std::time::Duration;

use bevy::prelude::*;
use tengen::{
    client::ClientEvent,
    game::{Board, Log},
    hosting::Admin,
    link::HostCommand,
    net::{ConnectionId, FromNet},
    protocol::*,
};
use tengen_engine::Level;
use tengen_rules::{Opening, Rule, Rules, RulesError, Seat, Size};

use crate::{
    test_host::{OWNER, TestHost, as_black, database, place, two_at_one_screen},
    until,
};

fn ended(was_ours: bool, other: &str, why: ChallengeEnd) -> ClientEvent {
    ClientEvent::ChallengeEnded { was_ours, other: other.into(), why }
}

fn seat(host: &TestHost, player: ConnectionId) -> Seat {
    host.session(player).current_game.as_ref().unwrap().seats[0]
}

fn three() -> (TestHost, [ConnectionId; 3]) {
    let mut host = TestHost::new(None);
    let players = ["Ann", "Bo", "Cy"].map(|name| host.join(name));
    (host, players)
}

#[test]
fn a_challenge_shows_its_terms_and_can_be_declined_withdrawn_or_left_to_expire() {
    let (mut host, [ann, bo, cy]) = three();
    let terms = as_black(Rules { rule: Rule::Renju, size: Size::MAX, ..default() });
    let challenge = host.challenge(ann, bo, terms);
    assert_eq!((challenge.from.as_str(), challenge.terms), ("Ann", terms));
    for outsider in [ann, cy] {
        assert_eq!(
            host.say(outsider, ClientMessage::Accept(challenge.id)),
            [ClientEvent::Refused(Refusal::ChallengeGone)]
        );
    }
    host.say(bo, ClientMessage::Decline(challenge.id));
    assert_eq!(host.take_events(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Declined)));

    let challenge = host.challenge(ann, bo, terms);
    host.say(ann, ClientMessage::Decline(challenge.id));
    assert_eq!(host.take_events(bo).last(), Some(&ended(false, "Ann", ChallengeEnd::Withdrawn)));

    let challenge = host.challenge(ann, bo, terms);
    host.pass_time(Duration::from_secs(59));
    assert_eq!(host.session(bo).challenges, std::slice::from_ref(&challenge));
    host.pass_time(Duration::from_secs(2));
    assert_eq!(host.take_events(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Expired)));
    assert_eq!(
        host.say(bo, ClientMessage::Accept(challenge.id)),
        [ClientEvent::Refused(Refusal::ChallengeGone)]
    );
}

#[test]
fn crossed_challenges_make_one_game() {
    let (mut host, [ann, bo, _]) = three();
    host.send(ann, ClientMessage::Challenge { to: host.opponent(bo), terms: as_black(default()) });
    host.say(bo, ClientMessage::Challenge { to: host.opponent(ann), terms: as_black(default()) });
    assert_eq!(
        (host.count_on_host::<Board>(), seat(&host, ann), seat(&host, bo)),
        (1, Seat::First, Seat::Second)
    );
}

#[test]
fn crossed_challenges_on_other_terms_make_one_game_though_both_are_accepted() {
    let (mut host, [ann, bo, _]) = three();
    let first = host.challenge(ann, bo, as_black(default()));
    let second = host.challenge(bo, ann, as_black(Rules { rule: Rule::Renju, ..default() }));
    host.send(ann, ClientMessage::Accept(second.id));
    host.say(bo, ClientMessage::Accept(first.id));
    assert_eq!(host.count_on_host::<Board>(), 1);
    assert_eq!(host.game(bo).get::<Board>().unwrap().rules().rule, Rule::Renju);
    assert_eq!(host.session(ann).challenges, []);
}

#[test]
fn a_busy_or_departed_player_gives_a_refusal() {
    let (mut host, [ann, bo, cy]) = three();
    let terms = as_black(default());
    host.challenge(cy, bo, terms);
    host.pair(ann, bo, default());
    assert_eq!(host.take_events(cy).last(), Some(&ended(true, "Bo", ChallengeEnd::Busy)));

    let di = host.join("Di");
    host.challenge(cy, di, terms);
    host.inject(FromNet::Left(di));
    assert!(host.take_events(cy).contains(&ended(true, "Di", ChallengeEnd::Left)));

    let off_centre = as_black(Rules { size: Size::MIN, opening: Opening::Centre, ..default() });
    for (from, to, terms, refusal) in [
        (cy, bo, terms, Refusal::PlayerBusy),
        (bo, cy, terms, Refusal::YouAreBusy),
        (cy, di, terms, Refusal::PlayerGone),
        (cy, cy, terms, Refusal::OwnChallenge),
        (cy, bo, off_centre, Refusal::BadRules(RulesError::OpeningNeedsCentre)),
    ] {
        assert_eq!(
            host.say(from, ClientMessage::Challenge { to: host.opponent(to), terms }),
            [ClientEvent::Refused(refusal)]
        );
    }
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let (mut host, ann, bo) = TestHost::match_of(default());
    for (score, black) in [([2, 0], bo), ([0, 4], ann)] {
        host.act(ann, Action::Resign);
        for player in [ann, bo] {
            let log = host.game(player).get::<Log>().unwrap();
            let (to, terms) = host.session(player).rematch(log).unwrap();
            host.say(player, ClientMessage::Challenge { to, terms });
        }
        assert_eq!((seat(&host, black), host.outcome(black)), (Seat::First, None));
        assert_eq!(host.game(ann).get::<Log>().unwrap().setup().score, score);
    }
    assert_eq!(host.count_on_host::<Board>(), 1);
}

#[test]
fn a_seek_goes_to_the_first_who_takes_it() {
    let (mut host, [ann, bo, cy]) = three();
    host.say(ann, ClientMessage::Challenge { to: Opponent::Anybody, terms: as_black(default()) });
    let seek = host.lobby(cy).seeks.remove(0);
    host.send(bo, ClientMessage::Accept(seek.id));
    assert_eq!(
        host.say(cy, ClientMessage::Accept(seek.id)),
        [ClientEvent::Refused(Refusal::ChallengeGone)]
    );
    assert_eq!(
        (seat(&host, ann), seat(&host, bo), host.lobby(cy).seeks),
        (Seat::First, Seat::Second, vec![])
    );
}

#[test]
fn a_long_lobby_comes_in_pages_that_can_be_searched() {
    let mut host = TestHost::new(None);
    let reader = host.join("Reader");
    for number in 0..PAGE_LENGTH {
        host.join(&format!("Other {number}"));
    }
    let mut names = |search: &str, page: u16| {
        host.say(
            reader,
            ClientMessage::Browse(Browsing { search: search.into(), page, ..default() }),
        );
        host.lobby(reader).players.into_iter().map(|player| player.name).collect::<Vec<_>>()
    };
    assert_eq!(names("", 0).len(), PAGE_LENGTH);
    assert_eq!(names("", 999), ["Other 39"]);
    assert_eq!(names("HER 27", 0), ["Other 27"]);
}

#[test]
fn a_spectator_gets_the_whole_game_and_can_neither_move_nor_coach() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "h8 h9");
    let spectator = host.join("Cy");
    let game = host.game_id(black);
    host.say(spectator, ClientMessage::Sit(game));
    host.play([black, white], "i8");
    assert_eq!(host.moves(spectator), "h8 h9 i8");
    assert_eq!(
        host.say(spectator, host.request(white, place("a1"))),
        [ClientEvent::Refused(Refusal::NotYourGame)]
    );
    host.say(spectator, ClientMessage::Chat(Room::Table, "try g8".into()));
    host.say(black, ClientMessage::Chat(Room::Table, "hello".into()));
    assert_eq!([spectator, white].map(|player| host.session(player).chat.len()), [2, 1]);
    host.leave(spectator);
    assert_eq!(host.outcome(white), None);
}

#[test]
fn a_guest_cannot_look_at_the_hosts_solo_games() {
    let mut host = TestHost::new(None);
    host.command(two_at_one_screen(default()));
    host.play([OWNER; 2], "h8");
    let guest = host.join("Ann");
    for _ in ["at its table", "in the store"] {
        host.say(guest, ClientMessage::Sit(GameId(1)));
        host.settle();
        assert_eq!(host.take_events(guest).last(), Some(&ClientEvent::Refused(Refusal::GameGone)));
        host.command(two_at_one_screen(default()));
    }
}

#[test]
fn chat_is_cleaned_limited_and_can_be_turned_off() {
    let (mut host, [ann, bo, _]) = three();
    let say = |host: &mut TestHost, text: &str| {
        host.say(ann, ClientMessage::Chat(Room::Lobby, text.into())).remove(0)
    };
    say(&mut host, "hi\nBo: \u{202E}I \u{1b}resign");
    assert_eq!(host.session(bo).chat[0].text, "hi Bo: I resign");
    assert_eq!(say(&mut host, &"棋".repeat(281)), ClientEvent::Refused(Refusal::ChatTooLong(280)));
    assert_eq!(
        (0..20).position(|_| say(&mut host, "spam") == ClientEvent::Refused(Refusal::TooFast)),
        Some(7)
    );
    host.command(HostCommand::Admin(Admin::Chat(false)));
    assert!(!host.lobby(bo).has_chat);
    assert_eq!(say(&mut host, "hello?"), ClientEvent::Refused(Refusal::ChatIsOff));
}

#[test]
fn a_seated_ai_accepts_at_once_and_plays() {
    let (mut host, [ann, ..]) = three();
    let challenge =
        ClientMessage::Challenge { to: Opponent::Ai(Level::EASY), terms: as_black(default()) };
    assert_eq!(host.say(ann, challenge.clone()), [ClientEvent::Refused(Refusal::PlayerGone)]);
    host.command(HostCommand::Admin(Admin::SeatAi(Level::EASY, true)));
    host.say(ann, challenge);
    host.act(ann, place("h8"));
    until("the AI answers", || {
        host.pass_seconds(1);
        (host.moves(ann) != "h8").then_some(())
    });
}

#[test]
fn a_game_against_the_ai_is_not_resumed_past_its_limit() {
    let (mut host, [ann, ..]) = three();
    let challenge =
        ClientMessage::Challenge { to: Opponent::Ai(Level::EASY), terms: as_black(default()) };
    host.command(HostCommand::Admin(Admin::SeatAi(Level::EASY, true)));
    host.say(ann, challenge.clone());
    host.act(ann, Action::Offer(Offer::Adjourn));
    let resume = ClientMessage::Sit(host.lobby(ann).adjourned[0].game);
    let others: Vec<_> = (0..16).map(|number| host.join(&format!("Guest {number}"))).collect();
    for &other in &others {
        host.say(other, challenge.clone());
    }
    assert_eq!(
        host.say(ann, resume.clone()).last(),
        Some(&ClientEvent::Refused(Refusal::PlayerBusy))
    );
    host.act(others[0], Action::Resign);
    host.say(ann, resume);
    assert!(host.session(ann).current_game.is_some());
}

#[test]
fn only_rated_games_move_ratings_which_outlive_the_host_with_each_players_history() {
    let folder = tempfile::tempdir().unwrap();
    let open = || database(folder.path());
    let rated = Terms { rated: true, ..as_black(default()) };
    let (mut host, ann, bo) = TestHost::match_on(open(), rated);
    host.play([ann, bo], "h8 h9");
    host.act(bo, Action::Resign);
    host.pair(ann, bo, default());
    host.play([ann, bo], "a1 a2");
    host.act(ann, Action::Resign);

    let mut host = TestHost::new(open());
    let cy = host.join("Cy");
    host.say(cy, ClientMessage::AskLeaders(Rule::Freestyle));
    let ratings = host
        .session(cy)
        .leaders
        .clone()
        .unwrap()
        .1
        .into_iter()
        .map(|(name, rating)| (name, rating.rating, rating.games));
    assert_eq!(ratings.collect::<Vec<_>>(), [("Ann".into(), 1662, 1), ("Bo".into(), 1338, 1)]);
    host.say(cy, ClientMessage::AskHistory("ANN".into()));
    host.settle();
    let history = host.session(cy).history.clone().unwrap().1;
    assert_eq!(history.iter().map(|game| game.setup.rated).collect::<Vec<_>>(), [false, true]);
    assert_eq!((history[1].moves, history[1].board.last()), (2, "h9".parse().ok()));
    let (_, ratings) = host.session(cy).player_ratings.clone().unwrap();
    assert_eq!((ratings[0].0, ratings[0].1.rating), (Rule::Freestyle, 1662));
    host.say(cy, ClientMessage::Sit(history[1].game));
    host.settle();
    assert_eq!(host.moves(cy), "h8 h9");
}
