//! What a search learns as it goes: which moves often cut off, which refute which, and where the
//! static score errs.

use super::tuning::{PLY, Tuning};
use crate::{
    cell::{CELLS, Cell},
    eval::HOLDINGS,
    state::State,
};

const MAX_HISTORY: i32 = 8192;
const PAIRS: usize = 1 << 14;
/// Corrections are so many times finer than scores.
const CORRECTION_UNIT: i32 = 64;
/// One search moves a correction towards an error of at most this.
const MAX_ERROR: i32 = 200;

pub struct History {
    /// By colour, then quiet or parrying.
    scores: [[[i16; CELLS]; 2]; 2],
    counters: [[Cell; CELLS]; 2],
    /// By a move and one of the two before it.
    continuations: [i16; PAIRS],
    /// By the side to move, the threats that it holds, and the opponent's.
    corrections: [[[i16; HOLDINGS]; HOLDINGS]; 2],
}

impl History {
    pub fn new() -> Box<History> {
        Box::new(History {
            scores: [[[0; CELLS]; 2]; 2],
            counters: [[Cell::NOWHERE; CELLS]; 2],
            continuations: [0; PAIRS],
            corrections: [[[0; HOLDINGS]; HOLDINGS]; 2],
        })
    }

    /// Halves the scores between moves, so that old cutoffs count for less.
    pub fn decay(&mut self) {
        let scores = self.scores.as_flattened_mut().as_flattened_mut();
        for score in scores.iter_mut().chain(&mut self.continuations) {
            *score /= 2;
        }
    }

    /// What it adds to the policy score of each move in this position.
    #[inline]
    pub fn bonus(&self, state: &State, parrying: bool, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let color = state.to_move() as usize;
        let scores = &self.scores[color][usize::from(parrying)];
        let counter = self.counters[color][state.recent()[0].index()];
        let starts = continuation_starts(state);
        let Tuning { history_weight, continuation_weight, counter_bonus, .. } = *tuning;
        move |cell| {
            let [reply, sequel] =
                starts.map(|start| i32::from(self.continuations[(start + cell.index()) % PAIRS]));
            let own = i32::from(scores[cell.index()]);
            ((own * history_weight + (reply + sequel) * continuation_weight) >> 11)
                + counter_bonus * i32::from(cell == counter)
        }
    }

    pub fn update(
        &mut self,
        state: &State,
        parrying: bool,
        best: Cell,
        failed: &[Cell],
        depth: i32,
    ) {
        let color = state.to_move() as usize;
        let change = (100 + 150 * depth / PLY).min(1600);
        self.counters[color][state.recent()[0].index()] = best;
        let starts = continuation_starts(state);
        for (cell, change) in
            [(best, change)].into_iter().chain(failed.iter().map(|&cell| (cell, -change)))
        {
            apply_bonus(&mut self.scores[color][usize::from(parrying)][cell.index()], change);
            for start in starts {
                apply_bonus(&mut self.continuations[(start + cell.index()) % PAIRS], change);
            }
        }
    }

    /// What it adds to the static score of this position.
    #[inline]
    pub fn correction(&self, state: &State, tuning: &Tuning) -> i32 {
        let [own, other] = state.holdings();
        let error = i32::from(self.corrections[state.to_move() as usize][own][other]);
        error * tuning.correction_weight / (64 * CORRECTION_UNIT)
    }

    /// Notes by how much a search exceeded the static score. A deeper one counts for more.
    pub fn correct(&mut self, state: &State, error: i32, depth: i32) {
        let [own, other] = state.holdings();
        let mean = &mut self.corrections[state.to_move() as usize][own][other];
        let error = error.clamp(-MAX_ERROR, MAX_ERROR) * CORRECTION_UNIT;
        *mean += ((error - i32::from(*mean)) * (1 + depth / PLY).clamp(1, 16) / 256) as i16;
    }
}

/// Where the moves after each of the last two start in `continuations`. They may overlap.
#[inline]
fn continuation_starts(state: &State) -> [usize; 2] {
    let start = |back: usize| {
        let key = 4 * state.recent()[back].index() + 2 * back + state.to_move() as usize;
        ((key as u32).wrapping_mul(0x9E37_79B9) >> 16) as usize
    };
    [start(0), start(1)]
}

#[inline]
fn apply_bonus(score: &mut i16, change: i32) {
    *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
}
