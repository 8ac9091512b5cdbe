//! The solvers, against searches that try every move.

use fastrand::Rng;
use tengen_engine::{
    Attack, Proof, Solver, SolverLimits,
    internals::{Cell, Evaluation, ThreatStatus},
};
use tengen_rules::{Board, Color, Point, Position, Rule, Rules, Size};

use crate::{NEVER, after, choose, point, position, slow};

fn solve(position: &Position, attack: Attack) -> Proof {
    Solver::default().solve(position, attack, SolverLimits::default(), &NEVER)
}

/// A 9×9 board with no five, filled at random but for so many points. They lie together, and
/// the mover has most of the stones near them.
fn crowded(rule: Rule, vacancies: usize, random: &mut Rng) -> Position {
    let rules = Rules { rule, size: Size::MIN, ..Rules::default() };
    let mover = Color::BOTH[random.usize(..2)];
    let mut points = Size::MIN.points().collect::<Vec<Point>>();
    points.sort_by_cached_key(|point| random.u8(..4) + point.distance(Size::MIN.centre()));
    let mut board = Board::new(Size::MIN);
    for &point in points[vacancies..].iter() {
        let first = if random.u8(..5) < 3 { mover } else { mover.opponent() };
        for color in [first, first.opponent()] {
            board.place(point, color);
            let quiet =
                Position::set_up(rules, board.clone(), mover).filter(|it| it.outcome().is_none());
            if quiet
                .is_some_and(|it| Evaluation::built_in().state(&it).urgency() == ThreatStatus::Open)
            {
                break;
            }
            board.lift(point);
        }
    }
    Position::set_up(rules, board, mover).unwrap()
}

fn agrees(attack: Attack, vacancies: usize, cases: usize) {
    let truth = |start: &Position| slow::Exhaustive::default().wins(start, 1 + attack as u8);
    let mut random = Rng::with_seed(5);
    let mut wins = 0;
    for case in 0..cases {
        let start = crowded(Rule::ALL[case % 5], vacancies, &mut random);
        match solve(&start, attack) {
            Proof::Win(line) => {
                assert!(truth(&start), "{start:?}");
                assert_eq!(after(&start, &line).outcome().unwrap().winner, Some(start.to_move()));
                wins += 1;
            }
            other => assert_eq!((other, truth(&start)), (Proof::None, false), "{start:?}"),
        }
    }
    assert!(
        (cases / 10..cases * 9 / 10).contains(&wins),
        "{wins} wins are too few or too many to tell"
    );
}

#[test]
fn wins_by_fours_and_their_absence_agree_with_an_exhaustive_search() {
    agrees(Attack::Vcf, 16, 200);
}

#[test]
fn wins_by_threats_and_their_absence_agree_with_an_exhaustive_search() {
    agrees(Attack::Vct, 10, 120);
}

/// Caro's threats have other defences, so each kind has a run of each test to itself.
const RULE_SETS: [&[Rule]; 3] = [
    &[Rule::Renju, Rule::Freestyle, Rule::Renju, Rule::Standard],
    &[Rule::Caro],
    &[Rule::CaroOverline],
];

/// Every position of some games between weak levels, which are rich in threats.
fn middle_games(rules: &[Rule], games: u64, lines: u8) -> impl Iterator<Item = Position> {
    (0..games).flat_map(move |seed| {
        let rule = rules[seed as usize % rules.len()];
        let start =
            Position::new(Rules { rule, size: Size::try_from(lines).unwrap(), ..Rules::default() });
        std::iter::successors(Some(start), move |game| {
            let next = after(
                game,
                &[choose(game, 2 + seed as u8 % 3, 1, seed + game.moves().len() as u64).point()?],
            );
            (next.outcome().is_none() && next.moves().len() < 50).then_some(next)
        })
    })
}

