//! The projector, from the entries to the podium.

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use egui_kittest::{Harness, kittest::Queryable};
use tengen_rules::{Color, Position, Rules, Seat};
use tengen_tournament::{
    Actor, BoardId, EndReason, Fact, GameResult, Pairing, PlayerId, Settings, System, Tournament,
};

use super::scene::{PHONE, Scene, click, open};
use crate::{
    gui::{
        projector::{choose_boards, watch_boards},
        session::Connection,
        tournament::{TournamentCommand, update_crosstable},
        ui::{Layout, Navigate, Screen},
    },
    protocol::{
        DiskFault, GameId, HostMessage, LiveBoard, LiveGame, Participant, Snapshot, Terms,
        TimeControl, TournamentId, TournamentSummary,
    },
};

const ID: TournamentId = TournamentId(1);
const XGA: Vec2 = Vec2::new(1024.0, 768.0);
const FULL_HD: Vec2 = Vec2::new(1920.0, 1080.0);

fn terms() -> Terms {
    Terms { clock: Some(TimeControl::SuddenDeath { seconds: 300 }), ..default() }
}

/// The players are P0, P1 and so on.
fn entered(players: u16) -> Tournament {
    let settings = Settings::new("Friday", System::Swiss { rounds: Some(3) });
    let mut event = Tournament::create(0, Actor::Owner, settings).unwrap();
    for number in 0..players {
        let entry = Fact::Entered { name: format!("P{number}"), rating: None };
        event.record(0, Actor::Player, entry).unwrap();
    }
    event
}

/// P0 opens against P1 in game 1, and so on.
fn in_play(players: u16) -> Tournament {
    let mut event = entered(players);
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    let pair = |index: u16| Pairing {
        players: [2 * index, 2 * index + 1].map(PlayerId),
        game: Some(u64::from(index) + 1),
    };
    let boards = (0..players / 2).map(pair).collect();
    event.record(0, Actor::Host, Fact::Paired { boards, bye: None }).unwrap();
    event
}

fn score(event: &mut Tournament, number: u16, result: GameResult) {
    let board = BoardId { round: 1, number };
    event.record(0, Actor::Host, Fact::Scored { board, result }).unwrap();
}

/// Game 1, in which the opening has given Black to P1.
fn swapped(running: Option<Color>) -> HostMessage {
    let game = LiveGame {
        game: GameId(1),
        terms: terms(),
        players: ["P1", "P0"].map(|name| Participant::Named(name.into())),
        ratings: [None, None],
        board: Snapshot::of(&Position::parse(Rules::default(), "h8 h9 h10").unwrap()),
    };
    let left_ms = [300_000, 65_000];
    HostMessage::Boards(vec![LiveBoard { game, left_ms, running, outcome: None }])
}

/// What a frame does before it draws.
fn update(mut scene: Scene) -> Scene {
    let world = scene.app.world_mut();
    world.run_system_cached(update_crosstable).unwrap();
    world.run_system_cached(choose_boards).unwrap();
    world.run_system_cached(watch_boards).unwrap();
    scene
}

fn projector(event: &Tournament, starts_in_ms: Option<u32>, size: Vec2) -> Scene {
    let summary = TournamentSummary::of(ID, terms(), event, starts_in_ms);
    let mut scene = Scene::online(Screen::Lobby).hear(HostMessage::Tournaments(vec![summary]));
    scene.app.insert_resource(Layout::of(size, 1.0));
    scene.run(TournamentCommand::OpenProjector(ID));
    update(scene.hear_log(ID, terms(), event))
}

fn count(harness: &Harness<Scene>, words: &str) -> usize {
    harness.query_all_by_label_contains(words).count()
}

#[test]
fn a_board_has_each_players_clock_and_then_their_result_whoever_holds_black() {
    let mut event = in_play(4);
    let scene = update(projector(&event, None, XGA).hear(swapped(None)));
    let mut harness = open(scene, XGA);
    for words in ["Round 1 of 3", "Board 1: P1 5:00, P0 1:05. Stones: 3", "Board 2: P2, P3."] {
        assert_eq!(count(&harness, words), 1, "{words}");
    }
    assert_eq!(click::<Navigate>(&mut harness, "Back"), [Navigate::Back]);

    score(&mut event, 1, GameResult::Won(Seat::Second));
    let harness = open(update(projector(&event, None, XGA).hear(swapped(None))), XGA);
    for words in ["Board 1: P1 1, P0 0.", "1. P1, points: 1"] {
        assert_eq!(count(&harness, words), 1, "{words}");
    }
}

#[test]
fn the_clocks_stand_while_the_host_is_out_of_reach_or_cannot_save() {
    let shown = || update(projector(&in_play(4), None, XGA).hear(swapped(None)));
    let mut cut_off = shown();
    cut_off.get_mut::<Connection>().is_reconnecting = true;
    let paused = shown().hear(HostMessage::Storage(Some(DiskFault::Full)));
    for (scene, why) in [(cut_off, "Reconnecting…"), (paused, "Play is paused")] {
        let scene = scene.hear(swapped(Some(Color::White)));
        std::thread::sleep(std::time::Duration::from_millis(1100));
        let harness = open(update(scene), XGA);
        assert_eq!([why, "P0 1:05"].map(|words| count(&harness, words)), [1, 1]);
    }
}

#[test]
fn it_shows_the_entries_the_countdown_and_the_podium_in_their_turn() {
    let mut event = entered(4);
    let harness = open(projector(&event, None, XGA), XGA);
    assert_eq!(["4 players", "P3", "Swiss"].map(|words| count(&harness, words)), [1, 1, 1]);

    event = in_play(4);
    score(&mut event, 1, GameResult::Won(Seat::First));
    score(&mut event, 2, GameResult::Drawn);
    let harness = open(projector(&event, Some(600_000), XGA), XGA);
    assert_eq!(["Round 2 of 3", "Board 1"].map(|words| count(&harness, words)), [1, 0]);
    assert_eq!(count(&harness, "10:00") + count(&harness, "9:"), 1);

    event.record(0, Actor::Owner, Fact::Ended(EndReason::Stopped)).unwrap();
    let harness = open(projector(&event, None, XGA), XGA);
    assert_eq!(count(&harness, "ended by an organiser"), 1);
    // The first three are in the standings and on the podium.
    let lines =
        ["1. P0, points: 1", "2. P2, points: 0.5", "2. P3, points: 0.5", "4. P1, points: 0"];
    assert_eq!(lines.map(|words| count(&harness, words)), [2, 2, 2, 1]);
}

#[test]
fn a_thousand_players_fit_a_projector_or_a_phone_with_no_word_cut_short() {
    let event = in_play(1000);
    for (size, boards) in [(FULL_HD, 6), (XGA, 4), (PHONE, 1)] {
        let harness = open(update(projector(&event, None, size).hear(swapped(None))), size);
        assert_eq!(count(&harness, "Stones: "), boards, "{size}");
        assert_eq!(count(&harness, "Standings · 1/"), 1, "{size}");
        let points = size / Layout::of(size, 1.0).zoom;
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(points.x, points.y));
        let mut texts = 0;
        for clipped in &harness.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let is_whole = !text.galley.elided && window.contains_rect(text.visual_bounding_rect());
            assert!(is_whole, "{size}: {}", text.galley.text());
            texts += 1;
        }
        assert!(texts > 20, "{size}");
    }
}
