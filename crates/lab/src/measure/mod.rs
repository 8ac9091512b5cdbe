//! The benchmarks behind the figures in the manual.

pub mod chances;
pub mod compare;
pub mod ladder;
pub mod learning;
pub mod puzzles;
pub mod review;
pub mod seats;
pub mod speed;
mod textbook;
