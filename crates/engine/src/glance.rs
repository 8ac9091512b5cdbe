//! Choosing a move at a glance, with no search: the weak levels, and the search's first guess.

use fastrand::Rng;
use tengen_rules::{Point, Position};

use crate::{cell::Cell, rating::Threat, shape::Shape, state::State};

/// The most promising legal move. Fives are always made and always blocked. A careless player
/// misses lesser threats as beginners do: distant and broken lines first.
pub fn glance(
    state: &State,
    position: &Position,
    carelessness: f32,
    random: &mut Rng,
) -> Option<Cell> {
    let (own, other) = (state.to_move(), state.to_move().opponent());
    let last = position.moves().last().copied();
    let centre = position.rules().size.centre();
    // One roll for the whole turn: a player who misses a three misses both of its ends.
    let attention = random.f32();
    let mut value = |cell: Cell| {
        let noticed = attention >= carelessness * obscurity(state, cell, last);
        let danger = match state.rating(other, cell) {
            rating if rating.threat == Threat::Five => 40_000.0,
            rating if noticed && rating.threat == Threat::OpenFour => {
                5_000.0 + f32::from(rating.worth)
            }
            rating if noticed => 1.1 * f32::from(rating.worth),
            _ => 0.0,
        };
        let gain = match state.rating(own, cell) {
            rating if rating.threat == Threat::Five => 100_000.0,
            rating if rating.threat == Threat::OpenFour => 15_000.0,
            rating => f32::from(rating.worth.max(0)),
        };
        let whim = random.f32() * (2.0 + 30.0 * carelessness) * f32::from(state.promise(cell) > 0);
        let remoteness = f32::from(cell.point().distance(last.unwrap_or(centre)));
        gain + danger + whim - remoteness * (0.2 + 5.0 * carelessness)
    };
    let legal = state.vacant().iter().filter(|&cell| state.allows(cell));
    legal.map(|cell| (value(cell), cell)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// How much easier to miss the opponent's line through this cell is than a solid one just played.
fn obscurity(state: &State, cell: Cell, last: Option<Point>) -> f32 {
    let other = state.to_move().opponent();
    let distant = last.is_none_or(|last| !Cell::of(last).in_line_with(cell));
    let fills_gap = (0..4).any(|line| {
        state.shape(other, cell, line) >= Shape::OpenThree
            && [-1, 1].iter().all(|&steps| !state.vacant().contains(cell.step(line, steps)))
    });
    1.0 + 0.6 * f32::from(distant) + 0.6 * f32::from(fills_gap)
}
