//! When a search must end: out of time, out of nodes, or told to stop.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// Reading the clock costs as much as a node, so it is read only this often.
const NODES_BETWEEN_CHECKS: u64 = 256;
const NODES_IN_A_SHARE: u64 = 200_000;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    start: Instant,
    time: Duration,
    node_limit: u64,
    stop: &'a AtomicBool,
    nodes: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(time: Option<Duration>, nodes: Option<u64>, stop: &'a AtomicBool) -> Budget<'a> {
        let (time, node_limit) = (time.unwrap_or(Duration::MAX), nodes.unwrap_or(u64::MAX));
        Budget { start: Instant::now(), time, node_limit, stop, nodes: 0, spent: false }
    }

    /// A quarter of this budget at most, for a side task.
    pub fn share(self) -> Budget<'a> {
        let node_limit = self.nodes + NODES_IN_A_SHARE.min(self.node_limit / 4);
        Budget { time: self.time / 4, node_limit, ..self }
    }

    /// This budget, less what a share of it used.
    pub fn after(self, share: Budget<'a>) -> Budget<'a> {
        Budget { nodes: share.nodes, ..self }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        self.spent |= self.nodes >= self.node_limit
            || (self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
                && (self.stop.load(Relaxed) || self.start.elapsed() >= self.time));
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Whether too little time is left for another round of deepening to tell anything.
    pub fn is_mostly_spent(&self) -> bool {
        self.start.elapsed() > self.time / 8 * 7
    }
}
