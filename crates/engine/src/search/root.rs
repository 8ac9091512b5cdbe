//! The root: iterative deepening with aspiration windows, for one best line or several.

use std::cmp::Reverse;

use super::{
    Line, Search,
    node::Node,
    score::{INFINITE, PROVEN, is_proven, mate},
    tuning::PLY,
};
use crate::{cell::Cell, pattern::Shape};

/// Once a five is forced, so many more depths are spent on a shorter win or a longer defence.
const DEPTHS_AFTER_PROOF: i32 = 4;

#[derive(Clone, Debug)]
pub struct RootMove {
    pub cell: Cell,
    /// From the last search in which it was among the best.
    pub score: i32,
    pub line: Line,
    /// How far its policy score falls short of the best.
    gap: i32,
    nodes: u64,
}

impl RootMove {
    pub fn new(cell: Cell, gap: i32) -> RootMove {
        RootMove { cell, score: -INFINITE, line: [cell].into_iter().collect(), gap, nodes: 0 }
    }

    pub fn is_scored(&self) -> bool {
        self.score != -INFINITE
    }
}

pub struct RootResult {
    /// Best first.
    pub moves: Vec<RootMove>,
    /// The last depth that was finished.
    pub depth: i32,
    pub nodes: u64,
}

impl RootResult {
    /// The share of all the work that went into the best move.
    pub fn best_move_node_share(&self) -> f32 {
        self.moves[0].nodes as f32 / self.nodes.max(1) as f32
    }
}

impl Search<'_> {
    /// Ranks the moves, of which there is at least one. After each depth, `should_continue` may end the search.
    pub fn iterative_deepening(
        mut self,
        moves: Vec<RootMove>,
        lines: usize,
        depths: impl Iterator<Item = i32>,
        mut should_continue: impl FnMut(&RootResult) -> bool,
    ) -> RootResult {
        let lines = lines.clamp(1, moves.len());
        let mut result = RootResult { moves, depth: 0, nodes: 0 };
        let mut proven_for = 0_i32;
        let deepest = self.params.depth;
        for depth in depths.take_while(|&depth| depth <= deepest) {
            self.root_depth = depth;
            for rank in 0..lines {
                let has_win = result.moves[0].score > PROVEN;
                self.aspiration_search(&mut result.moves[rank..], depth, has_win);
                // Lines of different depths do not compare.
                if !self.budget.is_spent() {
                    result.moves[..=rank].sort_by_key(|root| Reverse(root.score));
                }
            }
            result.nodes = self.state.nodes();
            if self.budget.is_spent() {
                break;
            }
            result.depth = depth;
            let last = result.moves[lines - 1].score;
            proven_for = if is_proven(last) && is_proven(result.moves[0].score) {
                proven_for + 1
            } else {
                0
            };
            let is_clear = proven_for > DEPTHS_AFTER_PROOF
                || mate(last).is_some_and(|plies| (1..=5).contains(&plies));
            if !should_continue(&result) || is_clear {
                break;
            }
        }
        result
    }

    /// Brings the best of the moves to the front, widening the window until its score lies inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: i32, has_win: bool) {
        let expected = moves[0].score;
        let mut margin = self.tuning.aspiration.max(1);
        let (mut alpha, mut beta) = if depth >= 4 && !is_proven(expected) {
            ((expected - margin).max(-INFINITE), (expected + margin).min(INFINITE))
        } else {
            (-INFINITE, INFINITE)
        };
        let (depth, static_eval) = (depth * PLY, self.static_eval());
        while !self.budget.check(self.state.nodes()) {
            let node = Node { alpha, beta, depth, ply: 0, is_cut_node: false, static_eval };
            let score = self.search_root(moves, node, has_win);
            margin *= 2;
            if score <= alpha {
                alpha = if score - margin < -PROVEN { -INFINITE } else { score - margin };
            } else if score >= beta {
                beta = if score + margin > PROVEN { INFINITE } else { score + margin };
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node, has_win: bool) -> i32 {
        let parrying = self.state.parries().is_some();
        let mut best_score = -INFINITE;
        for index in 0..moves.len() {
            let cell = moves[index].cell;
            let before = self.state.nodes();
            // Once a win is known, any threat may begin a faster one, whatever the policy says.
            let has_win = has_win || best_score > PROVEN;
            let is_threat = self.state.code(self.state.to_move(), cell).reaches(Shape::ClosedThree);
            let may_be_faster = has_win && is_threat;
            let gap = if may_be_faster { 0 } else { moves[index].gap };
            let widest = self.tuning.gap_base + self.tuning.gap_slope * node.depth / PLY;
            if best_score > -PROVEN && gap > widest + self.tuning.gap_at_root {
                continue;
            }
            let count = if may_be_faster { 1 } else { index as i32 + 1 };
            let reduction = self.reduction::<true>(node, cell, count, gap, parrying);
            let depth = node.depth - self.cost(cell, parrying);
            let score = self.try_move::<true>(node, cell, depth, (index > 0).then_some(reduction));
            moves[index].nodes += self.state.nodes() - before;
            if self.budget.check(self.state.nodes()) {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                self.update_pv(0, cell);
                moves[index].score = score;
                moves[index].line.clone_from(&self.thread_data.lines[0]);
                moves[..=index].rotate_right(1);
                if score >= node.beta {
                    break;
                }
                node.alpha = score;
            } else if index == 0 && score < -PROVEN {
                // Any move that is not yet refuted is better, if time runs out now.
                node.alpha = score;
                moves[0].score = score;
            }
        }
        best_score
    }
}
