//! A position's likeliest moves, which are all that most nodes try.

use bytemuck::cast;
use wide::i16x16;

use crate::{cell::Cell, eval::POLICY_UNIT, simd::LANES};

/// As many as fill a cache line, beside the rest of a list and its key.
const LENGTH: usize = 13;
/// The size of a list, in 64-bit words.
pub const WORDS: usize = 7;

/// Each move is its cell and its policy score. After them stand their number and the floor.
#[derive(Clone, Copy)]
pub struct Shortlist([[i16; 2]; LENGTH + 1]);

impl Shortlist {
    /// The scores are padded to whole vectors.
    pub fn new(cells: &[Cell], scores: &[i16]) -> Shortlist {
        let floor = if cells.len() <= LENGTH { i16::MIN } else { floor(scores.as_chunks().0) };
        let mut moves = [[0; 2]; LENGTH + 1];
        let mut length: usize = 0;
        // Every move is written and only some are kept, so that the loop needs no branch.
        for (&cell, &score) in cells.iter().zip(scores) {
            moves[length] = [cell.0 as i16, score];
            length += usize::from(score > floor);
        }
        moves[LENGTH] = [length as i16, floor];
        Shortlist(moves)
    }

    #[inline]
    pub fn from_words(words: [u64; WORDS]) -> Shortlist {
        Shortlist(cast(words))
    }

    #[inline]
    pub fn to_words(self) -> [u64; WORDS] {
        cast(self.0)
    }

    /// With their policy scores, in no order.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Cell, i32)> {
        let moves = self.0[..LENGTH].iter().take(self.0[LENGTH][0] as usize);
        moves.map(|&[cell, score]| (Cell(cell as u16), score.into()))
    }

    /// The moves that it holds score above this, and the others do not. `None` if it holds every move.
    #[inline]
    pub fn floor(&self) -> Option<i32> {
        Some(self.0[LENGTH][1]).filter(|&floor| floor > i16::MIN).map(i32::from)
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
        floor = if counts.reduce_add() as usize <= LENGTH { lower } else { floor };
        step /= 2;
    }
    floor
}
