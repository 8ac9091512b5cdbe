//! The `chances` command: how well a score predicts the result.

use std::ops::ControlFlow;

use anyhow::Result;
use tengen_engine::{Engine, Level, Limits};

use crate::{
    Setting,
    game::{MAX_MOVES, play_on},
    openings::sifted,
};

/// Beyond this the search has seen a five, and there is nothing to fit.
const DECIDED: i32 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 600)]
    games: u64,
    #[arg(long, value_name = "N", default_value_t = 5000)]
    nodes: u64,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    // Each a score, and the points that its side went on to take.
    let mut samples: Vec<(i32, f64)> = Vec::new();
    setting.run_parallel(
        options.games,
        || Ok(Engine::new(4 << 20)),
        |engine, number| {
            let random = &mut setting.random(number);
            let mut position = sifted(engine, setting.rules, &[(600, 260)], random);
            let movers = [position.to_move(), position.to_move().opponent()].into_iter().cycle();

            let scores = play_on(
                &mut position,
                engine,
                Limits::of(Level::HARD).with_nodes(options.nodes),
                MAX_MOVES,
                random,
            );
            let winner = position.outcome().and_then(|outcome| outcome.winner);
            let points = movers
                .map(|mover| winner.map_or(0.5, |winner| f64::from(u8::from(winner == mover))));
            Ok(scores
                .into_iter()
                .zip(points)
                .filter(|sample| sample.0.abs() < DECIDED)
                .collect::<Vec<(i32, f64)>>())
        },
        |game, _| {
            samples.extend(game);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let curves = (0..=500).step_by(20).flat_map(|margin| {
        (80..=400).step_by(10).map(move |scale| (f64::from(margin), f64::from(scale)))
    });
    let tried = curves.map(|curve| (squared_error(&samples, curve), curve));
    let (margin, scale) = tried.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1;
    println!(
        "{} positions; the best margin is {margin}, and the best scale {scale}",
        samples.len()
    );
    println!("with the coach's curve:\npredicted  real  positions");
    let chance = |score: i32| f64::from(tengen_coach::chance(score, setting.rules.rule));
    for tenth in 0..10_u32 {
        let predicted = samples.iter().map(|&(score, points)| (chance(score), points));
        let band: Vec<(f64, f64)> =
            predicted.filter(|&(chance, _)| (10.0 * chance) as u32 == tenth).collect();
        let mean = |part: fn(&(f64, f64)) -> f64| {
            100.0 * band.iter().map(part).sum::<f64>() / band.len().max(1) as f64
        };
        println!("{:7.1}% {:5.1}% {:10}", mean(|it| it.0), mean(|it| it.1), band.len());
    }
    Ok(())
}

/// Under a curve of the coach's kind. Cross-entropy would bend the whole curve to a few upsets.
fn squared_error(samples: &[(i32, f64)], (margin, scale): (f64, f64)) -> f64 {
    let wins = |score: i32| 1.0 / (1.0 + ((margin - f64::from(score)) / scale).exp());
    let one =
        |&(score, points): &(i32, f64)| ((1.0 + wins(score) - wins(-score)) / 2.0 - points).powi(2);
    samples.iter().map(one).sum()
}
