//! The `mine` command: puzzles from self-play.

use std::{
    collections::{BTreeMap, HashSet},
    io::Write,
    ops::ControlFlow,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use fastrand::Rng;
use tengen_coach::{Prover, Puzzle, PuzzleTheme};
use tengen_engine::{Engine, Level, Limits};
use tengen_rules::{Position, Rule, Rules};

use crate::{Setting, game::play_on, openings::sifted};

/// A fuller board is a chore to read.
const MAX_STONES: usize = 48;
const MIN_STONES: usize = 9;
const RULES: [Rule; 6] =
    [Rule::Freestyle, Rule::Renju, Rule::Standard, Rule::Freestyle, Rule::Renju, Rule::Caro];
/// In tenths.
const SHARES: [(PuzzleTheme, usize); 4] = [
    (PuzzleTheme::Fours, 3),
    (PuzzleTheme::Threats, 3),
    (PuzzleTheme::Defence, 2),
    (PuzzleTheme::Foul, 2),
];

#[derive(clap::Args)]
pub struct Options {
    /// How many, in all themes and rules together
    #[arg(long, value_name = "N", default_value_t = 1200)]
    count: usize,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let quotas = SHARES.map(|(theme, tenths)| (theme, (options.count * tenths).div_ceil(10)));
    let lacking: Mutex<BTreeMap<PuzzleTheme, usize>> =
        Mutex::new(quotas.into_iter().filter(|it| it.1 > 0).collect());
    let lacking = || lacking.lock().unwrap_or_else(PoisonError::into_inner);
    let mut seen: HashSet<String> = HashSet::new();
    setting.run_parallel(
        u64::from(u32::MAX),
        || Ok((Engine::new(1 << 20), Prover::default())),
        |(engine, prover), number| {
            let wanted: Vec<PuzzleTheme> = lacking().keys().copied().collect();
            let rule = if wanted == [PuzzleTheme::Foul] {
                Rule::Renju
            } else {
                RULES[number as usize % RULES.len()]
            };
            Ok(mine_game(
                Rules { rule, ..setting.rules },
                wanted,
                engine,
                prover,
                &mut setting.random(number),
            ))
        },
        |puzzles, progress| {
            let mut lacking = lacking();
            for puzzle in puzzles.into_iter().filter(|puzzle| seen.insert(puzzle.canonical_key())) {
                let Some(left) = lacking.get_mut(&puzzle.theme).filter(|left| **left > 0) else {
                    continue;
                };
                *left -= 1;
                let line = serde_json::to_string(&puzzle)?;
                progress.suspend(|| writeln!(std::io::stdout(), "{line}"))?;
            }
            lacking.retain(|_, left| *left > 0);
            progress.set_message(format!("still wanted: {lacking:?}"));
            Ok(if lacking.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )
}

/// At most one defence and one win, so that no puzzle gives another away. Middle levels leave more
/// wins on the board than the best do.
fn mine_game(
    rules: Rules,
    wanted: Vec<PuzzleTheme>,
    engine: &mut Engine,
    prover: &mut Prover,
    random: &mut Rng,
) -> Vec<Puzzle> {
    let mut position = sifted(engine, rules, &[(300, 200)], random);
    let level = Level::all().nth(random.usize(3..6)).unwrap_or(Level::MEDIUM);
    engine.clear();
    play_on(&mut position, engine, Limits::of(level), MAX_STONES, random);
    let mut positions: Vec<Position> = Vec::new();
    while position.undo().is_some() && position.moves().len() >= MIN_STONES {
        positions.push(position.clone());
    }
    // The first of a game is its longest, and the last its shortest: players need both.
    if random.u8(..3) > 0 {
        positions.reverse();
    }
    let mut first = |themes: &[PuzzleTheme]| {
        let themes: Vec<PuzzleTheme> =
            themes.iter().copied().filter(|theme| wanted.contains(theme)).collect();
        positions
            .iter()
            .filter(|_| !themes.is_empty())
            .find_map(|at| Puzzle::find(at, &themes, prover))
    };
    let foul = if rules.rule == Rule::Renju { first(&[PuzzleTheme::Foul]) } else { None };
    let win = foul.or_else(|| {
        first(&[if random.bool() { PuzzleTheme::Fours } else { PuzzleTheme::Threats }])
    });
    win.into_iter().chain(first(&[PuzzleTheme::Defence])).collect()
}