#[test]
fn level_ten_takes_each_of_a_thousand_wins_in_three_plies() {
    let wins_in_three = |game: &Position, first: Point| {
        let child = after(game, &[first]);
        slow::children(&child).all(|(_, reply)| slow::wins_within(&reply, 1))
    };
    // The engine's patterns only pick the candidates; the referee confirms each.
    let has_win_in_three = |game: &Position| {
        let state = Evaluation::built_in().state(game);
        let mut fours = state.fours(game.to_move()).iter().filter(|&cell| state.allows(cell));
        !slow::wins_within(game, 1) && fours.any(|cell| wins_in_three(game, cell.point()))
    };
    let games = (0..).flat_map(|seed: u64| careless_game(Rule::ALL[seed as usize % 5], seed));
    for (seed, game) in (0..1000).zip(games.filter(has_win_in_three)) {
        let choice = choose(&game, 10, [1, 300, 20_000][seed as usize % 3], seed);
        assert!(wins_in_three(&game, choice.point().unwrap()), "{game:?}");
    }
}

/// The positions of a game between beginners, who leave many wins standing.
fn careless_game(rule: Rule, seed: u64) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(position(rule, "")), move |game| {
        let seed = seed * 1000 + game.moves().len() as u64;
        Some(after(game, &[choose(game, 1, 1, seed).point()?])).filter(|it| it.outcome().is_none())
    })
}

#[test]
fn white_wins_by_a_four_whose_block_is_blacks_last_point_and_forbidden() {
    let stones = "black:a1,a5,a7,a8,a9,b1,b5,b7,b9,c1,c4,c6,c7,c8,c9,d6,d9,e1,e2,e3,e4,e6,e7,f1,\
        f3,f5,f6,f8,f9,g2,g3,g5,g9,h2,h5,h6,h9,i2,i5,i7 white:a2,a3,a4,a6,b2,b3,b4,b6,b8,c2,c3,c5,\
        d2,d3,d4,d7,d8,e5,e8,e9,f2,f4,f7,g1,g4,g6,g7,g8,h1,h3,h4,h7,h8,i1,i3,i4,i6,i8,i9 turn:white";
    let rules = Rules { rule: Rule::Renju, size: Size::MIN, ..Rules::default() };
    let start = Position::parse(rules, stones).unwrap();
    // Each of the two empty points is a four for White, and an overline for Black.
    for attack in [Attack::Vcf, Attack::Vct] {
        assert!(matches!(solve(&start, attack), Proof::Win(line) if line.len() == 1));
    }
    assert_eq!(choose(&start, 10, 1000, 0).mate(), Some(3));
    for four in ["d1", "d5"] {
        let passing = choose(&after(&start, &[point(four).unwrap()]), 10, 1000, 0);
        assert_eq!((passing.point(), passing.mate()), (None, Some(-2)));
    }
}

#[test]
fn every_move_that_the_search_leaves_out_under_threat_loses_to_fours() {
    for rules in RULE_SETS {
        let mut solver = Solver::default();
        let mut checked = 0;
        for game in middle_games(rules, 40, 11) {
            let state = Evaluation::built_in().state(&game);
            let (options, parrying) = state.options();
            if state.urgency() == ThreatStatus::Open && parrying {
                for (point, child) in
                    slow::children(&game).filter(|child| !options.contains(Cell::of(child.0)))
                {
                    let proof = solver.solve(&child, Attack::Vcf, SolverLimits::default(), &NEVER);
                    assert!(matches!(proof, Proof::Win(_)), "{point} in {game:?}");
                }
                checked += 1;
            }
        }
        assert!(checked > 100);
    }
}

#[test]
fn a_win_at_sight_holds_against_every_defence() {
    for rules in RULE_SETS {
        let mut checked = 0;
        for game in middle_games(rules, 90, 11) {
            if let ThreatStatus::Win(cell, plies @ 3..) =
                Evaluation::built_in().state(&game).threat_status()
            {
                let child = after(&game, &[cell.point()]);
                assert!(
                    slow::children(&child).all(|(_, reply)| slow::wins_within(&reply, plies - 2)),
                    "{game:?}"
                );
                checked += 1;
            }
            if checked == 30 {
                break;
            }
        }
        assert_eq!(checked, 30);
    }
}

