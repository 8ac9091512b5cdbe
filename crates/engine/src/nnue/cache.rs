//! A cache of the network's scores and likeliest moves. Each depth of a search revisits the positions of the last.

use arrayvec::ArrayVec;
use wide::i16x16;

use super::{Accumulator, masked_array::MaskedArray};
use crate::{
    cell::{Cell, CellSet, MAX_POINTS},
    eval::POLICY_UNIT,
    simd::{LANES, prefetch},
    state::State,
};

const SCORES: usize = 1 << 16;
const SHORTLISTS: usize = 1 << 14;
/// As many as fill a cache line.
const SHORTLIST_LENGTH: usize = 14;

#[derive(Clone, Copy, Default)]
struct StoredScore {
    check: u32,
    score: i16,
}

/// A position's likeliest moves, which are all that most nodes try.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Shortlist {
    check: u32,
    moves: [(Cell, i16); SHORTLIST_LENGTH],
    length: u8,
    /// Whether it holds every move.
    pub is_whole: bool,
    /// The moves that it holds score above this, and the others do not.
    pub floor: i16,
}

impl Default for Shortlist {
    fn default() -> Shortlist {
        let moves = [(Cell::NOWHERE, 0); SHORTLIST_LENGTH];
        Shortlist { check: 0, moves, length: 0, is_whole: false, floor: i16::MAX }
    }
}

impl Shortlist {
    /// The scores are padded to whole vectors.
    fn new(check: u32, cells: &[Cell], scores: &[i16]) -> Shortlist {
        let is_whole = cells.len() <= SHORTLIST_LENGTH;
        let floor = if is_whole { i16::MIN } else { floor(scores.as_chunks().0) };
        // One place more, so that the loop needs no branch.
        let mut moves = [(Cell::NOWHERE, 0); SHORTLIST_LENGTH + 1];
        let mut length: usize = 0;
        for (&cell, &score) in cells.iter().zip(scores) {
            moves[length] = (cell, score);
            length += usize::from(score > floor);
        }
        let moves = std::array::from_fn(|at| moves[at]);
        Shortlist { check, moves, length: length as u8, is_whole, floor }
    }

    /// With their policy scores, in no order.
    #[inline]
    pub fn moves(&self) -> &[(Cell, i16)] {
        &self.moves[..self.length.into()]
    }
}

/// About the lowest score that few enough exceed. Counting vectorises, where sorting would not.
fn floor(scores: &[[i16; LANES]]) -> i16 {
    let vectors = || scores.iter().map(|&lanes| i16x16::from(lanes));
    let mut floor = vectors().fold(i16x16::splat(i16::MIN), i16x16::max).reduce_max();
    let mut step = 4 * POLICY_UNIT as i16;
    while step >= POLICY_UNIT as i16 / 8 {
        let lower = floor.saturating_sub(step);
        // A lane that compares true is -1.
        let counts =
            vectors().fold(i16x16::ZERO, |counts, it| counts - it.simd_gt(i16x16::splat(lower)));
        floor = if counts.reduce_add() as usize <= SHORTLIST_LENGTH { lower } else { floor };
        step /= 2;
    }
    floor
}

pub struct EvalCache {
    pub accumulator: Accumulator,
    scores: MaskedArray<StoredScore, SCORES>,
    shortlists: MaskedArray<Shortlist, SHORTLISTS>,
}

impl EvalCache {
    pub fn new(accumulator: Accumulator) -> EvalCache {
        EvalCache {
            accumulator,
            scores: MaskedArray::default(),
            shortlists: MaskedArray::default(),
        }
    }

    /// For the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        // Its moves are often asked for next.
        prefetch(&self.shortlists[(shortlist_key(state) >> 16) as u16]);
        let entry = &mut self.scores[state.hash() as u16];
        let check = check(state.hash());
        if entry.check != check {
            *entry = StoredScore { check, score: self.accumulator.score(state) as i16 };
        }
        entry.score.into()
    }

    /// Starts to fetch what is known of the position with this hash.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.scores[hash as u16]);
    }

    /// The likeliest of the `options`, which are always the same in the same position.
    #[inline]
    pub fn shortlist(&mut self, state: &State, options: &CellSet, parrying: bool) -> &Shortlist {
        let key = shortlist_key(state);
        let entry = &mut self.shortlists[(key >> 16) as u16];
        if entry.check != check(key) {
            let mut cells: ArrayVec<Cell, MAX_POINTS> = ArrayVec::new();
            let mut scores: ArrayVec<i16, { MAX_POINTS + LANES }> = ArrayVec::new();
            self.accumulator.policy_scores(state, options, parrying, |cell, policy_score| {
                cells.push(cell);
                scores.push(policy_score as i16);
            });
            scores.extend([i16::MIN; LANES]);
            *entry = Shortlist::new(check(key), &cells, &scores);
        }
        entry
    }
}

/// A policy score also depends on where the last two moves lie.
#[inline]
fn shortlist_key(state: &State) -> u64 {
    let [last, before] = state.recent().map(|cell| u64::from(cell.0));
    state.hash() ^ (last << 16 | before).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Never zero, which marks an entry that is unused.
#[inline]
fn check(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Position, Rules};

    use super::*;
    use crate::{eval::Evaluation, nnue::Nnue, simd::SimdBackend};

    #[test]
    fn it_gives_the_nets_score_and_exactly_the_moves_above_its_floor() {
        let rules = Rules::default();
        let mut cache =
            EvalCache::new(Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest()));
        let mut state = Evaluation::built_in().state(&Position::new(rules));
        let mut random = fastrand::Rng::with_seed(3);
        let cells = state.vacant().iter().collect::<Vec<_>>();
        for _ in 0..20_000 {
            // Few enough that they come again, and in either order.
            let moves = [0, 20, 0].map(|first| cells[100 + first + random.usize(..20)]);
            if moves[0] == moves[2] {
                continue;
            }
            for cell in moves {
                state.place(cell);
            }
            let shortlist = *cache.shortlist(&state, state.vacant(), false);
            let mut fresh = Vec::new();
            cache.accumulator.policy_scores(&state, state.vacant(), false, |cell, policy_score| {
                fresh.push((cell, policy_score as i16))
            });
            fresh.retain(|&(_, policy_score)| policy_score > shortlist.floor);
            assert!(!fresh.is_empty());
            assert_eq!(shortlist.moves(), fresh);
            assert_eq!(cache.score(&state), cache.accumulator.score(&state));
            for _ in 0..3 {
                state.undo();
            }
        }
    }
}
