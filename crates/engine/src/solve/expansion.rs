//! Which moves a proof by threats must try in a position, for the attacker and for the defender.

use super::{
    proof_tree::Node,
    vcf::{LENGTHS, Width},
    vct::VctSolver,
    zone::zone,
};
use crate::{
    budget::Budget,
    cell::{Cell, CellSet},
    pattern::Shape,
    state::State,
    tactics::{Blocks, ThreatStatus},
};

const WON_BY_FOURS: Node = Node::Proved { first: Cell::NOWHERE, height: 0 };
/// A longer win by the defender's fours shows as they are tried one by one.
const COUNTER_FOURS: u8 = 4;

pub enum Expansion {
    Settled(Node),
    Blocks(Blocks),
    /// All legal, and whether a threat narrowed them.
    Moves(CellSet, bool),
}

impl VctSolver {
    /// `None` if the budget ran out.
    pub(super) fn expansion(
        &mut self,
        state: &mut State,
        budget: &mut Budget,
    ) -> Option<Expansion> {
        let expansion = if state.to_move() == self.attacker {
            self.attacks(state, budget)
        } else {
            self.defences(state, budget)
        };
        (!budget.check(state.nodes())).then_some(expansion)
    }

    fn attacks(&mut self, state: &mut State, budget: &mut Budget) -> Expansion {
        let own = state.to_move();
        let (cells, parrying) = match state.urgency() {
            ThreatStatus::Win(..) => return Expansion::Settled(WON_BY_FOURS),
            ThreatStatus::Lost | ThreatStatus::Drawn => return Expansion::Settled(Node::Refuted),
            _ if self.vcf.find_within(state, LENGTHS, self.width, budget) => {
                return Expansion::Settled(WON_BY_FOURS);
            }
            ThreatStatus::Block(blocks) => return Expansion::Blocks(blocks),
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
        let moves = cells.iter().filter(may_threaten).filter(|&cell| state.allows(cell));
        Expansion::Moves(moves.collect(), parrying)
    }

    fn defences(&mut self, state: &mut State, budget: &mut Budget) -> Expansion {
        match state.urgency() {
            ThreatStatus::Win(..) | ThreatStatus::Drawn => {
                return Expansion::Settled(Node::Refuted);
            }
            ThreatStatus::Lost => return Expansion::Settled(WON_BY_FOURS),
            ThreatStatus::Block(blocks) => return Expansion::Blocks(blocks),
            ThreatStatus::Open => {}
        }
        let (mut cells, is_narrowed) = state.options();
        if !is_narrowed {
            state.pass();
            let zone = zone(state, &mut self.vcf, self.width, budget);
            state.undo();
            let Some(zone) = zone else { return Expansion::Settled(Node::Refuted) };
            cells = zone;
            cells |= state.fours(state.to_move());
        }
        if self.vcf.find(state, COUNTER_FOURS, Width::Chained, budget) {
            return Expansion::Settled(Node::Refuted);
        }
        Expansion::Moves(cells.iter().filter(|&cell| state.allows(cell)).collect(), is_narrowed)
    }
}
