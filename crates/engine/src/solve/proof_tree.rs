//! What a proof-number search knows of its positions, in bounded memory.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::cell::Cell;

pub const INFINITE: u32 = 1 << 30;
/// With these full, about 45 MB, what is not yet proved is forgotten.
const MAX_NODES: usize = 450_000;
const MAX_EDGES: usize = 2_090_000;

/// The proof and disproof numbers: the work that seems left to show that the side to move wins,
/// and that it does not.
#[derive(Clone, Copy, PartialEq)]
pub struct ProofNumbers {
    pub win: u32,
    pub lose: u32,
}

impl ProofNumbers {
    pub const WON: ProofNumbers = ProofNumbers { win: 0, lose: INFINITE };
    pub const LOST: ProofNumbers = ProofNumbers { win: INFINITE, lose: 0 };
}

/// A move, with the effort last known for the side that makes it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub effort: ProofNumbers,
}

#[derive(Clone)]
pub enum Node {
    /// The attacker wins. If it is to move, it starts here; `NOWHERE` means by fours alone.
    Proved {
        first: Cell,
        height: u16,
    },
    Refuted,
    Open(Range<u32>),
}

#[derive(Default)]
pub struct ProofTree {
    /// By hash.
    pub nodes: FxHashMap<u64, Node>,
    pub edges: Vec<Edge>,
    /// Counts the times that `edges` was emptied, which voids the ranges held up the stack.
    pub era: u32,
}

impl ProofTree {
    /// A position with these moves.
    pub fn open(&mut self, edges: impl IntoIterator<Item = Edge>) -> Node {
        let start = self.edges.len() as u32;
        self.edges.extend(edges);
        Node::Open(start..self.edges.len() as u32)
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
    }

    /// Makes room for a position, if there is none.
    pub fn make_room(&mut self) {
        if self.nodes.len() < MAX_NODES && self.edges.len() < MAX_EDGES {
            return;
        }
        self.nodes.retain(|_, node| !matches!(node, Node::Open(_)));
        if self.nodes.len() > MAX_NODES / 2 {
            self.nodes.retain(|_, node| matches!(node, Node::Proved { height: 1.., .. }));
        }
        if self.nodes.len() > MAX_NODES / 2 {
            self.nodes.clear();
        }
        self.edges.clear();
        self.era += 1;
    }
}

/// The effort for the side to move, the index of its easiest move, and the effort of the next easiest.
pub fn survey(edges: &[Edge]) -> (ProofNumbers, usize, u32) {
    let mut effort = ProofNumbers::LOST;
    let mut best = 0_usize;
    let mut runner_up = INFINITE;
    for (index, edge) in edges.iter().enumerate() {
        if edge.effort == ProofNumbers::WON {
            return (ProofNumbers::WON, index, runner_up);
        }
        effort.lose = (effort.lose + edge.effort.lose).min(INFINITE - 1);
        runner_up = runner_up.min(edge.effort.win.max(effort.win));
        if edge.effort.win < effort.win {
            effort.win = edge.effort.win;
            best = index;
        }
    }
    (effort, best, runner_up)
}
