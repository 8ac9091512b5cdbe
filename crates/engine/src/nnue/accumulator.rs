//! Runs the network: from the planes through the dense layers, to the score and the policy.

use std::{array::from_fn, sync::Arc};

use tengen_rules::Rules;

use super::{
    Nnue,
    layout::{
        BYTE_UNIT, DENSE_UNIT, HIDDEN, KNEE, MAX_HIDDEN, REGION_THRESHOLD, WIDTH, output, room_cue,
    },
    packed_weights::PackedWeights,
    planes::{Features, Planes, mover_first},
};
use crate::{
    cell::{Cell, CellSet},
    eval::{MAX_SCORE, POLICY_UNIT, SCORE_UNIT},
    simd::{Kernel, LANES, Simd, SimdBackend, Sums, Words},
    state::State,
};

const HIDDEN_RANGE: [i32; 2] = [0, MAX_HIDDEN * DENSE_UNIT];
const FULL_RANGE: [i32; 2] = [i16::MIN as i32, i16::MAX as i32];

/// The network's incrementally updated sums for one board.
pub struct Accumulator {
    packed_weights: Arc<PackedWeights>,
    backend: SimdBackend,
    planes: Planes,
    /// The sums of the regions. All are pooled before any is read back, which keeps the processor from waiting.
    pooled: Box<[[[i16; LANES]; WIDTH / LANES]]>,
    /// The position that all the layers are true of.
    hash: Option<u64>,
    hidden: [i16; HIDDEN],
    outputs: [i16; output::COUNT],
}

impl Accumulator {
    /// An accumulator for the empty board.
    pub fn new(net: &Nnue, rules: Rules, backend: SimdBackend) -> Accumulator {
        let planes = Planes::new(rules);
        Accumulator {
            packed_weights: net.packed_weights(rules.rule).clone(),
            backend,
            pooled: vec![Default::default(); planes.regions().len()].into(),
            planes,
            hash: None,
            hidden: [0; HIDDEN],
            outputs: [0; output::COUNT],
        }
    }

    /// The score for the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        self.read(state);
        (i32::from(self.outputs[output::SCORE]) * SCORE_UNIT / DENSE_UNIT)
            .clamp(-MAX_SCORE, MAX_SCORE)
    }

    /// The chances that the side to move wins, draws and loses.
    pub fn win_draw_loss(&mut self, state: &State) -> [f32; 3] {
        self.read(state);
        let chance =
            |at: usize| 1.0 / (1.0 + (-f32::from(self.outputs[at]) / DENSE_UNIT as f32).exp());
        let result = chance(output::SCORE);
        let half_draw = (chance(output::DRAW) / 2.0).min(result).min(1.0 - result);
        [result - half_draw, 2.0 * half_draw, 1.0 - result - half_draw]
    }

    /// Tells `take` how likely each of the empty cells is to be the best move, as a logarithm.
    #[inline]
    pub fn policy_scores(
        &mut self,
        state: &State,
        cells: &CellSet,
        parrying: bool,
        take: impl FnMut(Cell, i32),
    ) {
        self.read(state);
        self.backend.run(PolicyKernel { accumulator: self, state, cells, parrying, take });
    }

    #[inline]
    fn read(&mut self, state: &State) {
        if self.hash != Some(state.hash()) {
            self.hash = Some(state.hash());
            self.backend.run(ValueKernel { accumulator: self, state });
        }
    }
}

struct ValueKernel<'a> {
    accumulator: &'a mut Accumulator,
    state: &'a State,
}

impl Kernel for ValueKernel<'_> {
    #[inline(always)]
    fn run<S: Simd>(self) {
        let ValueKernel { accumulator, state } = self;
        let Accumulator { packed_weights, planes, pooled, hidden, outputs, .. } = accumulator;
        let mover = state.to_move() as usize;
        let head = &packed_weights.heads[mover];
        planes.read::<S>(state.lines(), packed_weights);

        let mut totals = Features::default();
        let mut regions = [Words::default(); HIDDEN / LANES];
        let mut live: usize = 0;
        for region in planes.regions() {
            let Some(sums) = planes.pool::<S>(region) else { continue };
            let sums = mover_first(sums, mover);
            pooled[live] = [sums[0].0, sums[1].0, sums[2].0, sums[3].0];
            live += 1;
            for (total, sum) in totals.iter_mut().zip(sums) {
                *total = S::saturating_add_words(*total, sum);
            }
        }
        for inputs in &pooled[..live] {
            let bias = [-REGION_THRESHOLD; HIDDEN];
            let units = head.region.apply::<S, HIDDEN>(inputs.as_flattened(), &bias, HIDDEN_RANGE);
            for (total, &units) in regions.iter_mut().zip(units.as_chunks().0) {
                *total = S::saturating_add_words(*total, Words(units));
            }
        }

        let mut inputs = [[0_i16; LANES]; (WIDTH + HIDDEN) / LANES];
        for (inputs, total) in inputs.iter_mut().zip(totals) {
            let quarter = Words(from_fn(|lane| total.0[lane] >> 2));
            *inputs = S::add_words(quarter, S::min_words(total, Words::splat(KNEE))).0;
        }
        for (inputs, total) in inputs[WIDTH / LANES..].iter_mut().zip(regions) {
            *inputs = from_fn(|lane| total.0[lane] >> 1);
        }
        let [own, other] = state.stance_cues();
        let cues = [&head.cues[own], &head.cues[other], &head.cues[room_cue(state.vacancies())]];
        let bias = from_fn(|at| cues[0][at].wrapping_add(cues[1][at]).wrapping_add(cues[2][at]));
        *hidden = head.first.apply::<S, HIDDEN>(inputs.as_flattened(), &bias, HIDDEN_RANGE);
        let last = head.second.apply::<S, HIDDEN>(hidden, &head.second_bias, HIDDEN_RANGE);
        *outputs = head.output.apply::<S, { output::COUNT }>(&last, &head.output_bias, FULL_RANGE);
    }
}

