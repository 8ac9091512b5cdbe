//! The `selfplay` command: games with the engine's score and choice at each move.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::Result;
use fastrand::Rng;
use tengen_engine::{
    Engine, Limits,
    internals::{Evaluation, POLICY_UNIT, ThreatStatus},
};
use tengen_rules::{Point, Position, Rules};

use crate::{
    Setting,
    game::stones,
    openings::sifted,
    player::{NEVER, SPEC_HELP, Spec},
    shard::{self, PackedPoint, Record, Shard, Turn},
};

pub const GAMES_IN_A_SHARD: u64 = 100;
/// Looser than for matches: the weights must know unequal positions too.
const SIEVES: [(u64, i32); 1] = [(600, 260)];
/// The search meets many poor moves, so the games hold a few.
const RANDOM_MOVE_RATE: f32 = 0.05;
const MAX_MOVES: usize = 110;
/// A game is not played on once the five is this near.
const DECIDED_WITHIN: i32 = 9;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for the shards. Those that it already holds are not played again
    out: PathBuf,
    /// Rounded up to whole shards of 100
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    #[arg(long, value_name = "SPEC", default_value = "nodes=5000", help = SPEC_HELP)]
    player: Spec,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    record(
        setting,
        &[setting.rules],
        &options.player.limited(None, None),
        options.games,
        &options.out,
    )
}

/// The shards take the rules in turn. Each is named for the seed, so other seeds only add files.
pub fn record(
    setting: Setting,
    mix: &[Rules],
    spec: &Spec,
    games: u64,
    folder: &Path,
) -> Result<()> {
    setting.run_parallel(
        games.div_ceil(GAMES_IN_A_SHARD),
        || spec.engine(),
        |engine, number| {
            let rules @ Rules { rule, size, .. } = mix[number as usize % mix.len()];
            let path = shard::path(folder, &format!("{}-{number}", setting.seed), rules)?;
            if path.exists() {
                return Ok(());
            }
            let mut random = setting.random(number);
            let games = (0..GAMES_IN_A_SHARD).map(|_| {
                let opening = sifted(engine, rules, &SIEVES, &mut random);
                play(
                    std::slice::from_mut(engine),
                    spec.limits,
                    opening,
                    RANDOM_MOVE_RATE,
                    &mut random,
                )
            });
            Shard { rule, size, games: games.collect() }.write(&path)
        },
        |(), _| Ok(ControlFlow::Continue(())),
    )
}

/// The engines move in turn. `random_move_rate` is the share of moves that are drawn instead.
pub fn play(
    engines: &mut [Engine],
    limits: Limits,
    mut position: Position,
    random_move_rate: f32,
    random: &mut Rng,
) -> Record {
    let size = position.rules().size;
    let pack = |point: Point| PackedPoint::of(point, size);
    let opening = stones(&position).into_iter().map(pack).collect();
    let mut record = Record { opening, turns: Vec::new() };
    while position.moves().len() < MAX_MOVES {
        let engine = &mut engines[record.turns.len() % engines.len()];
        let choice = engine.think(&position, &limits.with_seed(random.u64(..)), &NEVER);
        let Some(best) = choice.point() else { break };
        let played = (random.f32() < random_move_rate)
            .then(|| random_move(&position, random))
            .flatten()
            .unwrap_or(best);
        record.turns.push(Turn { played: pack(played), best: pack(best), score: choice.score() });
        if choice.mate().is_some_and(|plies| plies.abs() <= DECIDED_WITHIN)
            || position.play(played).is_err()
        {
            break;
        }
    }
    record
}

/// A move drawn by its policy score, with the odds evened out by half.
fn random_move(position: &Position, random: &mut Rng) -> Option<Point> {
    let state = Evaluation::built_in().state(position);
    let (options, parrying) =
        (state.threat_status() == ThreatStatus::Open).then(|| state.options())?;
    let draws = options.iter().filter(|&cell| state.allows(cell)).map(|cell| {
        let gumbel = -(-random.f32().ln()).ln();
        (state.policy_score(cell, parrying) as f32 / (2 * POLICY_UNIT) as f32 + gumbel, cell)
    });
    draws.max_by(|a, b| a.0.total_cmp(&b.0)).map(|draw| draw.1.point())
}
