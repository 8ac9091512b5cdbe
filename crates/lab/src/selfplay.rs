//! The `selfplay` command: games with the engine's score and choice at each move.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::Result;
use fastrand::Rng;
use tengen_engine::{
    Engine, Limits,
    internals::{Evaluation, POLICY_UNIT, ThreatStatus, mate},
};
use tengen_rules::{Point, Position, Rules};

use crate::{
    Setting,
    game::{MAX_MOVES, stones},
    openings::{scattered, sifted},
    player::{SPEC_HELP, Spec},
    shard::{self, GAMES_IN_A_SHARD, PackedPoint, Record, Shard},
    turn::Turn,
};

/// Looser than for matches: the weights must know unequal positions too.
const SIEVES: [(u64, i32); 1] = [(400, 300)];
/// The search meets many poor moves, so the games hold a few.
const RANDOM_MOVE_RATE: f32 = 0.04;
/// The share of games that start from a side line of the game before, as a search's positions do.
const BRANCH_RATE: f32 = 0.4;
const MAX_BRANCH_MOVES: usize = 4;
/// The share of the other games that start from scattered stones.
const SCATTER_RATE: f32 = 0.3;
/// A game is not played on once the five is this near.
const DECIDED_WITHIN: i32 = 9;
/// With so many stones, a game whose last scores are all small is called a draw.
const LATE: usize = 70;
const DEAD_TURNS: usize = 10;
const DEAD_SCORE: i32 = 50;
/// The share of games that go on even so, as the net must know full boards too.
const PLAYED_OUT_RATE: f32 = 0.2;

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
    let player = options.player.limited(None, None);
    record(setting, &setting.rules_in_turn(), &player, options.games, &options.out)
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
        games.div_ceil(GAMES_IN_A_SHARD as u64),
        || spec.engine(),
        |engine, number| {
            let rules @ Rules { rule, size, .. } = mix[number as usize % mix.len()];
            let path = shard::path(folder, &format!("{}-{number}", setting.seed), rules)?;
            if path.exists() {
                return Ok(());
            }
            let random = &mut setting.random(number);
            let mut games: Vec<Record> = Vec::new();
            while games.len() < GAMES_IN_A_SHARD {
                let parent = games.last().filter(|_| random.f32() < BRANCH_RATE);
                let start = (parent.and_then(|parent| side_line(rules, parent, random)))
                    .unwrap_or_else(|| fresh_start(engine, rules, random));
                let engines = std::slice::from_mut(&mut *engine);
                games.push(play(engines, spec.limits, start, RANDOM_MOVE_RATE, random));
            }
            Shard { rule, size, games }.write(&path)
        },
        |(), _| Ok(ControlFlow::Continue(())),
    )
}

fn fresh_start(engine: &mut Engine, rules: Rules, random: &mut Rng) -> Position {
    if random.f32() < SCATTER_RATE {
        scattered(engine, rules, random)
    } else {
        sifted(engine, rules, &SIEVES, random)
    }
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
    let mut record = Record::starting_with(&stones(&position), size);
    let may_end_early = random.f32() >= PLAYED_OUT_RATE;
    while position.moves().len() < MAX_MOVES {
        let engine = &mut engines[record.turns.len() % engines.len()];
        let Some(mut turn) = Turn::search(engine, &position, &limits.with_seed(random.u64(..)))
        else {
            break;
        };
        if random.f32() < random_move_rate
            && let Some(point) = random_move(&position, random)
        {
            turn.played = PackedPoint::of(point, size);
        }
        let is_decided = mate(turn.score).is_some_and(|plies| plies.abs() <= DECIDED_WITHIN);
        let is_played = turn.played.point(size).is_ok_and(|point| position.play(point).is_ok());
        record.turns.push(turn);
        if is_decided || !is_played {
            return record;
        }
        if may_end_early && position.moves().len() >= LATE && is_dead(&record.turns) {
            break;
        }
    }
    record.is_drawn = position.outcome().is_none_or(|outcome| outcome.winner.is_none());
    record
}

fn is_dead(turns: &[Turn]) -> bool {
    let last = turns.last_chunk::<DEAD_TURNS>();
    last.is_some_and(|turns| turns.iter().all(|turn| turn.score.abs() <= DEAD_SCORE))
}

/// A position of the game that was still undecided, and then a few drawn moves.
fn side_line(rules: Rules, game: &Record, random: &mut Rng) -> Option<Position> {
    let undecided = game.turns.iter().take_while(|turn| mate(turn.score).is_none()).count();
    let turns = game.turns[..random.usize(..=undecided)].iter().map(|turn| &turn.played);
    let mut position = Position::new(rules);
    for packed in game.opening.iter().chain(turns) {
        position.play(packed.point(rules.size).ok()?).ok()?;
    }
    for _ in 0..random.usize(1..=MAX_BRANCH_MOVES) {
        position.play(random_move(&position, random)?).ok()?;
    }
    (position.moves().len() < MAX_MOVES / 2).then_some(position)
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
