//! Kept analysis in the window: what is shown, the jobs' buttons, and clearing it.

use std::{sync::atomic::AtomicBool, thread, time::Duration};

use tengen_coach::{AnalysisMode, AnalysisResult, Analyst};
use tengen_engine::Attack;
use tengen_library::Document;
use tengen_records::{Record, Tree};
use tengen_rules::{Color, Move, Rule, Symmetry};

use super::scene::{Scene, click};
use crate::gui::{
    analysis::kept::{self, JobKind, Kept, KeptCommand},
    records::{OpenRecord, Pane, RecordCommand, Records, TreeResults},
    ui::{ChooseAnswer, Navigation, Screen},
};

/// Black is to move, and has an open three.
const OPEN_THREE: &str = "h8 a1 i8 a3 j8 a5";

fn open_at_the_end(scene: &mut Scene, moves: &str) {
    let moves = moves.split(' ').map(|name| name.parse::<Move>().unwrap());
    let tree = Tree::from_moves(moves);
    let record = Record { rule: Some(Rule::Freestyle), tree, ..Record::default() };
    let mut open = OpenRecord::new(Document::new(record, None));
    open.go(open.tree().main_end());
    scene.get_mut::<TreeResults>().in_view = open.tree().main_line().collect();
    scene.get_mut::<Records>().open = Some(open);
}

fn studying(moves: &str) -> Scene {
    let mut scene = Scene::on(Screen::Record);
    open_at_the_end(&mut scene, moves);
    scene.get_mut::<Records>().tab = Pane::Engine;
    scene
}

/// Follows the keeper's thread until this holds.
#[track_caller]
fn wait_until(scene: &mut Scene, holds: impl Fn(&Scene) -> bool) {
    for _ in 0..12_000 {
        scene.app.world_mut().run_system_cached(kept::follow).unwrap();
        if holds(scene) {
            return;
        }
        thread::sleep(Duration::from_millis(5));
    }
    panic!("it never came to hold");
}

fn prove(scene: &mut Scene) {
    wait_until(scene, |_| true);
    let position = scene.get::<Records>().open.as_ref().unwrap().position().unwrap();
    let mode = AnalysisMode::Proof(Attack::Vcf, Color::Black);
    let mut keep = |result: AnalysisResult| scene.get::<Kept>().keep(&position, mode, &result);
    Analyst::new(0, 1).answer(&position, mode, &AtomicBool::new(false), &mut keep);
    wait_until(scene, |scene| scene.get::<Kept>().black_chance() == Some(1.0));
}

#[test]
fn a_proof_shows_in_another_record_as_it_lies_on_screen_and_in_its_tree() {
    let mut scene = studying(OPEN_THREE);
    prove(&mut scene);
    let first = |scene: &Scene| Some(scene.get::<Kept>().lines()?.lines[0].moves[0]);
    let winning = first(&scene).unwrap();

    open_at_the_end(&mut scene, "j8 a5 i8 a3 h8 a1");
    scene.run(RecordCommand::Turn(Symmetry::MIRROR));
    let open = scene.get::<Records>().open.as_ref().unwrap();
    let mirrored = open.shown(winning);
    let node = open.node;
    assert_ne!(mirrored, winning);
    wait_until(&mut scene, |scene| first(scene) == Some(mirrored));
    wait_until(&mut scene, |scene| !scene.get::<TreeResults>().winners.is_empty());
    let winners: Vec<_> = scene.get::<TreeResults>().winners.iter().collect();
    assert_eq!(winners, [(&node, &Color::Black)]);
}

#[test]
fn clearing_asks_first_and_empties_the_board() {
    let mut scene = studying(OPEN_THREE);
    prove(&mut scene);
    scene.run(KeptCommand::AskToClear);
    assert!(scene.get::<Navigation>().has_dialog());
    scene.run(ChooseAnswer(0));
    wait_until(&mut scene, |scene| scene.get::<Kept>().lines().is_none());
    assert_eq!(scene.get::<Kept>().black_chance(), None);
}

#[test]
fn a_job_goes_on_in_a_record_that_was_left_and_its_results_are_there_on_return() {
    let mut scene = studying(OPEN_THREE);
    scene.run(KeptCommand::Start(JobKind::Subtree, 4));
    assert!(scene.get::<Kept>().is_busy());
    open_at_the_end(&mut scene, "h8");
    wait_until(&mut scene, |scene| !scene.get::<Kept>().is_busy());
    open_at_the_end(&mut scene, OPEN_THREE);
    wait_until(&mut scene, |scene| scene.get::<Kept>().black_chance() == Some(1.0));
}

#[test]
fn the_engines_pane_starts_a_job_and_any_screen_stops_it() {
    let mut harness = studying("h8 i9").open();
    let sent = click::<KeptCommand>(&mut harness, "Deepen line");
    assert_eq!(sent, [KeptCommand::AskDepth(JobKind::Line)]);

    let mut scene = Scene::on(Screen::Menu);
    open_at_the_end(&mut scene, "h8 i9");
    scene.run(KeptCommand::Start(JobKind::Line, 60));
    let mut harness = scene.open();
    assert_eq!(click::<KeptCommand>(&mut harness, "Stop"), [KeptCommand::Stop]);
    harness.state_mut().run(KeptCommand::Stop);
    assert!(!harness.state().get::<Kept>().is_busy());
}
