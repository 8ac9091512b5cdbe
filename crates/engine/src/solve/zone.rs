//! Which moves could break a threatened win by fours. Any move outside the zone loses to that very win.

use tengen_rules::Color;

use super::vcf::{LENGTHS, Line, VcfSolver, Width};
use crate::{
    budget::Budget,
    cell::{Cell, CellSet},
    pattern::Threat,
    state::State,
    tactics::{ThreatStatus, keyed},
};

/// `None` if the side to move has no win by fours. The defender's own fours are not included.
pub fn zone(
    state: &mut State,
    vcf: &mut VcfSolver,
    width: Width,
    budget: &mut Budget,
) -> Option<CellSet> {
    let line: Line = vcf.find_within(state, LENGTHS, width, budget).then(|| vcf.line())?.collect();
    let (attacker, defender) = (state.to_move(), state.to_move().opponent());
    let mut cells: CellSet = line.iter().copied().collect();
    for &cell in &line {
        if state.to_move() == attacker {
            for line in 0..4 {
                cells.extend(keyed(cell, line, state.keys(attacker, cell, line).flanks));
            }
            if state.rating(attacker, cell).suspect {
                add_foul_changers(state, cell, defender, &mut cells);
            }
        } else if let ThreatStatus::Block(blocks) = state.urgency() {
            for block in blocks {
                state.add_counter_fours(defender, block, &mut cells);
            }
            // The line shows one of Caro's two defences, but the win rests on the answers to both.
            for other in blocks.into_iter().filter(|&block| block != cell) {
                cells.insert(other);
                state.place(other);
                cells |= &zone(state, vcf, width, budget).unwrap_or(*state.vacant());
                state.undo();
            }
        }
        state.place(cell);
    }
    cells.extend(state.making(attacker, Threat::Five));
    if state.tally(attacker).count(Threat::Five) == 1 {
        for block in state.making(attacker, Threat::Five) {
            add_foul_changers(state, block, defender, &mut cells);
        }
    }
    if state.is_crowded_within(2) {
        cells |= state.vacant();
    }
    for _ in &line {
        state.undo();
    }
    Some(cells)
}

/// A stone anywhere can make or lift a foul, so the referee is asked about every empty cell.
fn add_foul_changers(state: &State, cell: Cell, color: Color, zone: &mut CellSet) {
    let Some(mut board) = state.referee().cloned() else { return };
    let is_foul = board.foul_at(cell.point()).is_some();
    zone.extend(state.vacant().iter().filter(|other| {
        board.place(other.point(), color);
        let changes = board.foul_at(cell.point()).is_some() != is_foul;
        board.lift(other.point());
        changes
    }));
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tengen_rules::{Board, Position, Rule, Rules, Size};

    use super::*;
    use crate::eval::Evaluation;

    /// Scattered stones, with no five at hand.
    fn scattered(rule: Rule, random: &mut fastrand::Rng) -> Option<State> {
        let size = Size::try_from(11).ok()?;
        let mut board = Board::new(size);
        for point in size.points() {
            if let Some(&color) = Color::BOTH.get(random.usize(..6)) {
                board.place(point, color);
            }
        }
        let mover = Color::BOTH[random.usize(..2)];
        let position = Position::set_up(Rules { rule, size, ..Rules::default() }, board, mover)?;
        let state = Evaluation::built_in().state(&position);
        (position.outcome().is_none() && state.urgency() == ThreatStatus::Open).then_some(state)
    }

    #[test]
    fn every_move_outside_the_zone_or_the_parries_loses_to_fours() {
        let mut random = fastrand::Rng::with_seed(8);
        let never = AtomicBool::new(false);
        let budget = |state: &State| Budget::new(None, Some(state.nodes() + 2000), &never);
        for rule in Rule::ALL {
            let mut vcf = VcfSolver::new(14);
            let mut proved = 0;
            for case in 0..1500 {
                let Some(mut state) = scattered(rule, &mut random) else { continue };
                let mut share = budget(&state);
                state.pass();
                let zone = zone(&mut state, &mut vcf, Width::All, &mut share);
                state.undo();
                let Some(mut cells) = zone else { continue };
                if let Some(parries) = state.parries() {
                    cells &= &parries;
                }
                cells |= state.fours(state.to_move());
                let others: CellSet =
                    state.legal_moves().filter(|&cell| !cells.contains(cell)).collect();
                for cell in others.iter() {
                    let mut share = budget(&state);
                    state.place(cell);
                    let loses = vcf.find_within(&mut state, LENGTHS, Width::All, &mut share);
                    assert!(loses || share.is_spent(), "{rule:?}: {} in case {case}", cell.point());
                    state.undo();
                    proved += usize::from(loses);
                }
            }
            assert!(proved > 10_000, "{proved}");
        }
    }
}
