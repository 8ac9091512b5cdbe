//! The classic table of pattern weights. The three lowest levels play by it, and tuning starts from it.

use super::{Weights, features::PARRYING};
use crate::pattern::{CODES, Code, Rating, Shape, Threat};

/// What a stone with these four shapes is worth to its owner.
pub fn classic_worth(shapes: [Shape; 4], threat: Threat) -> i32 {
    let line = |shape: Shape| match shape {
        Shape::Dead | Shape::Foul => 0,
        Shape::ClosedOne => 1,
        Shape::OpenOne | Shape::WideOne => 2,
        Shape::ClosedTwo => 6,
        Shape::NarrowTwo => 14,
        Shape::OpenTwo => 17,
        Shape::WideTwo => 20,
        Shape::ClosedThree | Shape::WideClosedThree => 24,
        Shape::BrokenThree => 50,
        Shape::OpenThree => 60,
        Shape::Four => 55,
        Shape::OpenFour | Shape::Five => 300,
    };
    let lines: i32 = shapes.into_iter().map(line).sum();
    match threat {
        Threat::Foul => 0,
        Threat::DoubleThree => lines + 150,
        Threat::FourThree => lines + 250,
        Threat::OpenFour | Threat::Five => lines + 400,
        _ => lines,
    }
}

impl Weights {
    /// Weights from the classic table, not fitted to self-play.
    pub fn classic() -> Weights {
        let mut weights = Weights::zero();
        for role in &mut weights.roles {
            for (code, shapes) in Code::all().filter(|(code, _)| code.reaches(Shape::ClosedTwo)) {
                let worth = classic_worth(shapes, Rating::of(shapes, false).threat).min(200) as i16;
                role.value[code.index()] = 2 * worth;
                role.value[CODES + code.index()] = -3 * worth / 2;
                for start in [0, CODES, PARRYING, PARRYING + CODES] {
                    role.policy[start + code.index()] = 3 * worth;
                }
            }
        }
        weights
    }
}
