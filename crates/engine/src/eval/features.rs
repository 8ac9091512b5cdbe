//! Which weights apply to a position and to a move. The search and the tuner both read them here.

use super::Tally;
use crate::{
    cell::Cell,
    pattern::{CODES, Shape, Threat},
    state::State,
};

/// A score of this much is odds of e to 1.
pub const SCORE_UNIT: i32 = 200;
/// Value weights are this many times finer than scores.
pub const WORTH_UNIT: i32 = 4;
/// A move whose policy score is this much higher is e times as likely to be best.
pub const POLICY_UNIT: i32 = 64;
pub const MAX_SCORE: i32 = 4000;

/// Where the stances start in the value weights, after the mover's codes and the opponent's.
/// A stance is the kinds of threat that the two sides could make.
pub const STANCES: usize = 2 * CODES;
/// The sets of kinds of threat that a side can hold.
const HOLDINGS: usize = 32;
/// The number of value weights.
pub const VALUE_FEATURES: usize = STANCES + HOLDINGS * HOLDINGS;

/// Policy weights: the mover's codes, the opponent's codes, then the three small tables.
/// All of that stands twice, the second time for parrying a threat.
const THREAT_PAIRS: usize = 2 * CODES;
const NEAR_OWN_MOVE: usize = THREAT_PAIRS + 256;
const NEAR_OTHER_MOVE: usize = NEAR_OWN_MOVE + 256;
/// Where the policy weights for parrying a threat start.
pub const PARRYING: usize = NEAR_OTHER_MOVE + 256;
/// The number of policy weights.
pub const MOVE_FEATURES: usize = 2 * PARRYING;

/// The net takes the stances and the three small tables as cues beside its own reading of the board.
pub const STANCE_CUES: usize = 2 * HOLDINGS;
pub const MOVE_CUES: usize = 2 * (PARRYING - THREAT_PAIRS);

impl State {
    /// The static score for the side to move.
    #[inline]
    pub fn evaluate(&self) -> i32 {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        let stance = i32::from(self.model().value(own)[self.stance()]);
        let worth = self.tally(own).worth_to_move() + self.tally(other).worth_waiting() + stance;
        (worth / WORTH_UNIT).clamp(-MAX_SCORE, MAX_SCORE)
    }

    /// The weights whose sum `evaluate` keeps up move by move. Cells with no two count for nothing,
    /// so that the size of the board does not shift the score.
    pub fn value_features(&self) -> impl Iterator<Item = usize> {
        let sides = [(self.to_move(), 0), (self.to_move().opponent(), CODES)];
        let codes = sides.into_iter().flat_map(move |(color, start)| {
            let codes = self.vacant().iter().map(move |cell| self.code(color, cell));
            codes.filter(|code| code.reaches(Shape::ClosedTwo)).map(move |c| start + c.index())
        });
        codes.chain([self.stance()])
    }

    #[inline]
    fn stance(&self) -> usize {
        let [own, other] = self.holdings();
        STANCES + HOLDINGS * other + own
    }

    /// The network's inputs for the kinds of threat that each side could make.
    #[inline]
    pub fn stance_cues(&self) -> [usize; 2] {
        let [own, other] = self.holdings();
        [own, HOLDINGS + other]
    }

    /// Which kinds of threat the mover could make, and which the opponent.
    #[inline]
    fn holdings(&self) -> [usize; 2] {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        let kinds = [
            Threat::FourPlus,
            Threat::FourChain,
            Threat::DoubleThree,
            Threat::FourThree,
            Threat::OpenFour,
        ];
        let held = |tally: &Tally| {
            kinds.iter().fold(0, |held, &threat| held << 1 | usize::from(tally.count(threat) > 0))
        };
        [held(self.tally(own)), held(self.tally(other))]
    }

    /// The policy weights that apply to a move.
    #[inline]
    pub fn move_features(&self, cell: Cell, parrying: bool) -> [usize; 5] {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        let (makes, stops) = (self.threat(own, cell) as usize, self.threat(other, cell) as usize);
        let [other_move, own_move] = self.recent();
        let features = [
            self.code(own, cell).index(),
            CODES + self.code(other, cell).index(),
            THREAT_PAIRS + 16 * makes + stops,
            NEAR_OWN_MOVE + 16 * makes + cell.bearing(own_move),
            NEAR_OTHER_MOVE + 16 * stops + cell.bearing(other_move),
        ];
        features.map(|feature| feature + usize::from(parrying) * PARRYING)
    }

    /// The move features that the network takes as well: all but the two codes.
    #[inline(always)]
    pub fn move_cues(&self, cell: Cell, parrying: bool) -> [usize; 3] {
        let [_, _, a, b, c] = self.move_features(cell, false);
        let cue = |feature: usize| feature - THREAT_PAIRS + usize::from(parrying) * MOVE_CUES / 2;
        [cue(a), cue(b), cue(c)]
    }

    /// How likely a move is to be best, as a logarithm.
    #[inline]
    pub fn policy_score(&self, cell: Cell, parrying: bool) -> i32 {
        let policy = self.model().policy(self.to_move());
        self.move_features(cell, parrying).into_iter().map(|at| i32::from(policy[at])).sum()
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Position, Rule, Rules};

    use super::*;
    use crate::eval::Evaluation;

    #[test]
    fn the_running_score_is_the_sum_of_the_features_that_the_tuner_sees() {
        for rule in Rule::ALL {
            let start = Position::new(Rules { rule, ..Rules::default() });
            let mut state = Evaluation::built_in().state(&start);
            for name in "h8 i9 g7 i7 i8 g8 f6 e5 h6 j8 h7 h9".split(' ') {
                state.place(Cell::of(name.parse().unwrap()));
                let value = state.model().value(state.to_move());
                let sum: i32 = state.value_features().map(|at| i32::from(value[at])).sum();
                assert_eq!(state.evaluate(), sum / WORTH_UNIT);
            }
            assert_ne!(state.evaluate(), 0);
        }
    }
}
