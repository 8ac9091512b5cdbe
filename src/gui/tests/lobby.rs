//! The lobby's page and a player's, on a desktop and on a phone.

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use tengen_rules::{Color, Opening, Outcome, Position, Reason, Rule, Rules, Seat};

use super::scene::{DESKTOP, PHONE, Scene, click, obey, open, press, sent};
use crate::{
    gui::{
        online::{ChallengeCommand, ChatState, PlayerCommand},
        session::Client,
        ui::{Navigate, Navigation, Screen},
    },
    profile::Settings,
    protocol::{
        Browsing, Challenge, ChallengeId, ClientMessage, GameId, HostMessage, LiveGame, LobbyPage,
        Opponent, Participant, PastGame, PlayerOrder, Rating, Setup, Snapshot, Terms,
    },
};

fn rating(rating: u16) -> Rating {
    Rating { rating, is_provisional: false, games: 30 }
}

fn named(names: [&str; 2]) -> [Participant; 2] {
    names.map(|name| Participant::Named(name.into()))
}

fn snapshot() -> Snapshot {
    Snapshot::of(&Position::parse(Rules::default(), "h8 h9").unwrap())
}

/// Cy plays Di, and Ed and Flo look for games.
fn club() -> Scene {
    let scene = Scene::online(Screen::Lobby);
    let seek = |id: u64, from: &str, points: u16| Challenge {
        id: ChallengeId(id),
        from: from.into(),
        rating: Some(rating(points)),
        to: Opponent::Anybody,
        terms: Terms::default(),
    };
    let seeks = vec![seek(1, "Ed", 1400), seek(2, "Flo", 1900)];
    let players = scene.get::<Client>().lobby.players.clone();
    let page = LobbyPage { online: 3, games: 1, players, seeks, has_chat: true, ..default() };
    let game = LiveGame {
        game: GameId(9),
        terms: Terms::default(),
        players: named(["Cy", "Di"]),
        ratings: [Some(rating(1712)), None],
        board: snapshot(),
    };
    scene.hear(HostMessage::Lobby(page)).hear(HostMessage::LiveGames(vec![game]))
}

fn top(harness: &Harness<Scene>, words: &str) -> f32 {
    harness.get_by_label_contains(words).rect().top()
}

#[test]
fn a_desktop_shows_players_boards_and_chat_at_once_and_a_click_on_a_board_watches() {
    let mut harness = open(club(), DESKTOP);
    let board = "Watch · Cy (1712) – Di";
    let players = harness.get_by_label_contains("Bo, ").rect();
    let game = harness.get_by_label(board).rect();
    let chat = harness.get_by_label("Say something").rect();
    assert!(players.right() <= game.left() && game.right() <= chat.left());
    assert_eq!(click::<ClientMessage>(&mut harness, board), [ClientMessage::Sit(GameId(9))]);
}

#[test]
fn a_phone_has_tabs_for_the_boards_and_the_chat_which_takes_the_keyboard() {
    let mut harness = open(club(), PHONE);
    assert!(harness.query_by_label_contains("Watch · Cy").is_none());
    obey(&mut harness, "Live games · 1");
    assert!(harness.get_by_label_contains("Watch · Cy").rect().right() <= PHONE.x);
    obey(&mut harness, "Chat");
    harness.event(egui::Event::Text("hello".into()));
    harness.run();
    assert_eq!(harness.state().get::<ChatState>().draft, "hello");
}

#[test]
fn a_players_row_opens_their_page_and_its_end_challenges_or_watches_at_once() {
    let mut harness = open(club(), DESKTOP);
    let click_end = |harness: &mut Harness<Scene>, row: &str| {
        let pos = harness.get_by_label_contains(row).rect().right_center() - egui::vec2(30.0, 0.0);
        harness.event(egui::Event::PointerMoved(pos));
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
    };
    click_end(&mut harness, "Bo, ");
    let challenge = ChallengeCommand::Compose(Opponent::Named("Bo".into()));
    assert_eq!(sent::<ChallengeCommand>(&mut harness), [challenge]);
    click_end(&mut harness, "Cy, ");
    assert_eq!(sent::<ClientMessage>(&mut harness), [ClientMessage::Sit(GameId(9))]);
    click_end(&mut harness, "Ann, ");
    assert_eq!(sent::<PlayerCommand>(&mut harness), [PlayerCommand::Show("Ann".into())]);
    harness.get_by_label_contains("Bo, ").click();
    assert_eq!(sent::<PlayerCommand>(&mut harness), [PlayerCommand::Show("Bo".into())]);
}

#[test]
fn the_host_is_asked_to_sort_the_players() {
    let mut harness = open(Scene::online(Screen::Lobby), DESKTOP);
    for is_descending in [true, false] {
        let browsing = Browsing { order: PlayerOrder::Rating, is_descending, ..default() };
        assert_eq!(
            click::<ClientMessage>(&mut harness, "Rating"),
            [ClientMessage::Browse(browsing)]
        );
    }
}

