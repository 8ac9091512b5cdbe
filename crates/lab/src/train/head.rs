//! The dense layers in floats, from the regions' sums to the outputs and the weights that judge the moves.

use tengen_engine::internals::layout::{
    BYTE_UNIT, DENSE_UNIT, HIDDEN, KNEE, MAX_HIDDEN, POINT_GAIN, REGION_THRESHOLD, WIDTH, head,
    output,
};

use super::{sample::Sample, tables::Pair, vector::Vector};

const UNIT: f32 = DENSE_UNIT as f32;
const TOP: f32 = MAX_HIDDEN as f32;
/// Where the engine's sums over the regions saturate.
const MAX_TOTAL: f32 = i16::MAX as f32 / UNIT;
const KNEE_HEIGHT: f32 = KNEE as f32 / UNIT;
/// The engine hands sums of bytes to the dense layers as they are.
const LINK_SCALE: f32 = BYTE_UNIT as f32 / UNIT;
const POINT_SCALE: f32 = POINT_GAIN as f32 * LINK_SCALE;

pub type Outputs = Vector<{ output::COUNT }>;

struct Region {
    inputs: Vector<WIDTH>,
    units: Vector<HIDDEN>,
}

pub struct Head {
    regions: Vec<Region>,
    totals: Vector<WIDTH>,
    pooled: Vector<HIDDEN>,
    first: Vector<HIDDEN>,
    second: Vector<HIDDEN>,
    pub outputs: Outputs,
    /// What a point's channels and its link are multiplied by, to score a move there.
    pub policy: Pair,
}

impl Head {
    #[inline(always)]
    pub fn new(sums: &[Pair], sample: &Sample, weights: &[f32]) -> Head {
        let mut regions: Vec<Region> = Vec::with_capacity(sums.len());
        let mut totals = Vector::<WIDTH>::ZERO;
        let mut pooled = Vector::<HIDDEN>::ZERO;
        for &sums in sums {
            let inputs = scaled(sums, POINT_SCALE, LINK_SCALE).mover_first(sample.mover());
            let bias = Vector([-f32::from(REGION_THRESHOLD) / UNIT; HIDDEN]);
            let units = bias.dense(&inputs.0, &weights[head::REGION]).clipped(TOP);
            totals += inputs;
            pooled += units;
            regions.push(Region { inputs, units });
        }
        let (totals, pooled) = (totals.clipped(MAX_TOTAL), pooled.clipped(MAX_TOTAL));
        let mut bias = Vector::<HIDDEN>::ZERO;
        for cue in sample.cues {
            bias += Vector::load(&weights[head::CUES][usize::from(cue) * HIDDEN..]);
        }
        let first = (bias.dense(&kneed(totals).0, &weights[head::FROM_TOTALS]))
            .dense(&(pooled * 0.5).0, &weights[head::FROM_REGIONS])
            .clipped(TOP);
        let second = Vector::load(&weights[head::SECOND_BIAS])
            .dense(&first.0, &weights[head::SECOND])
            .clipped(TOP);
        let outputs =
            Vector::load(&weights[head::OUTPUT_BIAS]).dense(&second.0, &weights[head::OUTPUT]);
        let policy =
            Vector::load(&weights[head::POLICY_BIAS]).dense(&first.0, &weights[head::POLICY]);
        let policy = damped(Pair::from_mover_first(policy, sample.mover()));
        Head { regions, totals, pooled, first, second, outputs, policy }
    }

    /// Adds the gradients by the weights, and returns those by the regions' sums.
    #[inline(always)]
    pub fn backward(
        &self,
        by_outputs: Outputs,
        by_policy: Pair,
        sample: &Sample,
        weights: &[f32],
        gradients: &mut [f32],
    ) -> Vec<Pair> {
        macro_rules! back {
            ($by_outputs:expr, $inputs:expr, $matrix:expr) => {
                $by_outputs.dense_backward(&$inputs, &weights[$matrix], &mut gradients[$matrix])
            };
        }
        by_outputs.add_to(&mut gradients[head::OUTPUT_BIAS]);
        let by_second = back!(by_outputs, self.second, head::OUTPUT).through(self.second, TOP);
        by_second.add_to(&mut gradients[head::SECOND_BIAS]);
        let by_policy = damped(by_policy).mover_first(sample.mover());
        by_policy.add_to(&mut gradients[head::POLICY_BIAS]);
        let by_first =
            back!(by_second, self.first, head::SECOND) + back!(by_policy, self.first, head::POLICY);
        let by_first = by_first.through(self.first, TOP);
        for cue in sample.cues {
            by_first.add_to(&mut gradients[head::CUES][usize::from(cue) * HIDDEN..]);
        }
        let by_kneed = back!(by_first, kneed(self.totals), head::FROM_TOTALS);
        let by_totals = by_kneed.through(self.totals, MAX_TOTAL) * 0.25
            + by_kneed.through(self.totals, KNEE_HEIGHT);
        let by_pooled = back!(by_first, self.pooled * 0.5, head::FROM_REGIONS)
            .through(self.pooled, MAX_TOTAL)
            * 0.5;
        let mut by_sums: Vec<Pair> = Vec::with_capacity(self.regions.len());
        for region in &self.regions {
            let by_units = by_pooled.through(region.units, TOP);
            let by_inputs = by_totals + back!(by_units, region.inputs, head::REGION);
            let by_inputs = Pair::from_mover_first(by_inputs, sample.mover());
            by_sums.push(scaled(by_inputs, POINT_SCALE, LINK_SCALE));
        }
        by_sums
    }
}

#[inline(always)]
fn kneed(totals: Vector<WIDTH>) -> Vector<WIDTH> {
    totals * 0.25 + totals.clipped(KNEE_HEIGHT)
}

#[inline(always)]
fn damped(policy: Pair) -> Pair {
    scaled(policy, 1.0, 1.0 / f32::from(POINT_GAIN))
}

#[inline(always)]
pub fn scaled(pair: Pair, point: f32, line: f32) -> Pair {
    Pair { point: pair.point * point, line: pair.line * line }
}
