//! Scores positions and moves for a search: by the net if it has one, and otherwise by the patterns.

use crate::{
    cell::{Cell, CellSet},
    nnue::{Accumulator, EvalCache},
    state::State,
};

pub enum Evaluator {
    Patterns,
    Nnue(Box<EvalCache>),
}

impl Evaluator {
    pub fn nnue(accumulator: Accumulator) -> Evaluator {
        Evaluator::Nnue(Box::new(EvalCache::new(accumulator)))
    }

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

    /// Faster than `policy_scores`, but only for the whole of [`State::options`].
    #[inline]
    pub fn policy_scores_of_options(
        &mut self,
        state: &State,
        options: &CellSet,
        parrying: bool,
        take: impl FnMut(Cell, i32),
    ) {
        match self {
            Evaluator::Patterns => self.policy_scores(state, options, parrying, take),
            Evaluator::Nnue(cache) => cache.policy_scores(state, options, parrying, take),
        }
    }
}
