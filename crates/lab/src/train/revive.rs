//! Brings back hidden units that have stopped firing. No gradient reaches them, so nothing else would.

use std::ops::Range;

use fastrand::Rng;
use tengen_engine::internals::layout::{HIDDEN, WIDTH, head, output};

use super::weights::Weights;

/// By up to this share each input of a copied unit differs, so that the two can part.
const JITTER: f32 = 0.3;

/// The weights of a hidden layer within a head.
struct Layer {
    incoming: &'static [Range<usize>],
    /// Each matrix with its number of outputs.
    outgoing: &'static [(Range<usize>, usize)],
}

const LAYERS: [Layer; 3] = [
    Layer { incoming: &[head::REGION], outgoing: &[(head::FROM_REGIONS, HIDDEN)] },
    Layer {
        incoming: &[head::FROM_TOTALS, head::FROM_REGIONS, head::CUES],
        outgoing: &[(head::SECOND, HIDDEN), (head::POLICY, WIDTH)],
    },
    Layer {
        incoming: &[head::SECOND, head::SECOND_BIAS],
        outgoing: &[(head::OUTPUT, output::COUNT)],
    },
];

impl Layer {
    fn inputs(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.incoming.iter().flat_map(move |matrix| matrix.clone().skip(unit).step_by(HIDDEN))
    }

    fn outputs(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.outgoing
            .iter()
            .flat_map(move |(matrix, width)| matrix.clone().skip(unit * width).take(*width))
    }
}

/// Makes each dead unit a near copy of a live one, and lets the two share its outputs. A unit
/// with random inputs would soon die again. Returns how many there were.
pub fn revive(weights: &mut Weights, random: &mut Rng) -> usize {
    let mut revived: usize = 0;
    for layer in LAYERS {
        let (mut live, dead): (Vec<usize>, Vec<usize>) =
            (0..HIDDEN).partition(|&unit| layer.outputs(unit).any(|at| weights.is_learning(at)));
        random.shuffle(&mut live);
        for (parent, child) in live.into_iter().zip(dead) {
            for (from, to) in layer.inputs(parent).zip(layer.inputs(child)) {
                weights.copy_in_heads(from, to, 1.0 + JITTER * (2.0 * random.f32() - 1.0));
            }
            for (from, to) in layer.outputs(parent).zip(layer.outputs(child)) {
                weights.copy_in_heads(from, to, 0.5);
                weights.copy_in_heads(from, from, 0.5);
            }
            revived += 1;
        }
    }
    revived
}

#[cfg(test)]
mod tests {
    use tengen_engine::{
        Nnue,
        internals::layout::{SHARED_HEAD, WEIGHTS},
    };

    use super::*;
    use crate::train::weights::step;

    #[test]
    fn a_unit_without_gradients_takes_half_the_say_of_a_live_one() {
        let layer = &LAYERS[0];
        let mut weights = Weights::of(&Nnue::built_in());
        let mut gradients = vec![1.0; WEIGHTS];
        for at in layer.outputs(3) {
            gradients[SHARED_HEAD.start + at] = 0.0;
        }
        step(&mut weights, &mut gradients, 0.0);
        let before = weights.rounded.clone();
        assert_eq!(revive(&mut weights, &mut Rng::with_seed(1)), 1);
        let say = |weights: &[f32], unit: usize, factor: f32| -> Vec<f32> {
            layer.outputs(unit).map(|at| factor * weights[SHARED_HEAD.start + at]).collect()
        };
        let child = say(&weights.rounded, 3, 1.0);
        let parent = (0..HIDDEN).find(|&unit| say(&before, unit, 0.5) == child).unwrap();
        assert_ne!(parent, 3);
        assert_eq!(say(&weights.rounded, parent, 1.0), child);
        assert_eq!(revive(&mut weights, &mut Rng::with_seed(1)), 0);
    }
}
