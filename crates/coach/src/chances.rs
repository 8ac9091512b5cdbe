//! From the engine's score to a chance of winning.

use tengen_engine::Variation;

/// Leads below this decide little. `tengen-lab chances` fits it and the scale on self-play.
const MARGIN: f32 = 300.0;

const SCALE: f32 = 150.0;
/// Only a solver's proof, or the end of the game, is certain.
pub(crate) const DOUBT: f32 = 0.005;

/// For the side that the score is for. A draw counts as half a win.
pub fn chance(score: i32) -> f32 {
    let wins = |score: f32| 1.0 / (1.0 + ((MARGIN - score) / SCALE).exp());
    ((1.0 + wins(score as f32) - wins(-(score as f32))) / 2.0).clamp(2.0 * DOUBT, 1.0 - 2.0 * DOUBT)
}

pub(crate) fn chance_of(line: &Variation) -> f32 {
    match line.mate {
        Some(1..) => 1.0 - DOUBT,
        Some(_) => DOUBT,
        None => chance(line.score),
    }
}
