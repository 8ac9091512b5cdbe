//! A net's weights for one rule, summed and laid out for the vector unit.

use std::{array::from_fn, ops::Range};

use tengen_rules::{Color, Rule};

use super::{
    EmbeddingIndex,
    layout::{
        BYTE_UNIT, CHANNELS, DENSE_UNIT, HIDDEN, NetRole, POINT_GAIN, ROOM_CUES, SHARED_HEAD, VIEW,
        WEIGHT_UNIT, WIDTH, head, output, own_head,
    },
    masked_array::MaskedArray,
};
use crate::{
    eval::{MOVE_CUES, POLICY_UNIT, STANCE_CUES},
    simd::{Bytes, Simd, Sums, Words},
};

/// Black's view is in the even bytes and White's in the odd ones, so that widening parts them.
#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Embedding {
    pub point: Bytes,
    pub crossing: Bytes,
}

pub struct PackedWeights {
    pub embeddings: MaskedArray<Embedding, { EmbeddingIndex::MAX_COUNT.next_power_of_two() }>,
    /// By the side to move.
    pub heads: Box<[Head]>,
}

/// Biases are in `DENSE_UNIT`s.
pub struct Head {
    pub region: Dense<{ WIDTH / 2 }, { HIDDEN / 8 }>,
    pub first: Dense<{ (WIDTH + HIDDEN) / 2 }, { HIDDEN / 8 }>,
    pub cues: [[i16; HIDDEN]; STANCE_CUES + ROOM_CUES],
    pub second: Dense<{ HIDDEN / 2 }, { HIDDEN / 8 }>,
    pub second_bias: [i16; HIDDEN],
    pub output: Dense<{ HIDDEN / 2 }, { output::COUNT / 8 }>,
    pub output_bias: [i16; output::COUNT],
    pub policy: Dense<{ HIDDEN / 2 }, { WIDTH / 8 }>,
    pub policy_bias: [i16; WIDTH],
    /// In `POLICY_UNIT`s.
    pub moves: [i16; MOVE_CUES],
}

/// A matrix with so many pairs of inputs, and so many eights of outputs.
pub struct Dense<const PAIRS: usize, const EIGHTS: usize>([[Words; EIGHTS]; PAIRS]);

impl<const PAIRS: usize, const EIGHTS: usize> Dense<PAIRS, EIGHTS> {
    /// `weight` is asked for a place in a matrix that is a run of outputs for each input.
    fn new(weight: impl Fn(usize) -> i16) -> Self {
        Dense(from_fn(|pair| {
            from_fn(|eight| {
                Words(from_fn(|lane| {
                    let (from, to) = (2 * pair + lane % 2, 8 * eight + lane / 2);
                    weight(from * 8 * EIGHTS + to)
                }))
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
        let mut embeddings: MaskedArray<Embedding, _> = MaskedArray::default();
        let (all_parts, _) = weights.as_chunks::<VIEW>();
        for view in Color::BOTH {
            for (number, parts) in EmbeddingIndex::parts(rule, view).enumerate() {
                let sums = parts.into_iter().fold([0_i32; VIEW], |sums, part| {
                    from_fn(|at| sums[at] + i32::from(all_parts[usize::from(part)][at]))
                });
                let [min, max] = EmbeddingIndex::bounds(number).map(i16::from);
                let bytes = sums.map(|sum| in_units(sum, BYTE_UNIT.into()).clamp(min, max) as i8);
                let embedding = &mut embeddings.0[number];
                for channel in 0..CHANNELS {
                    embedding.point.0[2 * channel + view as usize] = bytes[channel];
                    embedding.crossing.0[2 * channel + view as usize] = bytes[CHANNELS + channel];
                }
            }
        }
        let heads = Color::BOTH.into_iter().map(|mover| Head::new(weights, rule, mover)).collect();
        PackedWeights { embeddings, heads }
    }
}

impl Head {
    fn new(weights: &[i16], rule: Rule, mover: Color) -> Head {
        let copies = [&weights[SHARED_HEAD], &weights[own_head(NetRole::of(rule, mover))]];
        let scaled = |block: Range<usize>, at: usize, unit: i32| {
            in_units(copies.iter().map(|copy| i32::from(copy[block.start + at])).sum(), unit)
        };
        let dense = |block: Range<usize>, at: usize| scaled(block, at, DENSE_UNIT);
        // The links' weights are made smaller, which saves scaling up each point that is scored.
        let policy = |block: Range<usize>, at: usize| {
            let damping = if at % WIDTH < VIEW { 1 } else { POINT_GAIN.into() };
            scaled(block, at, DENSE_UNIT / damping)
        };
        Head {
            region: Dense::new(|at| dense(head::REGION, at)),
            first: Dense::new(|at| dense(head::FROM_TOTALS.start..head::FROM_REGIONS.end, at)),
            cues: from_fn(|cue| from_fn(|to| dense(head::CUES, cue * HIDDEN + to))),
            second: Dense::new(|at| dense(head::SECOND, at)),
            second_bias: from_fn(|to| dense(head::SECOND_BIAS, to)),
            output: Dense::new(|at| dense(head::OUTPUT, at)),
            output_bias: from_fn(|to| dense(head::OUTPUT_BIAS, to)),
            policy: Dense::new(|at| policy(head::POLICY, at)),
            policy_bias: from_fn(|to| policy(head::POLICY_BIAS, to)),
            moves: from_fn(|cue| scaled(head::MOVES, cue, POLICY_UNIT)),
        }
    }
}

fn in_units(weight: i32, unit: i32) -> i16 {
    (weight * unit + WEIGHT_UNIT / 2).div_euclid(WEIGHT_UNIT) as i16
}
