//! What the search has learned about moves so far: which cut off often, and which answers which.

use tengen_rules::Color;

use super::tuning::{PLY, Tuning};
use crate::{
    cell::{CELLS, Cell},
    state::State,
};

const MAX_HISTORY: i32 = 8192;

pub struct History {
    /// By colour, then quiet or parrying.
    scores: [[[i16; CELLS]; 2]; 2],
    counters: [[Cell; CELLS]; 2],
}

impl History {
    pub fn new() -> Box<History> {
        Box::new(History { scores: [[[0; CELLS]; 2]; 2], counters: [[Cell::NOWHERE; CELLS]; 2] })
    }

    /// Between moves, old lessons count for less.
    pub fn decay(&mut self) {
        self.scores.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|score| *score /= 2);
    }

    /// What it adds to the policy score of each move in this position.
    #[inline]
    pub fn bonus(&self, state: &State, parrying: bool, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let color = state.to_move() as usize;
        let (scores, counter) = (
            &self.scores[color][usize::from(parrying)],
            self.counters[color][state.recent()[0].index()],
        );
        let (weight, counter_bonus) = (tuning.history_weight, tuning.counter_bonus);
        move |cell| {
            ((i32::from(scores[cell.index()]) * weight) >> 11)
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
        let color = state.to_move();
        let change = (100 + 150 * depth / PLY).min(1600);
        self.counters[color as usize][state.recent()[0].index()] = best;
        self.apply_bonus(color, parrying, best, change);
        failed.iter().for_each(|&cell| self.apply_bonus(color, parrying, cell, -change));
    }

    fn apply_bonus(&mut self, color: Color, parrying: bool, cell: Cell, change: i32) {
        let score = &mut self.scores[color as usize][usize::from(parrying)][cell.index()];
        *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
    }
}
