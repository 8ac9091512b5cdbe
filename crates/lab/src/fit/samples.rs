//! Positions from recorded games as lists of features, and the loss on each.

use tengen_engine::internals::{MOVE_FEATURES, Role, VALUE_FEATURES};

use crate::examples::{Example, cross_entropy, sigmoid};

pub trait Sample {
    /// The learning rate at the start.
    const RATE: f32;

    /// Also adds the loss's gradient by each weight.
    fn loss(&self, weights: &[f32], gradients: &mut [f32]) -> f32;
}

pub struct ValueSample {
    role: Role,
    features: Box<[u16]>,
    chance: f32,
}

impl Sample for ValueSample {
    const RATE: f32 = 0.0008;

    fn loss(&self, weights: &[f32], gradients: &mut [f32]) -> f32 {
        let places = || {
            self.features.iter().map(|&at| self.role as usize * VALUE_FEATURES + usize::from(at))
        };
        let logit: f32 = places().map(|at| weights[at]).sum();
        let error = sigmoid(logit) - self.chance;
        for at in places() {
            gradients[at] += error;
        }
        cross_entropy(logit, self.chance)
    }
}

pub struct PolicySample {
    role: Role,
    /// The search's choice first.
    moves: Box<[[u16; 5]]>,
}

impl Sample for PolicySample {
    const RATE: f32 = 0.02;

    fn loss(&self, weights: &[f32], gradients: &mut [f32]) -> f32 {
        let places = |features: &[u16; 5]| {
            features.map(|at| self.role as usize * MOVE_FEATURES + usize::from(at))
        };
        let logit =
            |features: &[u16; 5]| places(features).into_iter().map(|at| weights[at]).sum::<f32>();
        let chosen = logit(&self.moves[0]);
        let odds: Vec<f32> =
            self.moves.iter().map(|features| (logit(features) - chosen).min(40.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (features, odds)) in self.moves.iter().zip(odds).enumerate() {
            let error = odds / total - f32::from(index == 0);
            for at in places(features) {
                gradients[at] += error;
            }
        }
        total.ln()
    }
}

pub fn of(example: &Example) -> (ValueSample, Option<PolicySample>) {
    let Example { state, chance, parrying, .. } = *example;
    let role = Role::of(state.rules().rule, state.to_move());
    let features = state.value_features().map(|at| at as u16).collect();
    let moves =
        example.moves.iter().map(|&cell| state.move_features(cell, parrying).map(|at| at as u16));
    (
        ValueSample { role, features, chance },
        (!example.targets.is_empty()).then(|| PolicySample { role, moves: moves.collect() }),
    )
}
