use tengen_engine::{Attack, Engine, Experience, LearnedMistake, Proof, Solver, SolverLimits};
use tengen_rules::{Board, Color, Point, Position, Rule, Symmetry};

use crate::{NEVER, after, choose, limits, point, position};

fn reply(experience: &Experience, position: &Position, level: u8) -> Point {
    let mut steady = limits(level, 10_000);
    steady.seed = None;
    Engine::new(1 << 18).think_with(experience, position, &steady, &NEVER).point().unwrap()
}

/// Level 4 loses as White, and studies the game. Returns where it then first plays another move.
fn lose_and_learn() -> (Experience, Position) {
    let mut game = position(Rule::Freestyle, "h8 i9 g8");
    let mut experience = Experience::default();
    while game.outcome().is_none() {
        let moves = [choose(&game, 10, 20_000, 0).point().unwrap(), reply(&experience, &game, 4)];
        game.play(moves[game.to_move() as usize]).unwrap();
    }
    experience.add(experience.post_mortem(&game, Color::White, &NEVER).unwrap());
    let stones: Vec<Point> = game.moves().iter().filter_map(|played| played.point()).collect();
    let mut turns = (3..game.moves().len())
        .step_by(2)
        .map(|n| after(&position(Rule::Freestyle, ""), &stones[..n]));
    let turning_point =
        turns.find(|at| reply(&experience, at, 4) != stones[at.moves().len()]).unwrap();
    assert!(
        turning_point.moves().len() + 5 < game.moves().len(),
        "it works back past the last forced moves"
    );
    (experience, turning_point)
}

fn with_stones(stones: impl Iterator<Item = (Point, Color)>, like: &Position) -> Position {
    let mut board = Board::new(like.rules().size);
    for (point, color) in stones {
        assert!(board.place(point, color));
    }
    Position::set_up(like.rules(), board, like.to_move()).unwrap()
}

#[test]
fn a_learned_mistake_is_recognised_turned_shifted_and_among_other_stones() {
    let (experience, start) = lose_and_learn();
    let centre = point("h8").unwrap();
    let better = reply(&experience, &start, 4);
    for way in Symmetry::all() {
        let moved = |point: Point| {
            centre.shifted((1, -1)).unwrap().shifted(way.turn(point.offset_from(centre))).unwrap()
        };
        let others = [(point("a15").unwrap(), Color::Black), (point("a1").unwrap(), Color::White)];
        let copy = with_stones(
            start.board().stones().map(|(at, color)| (moved(at), color)).chain(others),
            &start,
        );
        assert_eq!(reply(&experience, &copy, 4), moved(better), "{way:?}");
    }
}

#[test]
fn a_learned_mistake_is_ignored_where_the_board_refutes_it_and_by_the_lowest_levels() {
    let (experience, start) = lose_and_learn();
    let none = Experience::default();
    assert_eq!(reply(&experience, &start, 3), reply(&none, &start, 3));
    // Far away, Black now has a three, which the remembered move does nothing about.
    let three = ["b1", "c1", "d1"].map(|name| (point(name).unwrap(), Color::Black));
    let changed = with_stones(start.board().stones().chain(three), &start);
    let played = after(&changed, &[reply(&experience, &changed, 4)]);
    let proof = Solver::default().solve(&played, Attack::Vcf, SolverLimits::default(), &NEVER);
    assert!(!matches!(proof, Proof::Win(line) if line.len() == 3));
}

#[test]
fn the_memory_keeps_the_newest_mistakes_and_no_stored_mistake_can_harm_it() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut mistake = |reach: i8| -> LearnedMistake {
        let mut offsets = |max: usize| -> Vec<[i8; 2]> {
            (0..random.usize(..max)).map(|_| [(); 2].map(|()| random.i8(-reach..=reach))).collect()
        };
        let parts = [offsets(2), offsets(5), offsets(4), offsets(2)];
        let json = serde_json::json!({"own": parts[0], "other": parts[1], "attack": parts[2], "better": parts[3].first()});
        serde_json::from_value(json).unwrap()
    };
    let mistakes: Vec<LearnedMistake> =
        (0..Experience::CAPACITY + 50).map(|n| mistake([3, 20, 127][n % 3])).collect();
    let experience = Experience::from(mistakes.clone());
    assert_eq!(Vec::from(experience.clone()), mistakes[50..]);
    let start = position(Rule::Renju, "h8 g8 i8 a1 k8 a3 l8");
    assert_eq!(Some(reply(&experience, &start, 5)), point("j8"));
}
