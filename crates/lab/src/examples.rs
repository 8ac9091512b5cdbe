//! Turns self-play games into labelled positions, for the pattern weights and the net alike.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tengen_engine::internals::{
    Budget, Cell, Evaluation, SCORE_UNIT, State, ThreatStatus, VcfSolver, Width,
};
use tengen_rules::{Position, Rules, Size};

use crate::{
    Setting,
    game::in_words,
    player::NEVER,
    shard::{Record, Shard},
    turn::{BEST_WEIGHT, Turn},
};

/// One game in so many is kept out of training. Whole games, as the positions of one are alike.
pub const HOLD_OUT: usize = 25;
/// Past this, a score is a forced five or as good as one.
const DECIDED: i32 = 10 * SCORE_UNIT;
/// The search finds a win by so many fours without asking for a score.
const QUICK_FOURS: u8 = 12;
const QUICK_NODES: u64 = 60;

pub struct Example<'a> {
    pub state: &'a State,
    /// In the order played, from Black's first.
    pub stones: &'a [Cell],
    /// The mover's expected result.
    pub chance: f32,
    pub is_drawn: bool,
    /// The legal moves that the search chooses from, and whether a threat narrowed them.
    pub moves: Vec<Cell>,
    pub parrying: bool,
    /// The first moves' shares of the policy's target, with the search's choice first.
    /// Empty in a lost position, where the choice is between delays and teaches nothing.
    pub targets: Vec<f32>,
}

pub struct Split<T> {
    pub training: Vec<T>,
    pub held_out: Vec<T>,
}

pub fn check_hindsight(hindsight: f32) -> Result<()> {
    ensure!((0.0..=1.0).contains(&hindsight), "--hindsight is a share from 0 to 1");
    Ok(())
}

/// `hindsight` is how much of a label comes from later in the game rather than from its own search.
pub fn read<T: Send>(
    setting: Setting,
    shards: &[PathBuf],
    hindsight: f32,
    sample: impl Fn(&Example) -> T + Sync,
) -> Result<Split<T>> {
    let mut found: Vec<(u64, Split<T>)> = Vec::new();
    setting.run_parallel(
        shards.len() as u64,
        || Ok(()),
        |(), number| Ok((number, read_shard(&shards[number as usize], hindsight, &sample)?)),
        |shard, _| {
            found.push(shard);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    found.sort_by_key(|shard| shard.0);
    let mut all = Split { training: Vec::new(), held_out: Vec::new() };
    for (_, Split { training, held_out }) in found {
        all.training.extend(training);
        all.held_out.extend(held_out);
    }
    Ok(all)
}

fn read_shard<T>(path: &Path, hindsight: f32, sample: impl Fn(&Example) -> T) -> Result<Split<T>> {
    let shard = Shard::read(path)?;
    let mut split = Split { training: Vec::new(), held_out: Vec::new() };
    // Its table of failures holds under one rule only.
    let mut vcf = VcfSolver::new(10);
    for (game, record) in (1_usize..).zip(&shard.games) {
        let samples = if game % HOLD_OUT == 0 { &mut split.held_out } else { &mut split.training };
        replay(shard.rules(), record, hindsight, &mut vcf, |it| samples.push(sample(it)))
            .with_context(|| format!("{}, game {game}", path.display()))?;
    }
    Ok(split)
}

/// Leaves out positions that the search settles without asking for a score.
fn replay(
    rules: Rules,
    record: &Record,
    hindsight: f32,
    vcf: &mut VcfSolver,
    mut take: impl FnMut(&Example),
) -> Result<()> {
    let mut position = Position::new(rules);
    let mut stones: Vec<Cell> = Vec::new();
    for packed in &record.opening {
        let point = packed.point(rules.size)?;
        position.play(point).map_err(in_words)?;
        stones.push(Cell::of(point));
    }
    let mut state = Evaluation::built_in().state(&position);
    for (turn, chance) in record.turns.iter().zip(chances(record, hindsight)) {
        let budget = &mut Budget::new(None, Some(state.nodes() + QUICK_NODES), &NEVER);
        let is_settled = state.threat_status() != ThreatStatus::Open
            || (turn.score > DECIDED && vcf.find(&mut state, QUICK_FOURS, Width::Chained, budget));
        if !is_settled {
            let (options, parrying) = state.options();
            let mut moves: Vec<Cell> = options.iter().filter(|&cell| state.allows(cell)).collect();
            let targets = targets(turn, rules.size, &mut moves)?;
            take(&Example {
                state: &state,
                stones: &stones,
                chance,
                is_drawn: record.is_drawn,
                moves,
                parrying,
                targets,
            });
        }
        let played = turn.played.point(rules.size)?;
        position.play(played).map_err(in_words)?;
        state.place(Cell::of(played));
        stones.push(Cell::of(played));
    }
    Ok(())
}

/// Brings the search's choice and its rivals to the front of the moves, and returns their shares.
fn targets(turn: &Turn, size: Size, moves: &mut [Cell]) -> Result<Vec<f32>> {
    let mut weights: Vec<f32> = Vec::new();
    if turn.score <= -DECIDED {
        return Ok(weights);
    }
    // Beside a move that wins, what seemed best before the win was seen is no rival.
    let rivals = turn.rivals.iter().filter(|_| turn.score < DECIDED);
    for &(packed, weight) in [(turn.best, BEST_WEIGHT)].iter().chain(rivals) {
        let cell = Cell::of(packed.point(size)?);
        let rest = &mut moves[weights.len()..];
        let Some(at) = rest.iter().position(|&other| other == cell) else { break };
        rest.swap(0, at);
        weights.push(weight.into());
    }
    let total: f32 = weights.iter().sum();
    Ok(weights.into_iter().map(|weight| weight / total).collect())
}

/// Each turn's chance of winning: its own score, blended with the next turn's chance
/// unless a random move came between them.
fn chances(record: &Record, hindsight: f32) -> Vec<f32> {
    let end = record.is_drawn.then_some(0.5);
    let backwards = record.turns.iter().rev().scan(end, |next: &mut Option<f32>, turn| {
        let own = sigmoid(turn.score as f32 / SCORE_UNIT as f32);
        let follows = turn.played == turn.best && turn.score.abs() < 5 * DECIDED;
        let later = next.filter(|_| follows).map_or(own, |next| 1.0 - next);
        Some(*next.insert(own + hindsight * (later - own)))
    });
    let mut chances: Vec<f32> = backwards.collect();
    chances.reverse();
    chances
}

pub fn sigmoid(logit: f32) -> f32 {
    // The bound keeps what follows out of the slow subnormal numbers.
    1.0 / (1.0 + (-logit.clamp(-20.0, 20.0)).exp())
}

/// The cross-entropy of a chance under the logit that predicted it.
pub fn cross_entropy(logit: f32, chance: f32) -> f32 {
    logit.max(0.0) + (-logit.abs()).exp().ln_1p() - logit * chance
}
