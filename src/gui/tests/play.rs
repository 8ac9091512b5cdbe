//! The table in windows of each shape, the end of a game, and setting up a new one.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_kittest::{Harness, kittest::Queryable};
use tengen_engine::Level;
use tengen_rules::{Color, FoulPolicy, Opening, Outcome, Reason, Rule, Rules, Seat, Step};
use tengen_text::{Language, phrase};

use super::scene::{PHONE, Scene, click, press};
use crate::{
    client::ClientEvent,
    gui::{
        play::{PlayCommand, TableState},
        session::FromHost,
        training::ProgressStore,
        ui::{Layout, NoticeKind, Notices, Screen},
    },
    profile::Settings,
    protocol::{
        Action, AiSettings, Fact, GameId, HostMessage, LobbyPage, Offer, Participant, Setup, Status,
    },
};

/// Where the board of a phone ends.
const BELOW_BOARD: f32 = 410.0;

/// The scene in the smallest window.
pub fn on_a_phone(mut scene: Scene) -> Harness<'static, Scene> {
    scene.app.insert_resource(Layout::of(PHONE, 1.0));
    let mut harness = scene.open();
    harness.run_steps(3);
    harness
}

/// Whether all of a control is on a phone's screen, and clear of the board.
pub fn is_below_the_board(harness: &Harness<Scene>, label: &str) -> bool {
    let room = egui::Rect::from_x_y_ranges(0.0..=PHONE.x, BELOW_BOARD..=PHONE.y);
    room.contains_rect(harness.get_by_label(label).rect())
}

fn stones(names: &str) -> impl Iterator<Item = Fact> {
    names.split(' ').map(|name| Fact::Placed(name.parse().unwrap()))
}

/// The player was Black against this level, and the game has just ended.
fn ended(level: Level, winner: Color) -> Scene {
    let ai = Participant::Ai(AiSettings { level, think_ms: 10 });
    let end = Fact::Ended(Outcome::win(winner, Reason::Resigned));
    let mut log = vec![Fact::Started(Setup::new(Rules::default(), [Participant::Local, ai]))];
    log.extend(stones("h8 h9").chain([end.clone()]));
    let seated = HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log };
    let mut scene = Scene::on(Screen::Game).hear(seated);
    scene.app.world_mut().trigger(FromHost(ClientEvent::Fact(end)));
    scene
}

/// Ann, who is the second seat, faces Bo on a host with a chat.
fn online(rules: Rules, facts: impl Iterator<Item = Fact>) -> Scene {
    let players = ["Bo", "Ann"].map(|name| Participant::Named(name.into()));
    let log = [Fact::Started(Setup::new(rules, players))].into_iter().chain(facts).collect();
    Scene::online(Screen::Game)
        .hear(HostMessage::Lobby(LobbyPage { has_chat: true, ..default() }))
        .hear(HostMessage::Seated { game: GameId(1), seats: vec![Seat::Second], log })
}

#[test]
fn a_win_shows_the_change_of_rating_and_offers_the_next_level_even_on_a_phone() {
    let mut harness = on_a_phone(ended(Level::MEDIUM, Color::Black));
    let rating = harness.state().get::<ProgressStore>().progress.play_rating().value;
    let change = format!("Rating {rating} (+{})", rating - 900.0);
    for label in ["You win", change.as_str(), "Play level 6", "Rematch", "Review"] {
        assert!(is_below_the_board(&harness, label), "{label}");
    }
    assert_eq!(click::<PlayCommand>(&mut harness, "Play level 6"), [PlayCommand::NextLevel]);
    harness.state_mut().run(PlayCommand::NextLevel);
    assert_eq!(u8::from(harness.state().get::<Settings>().level), 6);
}

#[test]
fn on_a_phone_a_notice_leaves_the_whole_result_in_view() {
    let mut scene = ended(Level::MEDIUM, Color::Black);
    let learned = phrase!("learning-learned");
    scene.get_mut::<Notices>().post(NoticeKind::Info, learned.clone());
    let harness = on_a_phone(scene);
    let rating = harness.get_by_label_contains("Rating ").rect();
    let notice = harness.get_by_label(&Language::English.say(learned)).rect();
    assert!(rating.bottom() <= notice.top(), "{rating:?} {notice:?}");
}

