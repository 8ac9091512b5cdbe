//! Wins by consecutive threats (VCT), by depth-first proof-number search. A threat is a four, or any move
//! after which a pass would lose to consecutive fours.

use tengen_rules::Color;

use super::{
    expansion::Expansion,
    guide::{self, Guide},
    proof_tree::{Edge, INFINITE, Node, ProofNumbers, ProofTree, survey},
    simulation::{Killers, Plan},
    vcf::{VcfSolver, Width},
};
use crate::{budget::Budget, cell::Cell, state::State, tactics::ThreatStatus};

/// The nodes of the wide search's first turn. Each round doubles them.
const FIRST_TURN: u64 = 2000;
/// The narrow search gets so many times as many.
const NARROW_SHARE: u64 = 15;

const NO_LIMIT: ProofNumbers = ProofNumbers { win: INFINITE, lose: INFINITE };

pub struct VctSolver {
    pub vcf: VcfSolver,
    pub guide: Guide,
    /// What is known at the present width, and at the other.
    pub(super) tree: ProofTree,
    resting: ProofTree,
    pub(super) killers: Killers,
    pub(super) attacker: Color,
    pub(super) width: Width,
}

impl VctSolver {
    pub fn new() -> VctSolver {
        VctSolver {
            vcf: VcfSolver::new(17),
            guide: Guide::default(),
            tree: ProofTree::default(),
            resting: ProofTree::default(),
            killers: Killers::default(),
            attacker: Color::Black,
            width: Width::Chained,
        }
    }

    /// Whether the side to move wins by threats; `None` if the budget ran out.
    ///
    /// Most wins need only the likely moves, and are found much sooner among them. A short one that
    /// needs another move must not wait for that search to end, so the two take turns.
    pub fn find(&mut self, state: &mut State, budget: &mut Budget) -> Option<bool> {
        if std::mem::replace(&mut self.attacker, state.to_move()) != state.to_move() {
            self.tree.clear();
            self.resting.clear();
        }
        let mut turn = FIRST_TURN;
        while !budget.check(state.nodes()) {
            let mut share = budget.at_most(state.nodes() + NARROW_SHARE * turn);
            match self.find_at(Width::Chained, state, &mut share) {
                Some(true) => return Some(true),
                Some(false) => return self.find_at(Width::All, state, budget),
                None => {}
            }
            let mut share = budget.at_most(state.nodes() + turn);
            if let Some(wins) = self.find_at(Width::All, state, &mut share) {
                return Some(wins);
            }
            turn *= 2;
        }
        None
    }

    fn find_at(&mut self, width: Width, state: &mut State, budget: &mut Budget) -> Option<bool> {
        if std::mem::replace(&mut self.width, width) != width {
            std::mem::swap(&mut self.tree, &mut self.resting);
        }
        loop {
            match self.descend(state, NO_LIMIT, 0, Plan::default(), budget) {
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
            self.descend(state, NO_LIMIT, 0, Plan::default(), budget);
            let &Node::Proved { first, .. } = self.tree.nodes.get(&state.hash())? else {
                return None;
            };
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
        match self.tree.nodes.get(&state.hash_after(cell))? {
            Node::Proved { height, .. } => Some(*height),
            _ => None,
        }
    }

    /// Works on a position until one of its two efforts reaches the limit.
    fn descend(
        &mut self,
        state: &mut State,
        limit: ProofNumbers,
        ply: u32,
        plan: Plan,
        budget: &mut Budget,
    ) -> ProofNumbers {
        const UNKNOWN: ProofNumbers = ProofNumbers { win: 1, lose: 1 };
        let attacks = state.to_move() == self.attacker;
        let chooses = attacks && state.urgency() == ThreatStatus::Open;
        if attacks {
            self.try_killers(state, plan, budget);
        }
        let Some(node) = self.node(state, ply, budget) else { return UNKNOWN };
        let range = match node {
            Node::Open(range) => range.start as usize..range.end as usize,
            _ if matches!(node, Node::Proved { .. }) == attacks => return ProofNumbers::WON,
            _ => return ProofNumbers::LOST,
        };
        let era = self.tree.era;
        loop {
            let edges = &self.tree.edges[range.clone()];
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
                if chooses && effort == ProofNumbers::WON {
                    self.killers.insert(plan, edges[best].cell);
                }
                self.tree.nodes.insert(state.hash(), settled);
                return effort;
            }
            if effort.win >= limit.win || effort.lose >= limit.lose || budget.is_spent() {
                return effort;
            }
            let edge = edges[best];
            // Overshooting the runner-up saves going back and forth between the two.
            let below = ProofNumbers {
                win: (limit.lose - effort.lose + edge.effort.lose).min(INFINITE),
                lose: limit.win.min(2 * runner_up + 1),
            };
            let plan = if chooses { plan.with(state, edge.cell) } else { plan };
            state.place(edge.cell);
            let reply = self.descend(state, below, ply + 1, plan, budget);
            state.undo();
            if era != self.tree.era || budget.is_spent() {
                return UNKNOWN;
            }
            self.tree.edges[range.start + best].effort =
                ProofNumbers { win: reply.lose, lose: reply.win };
        }
    }

    fn node(&mut self, state: &mut State, ply: u32, budget: &mut Budget) -> Option<Node> {
        if budget.check(state.nodes()) {
            return None;
        }
        if let Some(node) = self.tree.nodes.get(&state.hash()) {
            return Some(node.clone());
        }
        self.tree.make_room();
        let attacks = state.to_move() == self.attacker;
        let node = match self.expansion(state, budget)? {
            // These are many and quickly seen again, and the move that led here remembers.
            Expansion::Settled(Node::Refuted) => return Some(Node::Refuted),
            Expansion::Settled(node) => node,
            Expansion::Blocks(blocks) => {
                self.tree.open(blocks.into_iter().map(|cell| guide::block(cell, attacks, ply)))
            }
            Expansion::Moves(moves, parrying) if attacks => {
                self.tree.open(self.guide.attacks(state, &moves, parrying, ply))
            }
            Expansion::Moves(moves, parrying) => {
                self.tree.open(self.guide.defences(state, &moves, parrying, ply))
            }
        };
        self.tree.nodes.insert(state.hash(), node.clone());
        Some(node)
    }
}
