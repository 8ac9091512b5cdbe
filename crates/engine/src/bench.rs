//! A fixed set of searches. Its count of nodes is the engine's signature, on every machine.

use std::{sync::atomic::AtomicBool, time::Duration};

use tengen_rules::{Position, Rule, Rules};
use web_time::Instant;

use crate::{Engine, Level, Limits};

const DEPTH: i32 = 13;
/// Positions from the engine's own games.
const POSITIONS: [(Rule, &str); 10] = [
    (Rule::Freestyle, "g5f7f8h8f6e7g7h6"),
    (Rule::Freestyle, "e10e9d14e11e15b15f12g11d11f10h12g12g9"),
    (Rule::Freestyle, "g5e7i6g4e3f5e6h6f8f4h4f7h7j5f6i5k5i3"),
    (Rule::Freestyle, "m8n10n11o9o12m9m10l12k8l9k9j8l8k7k11l11l13i11i9j9k10k12j12"),
    (Rule::Renju, "c4b1d3b5d2e4b4f3"),
    (Rule::Renju, "i12i11h11i8j10k8j9j8h8i9j12j13h10"),
    (Rule::Renju, "g12f13f12h12e12g11f10e10f11f9g8h9d13c14g9d12f6e8"),
    (Rule::Renju, "k13m13k15k11j10j9k8l11m11l12l10k10m12h11i11i12h12k9l9g10j13g9i8"),
    (Rule::Standard, "i12m11h11j11n15j10k11j9"),
    (Rule::Standard, "m7l8n7m6k8k7j6l9i7k5j5j7i8"),
];

/// What the bench took.
#[derive(Clone, Copy, Debug)]
pub struct BenchResult {
    /// The nodes of all its searches.
    pub nodes: u64,
    /// Their time, without that of making the engine's tables.
    pub time: Duration,
}

impl BenchResult {
    /// The speed of the search.
    pub fn nodes_per_second(self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}

/// Searches ten positions to a fixed depth, on one thread.
pub fn bench() -> BenchResult {
    let mut engine = Engine::new(16 << 20);
    let mut limits = Limits::of(Level::HARD);
    limits.depth = Some(DEPTH);
    limits.seed = None;
    let mut nodes = 0_u64;
    let mut time = Duration::ZERO;
    for (rule, moves) in POSITIONS {
        let rules = Rules { rule, ..Rules::default() };
        let position = Position::parse(rules, moves).expect("the moves are legal");
        engine.clear();
        engine.prepare(rules);
        let start = Instant::now();
        nodes += engine.think(&position, &limits, &AtomicBool::new(false)).nodes;
        time += start.elapsed();
    }
    BenchResult { nodes, time }
}
