//! One position through the net in floats: forwards to its loss, and backwards to the gradients.
//! By hand, because a tensor library would copy out some 600 rows for each position.

use multiversion::multiversion;
use tengen_engine::internals::layout::{HIDDEN, KNEE, MAX_HIDDEN, WIDTH, head, inputs};
use tengen_rules::{Color, Size};

use super::{
    board::Board,
    sample::Sample,
    tables::{EmbeddingRow, Tables},
    vector::Vector,
};
use crate::examples::{cross_entropy, sigmoid};

const TOP: f32 = MAX_HIDDEN as f32;
pub const EMPHASIS: f32 = 0.15;

#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub score: f32,
    pub policy: f32,
    /// Whether the likeliest move was the search's choice.
    pub hit: f32,
}

/// One thread's memory.
pub struct Pass {
    board: Board,
    /// By the side to move, the channel that each of the head's inputs reads.
    orders: [[usize; WIDTH]; 2],
    features: Vec<EmbeddingRow>,
    /// The score's logit, then each move's.
    pub logits: Vec<f32>,
}

impl Pass {
    pub fn new() -> Pass {
        let board = Board::new(Size::default());
        let orders = Color::BOTH.map(inputs);
        Pass { board, orders, features: Vec::new(), logits: Vec::new() }
    }
}

/// Adds the gradients of the score's loss and `EMPHASIS` times the policy's, if there is a place for them.
#[multiversion(targets("x86_64+avx2"))]
pub fn run(pass: &mut Pass, net: &Tables, sample: &Sample, gradients: Option<&mut Tables>) -> Loss {
    let Pass { board, orders, features, logits } = pass;
    if board.size != sample.size {
        *board = Board::new(sample.size);
    }
    let weights = &net.heads[sample.mover() as usize];
    let order = &orders[sample.mover() as usize];
    let layers =
        Layers::new(board.read(&sample.stones, &net.rows).in_order(order), sample, weights);
    let policy = EmbeddingRow::from_order(layers.policy, order);
    features.clear();
    logits.clear();
    logits.push(layers.logit);
    for &(cell, cues) in &sample.moves {
        let row = board.features(cell);
        let [a, b, c] = cues.map(|cue| weights[head::MOVES][usize::from(cue)]);
        logits.push(row.point.dot(policy.point) + row.segment.dot(policy.segment) + a + b + c);
        features.push(row);
    }
    let (loss, by_moves) = loss(logits, sample);
    if let Some(Tables { rows, heads }) = gradients {
        let by_weights = &mut heads[sample.mover() as usize];
        let mut by_policy = EmbeddingRow::ZERO;
        for ((&(cell, cues), row), gradient) in sample.moves.iter().zip(&*features).zip(by_moves) {
            by_policy.point += row.point * gradient;
            by_policy.segment += row.segment * gradient;
            for cue in cues {
                by_weights[head::MOVES][usize::from(cue)] += gradient;
            }
            board.add_policy_gradient(cell, gradient);
        }
        let by_totals = layers.backward(by_policy.in_order(order), sample, weights, by_weights);
        board.backward(&sample.stones, EmbeddingRow::from_order(by_totals, order), policy, rows);
    }
    loss
}

/// Also returns the gradients by the moves' logits.
#[inline(always)]
fn loss(logits: &[f32], sample: &Sample) -> (Loss, Vec<f32>) {
    let moves = &logits[1..];
    let score = cross_entropy(logits[0], sample.chance);
    let Some(&chosen) = moves.first() else {
        return (Loss { score, ..Loss::default() }, Vec::new());
    };
    let top = moves.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the gradients out of the slow subnormal numbers.
    let mut gradients: Vec<f32> =
        moves.iter().map(|logit| (logit - top).max(-20.0).exp()).collect();
    let odds: f32 = gradients.iter().sum();
    for gradient in &mut gradients {
        *gradient *= EMPHASIS / odds;
    }
    gradients[0] -= EMPHASIS;
    (Loss { score, policy: odds.ln() + top - chosen, hit: f32::from(chosen == top) }, gradients)
}

/// The head, from the board's totals to the score and the weights that judge the moves.
struct Layers {
    totals: Vector<WIDTH>,
    inputs: Vector<WIDTH>,
    first: Vector<HIDDEN>,
    second: Vector<HIDDEN>,
    policy: Vector<WIDTH>,
    logit: f32,
}

impl Layers {
    #[inline(always)]
    fn new(totals: Vector<WIDTH>, sample: &Sample, weights: &[f32]) -> Layers {
        let inputs = totals * (1.0 / 32.0) + totals.clipped(KNEE.into()) * (1.0 / 8.0);
        let mut bias = Vector::<HIDDEN>::ZERO;
        for cue in sample.stances {
            bias += Vector::load(&weights[head::STANCES][usize::from(cue) * HIDDEN..]);
        }
        let first = bias.dense(&inputs.0, &weights[head::FIRST]).clipped(TOP);
        let second = Vector::load(&weights[head::SECOND_BIAS])
            .dense(&first.0, &weights[head::SECOND])
            .clipped(TOP);
        let policy =
            Vector::load(&weights[head::POLICY_BIAS]).dense(&first.0, &weights[head::POLICY]);
        Layers {
            totals,
            inputs,
            first,
            second,
            policy,
            logit: second.dot(Vector::load(&weights[head::SCORE])),
        }
    }

    /// Returns the gradients by the totals.
    #[inline(always)]
    fn backward(
        &self,
        by_policy: Vector<WIDTH>,
        sample: &Sample,
        weights: &[f32],
        gradients: &mut [f32],
    ) -> Vector<WIDTH> {
        let by_logit = sigmoid(self.logit) - sample.chance;
        (self.second * by_logit).add_to(&mut gradients[head::SCORE]);
        let by_second = (Vector::load(&weights[head::SCORE]) * by_logit).through(self.second, TOP);
        by_second.add_to(&mut gradients[head::SECOND_BIAS]);
        by_policy.add_to(&mut gradients[head::POLICY_BIAS]);
        let by_first = by_second.dense_backward(
            &self.first,
            &weights[head::SECOND],
            &mut gradients[head::SECOND],
        ) + by_policy.dense_backward(
            &self.first,
            &weights[head::POLICY],
            &mut gradients[head::POLICY],
        );
        let by_first = by_first.through(self.first, TOP);
        for cue in sample.stances {
            by_first.add_to(&mut gradients[head::STANCES][usize::from(cue) * HIDDEN..]);
        }
        let by_inputs = by_first.dense_backward(
            &self.inputs,
            &weights[head::FIRST],
            &mut gradients[head::FIRST],
        );
        by_inputs * (1.0 / 32.0) + by_inputs.through(self.totals, KNEE.into()) * (1.0 / 8.0)
    }
}
