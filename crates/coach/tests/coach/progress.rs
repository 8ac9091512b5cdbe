use tengen_coach::{MistakeKind, Progress, Puzzle, PuzzleTheme};
use tengen_engine::Level;
use tengen_rules::Color;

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
fn fresh_puzzles_keep_to_the_theme_do_not_repeat_and_grow_harder() {
    let mut progress = Progress::default();
    let mut met = Vec::new();
    for seed in 0..30 {
        let puzzle = progress.fresh_puzzle(Some(PuzzleTheme::Threats), seed).unwrap();
        assert!(puzzle.theme == PuzzleTheme::Threats && !met.contains(&puzzle));
        progress.finish_puzzle(puzzle, true, 0);
        met.push(puzzle);
    }
    assert!(met[29].rating > met[0].rating);
    assert_eq!(progress.puzzles_solved(), (30, 30));
}

#[test]
fn a_blunder_becomes_a_puzzle_and_is_counted_once() {
    let mut progress = Progress::default();
    let review = three_left();
    assert_eq!([0, 0].map(|now| progress.learn_from(&review, Color::White, now)), [1, 0]);
    assert_eq!(progress.mistake_counts(), [(MistakeKind::LeftThree, 1)]);
    let exercise = progress.due(0)[0].exercise().unwrap();
    assert_eq!(exercise.position.board(), review.moves[0].before.board());
}

#[test]
fn a_win_against_a_higher_level_is_worth_more() {
    let after = |level: Level| {
        let mut progress = Progress::default();
        progress.finish_game(level, Some(true));
        assert_eq!(progress.results(level), [1, 0, 0]);
        progress.play_rating().value
    };
    assert!(after(Level::HARD) > after(Level::EASY));
}
