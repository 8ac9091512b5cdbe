use tengen_coach::{MistakeKind, Progress, Puzzle, PuzzleFilter, PuzzleTally, PuzzleTheme};
use tengen_engine::Level;
use tengen_rules::{Color, Rule};

use crate::review::three_left;

const DAY: u64 = 86_400;

#[test]
fn a_failed_puzzle_returns_at_ever_longer_intervals_and_is_rated_once() {
    let mut progress = Progress::default();
    let puzzle = &Puzzle::shipped()[0];
    progress.finish_puzzle(puzzle, false, 0);
    let rating = progress.puzzle_rating();
    assert!(rating.value < Progress::default().puzzle_rating().value);
    let mut now = 0;
    for wait in [600, DAY, 3 * DAY, 7 * DAY, 21 * DAY] {
        now += wait;
        assert_eq!((progress.due(now - 1), progress.due(now)), (vec![], vec![puzzle]));
        progress.finish_puzzle(puzzle, true, now);
    }
    assert_eq!((progress.due(u64::MAX), progress.puzzle_rating()), (vec![], rating));
}

#[test]
fn fresh_puzzles_keep_to_the_filter_do_not_repeat_and_grow_harder() {
    let mut progress = Progress::default();
    let mut met = Vec::new();
    let filter = PuzzleFilter { theme: Some(PuzzleTheme::Threats), rule: Some(Rule::Renju) };
    for seed in 0..30 {
        let puzzle = progress.fresh_puzzle(filter, seed).unwrap();
        assert_eq!(puzzle.rule, Rule::Renju);
        assert!(puzzle.theme == PuzzleTheme::Threats && !met.contains(&puzzle));
        progress.finish_puzzle(puzzle, true, 0);
        met.push(puzzle);
    }
    assert!(met[29].rating > met[0].rating);
    assert_eq!(progress.puzzles_solved(), (30, 30));
    assert_eq!(progress.tally(PuzzleTheme::Threats), PuzzleTally { solved: 30, tried: 30 });
    assert_eq!(progress.tally(PuzzleTheme::Fours), PuzzleTally::default());
    let none = PuzzleFilter { theme: Some(PuzzleTheme::Foul), rule: Some(Rule::Caro) };
    assert_eq!(progress.fresh_puzzle(none, 0), None);
}

#[test]
fn solving_a_puzzle_before_it_is_due_does_not_put_it_off() {
    let mut progress = Progress::default();
    let puzzle = &Puzzle::shipped()[0];
    progress.finish_puzzle(puzzle, false, 0);
    let failed = progress.clone();
    progress.finish_puzzle(puzzle, true, 599);
    assert_eq!(progress, failed);
}

#[test]
fn a_blunder_becomes_a_puzzle_and_is_counted_once() {
    let mut progress = Progress::default();
    let review = three_left();
    assert!(!progress.has_puzzle_from(&review.moves[0]));
    assert_eq!([0, 0].map(|now| progress.learn_from(&review, Color::White, now)), [1, 0]);
    assert_eq!(progress.mistake_counts(), [(MistakeKind::LeftThree, 1)]);
    assert!(progress.has_puzzle_from(&review.moves[0]));
    let exercise = progress.due(0)[0].exercise().unwrap();
    assert_eq!(exercise.position.board(), review.moves[0].before.board());
}

#[test]
fn a_win_against_a_higher_level_is_worth_more() {
    let after = |level: Level| {
        let mut progress = Progress::default();
        progress.finish_game(level, Some(true), DAY);
        let history: Vec<_> = progress.play_ratings().map(|it| (it.value, it.time)).collect();
        assert_eq!(history, [(progress.play_rating().value, Some(DAY))]);
        assert_eq!(progress.results(level), [1, 0, 0]);
        progress.play_rating().value
    };
    assert!(after(Level::HARD) > after(Level::EASY));
}
