//! Challenges, seeks, watching, chat and ratings.

use std::time::Duration;

use bevy::prelude::*;
use tengen::{
    client::News,
    game::{Board, Log},
    host::Database,
    protocol::*,
};
use tengen_engine::Level;
use tengen_rules::{Opening, Rule, Rules, RulesError, Size};

use crate::{
    bed::{Bed, OWNER, as_black, place, two_at_one_screen},
    until,
};

fn ended(was_ours: bool, other: &str, why: ChallengeEnd) -> News {
    News::ChallengeEnded { was_ours, other: other.into(), why }
}

fn seat(bed: &Bed, player: PlayerId) -> Seat {
    bed.session(player).sitting.as_ref().unwrap().seats[0]
}

fn three() -> (Bed, [PlayerId; 3]) {
    let mut bed = Bed::new(None);
    let players = ["Ann", "Bo", "Cy"].map(|name| bed.join(name));
    (bed, players)
}

#[test]
fn a_challenge_shows_its_terms_and_can_be_declined_withdrawn_or_left_to_expire() {
    let (mut bed, [ann, bo, cy]) = three();
    let terms = as_black(Rules { rule: Rule::Renju, size: Size::MAX, ..default() });
    let challenge = bed.challenge(ann, bo, terms);
    assert_eq!((challenge.from.as_str(), challenge.terms), ("Ann", terms));
    for outsider in [ann, cy] {
        assert_eq!(
            bed.say(outsider, ClientMessage::Accept(challenge.id)),
            [News::Refused(Refusal::ChallengeGone)]
        );
    }
    bed.say(bo, ClientMessage::Decline(challenge.id));
    assert_eq!(bed.take_news(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Declined)));

    let challenge = bed.challenge(ann, bo, terms);
    bed.say(ann, ClientMessage::Decline(challenge.id));
    assert_eq!(bed.take_news(bo).last(), Some(&ended(false, "Ann", ChallengeEnd::Withdrawn)));

    let challenge = bed.challenge(ann, bo, terms);
    bed.pass_time(Duration::from_secs(59));
    assert_eq!(bed.session(bo).challenges, std::slice::from_ref(&challenge));
    bed.pass_time(Duration::from_secs(2));
    assert_eq!(bed.take_news(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Expired)));
    assert_eq!(
        bed.say(bo, ClientMessage::Accept(challenge.id)),
        [News::Refused(Refusal::ChallengeGone)]
    );
}

#[test]
fn crossed_challenges_make_one_game() {
    let (mut bed, [ann, bo, _]) = three();
    bed.send(ann, ClientMessage::Challenge { to: bed.rival(bo), terms: as_black(default()) });
    bed.say(bo, ClientMessage::Challenge { to: bed.rival(ann), terms: as_black(default()) });
    assert_eq!(
        (bed.count_on_host::<Board>(), seat(&bed, ann), seat(&bed, bo)),
        (1, Seat::First, Seat::Second)
    );
}

#[test]
fn crossed_challenges_on_other_terms_make_one_game_though_both_are_accepted() {
    let (mut bed, [ann, bo, _]) = three();
    let first = bed.challenge(ann, bo, as_black(default()));
    let second = bed.challenge(bo, ann, as_black(Rules { rule: Rule::Renju, ..default() }));
    bed.send(ann, ClientMessage::Accept(second.id));
    bed.say(bo, ClientMessage::Accept(first.id));
    assert_eq!(bed.count_on_host::<Board>(), 1);
    assert_eq!(bed.game(bo).get::<Board>().unwrap().rules().rule, Rule::Renju);
    assert_eq!(bed.session(ann).challenges, []);
}

