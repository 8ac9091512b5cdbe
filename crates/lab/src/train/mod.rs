//! The `train` command: fits a net's score and policy to self-play games.

mod board;
mod pass;
mod sample;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
mod weights;

use std::{fmt, path::PathBuf, thread};

use anyhow::{Result, ensure};
use fastrand::Rng;
use tengen_engine::{Nnue, internals::layout::WEIGHTS};
use tengen_rules::Rule;

use crate::{Setting, examples, files, parallel::progress_bar};
use pass::{Loss, Pass};
use sample::Sample;
use tables::{Factorization, Tables};
use weights::Weights;

/// Small batches learn more from few games.
const BATCH: usize = 128;
/// With more, summing their gradients would cost more than they save.
const MAX_THREADS: usize = 4;
const WARM_UP_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// Folders written by `selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The net to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The net to go on from [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = 3)]
    passes: usize,
    /// The learning rate at the start; it falls to zero
    #[arg(long, value_name = "R", default_value_t = 0.004)]
    rate: f32,
    /// How much of a position's label comes from later in its game rather than from its own search
    #[arg(long, value_name = "SHARE", default_value_t = 0.7)]
    hindsight: f32,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    files::check_writable(&options.out)?;
    let start = options.from.as_deref().map(files::read_net).transpose()?;
    let net = train(setting, &options.games, start, options.schedule)?;
    files::write(&options.out, &net.to_bytes())
}

pub fn train(
    setting: Setting,
    folders: &[PathBuf],
    start: Option<Nnue>,
    schedule: Schedule,
) -> Result<Nnue> {
    ensure!((0.0..=1.0).contains(&schedule.rate), "--rate is a number from 0 to 1");
    let split = examples::read(setting, folders, schedule.hindsight, Sample::of)?;
    let mut random = Rng::with_seed(setting.seed);
    let mut trainer =
        Trainer::new(&start.unwrap_or_else(|| weights::untrained(&mut random)), setting.jobs);
    let held_out = batches(&split.held_out, &mut random);
    let total = schedule.passes * split.training.len();
    let mut steps = 0.0;
    let progress = progress_bar(total as u64)?;
    for number in 1..=schedule.passes {
        let mut seen = Losses::default();
        for batch in batches(&split.training, &mut random) {
            steps += 1.0;
            let left = 1.0 - progress.position() as f32 / total as f32;
            trainer.run(&batch, &mut seen, Some(schedule.rate * left.min(steps / WARM_UP_STEPS)));
            progress.inc(batch.len() as u64);
        }
        let mut unseen = Losses::default();
        for batch in &held_out {
            trainer.run(batch, &mut unseen, None);
        }
        progress.suspend(|| {
            println!("pass {number} over {} positions: {seen}; held out: {unseen}", seen.positions)
        });
    }
    progress.finish_and_clear();
    Ok(trainer.weights.net())
}

/// Shuffled, and each of one rule and size.
fn batches<'a>(samples: &'a [Sample], random: &mut Rng) -> Vec<Vec<&'a Sample>> {
    let kind = |sample: &Sample| (sample.rule as usize, sample.size.lines());
    let mut samples: Vec<&Sample> = samples.iter().collect();
    random.shuffle(&mut samples);
    samples.sort_by_cached_key(|sample| kind(sample));
    let kinds = samples.chunk_by(|one, other| kind(one) == kind(other));
    let mut batches: Vec<Vec<&Sample>> =
        kinds.flat_map(|kind| kind.chunks(BATCH)).map(<[_]>::to_vec).collect();
    random.shuffle(&mut batches);
    batches
}

struct Trainer {
    weights: Weights,
    gradients: Vec<f32>,
    factorizations: [Factorization; Rule::ALL.len()],
    tables: Tables,
    /// Each thread's memory and gradients.
    workers: Vec<(Pass, Tables)>,
}

impl Trainer {
    fn new(net: &Nnue, jobs: usize) -> Trainer {
        Trainer {
            weights: Weights::of(net),
            gradients: vec![0.0; WEIGHTS],
            factorizations: Rule::ALL.map(Factorization::new),
            tables: Tables::zero(),
            workers: (0..jobs.min(MAX_THREADS)).map(|_| (Pass::new(), Tables::zero())).collect(),
        }
    }

    /// Learns from the batch if it is given a rate.
    fn run(&mut self, batch: &[&Sample], losses: &mut Losses, rate: Option<f32>) {
        let factorization = &self.factorizations[batch[0].rule as usize];
        tables::build(factorization, &self.weights.rounded, &mut self.tables);
        let net = &self.tables;
        let each = batch.len().div_ceil(self.workers.len());

        let mut found = vec![Loss::default(); batch.len()];
        thread::scope(|scope| {
            let jobs = self.workers.iter_mut().zip(batch.chunks(each)).zip(found.chunks_mut(each));
            for (((pass, gradients), share), losses) in jobs {
                scope.spawn(move || {
                    for (sample, loss) in share.iter().zip(losses) {
                        *loss = pass::run(pass, net, sample, rate.map(|_| &mut *gradients));
                    }
                });
            }
        });
        for (sample, loss) in batch.iter().zip(found) {
            losses.add(sample, loss);
        }
        if let Some(rate) = rate {
            for (_, gradients) in &mut self.workers {
                tables::drain(factorization, gradients, &mut self.gradients);
            }
            weights::step(&mut self.weights, &mut self.gradients, rate);
        }
    }
}

#[derive(Default)]
struct Losses {
    positions: u32,
    choices: u32,
    sums: [f64; 3],
}

impl Losses {
    fn add(&mut self, sample: &Sample, Loss { score, policy, hit }: Loss) {
        self.positions += 1;
        self.choices += u32::from(!sample.moves.is_empty());
        for (sum, loss) in self.sums.iter_mut().zip([score, policy, hit]) {
            *sum += f64::from(loss);
        }
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, policy, hits] = self.sums;
        let choices = f64::from(self.choices);
        let score = score / f64::from(self.positions);
        write!(
            f,
            "score {score:.4}, policy {:.4}, {:.1}% of moves",
            policy / choices,
            100.0 * hits / choices
        )
    }
}
