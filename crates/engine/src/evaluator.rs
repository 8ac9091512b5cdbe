//! Scores positions and moves for a search: by the net if it has one, and otherwise by the patterns.

use crate::{
    cell::{Cell, CellSet},
    nnue::{EvalCache, Shortlist},
    state::State,
};

pub enum Evaluator {
    Patterns,
    Nnue(Box<EvalCache>),
}

impl Evaluator {
    /// For the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        match self {
            Evaluator::Patterns => state.evaluate(),
            Evaluator::Nnue(cache) => cache.score(state),
        }
    }

    /// Tells `take` how likely each of the empty cells is to be the best move, as a logarithm.
    #[inline]
    pub fn policy_scores(
        &mut self,
        state: &State,
        cells: &CellSet,
        parrying: bool,
        mut take: impl FnMut(Cell, i32),
    ) {
        match self {
            Evaluator::Patterns => {
                cells.iter().for_each(|cell| take(cell, state.policy_score(cell, parrying)))
            }
            Evaluator::Nnue(cache) => cache.accumulator.policy_scores(state, cells, parrying, take),
        }
    }

    /// The likeliest of [`State::options`]. The patterns are quick enough to keep no such list.
    #[inline]
    pub fn shortlist(
        &mut self,
        state: &State,
        options: &CellSet,
        parrying: bool,
    ) -> Option<Shortlist> {
        match self {
            Evaluator::Patterns => None,
            Evaluator::Nnue(cache) => Some(cache.shortlist(state, options, parrying)),
        }
    }

    /// Starts to fetch what is known of the position with this hash.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        if let Evaluator::Nnue(cache) = self {
            cache.prefetch(hash);
        }
    }
}
