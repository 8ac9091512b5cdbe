//! The drawn tree, its menu, and moves that lead into known lines.

use bevy_egui::egui::vec2;
use egui_kittest::{Harness, kittest::Queryable};
use tengen_library::{Document, Edit};
use tengen_records::read_text;
use tengen_rules::{Move, Symmetry};

use super::scene::{Scene, press};
use crate::gui::{
    records::{OpenRecord, RecordCommand, Records, TreeResults},
    ui::{Navigation, Screen},
};

fn studying(moves: &str) -> Scene {
    let collection = read_text(&format!("(;GM[4]RU[Renju]{moves})")).unwrap();
    let mut scene = Scene::on(Screen::Record);
    let document = Document::of_collection(collection, None, None);
    scene.get_mut::<Records>().open = Some(OpenRecord::new(document));
    scene
}

fn open(scene: &Scene) -> &OpenRecord {
    scene.get::<Records>().open.as_ref().unwrap()
}

/// The moves so far, as they lie on screen.
fn shown(scene: &Scene) -> String {
    let open = open(scene);
    open.record().turned_position_text(open.node, open.symmetry)
}

fn play(scene: &mut Scene, moves: &str) {
    for name in moves.split(' ') {
        scene.run(RecordCommand::Click(name.parse().unwrap()));
    }
}

/// Runs the commands that the window has sent, and draws what follows.
fn obey(harness: &mut Harness<Scene>) {
    harness.run_steps(3);
    harness.state_mut().run_pending();
    harness.run_steps(3);
}

/// After h8, White has 33 moves: a15 to o15, a14 to o14, and a13 to c13.
fn with_33_replies() -> Scene {
    let letter = |index: u8| char::from(b'a' + index);
    let replies =
        (0..33).map(|index| format!("(;W[{}{}])", letter(index % 15), letter(index / 15)));
    let mut scene = studying(&format!(";B[hh]{}", replies.collect::<String>()));
    scene.run(RecordCommand::Step(1));
    scene
}

#[test]
fn the_tree_follows_the_current_move_through_33_alternatives() {
    let mut harness = with_33_replies().open();
    assert!(harness.query_by_label("Move 2: c13").is_none());
    press(&mut harness, "Move 2: b15");
    obey(&mut harness);
    assert_eq!(shown(harness.state()), "h8b15");
    for _ in 0..31 {
        harness.state_mut().run(RecordCommand::SwitchVariation(1));
        harness.step();
        let scene = harness.state();
        assert!(scene.get::<TreeResults>().in_view.contains(&open(scene).node));
    }
    harness.get_by_label("Move 2: c13");
    assert!(harness.query_by_label("Move 2: a15").is_none());
}

#[test]
fn a_drag_pans_the_tree_without_choosing_a_move_and_a_button_brings_it_back() {
    let mut harness = with_33_replies().open();
    let start = harness.get_by_label("Move 2: b15").rect().center();
    let end = start - vec2(0.0, 400.0);
    harness.hover_at(start);
    harness.drag_at(start);
    harness.step();
    harness.hover_at(end);
    harness.step();
    harness.drop_at(end);
    obey(&mut harness);
    assert_eq!(shown(harness.state()), "h8");
    assert!(harness.query_by_label("Move 1: h8").is_none());
    harness.get_by_label("Move 2: l15");
    harness.get_by_label("Show the current move").click();
    harness.run_steps(4);
    harness.get_by_label("Move 1: h8");
}

#[test]
fn a_right_click_goes_to_a_move_and_its_menu_makes_that_the_main_line() {
    let mut harness = studying(";B[hh](;W[hg])(;W[ig];B[jf])").open();
    harness.get_by_label("Move 3: j10").click_secondary();
    obey(&mut harness);
    assert_eq!(shown(harness.state()), "h8i9j10");
    harness.get_by_label("Make this the main line").click();
    obey(&mut harness);
    let scene = harness.state();
    assert_eq!(open(scene).tree().main_end(), open(scene).node);
    assert!(!scene.get::<Navigation>().has_dialog());
}

#[test]
fn the_forks_are_reached_in_turn_and_then_the_ends() {
    let mut scene = studying(";B[hh](;W[hg];B[ig](;W[jf];B[aa])(;W[bb]))(;W[cc])");
    let mut after = |command: RecordCommand| {
        scene.run(command);
        open(&scene).snapshot.moves
    };
    assert_eq!([(); 4].map(|()| after(RecordCommand::NextFork)), [1, 3, 5, 5]);
    assert_eq!([(); 4].map(|()| after(RecordCommand::PreviousFork)), [3, 1, 0, 0]);
}

#[test]
fn a_mirror_image_finds_its_line_under_the_pointer_and_can_still_be_added() {
    let mut scene = studying(";B[hh];W[ig];B[jh]");
    play(&mut scene, "h8 g7");
    assert_eq!(shown(&scene), "h8g7");
    assert!(!open(&scene).document.is_modified());
    assert_eq!(open(&scene).line.len(), 4);

    let mut harness = scene.open();
    press(&mut harness, "Add as new");
    obey(&mut harness);
    let open = open(harness.state());
    assert_eq!(open.record().position_text(open.node), "h8g7");
    assert_eq!((open.symmetry, open.tree().move_count()), (Symmetry::IDENTITY, 4));
    assert!(harness.query_by_label("Add as new").is_none());
}

#[test]
fn a_transposition_is_offered_on_the_board_and_finds_its_line() {
    let mut scene = studying(";B[hh];W[ig];B[jh];W[kc];B[aa]");
    play(&mut scene, "h8 k13 j8");
    let twins = &open(&scene).known.twins;
    assert!(twins.iter().map(|twin| twin.point.to_string()).eq(["i9"]));
    play(&mut scene, "i9");
    scene.run(RecordCommand::Step(1));
    assert_eq!(shown(&scene), "h8i9j8k13a15");
}

#[test]
fn a_comment_leaves_the_board_and_so_the_engine_alone_but_a_move_does_not() {
    let mut scene = studying(";B[hh]");
    let revision = open(&scene).revision;
    scene.run(RecordCommand::Edit(Edit::Comment("noted".into())));
    assert_eq!(open(&scene).revision, revision);
    scene.run(RecordCommand::Edit(Edit::Play(Move::Pass)));
    assert_ne!(open(&scene).revision, revision);
}
