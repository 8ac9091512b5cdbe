//! Which moves a search starts with, and in what order.

use std::cmp::Reverse;

use fastrand::Rng;
use tengen_rules::{Point, Zone};

use super::RootMove;
use crate::{
    cell::{CELLS, Cell, CellSet},
    judge::Judge,
    pattern::Threat,
    state::State,
    tactics::Verdict,
};

/// The legal moves worth a search, most promising first. There is one unless Black must pass.
pub fn root_moves(
    state: &mut State,
    judge: &mut Judge,
    zone: Zone,
    barred: &[Point],
    lines: usize,
    random: Option<&mut Rng>,
) -> Vec<RootMove> {
    let (options, parrying) = match state.urgency() {
        Verdict::Block(blocks) => (blocks.into_iter().collect(), true),
        Verdict::Lost => (state.making(state.to_move().opponent(), Threat::Five).collect(), true),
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
    random.into_iter().for_each(|random| random.shuffle(&mut cells));
    let mut promises = [0; CELLS];
    let all = cells.iter().copied().collect();
    judge.promises(state, &all, parrying, |cell, promise| promises[cell.index()] = promise);
    // The policy may overlook a win in three plies. Such moves go first, and are never skipped.
    let wins: CellSet = cells.iter().copied().filter(|&cell| state.wins_in_three(cell)).collect();
    let best_promise = cells.iter().map(|cell| promises[cell.index()]).max().unwrap_or(0);
    for cell in wins.iter() {
        promises[cell.index()] = best_promise + 1;
    }
    cells.sort_by_key(|&cell| (!options.contains(cell), Reverse(promises[cell.index()])));
    let top = cells.first().map_or(0, |cell| promises[cell.index()]);
    cells.into_iter().map(|cell| RootMove::new(cell, top - promises[cell.index()])).collect()
}
