//! When to stop: a deadline, a number of nodes, or a flag raised from outside.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

/// So many nodes take about a tenth of a millisecond.
const NODES_BETWEEN_POLLS: u64 = 256;

/// What a search or a solver may still spend.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    deadline: Option<Instant>,
    last_node: u64,
    stop: &'a AtomicBool,
    next_poll: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// `nodes` is the count of [`State::nodes`](crate::state::State::nodes) at which it ends.
    pub fn new(deadline: Option<Instant>, nodes: Option<u64>, stop: &'a AtomicBool) -> Budget<'a> {
        Budget { deadline, last_node: nodes.unwrap_or(u64::MAX), stop, next_poll: 0, spent: false }
    }

    /// A part of it, which ends at this node at the latest.
    pub fn at_most(&self, last_node: u64) -> Budget<'a> {
        Budget::new(self.deadline, Some(last_node.min(self.last_node)), self.stop)
    }

    /// Only the flag ends it.
    pub fn unlimited(&self) -> Budget<'a> {
        Budget::new(None, None, self.stop)
    }

    /// Whether it is spent, now that so many nodes have been searched.
    #[inline]
    pub fn check(&mut self, nodes: u64) -> bool {
        if nodes >= self.next_poll {
            self.poll(nodes);
        }
        self.spent
    }

    /// Whether a check has found it spent. Results reached since then mean nothing.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    fn poll(&mut self, nodes: u64) {
        self.next_poll = (nodes + NODES_BETWEEN_POLLS).min(self.last_node);
        self.spent |= nodes >= self.last_node
            || self.stop.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }
}
