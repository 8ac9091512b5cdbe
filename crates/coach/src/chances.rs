//! From the engine's score to a chance of winning.

use tengen_engine::Variation;
use tengen_rules::Rule;

/// Only a solver's proof, or the end of the game, is certain.
pub(crate) const DOUBT: f32 = 0.005;

/// `tengen-lab chances` fits it on self-play.
struct Curve {
    /// Leads below this decide little.
    margin: f32,
    scale: f32,
}

impl Curve {
    fn of(rule: Rule) -> Curve {
        match rule {
            Rule::Renju => Curve { margin: 40.0, scale: 230.0 },
            _ => Curve { margin: 300.0, scale: 150.0 },
        }
    }
}

/// For the side that the score is for. A draw counts as half a win.
pub fn chance(score: i32, rule: Rule) -> f32 {
    let Curve { margin, scale } = Curve::of(rule);
    let wins = |score: f32| 1.0 / (1.0 + ((margin - score) / scale).exp());
    ((1.0 + wins(score as f32) - wins(-(score as f32))) / 2.0).clamp(2.0 * DOUBT, 1.0 - 2.0 * DOUBT)
}

pub(crate) fn chance_of(line: &Variation, rule: Rule) -> f32 {
    match line.mate {
        Some(1..) => 1.0 - DOUBT,
        Some(_) => DOUBT,
        None => chance(line.score, rule),
    }
}
