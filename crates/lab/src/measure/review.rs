//! The `review` command: whether review names a planted mistake, whether its claims hold, and how long it takes.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tengen_coach::{
    AnalysisMode, Analyst, MoveList, MoveVerdict, Review, ReviewedMove, Reviewer, WinKind,
};
use tengen_engine::{Attack, Engine, Level, Limits, Proof, Solver, SolverLimits};
use tengen_rules::{Point, Position, Rule, Rules};

use crate::{Setting, game::play_on, openings::balanced, player::NEVER};

const TO_PLANT: SolverLimits = SolverLimits { time: None, nodes: Some(100_000) };
const TO_CONFIRM: SolverLimits = SolverLimits { time: None, nodes: Some(20_000_000) };
const TIMED_MOVES: usize = 60;
const MAX_GAME_MOVES: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// Games with a planted mistake, under each rule in turn
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,
    /// Games of 60 moves to time, one at a time
    #[arg(long, value_name = "N", default_value_t = 5)]
    timed: u64,
    /// The effort for each move, in nodes [default: that of the game]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// About the most time for each move, in place of the usual nodes
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let effort = match (options.nodes, options.time_ms) {
        (None, None) => Reviewer::DEFAULT_EFFORT,
        (nodes, time_ms) => SolverLimits { time: time_ms.map(Duration::from_millis), nodes },
    };
    let review = |game: Position| {
        Reviewer::new(effort)
            .review(&MoveList::of(game), &NEVER, &mut drop)
            .context("it was stopped")
    };
    for number in 0..options.timed {
        let game = long_game(setting.rules, number, &mut setting.random(!number));
        let first_line = time_to_first_line(&game);
        let start = Instant::now();
        review(game)?;
        println!(
            "{TIMED_MOVES} moves reviewed in {:.1?}; first line of analysis after {first_line:.1?}",
            start.elapsed()
        );
    }
    // For blunders and for missed wins: planted, and named.
    let mut counts = [[0_u32; 2]; 2];
    let mut claims: usize = 0;
    setting.run_parallel(
        options.games,
        || Ok(()),
        |(), number| {
            let rules = Rules { rule: Rule::ALL[number as usize / 2 % 4], ..setting.rules };
            let is_miss = number % 2 == 1;
            let random = &mut setting.random(number);
            let (game, index) = std::iter::repeat_with(|| plant(rules, is_miss, random))
                .flatten()
                .next()
                .context("endless")?;
            let review = review(game)?;
            let expected = if is_miss { MoveVerdict::MissedWin } else { MoveVerdict::Blunder };
            Ok((is_miss, review.moves[index].verdict == Some(expected), confirm(&review)?))
        },
        |(is_miss, is_named, confirmed), _| {
            counts[usize::from(is_miss)][0] += 1;
            counts[usize::from(is_miss)][1] += u32::from(is_named);
            claims += confirmed;
            Ok(ControlFlow::Continue(()))
        },
    )?;
    for (name, [planted, named]) in ["blunders", "missed wins"].into_iter().zip(counts) {
        println!("{name}: {named} of {planted} named");
    }
    println!("forced wins stated, and confirmed by a fresh solver: {claims}");
    Ok(())
}

/// Levels 3, 5, 7 and 9 in turn. Weak games have more mistakes to check, and strong ones more to search.
fn long_game(rules: Rules, number: u64, random: &mut Rng) -> Position {
    let level = Level::all().nth(2 + 2 * (number as usize % 4)).unwrap_or(Level::HARD);
    loop {
        let mut game = balanced(rules, random);
        play_on(&mut game, &mut Engine::new(4 << 20), Limits::of(level), TIMED_MOVES, random);
        if game.moves().len() == TIMED_MOVES {
            return game;
        }
    }
}

/// From nothing: the analyst's memory is allotted within it.
fn time_to_first_line(game: &Position) -> Duration {
    let mut position = game.clone();
    let stop = AtomicBool::new(false);
    let start = Instant::now();
    for _ in 0..TIMED_MOVES / 2 {
        position.undo();
    }
    Analyst::new(128 << 20, 1)
        .answer(&position, AnalysisMode::BestLines, &stop, &mut |_| stop.store(true, Relaxed));
    start.elapsed()
}