#[test]
fn seeks_sort_and_one_is_accepted_only_from_the_card_with_all_its_terms() {
    let mut harness = open(club(), DESKTOP);
    assert!(top(&harness, "Ed, 1400") < top(&harness, "Flo, 1900"));
    harness.get_all_by_label("Rating").next().unwrap().click();
    harness.run();
    assert!(top(&harness, "Flo, 1900") < top(&harness, "Ed, 1400"));
    harness.get_by_label_contains("Flo, 1900").click();
    assert_eq!(sent::<ClientMessage>(&mut harness), []);
    let accept = ClientMessage::Accept(ChallengeId(2));
    assert_eq!(click::<ClientMessage>(&mut harness, "Accept"), [accept]);
}

#[test]
fn a_players_page_previews_the_game_that_is_pointed_at_and_back_returns_to_the_lobby() {
    let past = |id: u64, opponent: &str, winner: Color| PastGame {
        game: GameId(id),
        setup: Setup::new(Rules::default(), named(["Bo", opponent])),
        outcome: Outcome::win(winner, Reason::Resigned),
        black: Seat::First,
        played_at: 1_800_000_000 + id as i64,
        moves: 2,
        board: snapshot(),
    };
    let games = vec![past(2, "Cy", Color::Black), past(1, "Di", Color::White)];
    let mut scene = club()
        .hear(HostMessage::PlayerRatings("Bo".into(), vec![(Rule::Renju, rating(1650))]))
        .hear(HostMessage::History("Bo".into(), games));
    scene.run(PlayerCommand::Show("Bo".into()));
    let mut harness = open(scene, DESKTOP);
    for label in ["1650", "Renju · 30 games", "Bo – Cy"] {
        assert!(harness.query_by_label(label).is_some(), "{label}");
    }
    harness.get_by_label_contains("Loss, Di").hover();
    harness.run();
    assert!(harness.query_by_label("Bo – Di").is_some());
    harness.get_by_label_contains("Win, Cy").click();
    assert_eq!(sent::<ClientMessage>(&mut harness), [ClientMessage::Sit(GameId(2))]);
    obey(&mut harness, "Back");
    assert_eq!(harness.state().get::<Navigation>().screen(), Screen::Lobby);
    assert!(harness.query_by_label("Look for a game").is_some());
}

#[test]
fn a_challenges_terms_and_those_of_play_do_not_change_each_other() {
    let mut scene = club();
    scene.run(ChallengeCommand::Compose(Opponent::Anybody));
    let mut harness = open(scene, DESKTOP);
    press(&mut harness, "Renju tournament");
    assert_eq!(harness.state().get::<Settings>().rules, Rules::default());
    harness.state_mut().get_mut::<Settings>().rules.rule = Rule::Caro;
    let posted = click::<ChallengeCommand>(&mut harness, "Post in the lobby");
    let [ChallengeCommand::Send(_, terms)] = &posted[..] else { panic!("{posted:?}") };
    assert_eq!((terms.rules.rule, terms.rules.opening), (Rule::Renju, Opening::Taraguchi10));
}

#[test]
fn a_challenges_rules_are_folded_away_and_still_named() {
    let mut scene = club();
    scene.run(ChallengeCommand::Compose(Opponent::Anybody));
    let mut harness = open(scene, DESKTOP);
    assert!(harness.query_by_label_contains("Long Pro").is_none());
    for label in ["More options", "Long Pro", "Fewer options"] {
        press(&mut harness, label);
    }
    harness.run_steps(3);
    assert!(harness.query_by_label("Long Pro").is_none());
    assert!(harness.query_by_label_contains("Long Pro").is_some());
}

#[test]
fn on_a_phone_the_button_that_a_form_or_a_challenge_is_for_needs_no_scrolling() {
    let challenge = Challenge {
        id: ChallengeId(7),
        from: "Bo".into(),
        rating: None,
        to: Opponent::Named("Ann".into()),
        terms: Terms {
            rules: Rules { rule: Rule::Renju, opening: Opening::Taraguchi10, ..default() },
            ..default()
        },
    };
    let mut composing = club();
    composing.run(ChallengeCommand::Compose(Opponent::Anybody));
    let mut hosting = Scene::on(Screen::Menu);
    hosting.run(Navigate::To(Screen::Host));
    for (scene, label) in [
        (hosting, "Start hosting"),
        (Scene::on(Screen::Join), "Join"),
        (composing, "Post in the lobby"),
        (club().hear(HostMessage::Challenge(challenge)), "Accept"),
    ] {
        let harness = open(scene, PHONE);
        let button = harness.get_by_role_and_label(Role::Button, label).rect();
        assert!(button.right() <= PHONE.x && button.bottom() <= PHONE.y, "{label}: {button:?}");
    }
}
