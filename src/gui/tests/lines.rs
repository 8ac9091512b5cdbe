//! The engine's pane: its switch, its lines, and the points that narrow its search.

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use tengen_coach::{AnalysisMode, AnalysisResult, Line};
use tengen_library::{Document, Edit};
use tengen_records::Mark;
use tengen_rules::{Point, Symmetry};
use tengen_text::phrase;

use super::scene::{Scene, click, sent};
use crate::{
    gui::{
        analysis::{Analysis, AnalysisCommand, Restriction, follow},
        board::{BoardCommand, InputDevice},
        records::{OpenRecord, Pane, RecordCommand, Records},
        ui::{GuiCommand, Screen},
    },
    profile::Settings,
};

fn points(names: &str) -> Vec<Point> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The study board after these moves, with the engine off.
fn study(moves: &str) -> Scene {
    let mut scene = Scene::on(Screen::Record);
    scene.get_mut::<Records>().open = Some(OpenRecord::new(Document::new(default(), None)));
    for point in points(moves) {
        run(&mut scene, RecordCommand::Click(point));
    }
    scene
}

/// Runs a command, and lets the engine follow it.
fn run(scene: &mut Scene, command: impl GuiCommand) {
    scene.run(command);
    scene.app.world_mut().run_system_cached(follow).unwrap();
}

#[test]
fn only_another_position_restarts_the_search() {
    let mut scene = study("h8 i9 j6");
    let since = |scene: &Scene| scene.get::<Analysis>().running_since();
    assert_eq!(since(&scene), None);
    run(&mut scene, RecordCommand::ShowTab(Pane::Engine));
    let started = since(&scene);
    assert!(started.is_some());
    for command in [
        RecordCommand::ShowTab(Pane::Edit),
        RecordCommand::Edit(Edit::ToggleMark(point("a1"), Mark::Circle)),
        RecordCommand::Turn(Symmetry::QUARTER_TURN),
    ] {
        run(&mut scene, command);
        assert_eq!(since(&scene), started);
    }
    run(&mut scene, RecordCommand::Step(-1));
    assert!(since(&scene).is_some() && since(&scene) != started);
    run(&mut scene, AnalysisCommand::Switch(false));
    assert_eq!(since(&scene), None);
}

#[test]
fn a_chosen_point_is_excluded_and_not_played_and_it_turns_with_the_board_and_outlasts_a_step() {
    let mut scene = study("h8 i9 j6");
    let excluded = |scene: &Scene| scene.get::<Analysis>().filter.excluded.clone();
    run(&mut scene, AnalysisCommand::ChoosePoints(Some(Restriction::Exclude)));
    for name in ["g7", "h8"] {
        run(&mut scene, BoardCommand::Choose(point(name), InputDevice::Mouse));
    }
    assert_eq!(excluded(&scene), points("g7"));
    assert_eq!(scene.get::<Records>().open.as_ref().unwrap().snapshot.moves, 3);
    run(&mut scene, RecordCommand::Turn(Symmetry::MIRROR));
    assert_eq!(excluded(&scene), points("i7"));
    run(&mut scene, RecordCommand::Step(-1));
    assert!(excluded(&scene).is_empty() && !scene.get::<Records>().is_board_lent);
    run(&mut scene, RecordCommand::Step(1));
    assert_eq!(excluded(&scene), points("i7"));
    run(&mut scene, AnalysisCommand::ClearFilter);
    assert!(excluded(&scene).is_empty());
}

#[test]
fn fifth_moves_are_offered_with_four_stones_down_and_wait_for_their_return() {
    let mut harness = study("h8 h9 h10 h7").open();
    let ask = AnalysisCommand::SetMode(AnalysisMode::FifthMoves(10));
    assert_eq!(click::<AnalysisCommand>(&mut harness, "Best fifth moves"), vec![ask.clone()]);
    let scene = harness.state_mut();
    let question = |scene: &Scene| scene.get::<Analysis>().question(scene.get::<Settings>());
    run(scene, ask);
    run(scene, RecordCommand::Step(-1));
    assert_eq!(question(scene), AnalysisMode::BestLines);
    run(scene, RecordCommand::Step(1));
    assert_eq!(question(scene), AnalysisMode::FifthMoves(10));
}

#[test]
fn a_line_is_added_or_excluded_from_its_row_and_lines_out_of_view_are_not_laid_out() {
    let mut scene = study("h8");
    let line = |row: i32| Line {
        moves: vec![Point::new(row / 15, row % 15).unwrap(), point("o15")],
        chance: Some(0.5),
        mate: None,
        score: Some(0),
        is_proved: false,
    };
    scene.get_mut::<Analysis>().result = Some(AnalysisResult {
        summary: phrase!("analysis-stopped"),
        lines: (0..32).map(line).collect(),
        depth: 9,
        nodes: 1,
        is_restricted: false,
        defences: None,
    });
    let mut harness = scene.open();
    let exclude = AnalysisCommand::Restrict(Restriction::Exclude, point("a1"));
    assert_eq!(click::<AnalysisCommand>(&mut harness, "Exclude a1"), [exclude]);
    assert!(harness.query_by_label("Exclude c2").is_none());
    harness.get_by_label("50% a1 o15").click();
    assert_eq!(sent::<RecordCommand>(&mut harness), [RecordCommand::AddLine(points("a1 o15"))]);
}

#[test]
fn the_switch_and_the_excluded_points_wait_for_the_return_to_the_same_record() {
    let mut scene = study("h8 i9 j6");
    let leave = |scene: &mut Scene| scene.app.world_mut().run_schedule(OnExit(Screen::Record));
    let come_back = |scene: &mut Scene| {
        scene.app.world_mut().run_system_cached(follow).unwrap();
        scene.get::<Analysis>().running_since().is_some()
    };
    run(&mut scene, AnalysisCommand::Restrict(Restriction::Exclude, point("g7")));
    leave(&mut scene);
    assert_eq!(scene.get::<Analysis>().running_since(), None);
    assert!(come_back(&mut scene));
    assert_eq!(scene.get::<Analysis>().filter.excluded, points("g7"));

    leave(&mut scene);
    scene.get_mut::<Records>().open = Some(OpenRecord::new(Document::new(default(), None)));
    assert!(!come_back(&mut scene));

    run(&mut scene, RecordCommand::ShowTab(Pane::Engine));
    run(&mut scene, AnalysisCommand::Switch(false));
    leave(&mut scene);
    assert!(!come_back(&mut scene));
}

#[test]
fn the_fifth_moves_and_an_excluded_point_are_there_after_a_restart() {
    let mut scene = study("h8 h9 h10 g7");
    run(&mut scene, AnalysisCommand::SetMode(AnalysisMode::FifthMoves(10)));
    run(&mut scene, AnalysisCommand::Restrict(Restriction::Exclude, point("i9")));
    let stored = serde_json::to_string(scene.get::<Settings>()).unwrap();

    let mut scene = study("h8 h9 h10 g7");
    let settings: Settings = serde_json::from_str(&stored).unwrap();
    scene.app.insert_resource(Analysis::remembering(&settings)).insert_resource(settings.clone());
    run(&mut scene, RecordCommand::Step(0));
    assert_eq!(scene.get::<Analysis>().question(&settings), AnalysisMode::FifthMoves(10));
    assert_eq!(scene.get::<Analysis>().filter.excluded, points("i9"));
    run(&mut scene, RecordCommand::Step(-1));
    assert!(scene.get::<Analysis>().filter.is_empty());
}
