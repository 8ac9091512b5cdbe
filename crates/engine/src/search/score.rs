//! Scores, and how they tell of a forced five.

use crate::cell::MAX_POINTS;

pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// Scores past this are forced wins.
pub const PROVEN: i32 = WIN - 2 * MAX_POINTS as i32;

/// The score for a five so many plies from the root.
#[inline]
pub fn win_at(ply: usize, plies_more: i32) -> i32 {
    WIN - ply as i32 - plies_more
}

#[inline]
pub fn is_proven(score: i32) -> bool {
    score.abs() > PROVEN
}

/// Plies to the five, negative when it is the opponent's.
pub fn mate(score: i32) -> Option<i32> {
    is_proven(score).then(|| score.signum() * (WIN - score.abs()))
}

/// A score with so many points added, unless it is proven.
#[inline]
pub fn adjusted(score: i32, points: i32) -> i32 {
    if is_proven(score) { score } else { score + points }
}