#[test]
fn a_busy_or_departed_player_gives_a_refusal() {
    let (mut bed, [ann, bo, cy]) = three();
    let terms = as_black(default());
    bed.challenge(cy, bo, terms);
    bed.pair(ann, bo, default());
    assert_eq!(bed.take_news(cy).last(), Some(&ended(true, "Bo", ChallengeEnd::Busy)));

    let di = bed.join("Di");
    bed.challenge(cy, di, terms);
    bed.happen(FromNet::Left(di));
    assert!(bed.take_news(cy).contains(&ended(true, "Di", ChallengeEnd::Left)));

    let off_centre = as_black(Rules { size: Size::MIN, opening: Opening::Centre, ..default() });
    for (from, to, terms, refusal) in [
        (cy, bo, terms, Refusal::PlayerBusy),
        (bo, cy, terms, Refusal::YouAreBusy),
        (cy, di, terms, Refusal::PlayerGone),
        (cy, cy, terms, Refusal::OwnChallenge),
        (cy, bo, off_centre, Refusal::BadRules(RulesError::OpeningNeedsCentre)),
    ] {
        assert_eq!(
            bed.say(from, ClientMessage::Challenge { to: bed.rival(to), terms }),
            [News::Refused(refusal)]
        );
    }
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let (mut bed, ann, bo) = Bed::match_of(default());
    for (score, black) in [([2, 0], bo), ([0, 4], ann)] {
        bed.act(ann, Action::Resign);
        for player in [ann, bo] {
            let log = bed.game(player).get::<Log>().unwrap();
            let (to, terms) = bed.session(player).rematch(log).unwrap();
            bed.say(player, ClientMessage::Challenge { to, terms });
        }
        assert_eq!((seat(&bed, black), bed.outcome(black)), (Seat::First, None));
        assert_eq!(bed.game(ann).get::<Log>().unwrap().setup().score, score);
    }
    assert_eq!(bed.count_on_host::<Board>(), 1);
}

#[test]
fn a_seek_goes_to_the_first_who_takes_it() {
    let (mut bed, [ann, bo, cy]) = three();
    bed.say(ann, ClientMessage::Challenge { to: Rival::Anybody, terms: as_black(default()) });
    let seek = bed.lobby(cy).seeks.remove(0);
    bed.send(bo, ClientMessage::Accept(seek.id));
    assert_eq!(
        bed.say(cy, ClientMessage::Accept(seek.id)),
        [News::Refused(Refusal::ChallengeGone)]
    );
    assert_eq!(
        (seat(&bed, ann), seat(&bed, bo), bed.lobby(cy).seeks),
        (Seat::First, Seat::Second, vec![])
    );
}

#[test]
fn a_long_lobby_comes_in_pages_that_can_be_searched() {
    let mut bed = Bed::new(None);
    let reader = bed.join("Reader");
    (0..PAGE_LENGTH).for_each(|number| _ = bed.join(&format!("Other {number}")));
    let mut names = |search: &str, page: u16| {
        bed.say(reader, ClientMessage::Browse(Browsing { search: search.into(), page }));
        bed.lobby(reader).players.into_iter().map(|player| player.name).collect::<Vec<_>>()
    };
    assert_eq!(names("", 0).len(), PAGE_LENGTH);
    assert_eq!(names("", 999), ["Other 39"]);
    assert_eq!(names("HER 27", 0), ["Other 27"]);
}

#[test]
fn a_watcher_gets_the_whole_game_and_can_neither_move_nor_coach() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.play([black, white], "h8 h9");
    let (watcher, game) = (bed.join("Cy"), bed.game_id(black));
    bed.say(watcher, ClientMessage::Sit(game));
    bed.play([black, white], "i8");
    assert_eq!(bed.moves(watcher), "h8 h9 i8");
    assert_eq!(
        bed.say(watcher, bed.request(white, place("a1"))),
        [News::Refused(Refusal::NotYourGame)]
    );
    bed.say(watcher, ClientMessage::Chat(Room::Table, "try g8".into()));
    bed.say(black, ClientMessage::Chat(Room::Table, "hello".into()));
    assert_eq!([watcher, white].map(|player| bed.session(player).chat.len()), [2, 1]);
    bed.leave(watcher);
    assert_eq!(bed.outcome(white), None);
}

#[test]
fn a_guest_cannot_look_at_the_hosts_solo_games() {
    let mut bed = Bed::new(None);
    bed.order(two_at_one_screen(default()));
    bed.play([OWNER; 2], "h8");
    let guest = bed.join("Ann");
    for _ in ["at its table", "in the store"] {
        bed.say(guest, ClientMessage::Sit(GameId(1)));
        bed.settle();
        assert_eq!(bed.take_news(guest).last(), Some(&News::Refused(Refusal::GameGone)));
        bed.order(two_at_one_screen(default()));
    }
}

