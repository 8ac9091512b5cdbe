//! Which moves a search starts with, and in what order.

use std::cmp::Reverse;

use fastrand::Rng;
use tengen_rules::{Point, Position, Zone};

use super::RootMove;
use crate::{
    cell::{CELLS, Cell, CellSet},
    evaluator::Evaluator,
    pattern::Threat,
    state::State,
    tactics::ThreatStatus,
};

/// The legal moves worth a search, most promising first. There is one unless Black must pass.
pub fn root_moves(
    state: &mut State,
    evaluator: &mut Evaluator,
    zone: Zone,
    barred: &[Point],
    lines: usize,
    random: Option<&mut Rng>,
) -> Vec<RootMove> {
    let (options, parrying) = match state.urgency() {
        ThreatStatus::Block(blocks) => (blocks.into_iter().collect(), true),
        ThreatStatus::Lost => {
            (state.making(state.to_move().opponent(), Threat::Five).collect(), true)
        }
        // The nearest points outside the square are too far from the stones to be candidates.
        _ if matches!(zone, Zone::Outside(_)) => (*state.vacant(), false),
        _ => state.options(),
    };
    let legal = |cells: &CellSet, barred: &[Point]| -> Vec<Cell> {
        let is_free =
            |point: Point| zone.contains(point, state.rules().size) && !barred.contains(&point);
        cells.iter().filter(|&cell| state.allows(cell) && is_free(cell.point())).collect()
    };
    let mut cells = legal(&options, barred);
    for (wider, barred, wanted) in
        [(&options, &[][..], 1), (&state.candidates(), barred, lines), (state.vacant(), &[], 1)]
    {
        if cells.len() < wanted.max(1) {
            cells = legal(wider, barred);
        }
    }
    if let Some(random) = random {
        random.shuffle(&mut cells);
    }
    let mut policy_scores = [0; CELLS];
    let all = cells.iter().copied().collect();
    evaluator.policy_scores(state, &all, parrying, |cell, policy_score| {
        policy_scores[cell.index()] = policy_score
    });
    // The policy may overlook a win in three plies. Such moves go first, and are never skipped.
    let wins: CellSet = cells.iter().copied().filter(|&cell| state.wins_in_three(cell)).collect();
    let best_policy_score = cells.iter().map(|cell| policy_scores[cell.index()]).max().unwrap_or(0);
    for cell in wins.iter() {
        policy_scores[cell.index()] = best_policy_score + 1;
    }
    cells.sort_by_key(|&cell| (!options.contains(cell), Reverse(policy_scores[cell.index()])));
    let top = cells.first().map_or(0, |cell| policy_scores[cell.index()]);
    cells.into_iter().map(|cell| RootMove::new(cell, top - policy_scores[cell.index()])).collect()
}

/// Those of the points that can be played, most promising first.
pub fn chosen_moves(
    state: &mut State,
    evaluator: &mut Evaluator,
    position: &Position,
    points: &[Point],
    lines: usize,
) -> Vec<RootMove> {
    let (urgent, parrying): (CellSet, bool) = match state.urgency() {
        ThreatStatus::Block(blocks) => (blocks.into_iter().collect(), true),
        _ => state.options(),
    };
    let legal = points.iter().filter(|&&point| position.check(point).is_ok());
    let all: CellSet =
        legal.map(|&point| Cell::of(point)).filter(|&cell| state.allows(cell)).collect();
    let mut policy_scores = [0; CELLS];
    evaluator.policy_scores(state, &all, parrying, |cell, policy_score| {
        policy_scores[cell.index()] = policy_score
    });
    let mut cells: Vec<Cell> = all.iter().collect();
    // The policy may overlook a win in three plies.
    let wins: CellSet = cells.iter().copied().filter(|&cell| state.wins_in_three(cell)).collect();
    cells.sort_by_key(|&cell| {
        (!wins.contains(cell), !urgent.contains(cell), Reverse(policy_scores[cell.index()]))
    });
    // Gaps count from the last move that gets a line, so that its rivals are not all skipped.
    let last = cells.iter().take(lines.max(1)).next_back();
    let bar = last.map_or(0, |cell| policy_scores[cell.index()]);
    let gap = |cell: Cell| {
        if wins.contains(cell) { 0 } else { (bar - policy_scores[cell.index()]).max(0) }
    };
    cells.into_iter().map(|cell| RootMove::new(cell, gap(cell))).collect()
}
