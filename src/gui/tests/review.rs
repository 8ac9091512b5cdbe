//! A review in the window: keeping it, deepening it, and trying a mistake again.

use std::{thread, time::Duration};

use egui_kittest::kittest::Queryable;
use tengen_library::Document;
use tengen_records::read_text;

use super::scene::{Scene, click};
use crate::{
    gui::{
        analysis::{
            CurrentReview, Retry, ReviewCommand, follow as follow_engine, follow_retry,
            follow_review,
        },
        board::PointChosen,
        records::{LibraryState, OpenRecord, Pane, RecordCommand, Records},
        ui::Screen,
    },
    profile::Settings,
};

/// White's l5 leaves a broken three standing, whose gap is d3.
const GAME: &str =
    "(;GM[4]RU[Freestyle]PW[Ann]AB[cm][em][fm]AW[hg][if][dl];W[lk];B[dm];W[bm];B[gm])";

fn open_game(scene: &mut Scene) {
    let document = Document::of_collection(read_text(GAME).unwrap(), None, None);
    let records = scene.get_mut::<Records>();
    records.open = Some(OpenRecord::new(document));
    records.tab = Pane::Review;
}

fn follow(scene: &mut Scene) {
    scene.app.world_mut().run_system_cached(follow_review).unwrap();
    scene.app.world_mut().run_system_cached(follow_retry).unwrap();
    scene.app.world_mut().run_system_cached(follow_engine).unwrap();
}

fn wait_until(scene: &mut Scene, is_done: impl Fn(&Scene) -> bool) {
    for _ in 0..30_000 {
        follow(scene);
        if is_done(scene) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the review never got there");
}

fn finish_review(scene: &mut Scene) {
    let is_finished =
        |scene: &Scene| scene.get::<CurrentReview>().0.as_ref().is_some_and(|it| !it.is_running());
    wait_until(scene, is_finished);
}

fn reviewed() -> Scene {
    let mut scene = Scene::on(Screen::Record);
    scene.get_mut::<Settings>().name = "Ann".into();
    open_game(&mut scene);
    finish_review(&mut scene);
    scene
}

/// Whether the library holds the review on show.
fn is_kept(scene: &Scene) -> bool {
    let state = scene.get::<CurrentReview>().0.as_ref().unwrap();
    let line = state.line.as_ref().unwrap();
    let kept =
        scene.get::<LibraryState>().handle.with(|it| it.review(&line.key(), line.end(), None));
    kept.unwrap() == state.review.as_ref().map(|review| review.to_stored())
}

#[test]
fn a_deepened_review_comes_back_with_no_search_and_still_names_its_puzzles() {
    let mut scene = reviewed();
    wait_until(&mut scene, is_kept);
    scene.run(ReviewCommand::Deepen);
    finish_review(&mut scene);
    wait_until(&mut scene, is_kept);

    open_game(&mut scene);
    finish_review(&mut scene);
    let state = scene.get::<CurrentReview>().0.as_ref().unwrap();
    assert_eq!((state.done, state.effort(), &state.puzzles), (None, 4, &vec![0]));
    scene.open().get_by_label("This mistake is now one of your puzzles.");
}

#[test]
fn a_retry_hides_the_answer_until_it_is_asked_for() {
    let mut harness = reviewed().open();
    harness.get_by_label_contains("block the broken three");
    assert_eq!(click::<ReviewCommand>(&mut harness, "Try again"), [ReviewCommand::Retry(0)]);
    harness.state_mut().run(ReviewCommand::Retry(0));
    follow(harness.state_mut());
    harness.run_steps(3);
    harness.get_by_label("Find a better move");
    harness.get_by_label("The engine is hidden while you try again.");
    assert!(harness.query_by_label_contains("block the broken three").is_none());

    harness.state_mut().run(ReviewCommand::ShowAnswer);
    harness.run_steps(3);
    harness.get_by_label_contains("block the broken three");
}

#[test]
fn a_try_is_judged_and_leaves_the_record_as_it_is() {
    let mut scene = reviewed();
    scene.run(ReviewCommand::Retry(0));
    follow(&mut scene);
    let mut harness = scene.open();
    for (name, answer) in [("o15", "Not that one"), ("d3", "You found it")] {
        let world = harness.state_mut().app.world_mut();
        world.trigger(PointChosen { point: name.parse().unwrap(), is_confirmed: true });
        world.flush();
        harness.run_steps(2);
        while harness.query_by_label("Let's see…").is_some() {
            thread::sleep(Duration::from_millis(10));
            follow(harness.state_mut());
            harness.run_steps(2);
        }
        harness.get_by_label(answer);
    }
    let scene = harness.state_mut();
    assert_eq!(scene.get::<Records>().open.as_ref().unwrap().tree().move_count(), 4);

    scene.run(RecordCommand::Step(1));
    follow(scene);
    assert!(!scene.get::<Retry>().is_active() && !scene.get::<Records>().is_board_lent);
}

#[test]
fn a_retry_hides_the_tree_with_its_variations_and_comments() {
    let mut scene = reviewed();
    scene.run(ReviewCommand::Annotate);
    let mut harness = scene.open();
    for (command, is_hidden) in [(ReviewCommand::Retry(0), true), (ReviewCommand::EndRetry, false)]
    {
        harness.state_mut().run(command);
        follow(harness.state_mut());
        harness.run_steps(3);
        let has = |text: &str| harness.query_all_by_label_contains(text).next().is_some();
        assert_eq!(has("The tree and the comments are hidden"), is_hidden);
        assert_eq!(has("Actions for this move"), !is_hidden);
    }
}
