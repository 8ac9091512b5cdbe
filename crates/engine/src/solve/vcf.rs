//! Wins by consecutive fours (VCF). The search's leaves and both solvers use this one.

use arrayvec::ArrayVec;

use crate::{
    budget::Budget,
    cell::{Cell, MAX_POINTS},
    pattern::{Shape, Threat},
    state::State,
    tactics::{Blocks, ThreatStatus},
};

pub type Line = ArrayVec<Cell, MAX_POINTS>;
/// More than any board has room for.
pub const ANY_LENGTH: u8 = u8::MAX;
/// Short lines are tried first, because they leave the defender fewer moves to try.
pub const LENGTHS: [u8; 4] = [2, 4, 8, ANY_LENGTH];

/// Which fours are tried. A win is a proof at any width; only `All` shows that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Promising fours, each in line with the one before.
    Chained,
    /// Fours that make room for another.
    Promising,
    /// Every four.
    All,
}

/// Searches depth first, and remembers where it failed.
pub struct VcfSolver {
    /// Positions with no win: most of the hash, then the number of fours that was allowed.
    failures: Box<[u64]>,
    /// From the last move backwards.
    line: Line,
    cut_short: bool,
}

impl VcfSolver {
    /// Its table has two to this power of entries.
    pub fn new(table_bits: u32) -> VcfSolver {
        VcfSolver { failures: vec![0; 1 << table_bits].into(), line: Line::new(), cut_short: false }
    }

    /// Both sides' moves in the last win found, up to the four that cannot be answered.
    /// Where a four has two blocks, it follows the one that holds out longer.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.line.iter().rev().copied()
    }

    /// The plies from the start of the last win found to its five.
    pub fn plies(&self) -> i32 {
        self.line.len() as i32 + 2
    }

    /// Whether the side to move, which has no five to make, wins with at most so many fours.
    #[inline]
    pub fn find(
        &mut self,
        state: &mut State,
        fours: u8,
        width: Width,
        budget: &mut Budget,
    ) -> bool {
        self.line.clear();
        self.cut_short = false;
        !state.fours(state.to_move()).is_empty()
            && self.attack(state, fours, width, Cell::NOWHERE, budget)
    }

    /// A win of any length. In Caro each four may double the proof, so short ones are tried first.
    pub fn find_any(&mut self, state: &mut State, width: Width, budget: &mut Budget) -> bool {
        if state.rules().rule.caps_spoil_five() {
            self.find_within(state, LENGTHS, width, budget)
        } else {
            self.find(state, ANY_LENGTH, width, budget)
        }
    }

    /// Tries each length in turn, and skips the rest once a length proves to be no limit.
    pub fn find_within(
        &mut self,
        state: &mut State,
        lengths: impl IntoIterator<Item = u8>,
        width: Width,
        budget: &mut Budget,
    ) -> bool {
        for fours in lengths {
            if self.find(state, fours, width, budget) {
                return true;
            }
            if !self.cut_short {
                break;
            }
        }
        false
    }

    fn attack(
        &mut self,
        state: &mut State,
        fours: u8,
        width: Width,
        last: Cell,
        budget: &mut Budget,
    ) -> bool {
        if fours == 0 {
            self.cut_short = true;
            return false;
        }
        let own = state.to_move();
        let mut tries: ArrayVec<(Threat, Cell), MAX_POINTS> = ArrayVec::new();
        match state.urgency() {
            ThreatStatus::Block(blocks) => {
                let cells = blocks.into_iter().filter(|&cell| state.fours(own).contains(cell));
                tries.extend(cells.map(|cell| (Threat::Four, cell)));
            }
            ThreatStatus::Open => {
                let wanted = |&cell: &Cell| is_worth_trying(state, cell, width, last);
                let cells = state.fours(own).iter().filter(wanted);
                tries.extend(cells.map(|cell| (state.threat(own, cell), cell)));
            }
            _ => {}
        }
        if tries.is_empty() || budget.check(state.nodes()) {
            return false;
        }
        let key = (state.hash() ^ (width as u64) << 8) & !0xFF;
        let slot = (state.hash() >> 32) as usize & (self.failures.len() - 1);
        let known = self.failures[slot];
        if known & !0xFF == key && known as u8 >= fours {
            self.cut_short |= known as u8 != ANY_LENGTH;
            return false;
        }
        tries.sort_unstable_by_key(|&(threat, cell)| {
            (std::cmp::Reverse(threat), !cell.in_line_with(last), cell)
        });
        let cut_before = std::mem::take(&mut self.cut_short);
        for &(_, cell) in &tries {
            if state.allows(cell) && self.play_four(state, cell, fours, width, budget) {
                self.line.push(cell);
                return true;
            }
        }
        if !budget.is_spent() {
            self.failures[slot] = key | u64::from(if self.cut_short { fours } else { ANY_LENGTH });
        }
        self.cut_short |= cut_before;
        false
    }

    fn play_four(
        &mut self,
        state: &mut State,
        cell: Cell,
        fours: u8,
        width: Width,
        budget: &mut Budget,
    ) -> bool {
        state.place(cell);
        let threat_status = state.urgency();
        let mut beats = |vcf: &mut VcfSolver, block: Cell| {
            state.place(block);
            let wins = vcf.attack(state, fours - 1, width, cell, budget);
            state.undo();
            if wins {
                vcf.line.push(block);
            }
            wins
        };
        let wins = match threat_status {
            ThreatStatus::Lost => true,
            ThreatStatus::Block(Blocks { first, second }) => {
                beats(self, first)
                    && second.is_none_or(|second| self.wins_as_well(|vcf| beats(vcf, second)))
            }
            _ => false,
        };
        state.undo();
        wins
    }

    /// Searches the other block with a fresh line, and keeps the longer of the two if it wins too.
    #[inline(never)]
    fn wins_as_well(&mut self, search: impl FnOnce(&mut VcfSolver) -> bool) -> bool {
        let first = self.line.take();
        let wins = search(self);
        if wins && self.line.len() <= first.len() {
            self.line = first;
        }
        wins
    }
}

#[inline]
fn is_worth_trying(state: &State, cell: Cell, width: Width, last: Cell) -> bool {
    let own = state.to_move();
    let threat = state.threat(own, cell);
    if threat >= Threat::FourThree || width == Width::All {
        return threat != Threat::Foul;
    }
    let may_trap = state.rules().rule.has_fouls(own.opponent())
        && state
            .line_of_four(own, cell)
            .and_then(|line| state.spoilers(own, cell, line).next())
            .is_some_and(|block| {
                let rating = state.rating(own.opponent(), block);
                rating.suspect || rating.threat == Threat::Foul
            });
    if may_trap {
        return true;
    }
    if width == Width::Chained && last != Cell::NOWHERE && !cell.in_line_with(last) {
        return false;
    }
    // A two is of use only if a later four can join it.
    let joins = |other: Cell| {
        cell.direction_to(other).is_some_and(|line| {
            (Shape::ClosedTwo..Shape::Four).contains(&state.shape(own, cell, line))
        })
    };
    threat == Threat::FourChain
        || (threat == Threat::FourPlus && state.fours(own).iter().any(joins))
}
