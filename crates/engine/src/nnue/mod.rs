//! The NNUE: a small neural network that scores positions and moves from their line patterns.
//!
//! Each line through an empty point selects an embedding, which is a row of channels. Some channels
//! are summed over the point's four lines. The others are summed over the three lines that cross a
//! segment of five points, and then along that segment, which shows how threats could be linked.
//! The board's totals of both go through two dense layers to the score, and through one to the
//! weights of the policy.

mod accumulator;
mod cache;
mod embedding;
mod grid;
pub mod layout;
mod masked_array;
mod network;
mod packed_weights;
mod simd;

pub use accumulator::Accumulator;
pub(crate) use cache::EvalCache;
pub use embedding::EmbeddingIndex;
pub use grid::{Grid, SEGMENT};
pub use network::{Nnue, NnueError};
pub use simd::SimdBackend;
