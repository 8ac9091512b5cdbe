//! Seeded random boards and games, held to the plain referee.

use fastrand::Rng;
use tengen_rules::{Board, Color, FoulPolicy, Point, Position, Reason, Rule, Rules, Size};

use crate::plain::Grid;

fn random_size(random: &mut Rng) -> Size {
    Size::try_from(random.u8(9..=22)).unwrap()
}

/// Mostly black stones, so that threes lean on one another.
fn random_board(random: &mut Rng) -> Board {
    let mut board = Board::new(random_size(random));
    let black = random.u8(10..45);
    let white = random.u8(0..15);
    for point in board.size().points() {
        match random.u8(0..100) {
            roll if roll < black => board.place(point, Color::Black),
            roll if roll < black + white => board.place(point, Color::White),
            _ => false,
        };
    }
    board
}

#[test]
fn the_fast_referee_finds_the_same_fouls_as_the_plain_one() {
    let mut random = Rng::with_seed(1);
    let mut seen = [0; 3];
    for _ in 0..1500 {
        let board = random_board(&mut random);
        let mut plain = Grid::of(&board);
        for point in board.size().points() {
            let foul = board.foul_at(point);
            assert_eq!(foul, plain.foul_at(point), "{point} on {board:?}");
            if let Some(foul) = foul {
                seen[foul as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 1000), "too few fouls to tell: {seen:?}");
}

#[test]
fn fouls_turn_and_mirror_with_the_board() {
    let mut random = Rng::with_seed(2);
    for _ in 0..200 {
        let board = random_board(&mut random);
        let last = board.size().lines() - 1;
        let turn = |p: Point| Point::new(last - p.row(), p.column()).unwrap();
        let mirror = |p: Point| Point::new(p.row(), p.column()).unwrap();
        for map in [&turn as &dyn Fn(Point) -> Point, &mirror] {
            let mut image = Board::new(board.size());
            for (point, color) in board.stones() {
                assert!(image.place(map(point), color));
            }
            assert!(board.size().points().all(|p| board.foul_at(p) == image.foul_at(map(p))));
        }
    }
}

#[test]
fn random_games_end_when_the_plain_referee_says_and_undo_restores_them() {
    let mut random = Rng::with_seed(3);
    for game in 0..150 {
        let rule = Rule::ALL[game % 5];
        let fouls = FoulPolicy::ALL[game / 5 % 3];
        let size = random_size(&mut random);
        let mut position = Position::new(Rules { rule, size, fouls, ..Rules::default() });
        while position.outcome().is_none() && !position.must_pass() {
            let before = position.clone();
            let point = random.choice(before.board().empty_points().collect::<Vec<_>>()).unwrap();
            if position.play(point).is_ok() {
                let overline_wins = rule.overline_wins(before.to_move());
                let runs = Grid::of(position.board()).runs(point);
                let won = runs.iter().any(|&(run, is_capped)| {
                    (run == 5 && !(is_capped && matches!(rule, Rule::Caro | Rule::CaroOverline)))
                        || (run > 5 && overline_wins)
                });
                let reason = position.outcome().map(|outcome| outcome.reason);
                assert_eq!(matches!(reason, Some(Reason::Five(..))), won, "{position:?}");
                let mut undone = position.clone();
                assert_eq!((undone.undo(), undone), (Some(point.into()), before));
            } else {
                assert_eq!(position, before);
            }
        }
    }
}
