//! The NNUE: a small neural network that scores positions and moves from their line patterns.
//!
//! Each line through an empty point selects an embedding, which is a row of channels. Half are summed
//! over the point's four lines. The others are summed over the three lines that cross a segment of
//! five points, and then along that segment, which shows how threats could be joined. A point's link
//! is the sum of the segments that hold it. Points and links are pooled by region and over the board,
//! and dense layers turn that into the score and the weights of the policy.

mod accumulator;
mod cache;
mod embedding;
mod grid;
pub mod layout;
mod masked_array;
mod network;
mod packed_weights;
mod planes;
mod shortlist;

pub use accumulator::Accumulator;
pub(crate) use cache::{CacheTables, EvalCache};
pub use embedding::{EmbeddingIndex, Parts};
pub use grid::{Grid, Line, PLANE, SEGMENT};
pub use network::{Nnue, NnueError};
pub(crate) use shortlist::Shortlist;
