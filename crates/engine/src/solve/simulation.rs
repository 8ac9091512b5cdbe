//! Simulation: most defences change nothing, so the attack that beat one is tried against the next,
//! with no search. What it proves is a whole proof, as every defence is still answered.

use super::{expansion::Expansion, proof_tree::Node, vct::VctSolver};
use crate::{budget::Budget, cell::Cell, state::State};

/// What one try may spend. The parts that it proved are kept for the next.
const NODES: u64 = 300;
const KILLERS: usize = 1 << 14;

/// The moves that the attacker has chosen since the root, in any order, whatever the defences were.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Plan(u64);

impl Plan {
    pub fn with(self, state: &State, cell: Cell) -> Plan {
        Plan(self.0 ^ state.hash() ^ state.hash_after(cell))
    }
}

/// The move that last won after each plan.
pub struct Killers(Box<[(Plan, Cell)]>);

impl Default for Killers {
    fn default() -> Killers {
        Killers(vec![(Plan::default(), Cell::NOWHERE); KILLERS].into())
    }
}

impl Killers {
    pub fn insert(&mut self, plan: Plan, cell: Cell) {
        self.0[plan.0 as usize % KILLERS] = (plan, cell);
    }

    fn get(&self, plan: Plan) -> Option<Cell> {
        let (known, cell) = self.0[plan.0 as usize % KILLERS];
        (known == plan && cell != Cell::NOWHERE).then_some(cell)
    }
}

impl VctSolver {
    /// With the attacker to move. A win that it finds is in the tree afterwards.
    pub(super) fn try_killers(&mut self, state: &mut State, plan: Plan, budget: &Budget) {
        if self.killers.get(plan).is_some() {
            self.simulate(state, plan, &mut budget.at_most(state.nodes() + NODES));
        }
    }

    /// The height of the proof, if there is one.
    fn simulate(&mut self, state: &mut State, plan: Plan, budget: &mut Budget) -> Option<u16> {
        let node = match self.tree.nodes.get(&state.hash()) {
            Some(settled @ (Node::Proved { .. } | Node::Refuted)) => settled.clone(),
            _ => {
                let node = self.follow(state, plan, budget)?;
                self.tree.make_room();
                self.tree.nodes.insert(state.hash(), node.clone());
                node
            }
        };
        if let Node::Proved { height, .. } = node { Some(height) } else { None }
    }

    /// What the position is shown to be, if the attacker plays only its killers.
    fn follow(&mut self, state: &mut State, plan: Plan, budget: &mut Budget) -> Option<Node> {
        let attacks = state.to_move() == self.attacker;
        let expansion = self.expansion(state, budget)?;
        let killer = self.killers.get(plan);
        let mut height_after = |state: &mut State, cell: Cell, plan: Plan| {
            state.place(cell);
            let height = self.simulate(state, plan, budget);
            state.undo();
            Some(height? + 1)
        };
        let mut defences = match expansion {
            Expansion::Settled(node) => return Some(node),
            Expansion::Blocks(blocks) if attacks => {
                let height = height_after(state, blocks.first, plan)?;
                return Some(Node::Proved { first: blocks.first, height });
            }
            Expansion::Moves(moves, _) if attacks => {
                let first = killer.filter(|&cell| moves.contains(cell))?;
                let height = height_after(state, first, plan.with(state, first))?;
                return Some(Node::Proved { first, height });
            }
            Expansion::Blocks(blocks) => blocks.into_iter().collect::<Vec<Cell>>(),
            Expansion::Moves(moves, _) => moves.iter().collect(),
        };
        // Fours mostly only delay, so a defence that holds is found sooner among the others.
        defences.sort_by_key(|&cell| state.fours(state.to_move()).contains(cell));
        let mut height: u16 = 1;
        for cell in defences {
            height = height.max(height_after(state, cell, plan)?);
        }
        Some(Node::Proved { first: Cell::NOWHERE, height })
    }
}
