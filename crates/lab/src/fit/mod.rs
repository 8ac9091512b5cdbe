//! The `fit` command: logistic regression for the score, and softmax regression for the move order.

mod parts;
mod samples;

use std::{path::PathBuf, thread};

use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;
use tengen_engine::internals::{POLICY_UNIT, RoleWeights, SCORE_UNIT, WORTH_UNIT, Weights};

use crate::{Setting, examples, files, shard};
use parts::FactoredWeights;
use samples::{PolicySample, Sample, ValueSample};

const BATCH: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// Folders written by `selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 8)]
    passes: usize,
    /// How much of a position's label comes from later in its game rather than from its own search
    #[arg(long, value_name = "SHARE", default_value_t = 0.6)]
    hindsight: f32,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    files::check_writable(&options.out)?;
    examples::check_hindsight(options.hindsight)?;
    let shards = shard::list(&options.games)?;
    let split = examples::read(setting, &shards, options.hindsight, samples::of)?;
    ensure!(
        !split.held_out.is_empty(),
        "there are too few games: a shard needs {}",
        examples::HOLD_OUT
    );
    let [(mut values, mut picks), (unseen_values, unseen_picks)] = [split.training, split.held_out]
        .map(|samples| {
            let (values, picks): (Vec<ValueSample>, Vec<Option<PolicySample>>) =
                samples.into_iter().unzip();
            (values, picks.into_iter().flatten().collect::<Vec<PolicySample>>())
        });
    let passes = options.passes;
    let seed = setting.seed;
    let (value, policy) = thread::scope(|scope| {
        let value = scope.spawn(|| {
            train("score", FactoredWeights::of_value(), &mut values, &unseen_values, passes, seed)
        });
        let policy = train(
            "move order",
            FactoredWeights::of_policy(),
            &mut picks,
            &unseen_picks,
            passes,
            seed,
        );
        value.join().map(|value| (value, policy)).map_err(|_| anyhow!("training failed"))
    })?;
    let rounded = |all: &[f32], role: usize, unit: i32| -> Vec<i16> {
        let own = all.chunks(all.len() / 3).nth(role).unwrap_or_default();
        own.iter().map(|weight| (weight * unit as f32).round() as i16).collect()
    };
    let roles = [0, 1, 2].map(|role| RoleWeights {
        value: rounded(&value, role, SCORE_UNIT * WORTH_UNIT),
        policy: rounded(&policy, role, POLICY_UNIT),
    });
    files::write(&options.out, &Weights { roles }.to_bytes())
}

/// Returns the weights of all three roles, one after another.
fn train<S: Sample>(
    name: &str,
    mut parts: FactoredWeights,
    samples: &mut [S],
    held_out: &[S],
    passes: usize,
    seed: u64,
) -> Vec<f32> {
    let mut random = Rng::with_seed(seed);
    let count = samples.len();
    let mut done = 0_usize;
    for pass in 1..=passes {
        random.shuffle(samples);
        let mut loss: f32 = 0.0;
        for batch in samples.chunks(BATCH) {
            let weights = parts.weights();
            let mut gradients = vec![0.0; weights.len()];
            loss += batch.iter().map(|sample| sample.loss(&weights, &mut gradients)).sum::<f32>();
            let progress = done as f32 / (passes * count) as f32;
            parts.step(&gradients, batch.len() as f32 / count as f32, S::RATE * (1.0 - progress));
            done += batch.len();
        }
        let weights = parts.weights();
        let mut unused = vec![0.0; weights.len()];
        let unseen: f32 = held_out.iter().map(|sample| sample.loss(&weights, &mut unused)).sum();
        let loss = loss / count as f32;
        let unseen = unseen / held_out.len() as f32;
        println!(
            "{name}, pass {pass} over {count} positions: loss {loss:.4}, held out {unseen:.4}"
        );
    }
    parts.weights()
}
