//! Wins by consecutive threats (VCT), by depth-first proof-number search. A threat is a four, or any move
//! after which a pass would lose to consecutive fours.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tengen_rules::Color;

use super::{
    vcf::{ANY_LENGTH, LENGTHS, VcfSolver, Width},
    zone::zone,
};
use crate::{
    budget::Budget,
    cell::{Cell, CellSet},
    eval::POLICY_UNIT,
    pattern::{Shape, Threat},
    state::State,
    tactics::ThreatStatus,
};

const INFINITE: u32 = 1 << 30;
/// With these full, about 40 MB, what is not yet proved is forgotten.
const MAX_NODES: usize = 400_000;
const MAX_EDGES: usize = 2_000_000;

/// The proof and disproof numbers: the work that seems left to show that the side to move wins,
/// and that it does not.
#[derive(Clone, Copy, PartialEq)]
struct ProofNumbers {
    win: u32,
    lose: u32,
}

impl ProofNumbers {
    const WON: ProofNumbers = ProofNumbers { win: 0, lose: INFINITE };
    const LOST: ProofNumbers = ProofNumbers { win: INFINITE, lose: 0 };
}

/// A move, with the effort last known for the side that makes it.
#[derive(Clone, Copy)]
struct Edge {
    cell: Cell,
    effort: ProofNumbers,
}

#[derive(Clone)]
enum Node {
    /// The attacker wins. If it is to move, it starts here; `NOWHERE` means by fours alone.
    Proved {
        first: Cell,
        height: u16,
    },
    Refuted,
    Open(Range<u32>),
}

pub struct VctSolver {
    pub vcf: VcfSolver,
    nodes: FxHashMap<u64, Node>,
    edges: Vec<Edge>,
    /// Counts the times that `edges` was emptied, which voids the ranges held up the stack.
    era: u32,
    attacker: Color,
    width: Width,
    /// Moves that won in a like position, and are tried first.
    pub clues: CellSet,
}

impl VctSolver {
    pub fn new() -> VctSolver {
        VctSolver {
            vcf: VcfSolver::new(17),
            nodes: FxHashMap::default(),
            edges: Vec::new(),
            era: 0,
            attacker: Color::Black,
            width: Width::Promising,
            clues: CellSet::default(),
        }
    }

    /// Whether the side to move wins by threats; `None` if the budget ran out.
    pub fn find(&mut self, state: &mut State, width: Width, budget: &mut Budget) -> Option<bool> {
        if self.attacker != state.to_move() {
            self.nodes.clear();
        }
        if (self.attacker, self.width) != (state.to_move(), width) {
            self.forget_unproved();
        }
        self.attacker = state.to_move();
        self.width = width;
        loop {
            match self.descend(state, ProofNumbers { win: INFINITE, lose: INFINITE }, 0, budget) {
                ProofNumbers::WON => return Some(true),
                _ if budget.is_spent() => return None,
                ProofNumbers::LOST => return Some(false),
                _ => {}
            }
        }
    }

    /// After a win was found: its moves against the longest defence, up to where fours take over.
    pub fn main_line(&mut self, state: &mut State, budget: &mut Budget) -> Vec<Cell> {
        let mut line: Vec<Cell> = Vec::new();
        while let Some(cell) = self.next_in_line(state, budget) {
            state.place(cell);
            line.push(cell);
        }
        for _ in &line {
            state.undo();
        }
        line
    }

    fn next_in_line(&mut self, state: &mut State, budget: &mut Budget) -> Option<Cell> {
        if state.to_move() == self.attacker {
            self.descend(state, ProofNumbers { win: INFINITE, lose: INFINITE }, 0, budget);
            let &Node::Proved { first, .. } = self.nodes.get(&state.hash())? else { return None };
            return (first != Cell::NOWHERE).then_some(first);
        }
        // Fours that only delay the end make a poor main line.
        let rank = |&cell: &Cell| {
            let delays = state.fours(state.to_move()).contains(cell);
            let height = self.height_after(state, cell);
            (height.is_some(), !delays, height, state.policy_score(cell, true))
        };
        state.legal_moves().max_by_key(rank)
    }

    fn height_after(&self, state: &State, cell: Cell) -> Option<u16> {
        match self.nodes.get(&state.hash_after(cell))? {
            Node::Proved { height, .. } => Some(*height),
            _ => None,
        }
    }

    fn forget_unproved(&mut self) {
        self.nodes.retain(|_, node| matches!(node, Node::Proved { .. }));
        if self.nodes.len() > MAX_NODES / 2 {
            self.nodes.retain(|_, node| matches!(node, Node::Proved { height: 1.., .. }));
        }
        if self.nodes.len() > MAX_NODES / 2 {
            self.nodes.clear();
        }
        self.edges.clear();
        self.era += 1;
    }

