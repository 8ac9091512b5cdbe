//! Choosing a move one ply deep, with no search, as the three lowest levels do.

use fastrand::Rng;
use tengen_rules::Zone;

use crate::{
    cell::Cell,
    eval::classic_worth,
    level::MistakeRates,
    pattern::{Shape, Threat},
    state::State,
    tactics::ThreatStatus,
};

/// Beginners would rather make a line than stop the same one. Two players who prefer to defend
/// fill the board.
const DEFENCE_WEIGHT: f32 = 0.7;
/// Enough to vary the choice between twos, and too little to outweigh a three.
const NOISE: f32 = 10.0;

/// The legal move that the classic table likes best. Fives are always made and always blocked.
/// A careless player misses lesser threats as beginners do: distant and broken lines first.
pub fn one_ply_move(
    state: &State,
    zone: Zone,
    mistake_rates: MistakeRates,
    random: &mut Rng,
) -> Option<Cell> {
    let (own, other) = (state.to_move(), state.to_move().opponent());
    let last = Some(state.recent()[0]).filter(|&cell| cell != Cell::NOWHERE);
    let focus = last.map_or(state.rules().size.centre(), Cell::point);
    let worth = |color, cell: Cell| {
        let shapes = [0, 1, 2, 3].map(|line| state.shape(color, cell, line));
        classic_worth(shapes, state.threat(color, cell)) as f32
    };
    // One roll for the whole turn: a player who misses a three misses both of its ends.
    let attention = random.f32();
    let has_plan = random.f32() >= mistake_rates.aimless;
    // In Caro, taking one of two fives may or may not cap the other.
    let urgency = state.urgency();
    let stops_five = |cell: Cell| match urgency {
        ThreatStatus::Block(blocks) => blocks.into_iter().any(|block| block == cell),
        _ => state.threat(other, cell) == Threat::Five,
    };
    let mut value = |cell: Cell| {
        let noticed = attention >= mistake_rates.careless * obscurity(state, cell, last);
        let danger = if stops_five(cell) {
            40_000.0
        } else if noticed {
            DEFENCE_WEIGHT * worth(other, cell)
        } else {
            0.0
        };
        let gain = match state.threat(own, cell) {
            Threat::Five => 100_000.0,
            _ if !has_plan => 0.0,
            Threat::OpenFour => 15_000.0,
            _ => worth(own, cell),
        };
        let noise = random.f32() * NOISE;
        let remoteness = f32::from(cell.point().distance(focus));
        gain + danger + noise - remoteness
    };
    let legal = state.legal_moves().filter(|cell| zone.contains(cell.point(), state.rules().size));
    let valued = legal.map(|cell| (value(cell), cell));
    valued.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, cell)| cell)
}

/// How much easier to miss the opponent's line through this cell is than a solid one just played.
fn obscurity(state: &State, cell: Cell, last: Option<Cell>) -> f32 {
    let other = state.to_move().opponent();
    let distant = last.is_none_or(|last| !last.in_line_with(cell));
    let fills_gap = (0..4).any(|line| {
        state.shape(other, cell, line) >= Shape::OpenThree
            && [-1, 1].iter().all(|&steps| !state.vacant().contains(cell.step(line, steps)))
    });
    1.0 + 0.6 * f32::from(distant) + 0.6 * f32::from(fills_gap)
}
