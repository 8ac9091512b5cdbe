//! Turns self-play games into labelled positions, for the pattern weights and the net alike.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result, ensure};
use tengen_engine::{
    Attack, Proof, Solver, SolverLimits,
    internals::{Cell, Evaluation, SCORE_UNIT, State, ThreatStatus},
};
use tengen_rules::{Position, Rules};

use crate::{
    Setting,
    game::in_words,
    player::NEVER,
    shard::{self, Record, Shard},
};

/// One game in so many is kept out of training. Whole games, as the positions of one are alike.
const HOLD_OUT: usize = 20;
/// Past this, a score is a forced five or as good as one.
const DECIDED: i32 = 10 * SCORE_UNIT;

pub struct Example<'a> {
    pub position: &'a Position,
    pub state: &'a State,
    pub chance: f32,
    /// The legal moves that the search chooses from, and whether a threat narrowed them.
    pub moves: Vec<Cell>,
    pub parrying: bool,
    /// None in a lost position, where the choice is between delays and teaches nothing.
    pub chosen: Option<usize>,
}

pub struct Split<T> {
    pub training: Vec<T>,
    pub held_out: Vec<T>,
}

/// `hindsight` is how much of a label comes from later in the game rather than from its own search.
pub fn read<T: Send>(
    setting: Setting,
    folders: &[PathBuf],
    hindsight: f32,
    sample: impl Fn(&Example) -> T + Sync,
) -> Result<Split<T>> {
    ensure!((0.0..=1.0).contains(&hindsight), "--hindsight is a share from 0 to 1");
    let paths = shard::list(folders)?;
    let mut shards: Vec<(u64, [Vec<T>; 2])> = Vec::new();
    setting.run_parallel(
        paths.len() as u64,
        || Ok(Solver::default()),
        |solver, number| {
            let path = &paths[number as usize];
            let shard = Shard::read(path)?;
            let mut samples = [Vec::new(), Vec::new()];
            for (game, record) in (1..).zip(&shard.games) {
                let samples = &mut samples[usize::from(game % HOLD_OUT == 0)];
                replay(shard.rules(), record, hindsight, solver, |it| samples.push(sample(it)))
                    .with_context(|| format!("{}, game {game}", path.display()))?;
            }
            Ok((number, samples))
        },
        |shard, _| {
            shards.push(shard);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    shards.sort_by_key(|shard| shard.0);
    let mut split = Split { training: Vec::new(), held_out: Vec::new() };
    for (_, [training, held_out]) in shards {
        split.training.extend(training);
        split.held_out.extend(held_out);
    }
    ensure!(!split.held_out.is_empty(), "there are too few games: a shard needs {HOLD_OUT}");
    Ok(split)
}

/// Leaves out positions that the search settles without asking for a score.
fn replay(
    rules: Rules,
    record: &Record,
    hindsight: f32,
    solver: &mut Solver,
    mut take: impl FnMut(&Example),
) -> Result<()> {
    let mut position = Position::new(rules);
    for spot in &record.opening {
        position.play(spot.point(rules.size)?).map_err(in_words)?;
    }
    let mut state = Evaluation::built_in().state(&position);
    for (turn, chance) in record.turns.iter().zip(chances(record, hindsight)) {
        let solver_limits = SolverLimits { nodes: Some(40), ..SolverLimits::default() };
        let mut wins_by_fours =
            || matches!(solver.solve(&position, Attack::Vcf, solver_limits, &NEVER), Proof::Win(_));
        if state.threat_status() == ThreatStatus::Open && !(turn.score > DECIDED && wins_by_fours())
        {
            let (options, parrying) = state.options();
            let best = turn.best.point(rules.size)?;
            let moves: Vec<Cell> = options.iter().filter(|&cell| state.allows(cell)).collect();
            let chosen = moves
                .iter()
                .position(|cell| cell.point() == best)
                .filter(|_| turn.score > -DECIDED);
            take(&Example { position: &position, state: &state, chance, moves, parrying, chosen });
        }
        let played = turn.played.point(rules.size)?;
        position.play(played).map_err(in_words)?;
        state.place(Cell::of(played));
    }
    Ok(())
}

/// Each turn's chance of winning: its own score, blended with the next turn's chance
/// unless a random move came between them.
fn chances(record: &Record, hindsight: f32) -> Vec<f32> {
    let backwards = record.turns.iter().rev().scan(None, |next: &mut Option<f32>, turn| {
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
    1.0 / (1.0 + (-logit).exp())
}

/// The cross-entropy of a chance under the logit that predicted it.
pub fn cross_entropy(logit: f32, chance: f32) -> f32 {
    logit.max(0.0) + (-logit.abs()).exp().ln_1p() - logit * chance
}