    /// Works on a position until one of its two efforts reaches the limit.
    fn descend(
        &mut self,
        state: &mut State,
        limit: ProofNumbers,
        ply: u32,
        budget: &mut Budget,
    ) -> ProofNumbers {
        const UNKNOWN: ProofNumbers = ProofNumbers { win: 1, lose: 1 };
        let attacks = state.to_move() == self.attacker;
        let Some(node) = self.node(state, ply, budget) else { return UNKNOWN };
        let range = match node {
            Node::Open(range) => range.start as usize..range.end as usize,
            _ if matches!(node, Node::Proved { .. }) == attacks => return ProofNumbers::WON,
            _ => return ProofNumbers::LOST,
        };
        let era = self.era;
        loop {
            let edges = &self.edges[range.clone()];
            let (effort, best, runner_up) = survey(edges);
            if effort == ProofNumbers::WON || effort == ProofNumbers::LOST {
                let height = |edge: &Edge| self.height_after(state, edge.cell).unwrap_or(0) + 1;
                let settled = match (attacks, effort == ProofNumbers::WON) {
                    (true, true) => {
                        Node::Proved { first: edges[best].cell, height: height(&edges[best]) }
                    }
                    (false, false) => Node::Proved {
                        first: Cell::NOWHERE,
                        height: edges.iter().map(height).max().unwrap_or(1),
                    },
                    _ => Node::Refuted,
                };
                self.nodes.insert(state.hash(), settled);
                return effort;
            }
            if effort.win >= limit.win || effort.lose >= limit.lose || budget.is_spent() {
                return effort;
            }
            let edge = edges[best];
            // Overshooting the runner-up saves going back and forth between the two.
            let below = ProofNumbers {
                win: (limit.lose - effort.lose + edge.effort.lose).min(INFINITE),
                lose: limit.win.min(runner_up + runner_up / 2 + 1),
            };
            state.place(edge.cell);
            let reply = self.descend(state, below, ply + 1, budget);
            state.undo();
            if era != self.era || budget.is_spent() {
                return UNKNOWN;
            }
            self.edges[range.start + best].effort =
                ProofNumbers { win: reply.lose, lose: reply.win };
        }
    }

    fn node(&mut self, state: &mut State, ply: u32, budget: &mut Budget) -> Option<Node> {
        if budget.check(state.nodes()) {
            return None;
        }
        if let Some(node) = self.nodes.get(&state.hash()) {
            return Some(node.clone());
        }
        if self.nodes.len() >= MAX_NODES || self.edges.len() >= MAX_EDGES {
            self.forget_unproved();
        }
        let node = if state.to_move() == self.attacker {
            self.expand_attack(state, ply, budget)
        } else {
            self.expand_defence(state, ply, budget)
        };
        (!budget.is_spent()).then(|| self.nodes.entry(state.hash()).or_insert(node).clone())
    }

    fn expand_attack(&mut self, state: &mut State, ply: u32, budget: &mut Budget) -> Node {
        const BY_FOURS: Node = Node::Proved { first: Cell::NOWHERE, height: 0 };
        let own = state.to_move();
        let (cells, parrying) = match state.urgency() {
            ThreatStatus::Win(..) => return BY_FOURS,
            ThreatStatus::Lost | ThreatStatus::Drawn => return Node::Refuted,
            _ if self.vcf.find_within(state, LENGTHS, self.width, budget) => return BY_FOURS,
            ThreatStatus::Block(blocks) => {
                let effort = ProofNumbers { win: 2 + ply, lose: 4 };
                return self.open(blocks.into_iter().map(|cell| Edge { cell, effort }));
            }
            ThreatStatus::Open if self.width == Width::All && state.parries().is_none() => {
                (*state.vacant(), false)
            }
            ThreatStatus::Open => state.options(),
        };
        let has_fours = !state.fours(own).is_empty();
        let may_threaten = |&cell: &Cell| match state.code(own, cell) {
            code if code.reaches(Shape::ClosedThree) => true,
            _ if !has_fours => false,
            _ if parrying || self.width == Width::All => true,
            code => code.reaches(Shape::ClosedTwo),
        };
        let moves = || cells.iter().filter(may_threaten).filter(|&cell| state.allows(cell));
        let best = moves().map(|cell| state.policy_score(cell, parrying)).max().unwrap_or(0);
        let edges = moves().map(|cell| {
            let gap = ((best - state.policy_score(cell, parrying)) * 4 / POLICY_UNIT) as u32;
            let doubt = if state.threat(own, cell) >= Threat::Three { 0 } else { 2 };
            let win =
                if self.clues.contains(cell) { 1 } else { 2 + ply + doubt + gap + gap * gap / 8 };
            Edge { cell, effort: ProofNumbers { win, lose: 1 } }
        });
        let start = self.edges.len() as u32;
        self.edges.extend(edges);
        Node::Open(start..self.edges.len() as u32)
    }

    fn expand_defence(&mut self, state: &mut State, ply: u32, budget: &mut Budget) -> Node {
        let effort = ProofNumbers { win: 2, lose: 2 + ply };
        match state.urgency() {
            ThreatStatus::Win(..) | ThreatStatus::Drawn => return Node::Refuted,
            ThreatStatus::Lost => return Node::Proved { first: Cell::NOWHERE, height: 0 },
            ThreatStatus::Block(blocks) => {
                return self.open(blocks.into_iter().map(|cell| Edge { cell, effort }));
            }
            ThreatStatus::Open => {}
        }
        let (mut cells, is_narrowed) = state.options();
        if !is_narrowed {
            state.pass();
            let zone = zone(state, &mut self.vcf, self.width, budget);
            state.undo();
            let Some(zone) = zone else { return Node::Refuted };
            cells = zone;
            cells |= state.fours(state.to_move());
        }
        if self.vcf.find(state, ANY_LENGTH, Width::Chained, budget) {
            return Node::Refuted;
        }
        let moves = || cells.iter().filter(|&cell| state.allows(cell));
        let best = moves().map(|cell| state.policy_score(cell, true)).max().unwrap_or(0);
        self.open(moves().map(|cell| {
            let gap = ((best - state.policy_score(cell, true)) / POLICY_UNIT) as u32;
            Edge { cell, effort: ProofNumbers { win: 1 + gap, lose: 1 + effort.lose / (2 + gap) } }
        }))
    }

    fn open(&mut self, edges: impl IntoIterator<Item = Edge>) -> Node {
        let start = self.edges.len() as u32;
        self.edges.extend(edges);
        Node::Open(start..self.edges.len() as u32)
    }
}

/// The effort for the side to move, the index of its easiest move, and the effort of the next easiest.
fn survey(edges: &[Edge]) -> (ProofNumbers, usize, u32) {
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
