//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{score::is_proven, tuning::PLY};
use crate::{cell::Cell, simd::prefetch};

/// Depth is stored in quarters of a ply.
const DEPTH_STEP: i32 = PLY / 4;
const CHECK_SHIFT: u32 = 40;
const AGES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Another position may share the entry's hash, so this must be checked before it is played.
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    #[inline]
    pub fn is_as_deep_as(&self, depth: i32) -> bool {
        self.depth + DEPTH_STEP > depth
    }

    /// Whether it tells on which side of `beta` the true score lies.
    #[inline]
    pub fn settles(&self, beta: i32) -> bool {
        self.bound != if self.score >= beta { Bound::Upper } else { Bound::Lower }
    }
}

/// From the low end of a word: move 10 bits, score 16, depth 8, bound 2, age 4, hash 24.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    age: u64,
}

impl TranspositionTable {
    /// Halves the size for as long as the system refuses the memory.
    pub fn new(bytes: usize) -> TranspositionTable {
        let mut count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets: Vec<Bucket> = Vec::new();
        // An eighth more is asked for and given back, so that the search has some left.
        while count > 1 && buckets.try_reserve_exact(count + count / 8).is_err() {
            count /= 2;
        }
        buckets = Vec::new();
        buckets.reserve_exact(count);
        buckets.resize_with(count, Bucket::default);
        TranspositionTable { buckets: buckets.into_boxed_slice(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Makes the entries so far the first to be replaced.
    pub fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(hash).0.iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| matches(word, hash))?;
        let bound = match word >> 34 & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        Some(Entry {
            best: Cell(word as u16 & 1023),
            score: shifted(((word >> 10) as i16).into(), -(ply as i32)),
            depth: stored_depth(word) * DEPTH_STEP,
            bound,
        })
    }

    #[inline]
    pub fn store(&self, hash: u64, ply: usize, entry: Entry) {
        let slots = &self.bucket(hash).0;
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if matches(word, hash) => i32::MIN,
            word => stored_depth(word) - 16 * (self.age.wrapping_sub(word >> 36) % AGES) as i32,
        };
        let slot = slots.iter().min_by_key(worth).unwrap_or(&slots[0]);
        let old = slot.load(Relaxed);
        let depth = (entry.depth / DEPTH_STEP).clamp(0, 255);
        let is_update = matches(old, hash);
        let is_minor = entry.bound != Bound::Exact && !is_proven(entry.score);
        if is_update && is_minor && depth + 12 < stored_depth(old) && old >> 36 & 15 == self.age {
            return;
        }
        let best =
            if is_update && entry.best == Cell::NOWHERE { old & 1023 } else { entry.best.0.into() };
        let score = u64::from(shifted(entry.score, ply as i32) as u16);
        let fields = best | score << 10 | (depth as u64) << 26 | (entry.bound as u64) << 34;
        slot.store(fields | self.age << 36 | hash << CHECK_SHIFT, Relaxed);
    }
}

#[inline]
fn matches(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0
}

#[inline]
fn stored_depth(word: u64) -> i32 {
    ((word >> 26) as u8).into()
}

/// A stored win counts its plies from the position, not from the root.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score + score.signum() * plies } else { score }
}
