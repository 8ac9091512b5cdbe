//! The `chances` command: how well a score predicts the result, and the net a draw.

use std::ops::ControlFlow;

use anyhow::Result;
use fastrand::Rng;
use tengen_engine::{
    Engine, Level, Limits, Nnue,
    internals::{Accumulator, Cell, Evaluation, SimdBackend},
};
use tengen_rules::Rules;

use crate::{
    Setting,
    game::{MAX_MOVES, play_on, stones},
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

/// One position, for its side to move.
struct Sample {
    score: i32,
    /// The net's chance of a draw, with no search.
    draw: f64,
    /// What that side went on to take, with a draw as a half.
    points: f64,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let mut samples: Vec<Sample> = Vec::new();
    setting.run_parallel(
        options.games,
        || Ok(Engine::new(4 << 20)),
        |engine, number| {
            Ok(play(engine, setting.rules, options.nodes, &mut setting.random(number)))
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
    let chance = |score: i32| f64::from(tengen_coach::chance(score, setting.rules.rule));
    println!("results, by the coach's curve:");
    print_tenths(samples.iter().map(|it| (chance(it.score), it.points)));
    println!("draws, by the net:");
    print_tenths(samples.iter().map(|it| (it.draw, f64::from(it.points == 0.5))));
    Ok(())
}

fn play(engine: &mut Engine, rules: Rules, nodes: u64, random: &mut Rng) -> Vec<Sample> {
    let mut position = sifted(engine, rules, &[(600, 260)], random);
    let opening = position.moves().len();
    let mut state = Evaluation::built_in().state(&position);
    let mut accumulator = Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest());
    let limits = Limits::of(Level::HARD).with_nodes(nodes);
    let scores = play_on(&mut position, engine, limits, MAX_MOVES, random);
    let winner = position.outcome().and_then(|outcome| outcome.winner);
    let mut samples: Vec<Sample> = Vec::new();
    for (score, &point) in scores.into_iter().zip(&stones(&position)[opening..]) {
        if score.abs() < DECIDED {
            let [_, draw, _] = accumulator.win_draw_loss(&state);
            let points = winner.map_or(0.5, |winner| f64::from(winner == state.to_move()));
            samples.push(Sample { score, draw: draw.into(), points });
        }
        state.place(Cell::of(point));
    }
    samples
}

/// For each tenth of the predictions that has any, their mean beside that of what really happened.
fn print_tenths(predicted_and_real: impl Iterator<Item = (f64, f64)>) {
    let mut tenths = [(0.0_f64, 0.0_f64, 0_u32); 10];
    for (predicted, real) in predicted_and_real {
        let (predictions, reals, count) = &mut tenths[((10.0 * predicted) as usize).min(9)];
        *predictions += predicted;
        *reals += real;
        *count += 1;
    }
    println!("predicted  real  positions");
    for (predictions, reals, count) in tenths.into_iter().filter(|&(.., count)| count > 0) {
        let [predicted, real] = [predictions, reals].map(|sum| 100.0 * sum / f64::from(count));
        println!("{predicted:7.1}% {real:5.1}% {count:10}");
    }
}

/// Under a curve of the coach's kind. Cross-entropy would bend the whole curve to a few upsets.
fn squared_error(samples: &[Sample], (margin, scale): (f64, f64)) -> f64 {
    let wins = |score: i32| 1.0 / (1.0 + ((margin - f64::from(score)) / scale).exp());
    let chance = |score: i32| (1.0 + wins(score) - wins(-score)) / 2.0;
    samples.iter().map(|it| (chance(it.score) - it.points).powi(2)).sum()
}
