//! Hands out a position's moves, best first, and does no more sorting than is asked for.

use arrayvec::ArrayVec;

use super::{Workspace, tuning::Tuning};
use crate::{
    cell::{CELLS, Cell, CellSet, MOST_POINTS},
    state::State,
};

pub struct Picker {
    /// Whether a threat has narrowed the choice.
    pub parrying: bool,
    unranked: Option<CellSet>,
    favourite: Cell,
    owes_favourite: bool,
    /// Promise in the high bits and the cell in the low ones, so that a plain maximum picks a move.
    ranked: ArrayVec<i32, MOST_POINTS>,
    top: Option<i32>,
}

impl Picker {
    /// The favourite goes first if it is among the options.
    #[inline]
    pub fn new(state: &State, favourite: Cell) -> Picker {
        let (options, parrying) = state.options();

        Picker {
            parrying,
            owes_favourite: options.contains(favourite),
            unranked: Some(options),
            favourite,
            ranked: ArrayVec::new(),
            top: None,
        }
    }

    /// The next move, which may be a foul, and how far its promise falls short of the best.
    #[inline]
    pub fn next(
        &mut self,
        state: &State,
        space: &mut Workspace,
        tuning: &Tuning,
    ) -> Option<(Cell, i32)> {
        if std::mem::take(&mut self.owes_favourite) {
            return Some((self.favourite, 0));
        }
        if let Some(options) = self.unranked.take() {
            let bonus = space.history.bonus(state, self.parrying, tuning);
            space.judge.promises_of_options(state, &options, self.parrying, |cell, promise| {
                if cell != self.favourite {
                    self.ranked.push((promise + bonus(cell)) * CELLS as i32 + i32::from(cell.0));
                }
            });
        }
        let best = self.ranked.iter().copied().max()?;
        self.ranked.swap_remove(self.ranked.iter().position(|&rank| rank == best)?);
        let promise = best.div_euclid(CELLS as i32);
        Some((
            Cell(best.rem_euclid(CELLS as i32) as u16),
            *self.top.get_or_insert(promise) - promise,
        ))
    }
}
