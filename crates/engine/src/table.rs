//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i16,
    pub depth: i8,
    pub bound: Bound,
}

/// The bits above this hold the top of the hash, to tell apart positions that share a slot.
const CHECK_SHIFT: u32 = 36;

pub struct Table(Box<[AtomicU64]>);

impl Table {
    pub fn new(index_bits: u32) -> Table {
        Table((0..1_usize << index_bits).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let word = self.slot(hash).load(Relaxed);
        (word != 0 && word >> CHECK_SHIFT == hash >> CHECK_SHIFT).then(|| Entry {
            score: word as i16,
            depth: (word >> 16) as i8,
            best: Some(Cell((word >> 24) as u16 & 0x3FF)).filter(|cell| cell.0 != 0),
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(word >> 34 & 3) as usize],
        })
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let word = u64::from(entry.score as u16)
            | u64::from(entry.depth as u8) << 16
            | u64::from(entry.best.map_or(0, |cell| cell.0)) << 24
            | (entry.bound as u64) << 34
            | hash >> CHECK_SHIFT << CHECK_SHIFT;
        self.slot(hash).store(word, Relaxed);
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize & (self.0.len() - 1)]
    }
}