#[test]
fn chat_is_cleaned_limited_and_can_be_turned_off() {
    let (mut bed, [ann, bo, _]) = three();
    let say = |bed: &mut Bed, text: &str| {
        bed.say(ann, ClientMessage::Chat(Room::Lobby, text.into())).remove(0)
    };
    say(&mut bed, "hi\nBo: \u{202E}I \u{1b}resign");
    assert_eq!(bed.session(bo).chat[0].text, "hi Bo: I resign");
    assert_eq!(say(&mut bed, &"棋".repeat(281)), News::Refused(Refusal::ChatTooLong(280)));
    assert_eq!(
        (0..20).position(|_| say(&mut bed, "spam") == News::Refused(Refusal::TooFast)),
        Some(7)
    );
    bed.order(Order::Admin(Admin::Chat(false)));
    assert!(!bed.lobby(bo).has_chat);
    assert_eq!(say(&mut bed, "hello?"), News::Refused(Refusal::ChatIsOff));
}

#[test]
fn a_seated_ai_accepts_at_once_and_plays() {
    let (mut bed, [ann, ..]) = three();
    let challenge =
        ClientMessage::Challenge { to: Rival::Ai(Level::EASY), terms: as_black(default()) };
    assert_eq!(bed.say(ann, challenge.clone()), [News::Refused(Refusal::PlayerGone)]);
    bed.order(Order::Admin(Admin::SeatAi(Level::EASY, true)));
    bed.say(ann, challenge);
    bed.act(ann, place("h8"));
    until("the AI answers", || {
        bed.pass_seconds(1);
        (bed.moves(ann) != "h8").then_some(())
    });
}

#[test]
fn a_game_against_the_ai_is_not_resumed_past_its_limit() {
    let (mut bed, [ann, ..]) = three();
    let challenge =
        ClientMessage::Challenge { to: Rival::Ai(Level::EASY), terms: as_black(default()) };
    bed.order(Order::Admin(Admin::SeatAi(Level::EASY, true)));
    bed.say(ann, challenge.clone());
    bed.act(ann, Action::Offer(Offer::Adjourn));
    let resume = ClientMessage::Sit(bed.lobby(ann).adjourned[0].game);
    let others: Vec<_> = (0..16).map(|number| bed.join(&format!("Guest {number}"))).collect();
    others.iter().for_each(|&other| _ = bed.say(other, challenge.clone()));
    assert_eq!(bed.say(ann, resume.clone()).last(), Some(&News::Refused(Refusal::PlayerBusy)));
    bed.act(others[0], Action::Resign);
    bed.say(ann, resume);
    assert!(bed.session(ann).sitting.is_some());
}

#[test]
fn only_rated_games_move_ratings_which_outlive_the_host_with_each_players_history() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Some(Database::open(&folder.path().join("games")).unwrap());
    let rated = Terms { rated: true, ..as_black(default()) };
    let (mut bed, ann, bo) = Bed::match_on(open(), rated);
    bed.play([ann, bo], "h8 h9");
    bed.act(bo, Action::Resign);
    bed.pair(ann, bo, default());
    bed.play([ann, bo], "a1 a2");
    bed.act(ann, Action::Resign);

    let mut bed = Bed::new(open());
    let cy = bed.join("Cy");
    bed.say(cy, ClientMessage::AskLeaders(Rule::Freestyle));
    let ranks = bed
        .session(cy)
        .leaders
        .clone()
        .unwrap()
        .1
        .into_iter()
        .map(|(name, rank)| (name, rank.rating, rank.games));
    assert_eq!(ranks.collect::<Vec<_>>(), [("Ann".into(), 1662, 1), ("Bo".into(), 1338, 1)]);
    bed.say(cy, ClientMessage::AskHistory("ANN".into()));
    bed.settle();
    let history = bed.session(cy).history.clone().unwrap().1;
    assert_eq!(history.iter().map(|game| game.setup.rated).collect::<Vec<_>>(), [false, true]);
    bed.say(cy, ClientMessage::Sit(history[1].game));
    bed.settle();
    assert_eq!(bed.moves(cy), "h8 h9");
}
