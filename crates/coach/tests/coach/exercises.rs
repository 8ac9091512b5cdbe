use std::collections::BTreeSet;

use tengen_coach::{Exercise, Goal, Lesson, Prover, Puzzle, PuzzleTheme, Reply};
use tengen_engine::{Attack, Proof, Solver, SolverLimits};
use tengen_rules::{Rule, Symmetry};

use crate::{NEVER, point, position};

const SOLVER_LIMITS: SolverLimits = SolverLimits { time: None, nodes: Some(1_500_000) };

/// Follows the hints to the end, and returns the number of clicks.
fn solve(mut exercise: Exercise, prover: &mut Prover) -> usize {
    let player = exercise.position.to_move();
    for clicks in 1.. {
        match exercise.reply(exercise.key, prover, &NEVER) {
            Reply::GoOn(next) => exercise = next,
            Reply::Solved(end) => {
                assert!(
                    exercise.goal != Goal::Win || end.outcome().unwrap().winner == Some(player)
                );
                return clicks;
            }
            other => panic!("{other:?} to the key of {exercise:?}"),
        }
    }
    unreachable!()
}

#[test]
fn every_lesson_is_played_to_its_end_and_refuses_a_far_corner() {
    let mut prover = Prover::default();
    assert_eq!(Lesson::all().len(), 10);
    for step in Lesson::all().iter().flat_map(Lesson::steps) {
        let exercise = step.exercise();
        if exercise.goal != Goal::Legal {
            assert!(
                matches!(exercise.reply(point("a15"), &mut prover, &NEVER), Reply::Wrong(_)),
                "{step:?}"
            );
        }
        if exercise.goal == Goal::Defend {
            let found =
                Solver::default().defences(&exercise.position, Attack::Vct, SOLVER_LIMITS, &NEVER);
            assert!(found.stop.contains(&exercise.key), "{step:?}");
        }
        assert!(solve(exercise, &mut prover) <= 8, "{step:?}");
    }
}

#[test]
fn every_shipped_puzzle_is_proved_and_has_no_twin() {
    let puzzles = Puzzle::shipped();
    assert!(puzzles.len() >= 1000);
    assert_eq!(
        puzzles.iter().map(Puzzle::canonical_key).collect::<BTreeSet<String>>().len(),
        puzzles.len()
    );
    assert!(
        PuzzleTheme::ALL
            .iter()
            .all(|&theme| puzzles.iter().filter(|it| it.theme == theme).count() >= 100)
    );
    let mut solver = Solver::default();
    for puzzle in puzzles {
        let mut at = puzzle.exercise().unwrap().position;
        let player = at.to_move();
        if puzzle.theme == PuzzleTheme::Defence {
            let found = solver.defences(&at, Attack::Vct, SOLVER_LIMITS, &NEVER);
            assert_eq!((found.stop, found.unsettled), (vec![puzzle.key], vec![]), "{puzzle:?}");
            continue;
        }
        let attack = if puzzle.theme == PuzzleTheme::Threats { Attack::Vct } else { Attack::Vcf };
        let Proof::Win(line) = solver.solve(&at, attack, SOLVER_LIMITS, &NEVER) else {
            panic!("{puzzle:?}")
        };
        for point in line {
            at.play(point).unwrap();
        }
        assert_eq!(at.outcome().unwrap().winner, Some(player), "{puzzle:?}");
    }
}

#[test]
fn shipped_puzzles_can_be_played_out_against_the_longest_defence() {
    let mut prover = Prover::default();
    for puzzle in Puzzle::shipped().iter().step_by(10) {
        assert!(solve(puzzle.exercise().unwrap(), &mut prover) <= 30, "{puzzle:?}");
    }
}

#[test]
fn any_winning_move_is_accepted_and_the_defender_spends_its_fours() {
    let mut prover = Prover::default();
    let at = position(Rule::Freestyle, "black:f8,g8,h6,h7,a15 white:b15,c15,d15,o1,o15 turn:black");
    let exercise = Puzzle::find(&at, PuzzleTheme::ALL, &mut prover).unwrap().exercise().unwrap();
    let Reply::GoOn(next) = exercise.reply(point("h8"), &mut prover, &NEVER) else { panic!() };
    assert_eq!(next.position.moves()[1].point().unwrap().row(), 14);

    let at = position(Rule::Freestyle, "black:g8,h8,i8 white:a1,a15,o1 turn:black");
    let exercise = Puzzle::find(&at, PuzzleTheme::ALL, &mut prover).unwrap().exercise().unwrap();
    for end in ["f8", "j8"] {
        assert!(matches!(exercise.reply(point(end), &mut prover, &NEVER), Reply::GoOn(_)));
    }
    assert!(matches!(exercise.reply(point("h8"), &mut prover, &NEVER), Reply::Void(_)));
}

#[test]
fn turned_and_shifted_copies_are_twins() {
    let puzzle = &Puzzle::shipped()[0];
    let other = &Puzzle::shipped()[1];
    let with = |black: [&str; 3], turn: Symmetry| {
        let names = black.map(|name| turn.apply(point(name), puzzle.size).to_string());
        let mut copy = puzzle.clone();
        copy.position = format!("black:{} turn:white", names.join(","));
        copy.key = point("a1");
        copy.canonical_key()
    };
    let plain = with(["h8", "i8", "k9"], Symmetry::IDENTITY);
    assert!(Symmetry::all().all(|turn| with(["c3", "d3", "f4"], turn) == plain));
    assert_ne!(with(["h8", "i8", "k10"], Symmetry::IDENTITY), plain);
    assert_ne!(puzzle.canonical_key(), other.canonical_key());
}

#[test]
fn a_solution_starts_with_the_key_and_a_win_goes_on_to_the_five() {
    let mut prover = Prover::default();
    for &theme in PuzzleTheme::ALL {
        let puzzle = Puzzle::shipped().iter().step_by(10).find(|it| it.theme == theme).unwrap();
        let exercise = puzzle.exercise().unwrap();
        let end = exercise.solution(&mut prover, &NEVER);
        assert_eq!(end.moves()[0].point(), Some(puzzle.key));
        let winner = end.outcome().and_then(|outcome| outcome.winner);
        let expected = (theme != PuzzleTheme::Defence).then_some(exercise.position.to_move());
        assert_eq!(winner, expected, "{puzzle:?}");
    }
}
