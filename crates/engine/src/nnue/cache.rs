//! A cache of the network's scores and likeliest moves. Each depth of a search revisits the positions
//! of the last, and each thread those of the others, so they share it without locks.

use std::{
    array::from_fn,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use arrayvec::ArrayVec;

use super::{
    Accumulator,
    shortlist::{Shortlist, WORDS},
};
use crate::{
    cell::{Cell, CellSet, MAX_POINTS},
    simd::{LANES, prefetch},
    state::State,
};

/// For each thread.
const SCORES: usize = 1 << 16;
const SHORTLISTS: usize = 1 << 14;

/// The seal is the sum of the key and the words, so a list that two threads wrote at once matches no key.
#[derive(Default)]
#[repr(align(64))]
struct StoredShortlist {
    words: [AtomicU64; WORDS],
    seal: AtomicU64,
}

/// What the threads of a search share. Clones are the same tables.
#[derive(Clone)]
pub struct CacheTables {
    /// The hash, with the score in place of its lowest 16 bits.
    scores: Arc<[AtomicU64]>,
    shortlists: Arc<[StoredShortlist]>,
}

impl CacheTables {
    pub fn new(threads: usize) -> CacheTables {
        CacheTables {
            scores: (0..SCORES * threads).map(|_| AtomicU64::default()).collect(),
            shortlists: (0..SHORTLISTS * threads).map(|_| StoredShortlist::default()).collect(),
        }
    }
}

/// One thread's network, and the tables in front of it.
pub struct EvalCache {
    pub accumulator: Accumulator,
    tables: CacheTables,
}

impl EvalCache {
    pub fn new(accumulator: Accumulator, tables: CacheTables) -> EvalCache {
        EvalCache { accumulator, tables }
    }

    /// For the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        // Its moves are often asked for next.
        prefetch(slot(&self.tables.shortlists, shortlist_key(state)));
        let stored = slot(&self.tables.scores, state.hash());
        let word = stored.load(Relaxed);
        if word != 0 && (word ^ state.hash()) >> 16 == 0 {
            return (word as i16).into();
        }
        let score = self.accumulator.score(state);
        stored.store(state.hash() >> 16 << 16 | u64::from(score as u16), Relaxed);
        score
    }

    /// Starts to fetch what is known of the position with this hash.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(slot(&self.tables.scores, hash));
    }

    /// The likeliest of the `options`, which are always the same in the same position.
    #[inline]
    pub fn shortlist(&mut self, state: &State, options: &CellSet, parrying: bool) -> Shortlist {
        let key = shortlist_key(state);
        let seal = |words: [u64; WORDS]| words.into_iter().fold(key, u64::wrapping_add);
        let stored = slot(&self.tables.shortlists, key);
        let words: [u64; WORDS] = from_fn(|at| stored.words[at].load(Relaxed));
        if stored.seal.load(Relaxed) == seal(words) {
            return Shortlist::from_words(words);
        }
        let mut cells: ArrayVec<Cell, MAX_POINTS> = ArrayVec::new();
        let mut scores: ArrayVec<i16, { MAX_POINTS + LANES }> = ArrayVec::new();
        self.accumulator.policy_scores(state, options, parrying, |cell, policy_score| {
            cells.push(cell);
            scores.push(policy_score as i16);
        });
        scores.extend([i16::MIN; LANES]);
        let shortlist = Shortlist::new(&cells, &scores);
        for (stored, word) in stored.words.iter().zip(shortlist.to_words()) {
            stored.store(word, Relaxed);
        }
        stored.seal.store(seal(shortlist.to_words()), Relaxed);
        shortlist
    }
}

#[inline]
fn slot<T>(table: &[T], key: u64) -> &T {
    &table[((u128::from(key) * table.len() as u128) >> 64) as usize]
}

/// A policy score also depends on where the last two moves lie. Never zero, which would match an unused list.
#[inline]
fn shortlist_key(state: &State) -> u64 {
    let [last, before] = state.recent().map(|cell| u64::from(cell.0));
    (state.hash() ^ (last << 16 | before).wrapping_mul(0x9E37_79B9_7F4A_7C15)) | 1
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Position, Rules};

    use super::*;
    use crate::{eval::Evaluation, nnue::Nnue, simd::SimdBackend};

    fn compare_with_the_net(tables: CacheTables, seed: u64) {
        let rules = Rules::default();
        let accumulator = Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest());
        let mut cache = EvalCache::new(accumulator, tables);
        let mut state = Evaluation::built_in().state(&Position::new(rules));
        let mut random = fastrand::Rng::with_seed(seed);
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
            let shortlist = cache.shortlist(&state, state.vacant(), false);
            let mut fresh = Vec::new();
            cache.accumulator.policy_scores(&state, state.vacant(), false, |cell, policy_score| {
                fresh.push((cell, policy_score))
            });
            fresh.retain(|&(_, policy_score)| policy_score > shortlist.floor().unwrap());
            assert!(!fresh.is_empty());
            assert_eq!(shortlist.moves().collect::<Vec<_>>(), fresh);
            assert_eq!(cache.score(&state), cache.accumulator.score(&state));
            for _ in 0..3 {
                state.undo();
            }
        }
    }

    #[test]
    fn it_gives_the_nets_score_and_exactly_the_moves_above_its_floor() {
        compare_with_the_net(CacheTables::new(1), 3);
    }

    #[test]
    fn threads_that_fight_over_one_place_never_get_each_others_answers() {
        let tables = CacheTables {
            scores: Arc::new([AtomicU64::default()]),
            shortlists: Arc::new([StoredShortlist::default()]),
        };
        std::thread::scope(|scope| {
            for seed in 0..3 {
                let tables = tables.clone();
                scope.spawn(move || compare_with_the_net(tables, seed));
            }
        });
    }
}