/// A whole game, and the index of a move that is proved to throw away a win, or a position that held.
fn plant(rules: Rules, is_miss: bool, random: &mut Rng) -> Option<(Position, usize)> {
    let mut game = balanced(rules, random);
    let mut engine = Engine::new(1 << 20);
    let mut solver = Solver::default();
    let limits = Limits::of(Level::HARD).with_nodes(2000);
    let mut solve = |position: &Position| solver.solve(position, Attack::Vct, TO_PLANT, &NEVER);
    let after = |position: &Position, point: Point| {
        let mut next = position.clone();
        next.play(point).ok().filter(|()| next.outcome().is_none()).map(|()| next)
    };
    let earliest = game.moves().len() + random.usize(4..16);
    play_on(&mut game, &mut engine, limits, earliest, random);
    while game.outcome().is_none() && game.moves().len() < MAX_GAME_MOVES {
        let best = engine.think(&game, &limits, &NEVER).point()?;
        let is_near =
            |point: &Point| game.board().stones().any(|stone| stone.0.distance(*point) <= 2);
        let mistake =
            random.choice(game.board().empty_points().filter(is_near).collect::<Vec<Point>>())?;
        if let Some(after_mistake) = after(&game, mistake) {
            let is_planted = match solve(&game) {
                Proof::Win(_) if is_miss => {
                    let reply = engine.think(&after_mistake, &limits, &NEVER).point()?;
                    after(&after_mistake, reply).is_some_and(|held| {
                        solve(&held) == Proof::None
                            && engine
                                .think(&held, &limits.with_nodes(100_000), &NEVER)
                                .mate()
                                .is_none()
                    })
                }
                Proof::None if !is_miss && matches!(solve(&after_mistake), Proof::Win(_)) => {
                    after(&game, best).is_some_and(|held| {
                        solve(&held) == Proof::None
                            && engine
                                .think(&held, &limits.with_nodes(100_000), &NEVER)
                                .mate()
                                .is_none()
                    })
                }
                _ => false,
            };
            if is_planted {
                let index = game.moves().len();
                let mut rest = after_mistake;
                play_on(&mut rest, &mut engine, limits, MAX_GAME_MOVES.min(index + 15), random);
                return Some((rest, index));
            }
        }
        game.play(best).ok()?;
    }
    None
}

/// Fails unless every forced win that the review states is proved again. Returns their number.
fn confirm(review: &Review) -> Result<usize> {
    let mut solver = Solver::default();
    let mut claims = 0_usize;
    // From the last move back, as review goes: later proofs are parts of earlier ones.
    for ReviewedMove { before, played, keeps, misses, allows, better, .. } in
        review.moves.iter().rev()
    {
        let mut next = before.clone();
        next.make(*played).ok().context("the game was played")?;
        let stated = [
            misses.map(|kind| (before, kind, better.clone())),
            keeps.map(|kind| (before, kind, Vec::from_iter(played.point()))),
            allows.as_ref().map(|win| (&next, win.kind, win.line.clone())),
        ];
        for (position, kind, line) in stated.into_iter().flatten() {
            let attack = if kind == WinKind::Threats { Attack::Vct } else { Attack::Vcf };
            let proof = prove(&mut solver, position, attack, &line);
            ensure!(
                matches!(proof, Proof::Win(_)),
                "{kind:?} by {line:?} gives {proof:?} in {:?} after {:?}",
                position.rules().rule,
                position.moves()
            );
            claims += 1;
        }
        if keeps.is_some() && next.outcome().is_none() {
            let defences = solver.defences(&next, Attack::Vct, TO_CONFIRM, &NEVER);
            ensure!(
                matches!(defences.threat, Proof::Win(_)) && defences.stop.is_empty(),
                "the win is not kept after {:?}",
                next.moves()
            );
        }
    }
    Ok(claims)
}

/// A solver can lose its way among the moves that fail, so it is then led up the stated line from its end.
fn prove(solver: &mut Solver, position: &Position, attack: Attack, line: &[Point]) -> Proof {
    match solver.solve(position, attack, TO_PLANT, &NEVER) {
        Proof::Unknown => {}
        settled => return settled,
    }
    for played in (1..line.len()).rev() {
        let mut later = position.clone();
        if line[..played].iter().all(|&point| later.play(point).is_ok()) {
            if played % 2 == 0 {
                solver.solve(&later, attack, TO_PLANT, &NEVER);
            } else {
                solver.defences(&later, attack, TO_PLANT, &NEVER);
            }
        }
    }
    solver.solve(position, attack, TO_CONFIRM, &NEVER)
}
