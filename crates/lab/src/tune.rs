//! The `tune` command. SPSA: each pair of games is played between two opposite random changes to
//! all the numbers at once, and the numbers drift towards the winner.

use std::{ops::ControlFlow, path::PathBuf, sync::Mutex};

use anyhow::{Result, anyhow};
use tengen_engine::internals::{SCORE_UNIT, Tuning};

use crate::{
    Setting,
    examples::sigmoid,
    openings::Book,
    player::{SPEC_HELP, Spec},
    selfplay,
    shard::{Record, Recorder},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "nodes=5000", help = SPEC_HELP)]
    start: Spec,
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: u64,
    /// How far a pair won outright moves each number at first, in its own steps
    #[arg(long, value_name = "R", default_value_t = 0.06)]
    rate: f64,
    /// One opening a line, as moves [default: fresh balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Keep the games in this folder, to train on
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let start = options.start.limited(None, None);
    let pairs = options.games.div_ceil(2);
    let book = Book::open(options.openings.as_deref(), setting)?;
    let drift = Mutex::new(vec![0.0_f64; { Tuning::FOR_NET }.parameters().len()]);
    let lock = || drift.lock().map_err(|_| anyhow!("a game panicked"));
    let moved = |steps: &[f64]| {
        let mut spec = start.clone();
        for ((_, value, step), steps) in spec.config.tuning().parameters().into_iter().zip(steps) {
            *value += (f64::from(step) * steps).round() as i32;
        }
        spec
    };
    let name = format!("{}-tuning", setting.seed);
    let mut recorder = options.record.as_deref().map(|folder| Recorder::new(folder, name));
    setting.run_parallel(
        pairs,
        || Ok(()),
        |(), number| {
            let mut random = setting.random(number);
            let centre = lock()?.clone();
            let signs: Vec<f64> =
                centre.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
            let build = |way: f64| {
                let steps: Vec<f64> =
                    centre.iter().zip(&signs).map(|(at, sign)| at + way * sign).collect();
                moved(&steps).engine()
            };
            let opening = book.opening(number, &mut random);
            let mut play = |way: f64| -> Result<Record> {
                let mut engines = [build(way)?, build(-way)?];
                Ok(selfplay::play(&mut engines, start.limits, opening.clone(), 0.0, &mut random))
            };
            let games = [play(1.0)?, play(-1.0)?];
            let lead = (starters_lead(&games[0]) - starters_lead(&games[1])) / 2.0;
            let rate = options.rate * (1.0 - 0.8 * number as f64 / pairs as f64);
            for (at, sign) in lock()?.iter_mut().zip(signs) {
                *at += rate * lead * sign;
            }
            Ok((opening.rules(), games))
        },
        |(rules, games), _| {
            if let Some(recorder) = &mut recorder {
                games.into_iter().try_for_each(|game| recorder.add(rules, game))?;
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let mut tuning = *moved(&lock()?).config.tuning();
    let settings: Vec<String> =
        tuning.parameters().iter().map(|(name, value, _)| format!("{name}={value}")).collect();
    println!("{}", settings.join(","));
    recorder.map_or(Ok(()), Recorder::finish)
}

/// From 1 for a win by the side that moved first to -1 for a loss, by the last score.
fn starters_lead(game: &Record) -> f64 {
    let chance =
        game.turns.last().map_or(0.5, |last| sigmoid(last.score as f32 / SCORE_UNIT as f32));
    f64::from(2.0 * chance - 1.0) * if game.turns.len() % 2 == 1 { 1.0 } else { -1.0 }
}