#[test]
fn there_is_no_next_level_after_a_loss_or_above_the_highest() {
    for (level, winner) in [(Level::MEDIUM, Color::White), (Level::HARD, Color::Black)] {
        let mut harness = ended(level, winner).open();
        assert!(harness.query_by_label_contains("Play level").is_none());
        assert!(harness.query_by_label_contains("Rating ").is_some());
        harness.state_mut().run(PlayCommand::NextLevel);
        assert_eq!(harness.state().get::<Settings>().level, Level::EASY);
    }
}

#[test]
fn on_a_phone_the_choices_of_an_opening_stay_in_reach_beside_an_offer() {
    let rules = Rules { opening: Opening::Swap2, ..default() };
    let status = Status { offer: Some((Seat::First, Offer::Draw)), ..default() };
    let scene = online(rules, stones("h8 h9 j10")).hear(HostMessage::Status(GameId(1), status));
    let mut harness = on_a_phone(scene);
    for label in ["Take Black", "Take White", "Two more", "Accept", "Resign"] {
        assert!(is_below_the_board(&harness, label), "{label}");
    }
    assert_eq!(
        click::<PlayCommand>(&mut harness, "Two more"),
        [PlayCommand::Request(Action::Take(Step::Defer))]
    );
}

#[test]
fn on_a_phone_the_moves_open_on_request_and_every_action_is_wide_enough_for_a_finger() {
    let rules = Rules { rule: Rule::Renju, fouls: FoulPolicy::Claim, ..default() };
    let mut harness = on_a_phone(online(rules, stones("h8 h9 j10")));
    for label in ["Pass", "Claim a foul", "Resign", "Moves", "Chat"] {
        assert!(is_below_the_board(&harness, label), "{label}");
        assert!(harness.get_by_label(label).rect().size().min_elem() >= 40.0, "{label}");
    }
    assert!(harness.query_by_label("3. j10").is_none());
    assert_eq!(click::<PlayCommand>(&mut harness, "Moves"), [PlayCommand::ShowMoves(true)]);
    harness.state_mut().run(PlayCommand::ShowMoves(true));
    assert!(harness.state().get::<TableState>().shows_moves);
    assert_eq!(click::<PlayCommand>(&mut harness, "3. j10"), [PlayCommand::Browse(3)]);
}

#[test]
fn the_move_list_shows_a_swap_after_the_stone_that_it_followed() {
    let rules = Rules { opening: Opening::Swap2, ..default() };
    let facts = stones("h8 h9 j10").chain([Fact::Took(Step::Choose(Color::Black))]);
    let harness = online(rules, facts.chain(stones("g7"))).open();
    let [third, swap, fourth] =
        ["3. j10", "Ann · Swap, to Black", "4. g7"].map(|it| harness.get_by_label(it).rect());
    assert!(third.bottom() <= swap.top() && swap.bottom() <= fourth.top());
    assert!(fourth.left() > third.left());
}

#[test]
fn a_new_game_says_what_is_chosen_and_unfolds_the_rest_on_request() {
    let mut harness = Scene::on(Screen::NewGame).open();
    press(&mut harness, "Gomoku tournament");
    harness.get_by_label_contains("Standard · 15×15 · Swap2 · AI (Easy) · You open");
    assert!(harness.query_by_label("They open").is_none());
    press(&mut harness, "More options");
    press(&mut harness, "They open");
    assert_eq!(harness.state().get::<Settings>().color, Some(Color::White));
}

#[test]
fn in_a_small_window_more_options_stands_beside_start() {
    let mut scene = Scene::on(Screen::NewGame);
    scene.app.insert_resource(Layout::of(Vec2::new(800.0, 600.0), 1.0));
    let harness = scene.open();
    let [more, start] = ["More options", "Start"].map(|it| harness.get_by_label(it).rect());
    assert!(more.right() <= start.left() && more.bottom() <= 600.0, "{more:?} {start:?}");
}
