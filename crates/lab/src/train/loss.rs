//! What the net is asked to predict, and what each error costs.

use std::{fmt, ops::AddAssign};

use tengen_engine::internals::layout::output;

use super::{head::Outputs, sample::Sample};
use crate::examples::{cross_entropy, sigmoid};

// Each beside the score's loss, which counts once.
const POLICY_WEIGHT: f32 = 0.12;
const DRAW_WEIGHT: f32 = 0.05;

/// Sums over positions.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub positions: u64,
    /// The positions that teach a move.
    choices: u64,
    score: f64,
    draw: f64,
    policy: f64,
    /// How often the likeliest move was the search's choice.
    hits: u64,
}

impl Loss {
    /// Also returns the gradients by the outputs, and turns the moves' logits into the gradients by them.
    #[inline(always)]
    pub fn of(sample: &Sample, outputs: Outputs, moves: &mut [f32]) -> (Loss, Outputs) {
        let mut loss = Loss { positions: 1, ..Loss::default() };
        let mut gradients = Outputs::ZERO;
        let (score, draw) = (outputs.0[output::SCORE], outputs.0[output::DRAW]);
        let is_drawn = f32::from(sample.is_drawn);
        loss.score = cross_entropy(score, sample.chance).into();
        loss.draw = cross_entropy(draw, is_drawn).into();
        gradients.0[output::SCORE] = sigmoid(score) - sample.chance;
        gradients.0[output::DRAW] = DRAW_WEIGHT * (sigmoid(draw) - is_drawn);
        if !moves.is_empty() {
            loss.add_policy(&sample.targets, moves);
        }
        (loss, gradients)
    }

    #[inline(always)]
    fn add_policy(&mut self, targets: &[f32], moves: &mut [f32]) {
        let top = moves.iter().copied().fold(f32::MIN, f32::max);
        let chosen: f32 = moves.iter().zip(targets).map(|(logit, share)| logit * share).sum();
        self.choices = 1;
        self.hits = u64::from(moves[0] == top);
        for logit in &mut *moves {
            // The floor keeps the gradients out of the slow subnormal numbers.
            *logit = (*logit - top).max(-20.0).exp();
        }
        let odds: f32 = moves.iter().sum();
        self.policy = (odds.ln() + top - chosen).into();
        for gradient in &mut *moves {
            *gradient *= POLICY_WEIGHT / odds;
        }
        for (gradient, share) in moves.iter_mut().zip(targets) {
            *gradient -= POLICY_WEIGHT * share;
        }
    }

    /// What training lowers.
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        let others = [(POLICY_WEIGHT, self.policy), (DRAW_WEIGHT, self.draw)];
        self.score + others.map(|(weight, loss)| f64::from(weight) * loss).iter().sum::<f64>()
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Loss) {
        self.positions += other.positions;
        self.choices += other.choices;
        self.score += other.score;
        self.draw += other.draw;
        self.policy += other.policy;
        self.hits += other.hits;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, draw] = [self.score, self.draw].map(|sum| sum / self.positions as f64);
        let [policy, hits] =
            [self.policy, 100.0 * self.hits as f64].map(|sum| sum / self.choices as f64);
        write!(f, "score {score:.4}, draw {draw:.3}, policy {policy:.4}, {hits:.1}% of moves")
    }
}
