//! A net's weights for one rule, summed and laid out for the vector unit.

use std::{array::from_fn, ops::Range};

use tengen_rules::{Color, Rule};

use super::{
    EmbeddingIndex,
    layout::{
        AT_POINTS, DENSE_UNIT, HIDDEN, ROW_UNIT, SEGMENT_DAMPING, SHARED_HEAD, VIEW, WEIGHT_UNIT,
        WIDTH, channels, head, inputs, own_head,
    },
    masked_array::MaskedArray,
    simd::{Block, LANES, Simd, Sums},
};
use crate::eval::{MOVE_CUES, POLICY_UNIT, Role, STANCE_CUES};

#[derive(Clone, Default)]
#[repr(align(64))]
pub struct EmbeddingRow(pub [Block; WIDTH / LANES]);

pub struct PackedWeights {
    pub rows: MaskedArray<EmbeddingRow, { EmbeddingIndex::COUNT.next_power_of_two() }>,
    /// By the side to move.
    pub heads: Box<[Head]>,
}

/// Its inputs are in a row's order. Biases are in `DENSE_UNIT`s.
pub struct Head {
    pub first: Dense<{ WIDTH / 2 }, { HIDDEN / 8 }>,
    pub stances: [[i16; HIDDEN]; STANCE_CUES],
    pub second: Dense<{ HIDDEN / 2 }, { HIDDEN / 8 }>,
    pub second_bias: [i16; HIDDEN],
    pub score: [i16; HIDDEN],
    pub policy: Dense<{ HIDDEN / 2 }, { WIDTH / 8 }>,
    pub policy_bias: [i16; WIDTH],
    /// In `POLICY_UNIT`s.
    pub moves: [i16; MOVE_CUES],
}

/// A matrix with so many pairs of inputs, and so many eights of outputs.
pub struct Dense<const PAIRS: usize, const EIGHTS: usize>([[Block; EIGHTS]; PAIRS]);

impl<const PAIRS: usize, const EIGHTS: usize> Dense<PAIRS, EIGHTS> {
    fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        Dense(from_fn(|pair| {
            from_fn(|eight| {
                Block(from_fn(|lane| weight(2 * pair + lane % 2, 8 * eight + lane / 2)))
            })
        }))
    }

    /// The products plus the bias, in `DENSE_UNIT`s and within the bounds.
    #[inline(always)]
    pub fn apply<S: Simd, const OUTPUTS: usize>(
        &self,
        inputs: &[i16],
        bias: &[i16; OUTPUTS],
        [min, max]: [i32; 2],
    ) -> [i16; OUTPUTS] {
        let mut sums = [Sums::default(); EIGHTS];
        for (weights, &pair) in self.0.iter().zip(inputs.as_chunks::<2>().0) {
            let pair = S::alternate(pair);
            for eight in 0..EIGHTS {
                sums[eight] = S::dot(sums[eight], pair, weights[eight]);
            }
        }
        let mut outputs = [0; OUTPUTS];
        for (at, output) in outputs.iter_mut().enumerate() {
            let sum = sums[at / 8].0[at % 8].wrapping_add(DENSE_UNIT / 2) >> DENSE_UNIT.ilog2();
            *output = (sum + i32::from(bias[at])).clamp(min, max) as i16;
        }
        outputs
    }
}

impl PackedWeights {
    pub fn new(weights: &[i16], rule: Rule) -> PackedWeights {
        let mut rows: MaskedArray<EmbeddingRow, _> = MaskedArray::default();
        let (all_parts, _) = weights.as_chunks::<VIEW>();
        for view in Color::BOTH {
            for (row, parts) in rows.0.iter_mut().zip(EmbeddingIndex::shared().parts(rule, view)) {
                let sums = parts.into_iter().fold([0_i32; VIEW], |sums, part| {
                    from_fn(|at| sums[at] + i32::from(all_parts[part][at]))
                });
                for (channel, sum) in channels(view).into_iter().flatten().zip(sums) {
                    row.0[channel / LANES].0[channel % LANES] = in_units(sum, ROW_UNIT.into());
                }
            }
        }
        let heads = Color::BOTH.into_iter().map(|mover| Head::new(weights, rule, mover)).collect();
        PackedWeights { rows, heads }
    }
}

impl Head {
    fn new(weights: &[i16], rule: Rule, mover: Color) -> Head {
        let copies = [&weights[SHARED_HEAD], &weights[own_head(Role::of(rule, mover))]];
        let scaled = |block: Range<usize>, at: usize, unit: i32| {
            in_units(copies.iter().map(|copy| i32::from(copy[block.start + at])).sum(), unit)
        };
        let dense = |block: Range<usize>, at: usize| scaled(block, at, DENSE_UNIT);
        let mut input_of = [0; WIDTH];
        for (channel, input) in inputs(mover).into_iter().zip(0..) {
            input_of[channel] = input;
        }
        let policy = |block: Range<usize>, start: usize, channel: usize| {
            let damping = if channel < AT_POINTS { 1 } else { SEGMENT_DAMPING };
            scaled(block, start + input_of[channel], DENSE_UNIT / damping)
        };
        Head {
            first: Dense::new(|from, to| dense(head::FIRST, input_of[from] * HIDDEN + to)),
            stances: from_fn(|cue| from_fn(|to| dense(head::STANCES, cue * HIDDEN + to))),
            second: Dense::new(|from, to| dense(head::SECOND, from * HIDDEN + to)),
            second_bias: from_fn(|to| dense(head::SECOND_BIAS, to)),
            score: from_fn(|from| dense(head::SCORE, from)),
            policy: Dense::new(|from, to| policy(head::POLICY, from * WIDTH, to)),
            policy_bias: from_fn(|to| policy(head::POLICY_BIAS, 0, to)),
            moves: from_fn(|cue| scaled(head::MOVES, cue, POLICY_UNIT)),
        }
    }
}

fn in_units(weight: i32, unit: i32) -> i16 {
    (weight * unit + WEIGHT_UNIT / 2).div_euclid(WEIGHT_UNIT) as i16
}
