//! A cache of the network's scores and policies. Each depth of a search revisits the positions of the last.

use super::{Accumulator, masked_array::MaskedArray};
use crate::{
    cell::{Cell, CellSet},
    state::State,
};

const SCORES: usize = 1 << 14;
const SCORE_BITS: u64 = 0xFFFF;
const RANKINGS: usize = 1 << 14;
const POLICY_SCORES: usize = 1 << 19;

pub struct EvalCache {
    pub accumulator: Accumulator,
    /// Most of a position's hash, then its score.
    scores: MaskedArray<u64, SCORES>,
    /// Part of a position's key, and how many policy scores were written before its own.
    rankings: MaskedArray<(u32, usize), RANKINGS>,
    /// The newest overwrite the oldest.
    policy_scores: Box<[i16]>,
    written: usize,
}

impl EvalCache {
    pub fn new(accumulator: Accumulator) -> EvalCache {
        let mut scores: MaskedArray<u64, SCORES> = MaskedArray::default();
        // The empty board's hash is 0.
        scores.0.fill(u64::MAX);
        let policy_scores = vec![0; POLICY_SCORES].into();
        EvalCache {
            accumulator,
            scores,
            rankings: MaskedArray::default(),
            policy_scores,
            written: POLICY_SCORES,
        }
    }

    /// For the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        let entry = &mut self.scores[state.hash() as u16];
        let key = state.hash() & !SCORE_BITS;
        if *entry & !SCORE_BITS != key {
            *entry = key | self.accumulator.score(state) as u64 & SCORE_BITS;
        }
        (*entry as i16).into()
    }

    /// As [`Accumulator::policy_scores`], for cells that are always the same in the same position.
    #[inline]
    pub fn policy_scores(
        &mut self,
        state: &State,
        cells: &CellSet,
        parrying: bool,
        mut take: impl FnMut(Cell, i32),
    ) {
        // A policy score also depends on where the last two moves lie.
        let [last, before] = state.recent().map(|cell| u64::from(cell.0));
        let key = state.hash() ^ (last << 16 | before).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let entry = &mut self.rankings[(key >> 16) as u16];
        let check = (key >> 32) as u32;
        let policy_scores = &mut self.policy_scores[..POLICY_SCORES];
        if entry.0 == check && self.written.wrapping_sub(entry.1) < POLICY_SCORES {
            for (at, cell) in cells.iter().enumerate() {
                take(cell, policy_scores[entry.1.wrapping_add(at) % POLICY_SCORES].into());
            }
            return;
        }
        let mut written = self.written;
        *entry = (check, written);
        self.accumulator.policy_scores(state, cells, parrying, |cell, policy_score| {
            policy_scores[written % POLICY_SCORES] = policy_score as i16;
            written = written.wrapping_add(1);
            take(cell, policy_score);
        });
        self.written = written;
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Position, Rules};

    use super::*;
    use crate::{
        eval::Evaluation,
        nnue::{Nnue, SimdBackend},
    };

    #[test]
    fn it_answers_as_the_net_would_even_after_its_oldest_answers_are_overwritten() {
        let rules = Rules::default();
        let mut cache =
            EvalCache::new(Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest()));
        let mut state = Evaluation::built_in().state(&Position::new(rules));
        let mut random = fastrand::Rng::with_seed(3);
        let cells = state.vacant().iter().collect::<Vec<_>>();
        let mut asked = 0;
        for _ in 0..20_000 {
            // Few enough that they come again, and in either order.
            let moves = [0, 20, 0].map(|first| cells[100 + first + random.usize(..20)]);
            if moves[0] == moves[2] {
                continue;
            }
            for cell in moves {
                state.place(cell);
            }
            let mut remembered = Vec::new();
            let mut fresh = Vec::new();
            cache.policy_scores(&state, state.vacant(), false, |_, policy_score| {
                remembered.push(policy_score)
            });
            cache.accumulator.policy_scores(&state, state.vacant(), false, |_, policy_score| {
                fresh.push(policy_score)
            });
            assert_eq!((cache.score(&state), remembered), (cache.accumulator.score(&state), fresh));
            asked += state.vacancies();
            for _ in 0..3 {
                state.undo();
            }
        }
        assert!((2 * POLICY_SCORES..asked).contains(&(cache.written - POLICY_SCORES)));
    }
}
