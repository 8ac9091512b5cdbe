//! Wins by consecutive fours. Each four has one reply, so these lines are proofs and run very deep.

use crate::{
    cell::Cell,
    rating::BARE_FOUR,
    search::{Finding, MAX_PLY, Search, WIN},
    state::Urgency,
    table::{Bound, Entry},
};

/// Keeps the table's entries for failed runs of fours apart from those of the main search.
const FOURS_SALT: u64 = 0xF0F0_4444_F0F0_4444;
const FOURS_AT_A_LEAF: i32 = 6;

#[derive(Clone, Copy)]
enum Breadth {
    Every,
    /// Only fours that build a second line, and after the first only those in line with the last.
    Promising(Option<Cell>),
}

impl Search<'_> {
    /// Looks for a shortest win by fours from the root, on a small share of the budget.
    pub fn prove_by_fours(&mut self) -> Option<Finding> {
        let budget = self.budget;
        self.budget = budget.share();
        let win = (1..=self.sight.fours).find_map(|fours| self.attack(fours, Breadth::Every, 0));
        self.budget = budget.after(self.budget);
        win.map(|score| Finding { line: self.lines[0].clone(), score, depth: WIN - score })
    }

    pub fn quick_fours(&mut self, ply: usize) -> Option<i32> {
        self.attack(self.sight.fours.min(FOURS_AT_A_LEAF), Breadth::Promising(None), ply)
    }

    fn attack(&mut self, fours: i32, breadth: Breadth, ply: usize) -> Option<i32> {
        self.lines[ply].clear();
        let must_block = match self.state.urgency() {
            Urgency::Win(five) => {
                self.lines[ply].push(five);
                return Some(WIN - ply as i32 - 1);
            }
            Urgency::Drawn | Urgency::Lost => return None,
            Urgency::Block(block) => Some(block),
            Urgency::Free => None,
        };
        let key = self.state.hash() ^ FOURS_SALT;
        let is_exhaustive = matches!(breadth, Breadth::Every);
        let failed =
            is_exhaustive && self.table.get(key).is_some_and(|e| i32::from(e.depth) >= fours);
        if fours == 0 || failed || ply + 2 > MAX_PLY || self.budget.is_spent() {
            return None;
        }

        let base = self.pending.len();
        let wanted = |&cell: &Cell| match (must_block, breadth) {
            (Some(block), _) => cell == block,
            (None, Breadth::Every) => true,
            (None, Breadth::Promising(last)) => {
                self.state.rating(self.state.to_move(), cell).worth > BARE_FOUR
                    && last.is_none_or(|last| last.in_line_with(cell))
            }
        };
        let legal = self.state.fours().filter(wanted).filter(|&cell| self.state.allows(cell));
        self.pending.extend(legal.map(|cell| (0, cell)));
        let win = (base..self.pending.len())
            .find_map(|index| self.try_four(self.pending[index].1, fours, breadth, ply));
        self.pending.truncate(base);
        if win.is_none() && is_exhaustive && !self.budget.is_spent() {
            let depth = fours as i8;
            self.table.put(key, Entry { best: None, score: 0, depth, bound: Bound::AtMost });
        }
        win
    }

    fn try_four(&mut self, four: Cell, fours: i32, breadth: Breadth, ply: usize) -> Option<i32> {
        self.budget.count_node();
        self.state.place(four);
        self.lines[ply + 1].clear();
        let win = match self.state.urgency() {
            Urgency::Lost => Some(WIN - ply as i32 - 3),
            Urgency::Block(block) => {
                let breadth = match breadth {
                    Breadth::Every => Breadth::Every,
                    Breadth::Promising(_) => Breadth::Promising(Some(four)),
                };
                self.state.place(block);
                let win = self.attack(fours - 1, breadth, ply + 2);
                self.state.lift(block);
                win.inspect(|_| self.extend_line(ply + 1, block))
            }
            Urgency::Win(_) | Urgency::Drawn | Urgency::Free => None,
        };
        self.state.lift(four);
        win.inspect(|_| self.extend_line(ply, four))
    }
}
