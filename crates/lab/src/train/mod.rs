//! The `train` command: fits a net's score and policy to self-play games.

mod board;
mod head;
mod loss;
mod pass;
mod revive;
mod sample;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
mod weights;
mod worker;

use std::{path::PathBuf, thread};

use anyhow::{Result, ensure};
use fastrand::Rng;
use tengen_engine::Nnue;
use tengen_rules::Rule;

use crate::{Setting, examples, files, shard};
use loss::Loss;
use sample::Sample;
use tables::Factorization;
use weights::Weights;
use worker::Worker;

/// Each thread takes so many positions at a time. Small batches learn more from few games.
const BATCH: usize = 128;
/// With more, the steps would be too few.
const MAX_THREADS: usize = 8;
const WARM_UP_STEPS: f32 = 100.0;
/// So many shards are read and shuffled at a time, which takes about 500 MB.
const SHARDS_IN_MEMORY: usize = 150;
const MAX_HELD_OUT: usize = 100_000;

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
    #[arg(long, value_name = "R", default_value_t = 0.005)]
    rate: f32,
    /// How much of a position's label comes from later in its game rather than from its own search
    #[arg(long, value_name = "SHARE", default_value_t = 0.85)]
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
    examples::check_hindsight(schedule.hindsight)?;
    let mut shards = shard::list(folders)?;
    let mut random = Rng::with_seed(setting.seed);
    let start = start.unwrap_or_else(|| weights::untrained(&mut random));
    let mut trainer = Trainer::new(&start, setting.jobs.min(MAX_THREADS));
    let mut held_out: Vec<Sample> = Vec::new();
    let loads = shards.len().div_ceil(SHARDS_IN_MEMORY);
    let each = shards.len().div_ceil(loads);
    for pass in 0..schedule.passes {
        let mut seen = Loss::default();
        let mut revived: usize = 0;
        random.shuffle(&mut shards);
        for (load, shards) in shards.chunks(each).enumerate() {
            let split = examples::read(setting, shards, schedule.hindsight, Sample::of)?;
            if pass == 0 {
                held_out.extend(split.held_out.into_iter().take(MAX_HELD_OUT / loads));
            }
            let batches = batches(&split.training, &mut random);
            let steps = batches.chunks(trainer.workers.len());
            let count = steps.len() as f32;
            for (step, batches) in steps.enumerate() {
                let loads_done = (pass * loads + load) as f32 + step as f32 / count;
                let left = 1.0 - loads_done / (schedule.passes * loads) as f32;
                seen += trainer.learn(batches, schedule.rate * left);
            }
            // A unit that comes back later has too little time to learn.
            if 2 * (pass * loads + load + 1) <= schedule.passes * loads {
                revived += revive::revive(&mut trainer.weights, &mut random);
            }
        }
        ensure!(
            !held_out.is_empty(),
            "there are too few games: a shard needs {}",
            examples::HOLD_OUT
        );
        let mut unseen = Loss::default();
        for batches in batches(&held_out, &mut random).chunks(trainer.workers.len()) {
            unseen += trainer.run(batches, false);
        }
        println!(
            "pass {} over {} positions, {revived} units revived: {seen}; held out: {unseen}",
            pass + 1,
            seen.positions
        );
    }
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
    factorizations: [Factorization; Rule::ALL.len()],
    workers: Vec<Worker>,
    steps: f32,
}

impl Trainer {
    fn new(net: &Nnue, threads: usize) -> Trainer {
        Trainer {
            weights: Weights::of(net),
            factorizations: Rule::ALL.map(Factorization::new),
            workers: (0..threads).map(|_| Worker::new()).collect(),
            steps: 0.0,
        }
    }

    /// Takes one step down the gradient of a batch for each worker.
    fn learn(&mut self, batches: &[Vec<&Sample>], rate: f32) -> Loss {
        let loss = self.run(batches, true);
        let (first, others) = self.workers.split_first_mut().expect("there is a worker");
        for other in others {
            tables::add(&mut first.gradients, &other.gradients);
            other.gradients.fill(0.0);
        }
        self.steps += 1.0;
        let warmth = (self.steps / WARM_UP_STEPS).min(1.0);
        weights::step(&mut self.weights, &mut first.gradients, rate * warmth);
        loss
    }

    fn run(&mut self, batches: &[Vec<&Sample>], learns: bool) -> Loss {
        let Trainer { weights, factorizations, workers, .. } = self;
        let work = &|worker: &mut Worker, batch: &[&Sample]| {
            worker.run(&factorizations[batch[0].rule as usize], &weights.rounded, batch, learns)
        };
        thread::scope(|scope| {
            let mut jobs = workers.iter_mut().zip(batches);
            let own = jobs.next();
            let others: Vec<_> =
                jobs.map(|(worker, batch)| scope.spawn(|| work(worker, batch))).collect();
            let mut loss = own.map(|(worker, batch)| work(worker, batch)).unwrap_or_default();
            for other in others {
                loss += other.join().expect("a worker does not panic");
            }
            loss
        })
    }
}
