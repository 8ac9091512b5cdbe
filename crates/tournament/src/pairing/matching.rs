//! The cheapest perfect matching of a graph. This is the only module that knows `mwmatching`.

use mwmatching::{Matching, SENTINEL};

/// The library counts in `i32`, and its sums can reach a few times the weight of a whole matching.
const MAX_TOTAL_WEIGHT: usize = 1 << 29;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub ends: [usize; 2],
    pub cost: u32,
}

/// Each vertex's mate, if all can have one. No edge may be a loop, or stand twice.
pub(super) fn cheapest_perfect(vertices: usize, edges: &[Edge]) -> Option<Vec<usize>> {
    let max_cost = (MAX_TOTAL_WEIGHT / vertices.max(1)) as u32;
    let weigh = |&Edge { ends: [a, b], cost }: &Edge| (a, b, max_cost.saturating_sub(cost) as i32);
    let mates = Matching::new(edges.iter().map(weigh).collect()).max_cardinality().solve();
    (mates.len() == vertices && !mates.contains(&SENTINEL)).then_some(mates)
}
