//! Iterative-deepening principal-variation search. `root` deepens, `node` searches, `pruning` decides
//! what to spare, and `quiescence` settles.

mod candidates;
mod history;
mod movepick;
mod node;
mod pruning;
mod quiescence;
mod root;
mod score;
mod transposition;
mod tuning;

pub use candidates::{chosen_moves, root_moves};
pub use root::{RootMove, RootResult};
pub use score::{WIN, mate};
pub use transposition::TranspositionTable;
pub use tuning::{OFF, PLY, Tuning};

use arrayvec::ArrayVec;

use crate::{
    budget::Budget, cell::Cell, evaluator::Evaluator, level::LevelParams, solve::VcfSolver,
    state::State,
};
use history::History;

const MAX_PLIES: usize = 120;

type Line = ArrayVec<Cell, { MAX_PLIES + 64 }>;

/// What one thread keeps from one search to the next.
pub struct ThreadData {
    pub evaluator: Evaluator,
    history: Box<History>,
    vcf: VcfSolver,
    /// The best line found from each ply.
    lines: Box<[Line]>,
}

impl ThreadData {
    pub fn new(evaluator: Evaluator) -> ThreadData {
        let lines = vec![Line::new(); MAX_PLIES + 2].into();
        ThreadData { evaluator, history: History::new(), vcf: VcfSolver::new(13), lines }
    }
}

/// One thread's search of one position.
pub struct Search<'a> {
    state: State,
    thread_data: &'a mut ThreadData,
    table: &'a TranspositionTable,
    budget: Budget<'a>,
    tuning: Tuning,
    params: LevelParams,
    /// Decides which way each position is misjudged.
    salt: u64,
    root_depth: i32,
}

impl<'a> Search<'a> {
    pub fn new(
        state: State,
        thread_data: &'a mut ThreadData,
        table: &'a TranspositionTable,
        budget: Budget<'a>,
        tuning: Tuning,
        params: LevelParams,
        salt: u64,
    ) -> Search<'a> {
        thread_data.history.decay();
        Search { state, thread_data, table, budget, tuning, params, salt, root_depth: 0 }
    }

    /// Plays a move, and meanwhile fetches what the tables know of the position after it.
    #[inline]
    fn place(&mut self, cell: Cell) {
        let hash = self.state.hash_after(cell);
        self.table.prefetch(hash);
        self.thread_data.evaluator.prefetch(hash);
        self.state.place(cell);
    }

    /// Makes the line from this ply the move and then the line from the next.
    fn update_pv(&mut self, ply: usize, cell: Cell) {
        let [line, rest] =
            self.thread_data.lines.get_disjoint_mut([ply, ply + 1]).expect("plies are bounded");
        line.clear();
        line.push(cell);
        line.extend(rest.iter().copied().take(line.remaining_capacity()));
    }
}
