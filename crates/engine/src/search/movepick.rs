//! Hands out a position's moves, best first, and does no more sorting than is asked for.

use arrayvec::ArrayVec;

use super::{ThreadData, tuning::Tuning};
use crate::{
    cell::{CELLS, Cell, CellSet, MAX_POINTS},
    state::State,
};

pub struct MovePicker {
    /// Whether a threat has narrowed the choice.
    pub parrying: bool,
    options: CellSet,
    stage: Stage,
    tt_move: Cell,
    /// The policy score in the high bits and the cell in the low ones, so that a plain maximum picks a move.
    ranked: ArrayVec<i32, MAX_POINTS>,
    top: Option<i32>,
}

/// What comes once the ranked moves are used up.
#[derive(Clone, Copy)]
enum Stage {
    TtMove,
    Shortlist,
    /// The moves whose policy score is at most this.
    Rest(i32),
    Done,
}

impl MovePicker {
    /// The transposition table's move goes first if it is among the options.
    #[inline]
    pub fn new(state: &State, tt_move: Cell) -> MovePicker {
        let (options, parrying) = state.options();
        let stage = if options.contains(tt_move) { Stage::TtMove } else { Stage::Shortlist };
        MovePicker { parrying, options, stage, tt_move, ranked: ArrayVec::new(), top: None }
    }

    /// The next move, which may be a foul, and its gap: how far its policy score falls short of the best.
    /// There is none if that would exceed `max_gap`.
    #[inline]
    pub fn next(
        &mut self,
        state: &State,
        thread_data: &mut ThreadData,
        tuning: &Tuning,
        max_gap: i32,
    ) -> Option<(Cell, i32)> {
        while self.ranked.is_empty() {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::Shortlist;
                    return Some((self.tt_move, 0));
                }
                Stage::Rest(floor) if self.top.is_some_and(|top| top - floor > max_gap) => {
                    return None;
                }
                Stage::Done => return None,
                Stage::Shortlist | Stage::Rest(_) => self.rank(state, thread_data, tuning),
            }
        }
        let best = self.ranked.iter().copied().max()?;
        self.ranked.swap_remove(self.ranked.iter().position(|&rank| rank == best)?);
        let policy_score = best.div_euclid(CELLS as i32);
        let gap = (*self.top.get_or_insert(policy_score) - policy_score).max(0);
        (gap <= max_gap).then_some((Cell(best.rem_euclid(CELLS as i32) as u16), gap))
    }

    /// Ranks the moves of the present stage, and goes on to the next.
    fn rank(&mut self, state: &State, thread_data: &mut ThreadData, tuning: &Tuning) {
        let MovePicker { parrying, ref options, ref mut stage, tt_move, ref mut ranked, .. } =
            *self;
        let bonus = thread_data.history.bonus(state, parrying, tuning);
        let evaluator = &mut thread_data.evaluator;
        let mut add = |cell: Cell, policy_score: i32| {
            if cell != tt_move {
                ranked.push((policy_score + bonus(cell)) * CELLS as i32 + i32::from(cell.0));
            }
        };
        let floor = match std::mem::replace(stage, Stage::Done) {
            Stage::Rest(floor) => floor,
            _ => match evaluator.shortlist(state, options, parrying) {
                Some(shortlist) => {
                    for (cell, policy_score) in shortlist.moves() {
                        add(cell, policy_score);
                    }
                    *stage = shortlist.floor().map_or(Stage::Done, Stage::Rest);
                    return;
                }
                None => i32::MAX,
            },
        };
        evaluator.policy_scores(state, options, parrying, |cell, policy_score| {
            if policy_score <= floor {
                add(cell, policy_score);
            }
        });
    }
}
