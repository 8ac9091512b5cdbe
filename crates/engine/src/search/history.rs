//! The history and counter-move heuristics: which moves often cut off, and which refutes which.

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

    /// Halves the scores between moves, so that old cutoffs count for less.
    pub fn decay(&mut self) {
        for score in self.scores.as_flattened_mut().as_flattened_mut() {
            *score /= 2;
        }
    }

    /// What it adds to the policy score of each move in this position.
    #[inline]
    pub fn bonus(&self, state: &State, parrying: bool, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let color = state.to_move() as usize;
        let scores = &self.scores[color][usize::from(parrying)];
        let counter = self.counters[color][state.recent()[0].index()];
        let weight = tuning.history_weight;
        let counter_bonus = tuning.counter_bonus;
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
        for &cell in failed {
            self.apply_bonus(color, parrying, cell, -change);
        }
    }

    fn apply_bonus(&mut self, color: Color, parrying: bool, cell: Cell, change: i32) {
        let score = &mut self.scores[color as usize][usize::from(parrying)][cell.index()];
        *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
    }
}
