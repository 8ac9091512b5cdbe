//! Puzzles, and the page of lessons and progress.

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use tengen_coach::{Lesson, Prover, Puzzle, PuzzleTheme};
use tengen_engine::Level;
use tengen_rules::{Position, Rule};

use super::{
    play::{is_below_the_board, on_a_phone},
    scene::{Scene, click, press},
};
use crate::{
    gui::{
        records::{Pane, Records},
        training::{CurrentExercise, ExerciseStage, ProgressStore, PuzzleSource, TrainingCommand},
        ui::Screen,
    },
    profile::Settings,
};

fn first_of(theme: PuzzleTheme) -> &'static Puzzle {
    Puzzle::shipped().iter().find(|puzzle| puzzle.theme == theme).unwrap()
}

fn solving(puzzle: &Puzzle) -> Scene {
    let mut scene = Scene::on(Screen::Exercise);
    scene.run(TrainingCommand::Repeat(puzzle.clone()));
    scene
}

fn shown(scene: &Scene) -> &Position {
    &scene.get::<CurrentExercise>().0.as_ref().unwrap().shown
}

#[test]
fn new_puzzles_keep_to_the_chosen_rule_and_a_theme_that_it_lacks_is_not_offered() {
    let mut harness = Scene::on(Screen::Learn).open();
    press(&mut harness, "Puzzles");
    harness.get_by_label("Trap Black on a foul");
    press(&mut harness, "Caro");
    assert_eq!(harness.state().get::<Settings>().puzzle_rule, Some(Rule::Caro));
    assert!(harness.query_by_label("Trap Black on a foul").is_none());
    let any = TrainingCommand::Puzzle(PuzzleSource::Fresh(None));
    assert_eq!(click::<TrainingCommand>(&mut harness, "A new puzzle"), std::slice::from_ref(&any));
    for _ in 0..5 {
        harness.state_mut().run(any.clone());
        assert_eq!(shown(harness.state()).rules().rule, Rule::Caro);
    }
}

#[test]
fn a_solution_is_stepped_through_and_only_then_can_be_analysed() {
    let puzzle = first_of(PuzzleTheme::Fours);
    let mut scene = solving(puzzle);
    scene.get_mut::<Records>().tab = Pane::File;
    scene.run(TrainingCommand::Analyse);
    assert_eq!(scene.get::<Records>().tab, Pane::File);

    let end = puzzle.exercise().unwrap().solution(&mut Prover::default(), &default());
    scene.get_mut::<CurrentExercise>().0.as_mut().unwrap().reveal(end.clone());
    assert_eq!(shown(&scene).moves(), &end.moves()[..1]);
    for (step, moves) in [(1, 2), (isize::MIN, 0), (isize::MAX, end.moves().len())] {
        scene.run(TrainingCommand::Step(step));
        assert_eq!(shown(&scene).moves(), &end.moves()[..moves]);
    }
    let mut harness = on_a_phone(scene);
    for label in ["Previous move", "Next move", "Open in analysis", "Next puzzle"] {
        assert!(is_below_the_board(&harness, label), "{label}");
    }
    harness.state_mut().run(TrainingCommand::Analyse);
    assert_eq!(harness.state().get::<Records>().tab, Pane::Engine);
}

#[test]
fn only_a_puzzle_that_was_not_failed_ends_in_praise() {
    for has_failed in [false, true] {
        let mut scene = solving(first_of(PuzzleTheme::Defence));
        let session = scene.get_mut::<CurrentExercise>().0.as_mut().unwrap();
        session.has_failed = has_failed;
        session.stage = ExerciseStage::Solved;
        let harness = scene.open();
        assert_eq!(harness.query_by_label("Well done").is_none(), has_failed);
        assert_eq!(harness.query_by_label_contains("will come back").is_some(), has_failed);
    }
}

#[test]
fn each_lesson_has_a_card_that_starts_it() {
    let mut harness = Scene::on(Screen::Learn).open();
    let last = Lesson::all().len() - 1;
    let title = tengen_text::Language::English.say(Lesson::all()[last].title());
    assert_eq!(click::<TrainingCommand>(&mut harness, &title), [TrainingCommand::Lesson(last)]);
}

#[test]
fn the_tables_of_progress_sort_and_start_the_puzzle_that_is_clicked() {
    let mut scene = Scene::on(Screen::Learn);
    let puzzle = first_of(PuzzleTheme::Defence);
    let progress = &mut scene.get_mut::<ProgressStore>().progress;
    progress.finish_game(Level::HARD, Some(true), 0);
    progress.finish_puzzle(puzzle, false, 0);
    let mut harness = scene.open();
    press(&mut harness, "Progress");
    for (column, is_hard_first) in [(None, false), (Some("Won"), true)] {
        if let Some(column) = column {
            press(&mut harness, column);
        }
        harness.run_steps(2);
        let [hard, easy] = ["Hard, 1, 1, 0, 0, 100%", "Easy, 0"]
            .map(|it| harness.get_by_label_contains(it).rect());
        assert_eq!(hard.top() < easy.top(), is_hard_first);
    }
    press(&mut harness, "Your puzzles");
    harness.run_steps(2);
    harness.get_by_label_contains("0/5, Now").click();
    assert_eq!(
        super::scene::sent::<TrainingCommand>(&mut harness),
        [TrainingCommand::Repeat(puzzle.clone())]
    );
}
