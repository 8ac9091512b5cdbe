//! Hands out a position's moves, best first, and does no more sorting than is asked for.

use arrayvec::ArrayVec;

use super::{ThreadData, tuning::Tuning};
use crate::{
    cell::{CELLS, Cell, CellSet, MAX_POINTS},
    state::State,
};

pub struct MovePicker {
    /// Whether a threat has narrowed the choice.
    pub parrying: bool,
    unranked: Option<CellSet>,
    tt_move: Cell,
    is_tt_move_pending: bool,
    /// The policy score in the high bits and the cell in the low ones, so that a plain maximum picks a move.
    ranked: ArrayVec<i32, MAX_POINTS>,
    top: Option<i32>,
}

impl MovePicker {
    /// The transposition table's move goes first if it is among the options.
    #[inline]
    pub fn new(state: &State, tt_move: Cell) -> MovePicker {
        let (options, parrying) = state.options();

        MovePicker {
            parrying,
            is_tt_move_pending: options.contains(tt_move),
            unranked: Some(options),
            tt_move,
            ranked: ArrayVec::new(),
            top: None,
        }
    }

    /// The next move, which may be a foul, and how far its policy score falls short of the best.
    #[inline]
    pub fn next(
        &mut self,
        state: &State,
        thread_data: &mut ThreadData,
        tuning: &Tuning,
    ) -> Option<(Cell, i32)> {
        if std::mem::take(&mut self.is_tt_move_pending) {
            return Some((self.tt_move, 0));
        }
        if let Some(options) = self.unranked.take() {
            let bonus = thread_data.history.bonus(state, self.parrying, tuning);
            thread_data.evaluator.policy_scores_of_options(
                state,
                &options,
                self.parrying,
                |cell, policy_score| {
                    if cell != self.tt_move {
                        self.ranked
                            .push((policy_score + bonus(cell)) * CELLS as i32 + i32::from(cell.0));
                    }
                },
            );
        }
        let best = self.ranked.iter().copied().max()?;
        self.ranked.swap_remove(self.ranked.iter().position(|&rank| rank == best)?);
        let policy_score = best.div_euclid(CELLS as i32);
        Some((
            Cell(best.rem_euclid(CELLS as i32) as u16),
            *self.top.get_or_insert(policy_score) - policy_score,
        ))
    }
}
