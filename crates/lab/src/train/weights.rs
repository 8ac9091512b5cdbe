//! The weights under training: where they start, and how Adam moves them.

use std::ops::Range;

use fastrand::Rng;
use multiversion::multiversion;
use tengen_engine::{
    Nnue,
    internals::layout::{
        CHANNELS, HIDDEN, SHARED_HEAD, VIEW, WEIGHT_UNIT, WEIGHTS, WIDTH, head, part,
    },
};

const UNIT: f32 = WEIGHT_UNIT as f32;
const MAX_WEIGHT: f32 = i16::MAX as f32 / UNIT;
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Gradients much smaller than this are not scaled up, or one position would set a rare pattern.
const EPSILON: f32 = 0.003;
/// A mean squared gradient that is as good as none.
const NO_GRADIENT: f32 = 1e-5;

pub struct Weights {
    exact: Vec<f32>,
    /// As the file will hold them.
    pub rounded: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Weights {
    pub fn of(net: &Nnue) -> Weights {
        let exact: Vec<f32> =
            net.weights().iter().map(|&weight| f32::from(weight) / UNIT).collect();
        Weights {
            rounded: exact.clone(),
            exact,
            means: vec![0.0; WEIGHTS],
            squares: vec![0.0; WEIGHTS],
        }
    }

    /// Whether any gradient has lately reached this weight of the head.
    pub fn is_learning(&self, at: usize) -> bool {
        self.squares[SHARED_HEAD.start + at] > NO_GRADIENT
    }

    /// Sets a weight of the head to a multiple of another, for every role, with Adam's memory of it.
    pub fn copy_in_heads(&mut self, from: usize, to: usize, factor: f32) {
        for head in (SHARED_HEAD.start..WEIGHTS).step_by(head::LENGTH) {
            self.exact[head + to] = self.exact[head + from] * factor;
            self.rounded[head + to] = self.rounded[head + from] * factor;
            self.means[head + to] = self.means[head + from];
            self.squares[head + to] = self.squares[head + from];
        }
    }

    pub fn net(&self) -> Nnue {
        Nnue::from_fn(|index| (self.rounded[index] * UNIT) as i16)
    }
}

/// Only the shapes, the stones and the shared head start with weights that are not zero.
pub fn untrained(random: &mut Rng) -> Nnue {
    Nnue::from_fn(|index| {
        let mut between = |min: f32, max: f32| min + random.f32() * (max - min);
        let is_in = |block: Range<usize>| block.contains(&index.wrapping_sub(SHARED_HEAD.start));
        let weight = match index / VIEW {
            _ if is_in(head::REGION) => between(-0.3, 0.35),
            _ if is_in(head::FROM_TOTALS) || is_in(head::FROM_REGIONS) => {
                between(-1.0, 1.0) / (WIDTH as f32).sqrt()
            }
            _ if is_in(head::CUES) => 0.07,
            _ if is_in(head::SECOND) => between(-2.0, 2.0) / (HIDDEN as f32).sqrt(),
            _ if is_in(head::OUTPUT) => between(-0.3, 0.3),
            _ if is_in(head::POLICY_BIAS) => between(-0.3, 0.3),
            own if own == part::STONES.start => between(0.0, 0.8),
            other if part::STONES.contains(&other) => between(-1.0, 0.0),
            shape if part::SHAPES.contains(&shape) => {
                let is_own = shape - part::SHAPES.start < 16;
                let rank = (shape - part::SHAPES.start) % 16;
                let is_attack = is_own && index % VIEW >= CHANNELS;
                // Every point shows the weakest shapes.
                if rank < 4 {
                    between(-0.02, 0.02)
                } else {
                    between(-0.3, if is_attack { 0.6 } else { 0.35 })
                }
            }
            _ => 0.0,
        };
        (weight * UNIT) as i16
    })
}

/// Takes the gradients, and leaves zeros.
#[multiversion(targets("x86_64+avx2"))]
pub fn step(weights: &mut Weights, gradients: &mut [f32], rate: f32) {
    let parts = |first: Range<usize>, last: Range<usize>| first.start * VIEW..last.end * VIEW;
    // Each with its share of the rate, and its decay. What few positions share decays most.
    let groups = [
        (parts(part::STONES, part::SHAPES), 0.5, 0.01),
        (parts(part::SIDES, part::SHAPE_PAIRS), 0.25, 0.05),
        (parts(part::WINDOWS, part::SIDES_BY_ROLE), 0.25, 0.2),
        (SHARED_HEAD, 0.5, 0.02),
        (SHARED_HEAD.end..WEIGHTS, 0.15, 0.5),
    ];
    for (group, share, decay) in groups {
        let rate = rate * share;
        let exact = &mut weights.exact[group.clone()];
        let means = &mut weights.means[group.clone()];
        let squares = &mut weights.squares[group.clone()];
        let gradients = &mut gradients[group.clone()];
        let rounded = &mut weights.rounded[group];
        for at in 0..exact.len() {
            // The trace keeps the averages of unused weights out of the slow subnormal numbers.
            let gradient = std::mem::take(&mut gradients[at]) + 1e-12;
            means[at] += (1.0 - BETA_1) * (gradient - means[at]);
            squares[at] += (1.0 - BETA_2) * (gradient * gradient - squares[at]);
            let change = means[at] / (squares[at].sqrt() + EPSILON) + decay * exact[at];
            exact[at] = (exact[at] - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            rounded[at] = (exact[at] * UNIT + 0.5).floor() / UNIT;
        }
    }
}