struct PolicyKernel<'a, F> {
    accumulator: &'a Accumulator,
    state: &'a State,
    cells: &'a CellSet,
    parrying: bool,
    take: F,
}

impl<F: FnMut(Cell, i32)> Kernel for PolicyKernel<'_, F> {
    #[inline(always)]
    fn run<S: Simd>(self) {
        let PolicyKernel { accumulator, state, cells, parrying, mut take } = self;
        let mover = state.to_move() as usize;
        let head = &accumulator.packed_weights.heads[mover];
        let weights =
            head.policy.apply::<S, WIDTH>(&accumulator.hidden, &head.policy_bias, FULL_RANGE);
        let weights = mover_first(from_fn(|at| Words(weights.as_chunks().0[at])), mover);
        for cell in cells.iter() {
            let mut sums = Sums::default();
            for (features, weights) in accumulator.planes.at::<S>(cell).into_iter().zip(weights) {
                sums = S::dot(sums, features, weights);
            }
            let [a, b, c] = state.move_cues(cell, parrying);
            let cues =
                i32::from(head.moves[a]) + i32::from(head.moves[b]) + i32::from(head.moves[c]);
            take(cell, sums.total() / (DENSE_UNIT * i32::from(BYTE_UNIT) / POLICY_UNIT) + cues);
        }
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Point, Position, Rule, Size};

    use super::*;
    use crate::eval::Evaluation;

    /// The score, and the policy score of each empty point under its turned name.
    fn scores(
        accumulator: &mut Accumulator,
        position: &Position,
        turn: impl Fn(Point) -> Point,
    ) -> (i32, Vec<(Point, i32)>) {
        let state = Evaluation::built_in().state(position);
        let mut policy_scores = Vec::new();
        accumulator.policy_scores(&state, state.vacant(), false, |cell, policy_score| {
            policy_scores.push((turn(cell.point()), policy_score))
        });
        policy_scores.sort();
        (accumulator.score(&state), policy_scores)
    }

    #[test]
    fn all_backends_agree_with_a_fresh_accumulator_after_any_moves_and_undos() {
        let net = Nnue::built_in();
        let mut random = fastrand::Rng::with_seed(8);
        for (game, size) in [15, 15, 15, 15, 9, 14, 20, 22, 19, 21].into_iter().enumerate() {
            let rules = Rules {
                rule: Rule::ALL[game % 5],
                size: Size::try_from(size).unwrap(),
                ..Rules::default()
            };
            let mut accumulators: Vec<Accumulator> = SimdBackend::supported()
                .map(|backend| Accumulator::new(&net, rules, backend))
                .collect();
            let mut position = Position::new(rules);
            for _ in 0..60 {
                for _ in 0..random.usize(..4) {
                    position.undo();
                }
                for _ in 0..random.usize(..7) {
                    // An illegal move is skipped.
                    let _ = position
                        .play(random.choice(rules.size.points().collect::<Vec<_>>()).unwrap());
                }
                let fresh = scores(
                    &mut Accumulator::new(&net, rules, SimdBackend::PORTABLE),
                    &position,
                    |it| it,
                );
                for accumulator in &mut accumulators {
                    assert_eq!(scores(accumulator, &position, |it| it), fresh);
                }
            }
        }
    }

    #[test]
    fn turning_the_board_changes_nothing_and_a_move_does() {
        let rules = Rules { rule: Rule::Renju, ..Rules::default() };
        let mut accumulator = Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest());
        let moves =
            ["c4", "b1", "d3", "b5", "d2", "e4", "b4", "f3"].map(|name| name.parse().unwrap());
        let mut read = |moves: &[Point], turn: fn(Point) -> Point| {
            let mut position = Position::new(rules);
            for &point in moves.iter() {
                position.play(turn(point)).unwrap();
            }
            scores(&mut accumulator, &position, turn)
        };
        let plain = read(&moves, |point| point);
        assert_eq!(read(&moves, |it| Point::new(it.row(), it.column()).unwrap()), plain);
        assert_eq!(read(&moves, |it| Point::new(14 - it.column(), it.row()).unwrap()), plain);
        assert_ne!(read(&moves[..6], |point| point).0, plain.0);
    }
}
