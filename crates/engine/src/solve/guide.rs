//! The first guess at each move's proof numbers, from the network's policy and score. A poor guess
//! slows a proof, and never changes its answer.

use super::proof_tree::{Edge, ProofNumbers};
use crate::{
    cell::{Cell, CellSet},
    eval::{POLICY_UNIT, SCORE_UNIT},
    nnue::{Accumulator, Nnue},
    pattern::Threat,
    simd::SimdBackend,
    state::State,
};

/// The proof number of one node's work. Finer steps keep small differences between guesses.
const UNIT: f32 = 8.0;
/// The attacker's score, as a logit, from which its win seems no further work.
const SURE: f32 = 9.0;
/// A problem's first moves are often ones that the policy scorns, so up to this ply it counts for less.
const SURPRISE_PLIES: u32 = 4;

/// Its network is made on first use, for the rules of that position.
#[derive(Default)]
pub struct Guide {
    accumulator: Option<Box<Accumulator>>,
    /// Each move, and by how much its policy falls short of the best, as a logarithm.
    gaps: Vec<(Cell, f32)>,
    /// Moves that won in a like position, and are tried first.
    pub clues: CellSet,
}

impl Guide {
    pub fn attacks(
        &mut self,
        state: &State,
        moves: &CellSet,
        parrying: bool,
        ply: u32,
    ) -> impl Iterator<Item = Edge> {
        let doubt = doubt(self.read(state, moves, parrying));
        let clues = &self.clues;
        let trust: f32 = if ply <= SURPRISE_PLIES { 0.3 } else { 1.0 };
        self.gaps.iter().map(move |&(cell, gap)| {
            let gap = gap * trust;
            let is_quiet = state.threat(state.to_move(), cell) < Threat::Three;
            let work = work_at(ply) + 2.0 * f32::from(is_quiet) + gap * (4.0 + 0.6 * gap);
            let win = if clues.contains(cell) { 1.0 } else { work * doubt };
            // An attack that looks good is much work to refute, so the defence turns elsewhere.
            edge(cell, win, 1.0 / UNIT + (1.0 + 150.0 / doubt) / (1.0 + 8.0 * gap))
        })
    }

    pub fn defences(
        &mut self,
        state: &State,
        moves: &CellSet,
        parrying: bool,
        ply: u32,
    ) -> impl Iterator<Item = Edge> {
        let work = work_at(ply) * doubt(-self.read(state, moves, parrying));
        let defence = move |&(cell, gap): &(Cell, f32)| {
            edge(cell, 1.0 + 20.0 * gap, 1.0 + work / (2.0 + 4.0 * gap))
        };
        self.gaps.iter().map(defence)
    }

    /// Fills `gaps`, and returns the mover's score as a logit.
    fn read(&mut self, state: &State, moves: &CellSet, parrying: bool) -> f32 {
        let gaps = &mut self.gaps;
        gaps.clear();
        if moves.is_empty() {
            return 0.0;
        }
        let accumulator = self.accumulator.get_or_insert_with(|| {
            Box::new(Accumulator::new(&Nnue::built_in(), state.rules(), SimdBackend::fastest()))
        });
        accumulator.policy_scores(state, moves, parrying, |cell, policy_score| {
            gaps.push((cell, policy_score as f32 / POLICY_UNIT as f32));
        });
        let best = gaps.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        for (_, gap) in gaps {
            *gap = best - *gap;
        }
        accumulator.score(state) as f32 / SCORE_UNIT as f32
    }
}

/// A forced block seems cheap, so that the position behind it is soon judged.
pub fn block(cell: Cell, by_attacker: bool, ply: u32) -> Edge {
    if by_attacker { edge(cell, work_at(ply), 4.0) } else { edge(cell, 2.0, work_at(ply)) }
}

/// Short proofs are tried first.
fn work_at(ply: u32) -> f32 {
    2.0 + ply as f32
}

/// How many times more work a proof seems where the attacker has this score.
fn doubt(logit: f32) -> f32 {
    let shortfall = (SURE - logit).max(0.0);
    1.0 + shortfall * shortfall / 2.0
}

fn edge(cell: Cell, win: f32, lose: f32) -> Edge {
    Edge { cell, effort: ProofNumbers { win: (win * UNIT) as u32, lose: (lose * UNIT) as u32 } }
}