#[test]
fn along_a_win_by_threats_every_other_defence_loses_too() {
    for rules in RULE_SETS {
        let mut solver = Solver::default();
        let mut checked = 0;
        let solver_limits = SolverLimits { nodes: Some(1500), time: None };
        for game in middle_games(rules, 200, 11) {
            let Proof::Win(line) =
                Solver::default().solve(&game, Attack::Vct, solver_limits, &NEVER)
            else {
                continue;
            };
            assert_eq!(after(&game, &line).outcome().unwrap().winner, Some(game.to_move()));
            for played in (1..line.len())
                .step_by(2)
                .take(2)
                .filter(|_| solve(&game, Attack::Vcf) == Proof::None)
            {
                for (defence, reply) in slow::children(&after(&game, &line[..played])) {
                    let proof = solver.solve(
                        &reply,
                        Attack::Vct,
                        SolverLimits { nodes: Some(5_000_000), time: None },
                        &NEVER,
                    );
                    assert!(
                        matches!(proof, Proof::Win(_)),
                        "{defence} after {:?} in {game:?}",
                        &line[..played]
                    );
                }
                checked += 1;
            }
            if checked > 30 {
                break;
            }
        }
        assert!(checked > 30);
    }
}

#[test]
fn a_block_that_makes_a_four_breaks_a_four_three() {
    let stones = |more: &str| format!("black:e8,f8,g8,h9,h10 white:d8{more} turn:black");
    assert!(matches!(solve(&position(Rule::Freestyle, &stones("")), Attack::Vcf), Proof::Win(_)));
    assert_eq!(solve(&position(Rule::Freestyle, &stones(",i7,i6,i5")), Attack::Vcf), Proof::None);
}

#[test]
fn the_defences_are_exactly_the_moves_after_which_no_win_is_left() {
    let threatened = position(Rule::Renju, "black:e8,f8,g8,h9,h10 white:d8,i7,i6 turn:white");
    let found =
        Solver::default().defences(&threatened, Attack::Vcf, SolverLimits::default(), &NEVER);
    let safe =
        slow::children(&threatened).filter(|child| solve(&child.1, Attack::Vcf) == Proof::None);
    let mut safe: Vec<Point> = safe.map(|child| child.0).collect();
    safe.sort();
    assert!(matches!(found.threat, Proof::Win(_)) && found.unsettled.is_empty());
    assert_eq!(found.stop, safe);
    assert!(
        ["h8", "i8", "i5"].iter().all(|name| safe.contains(&point(name).unwrap()))
            && safe.len() < 20
    );
}

#[test]
fn a_solver_out_of_nodes_says_that_it_does_not_know() {
    let solver_limits = SolverLimits { nodes: Some(2), time: None };
    let start = position(Rule::Freestyle, "h8 i9 g7 i7 i8 g8 f6 e5 h6 j8");
    assert_eq!(Solver::default().solve(&start, Attack::Vct, solver_limits, &NEVER), Proof::Unknown);
}

#[test]
fn in_caro_the_blocks_are_exactly_the_moves_that_leave_no_five() {
    let mut random = Rng::with_seed(7);
    let mut seen = [0; 3];
    for case in 0..3000 {
        let rule = [Rule::Caro, Rule::CaroOverline][case % 2];
        let rules = Rules { rule, size: Size::MIN, ..Rules::default() };
        let stones = Size::MIN.points().map(|at| (at, random.u8(..10)));
        let (black, white): (Vec<_>, Vec<_>) =
            stones.filter(|it| it.1 < 5).partition(|it| it.1 < 3);
        let [black, white] =
            [black, white].map(|it| it.iter().map(|it| it.0).collect::<Vec<Point>>());
        let game = Position::from_stones(rules, &black, &white, Color::White);
        let Some(game) = game.filter(|game| game.outcome().is_none()) else { continue };
        let mut blocks: Vec<Cell> = match Evaluation::built_in().state(&game).urgency() {
            ThreatStatus::Block(blocks) => blocks.into_iter().collect(),
            ThreatStatus::Lost => Vec::new(),
            _ => continue,
        };
        blocks.sort();
        let safe = slow::children(&game).filter(|child| !slow::wins_within(&child.1, 1));
        assert_eq!(safe.map(|child| Cell::of(child.0)).collect::<Vec<Cell>>(), blocks, "{game:?}");
        seen[blocks.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn in_caro_a_cap_that_makes_a_four_breaks_a_four_three() {
    let stones = |more: &str| format!("black:e8,f8,g8,h9,h10 white:d8{more} turn:black");
    let wins =
        |rule, more| matches!(solve(&position(rule, &stones(more)), Attack::Vcf), Proof::Win(_));
    assert!(wins(Rule::Caro, "") && wins(Rule::Standard, ",j7,j6,j5"));
    assert!(!wins(Rule::Caro, ",j7,j6,j5"));
}
