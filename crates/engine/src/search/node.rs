//! One position inside the tree: cut it short if that is safe enough, or else search its moves.

use arrayvec::ArrayVec;

use super::{
    Search,
    movepick::MovePicker,
    score::{INFINITE, PROVEN, adjusted, is_proven, win_at},
    transposition::{Bound, Entry},
    tuning::PLY,
};
use crate::cell::Cell;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether some move is expected to reach beta.
    pub is_cut_node: bool,
    /// The last static score on the way here, for the side to move.
    pub static_eval: i32,
}

impl Node {
    /// The opponent's view after a move.
    #[inline]
    pub fn child(self, depth: i32) -> Node {
        Node {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            is_cut_node: !self.is_cut_node,
            static_eval: -self.static_eval,
        }
    }

    /// Asks only whether the score exceeds alpha.
    #[inline]
    pub fn null_window(self) -> Node {
        Node { beta: self.alpha + 1, ..self }
    }

    /// With a window that lies so much higher.
    #[inline]
    fn raised_by(self, points: i32) -> Node {
        Node { alpha: adjusted(self.alpha, points), beta: adjusted(self.beta, points), ..self }
    }
}

impl Search<'_> {
    /// `PV` marks the principal variation, where nothing is cut short and the line is kept.
    pub(super) fn search<const PV: bool>(&mut self, mut node: Node) -> i32 {
        let Node { alpha, beta, depth, ply, .. } = node;
        match self.resolve_forced::<PV>(ply) {
            Ok(score) => return score,
            // A forced block costs no depth.
            Err(Some(blocks)) => {
                return self.block::<PV>(blocks, node, Self::search::<PV>);
            }
            Err(None) => {}
        }
        if depth <= 0 {
            let parries = self.tuning.leaf_parries.min(self.params.depth - 1);
            return self.quiescence::<PV>(node, parries);
        }
        if self.budget.check(self.state.nodes()) || (!PV && alpha >= win_at(ply, 3)) {
            return alpha;
        }
        let entry = self.table.probe(self.state.hash(), ply);
        if !PV
            && let Some(entry) = entry.filter(|entry| entry.settles(beta))
            && (entry.is_as_deep_as(depth) || is_decisive(entry, beta))
        {
            return entry.score;
        }
        node.static_eval = self.static_eval();
        let static_eval = entry
            .filter(|entry| entry.settles(node.static_eval))
            .map_or(node.static_eval, |entry| entry.score);
        if !PV && let Some(score) = self.prune(node, static_eval) {
            return score;
        }
        let entry = entry.filter(|entry| entry.best != Cell::NOWHERE);
        if entry.is_none() {
            if let Some(win) = self.win_by_fours::<PV>(ply).filter(|&win| win >= beta) {
                return win;
            }
            if depth >= 3 * PLY {
                node.depth -= self.tuning.reduce_unknown;
            }
        }
        if PV && depth >= 4 * PLY && entry.is_some_and(|entry| entry.depth + 2 * PLY < depth) {
            node.depth -= self.tuning.reduce_shallow_line;
        }
        self.search_moves::<PV>(node, entry, Cell::NOWHERE)
    }

    /// Searches every move but the `excluded` one, and stores the result unless there is one.
    fn search_moves<const PV: bool>(
        &mut self,
        mut node: Node,
        entry: Option<Entry>,
        excluded: Cell,
    ) -> i32 {
        let mut picker =
            MovePicker::new(&self.state, entry.map_or(Cell::NOWHERE, |entry| entry.best));
        let mut failed: ArrayVec<Cell, 24> = ArrayVec::new();
        let mut best_score = -INFINITE;
        let mut best = Cell::NOWHERE;
        let mut count = 0_i32;
        let late = self.late_moves::<PV>(node);
        loop {
            // Nothing is skipped until a move that does not lose is in hand.
            let may_prune = best_score > -PROVEN;
            if may_prune && 16 * count >= late.sixteenths {
                break;
            }
            let max_gap = if may_prune { late.max_gap } else { i32::MAX };
            let Some((cell, gap)) =
                picker.next(&self.state, self.thread_data, &self.tuning, max_gap)
            else {
                break;
            };
            if cell == excluded || !self.state.allows(cell) {
                continue;
            }
            count += 1;
            let mut depth = node.depth - self.cost(cell, picker.parrying);
            if let Some(entry) = entry.filter(|entry| entry.best == cell) {
                match self.singular_extension(node, entry) {
                    Ok(extension) => depth += extension,
                    Err(score) if !PV => return score,
                    Err(_) => {}
                }
            }
            let raised = i32::from(best != Cell::NOWHERE) * self.tuning.reduce_after_raise;
            let reduction = self.reduction::<PV>(node, cell, count, gap, picker.parrying) + raised;
            let penalty = self.penalty(gap, depth);
            let reduction = (count > 1).then_some(reduction);
            let score = self.try_move::<PV>(node.raised_by(penalty), cell, depth, reduction);
            let score = adjusted(score, -penalty);
            if self.budget.is_spent() {
                return 0;
            }
            best_score = best_score.max(score);
            // The first move stands in until one is better. Otherwise a search that fell outside
            // its window, and then ran out of time, would have no line to show.
            if PV && (count == 1 || score > node.alpha) {
                self.update_pv(node.ply, cell);
            }
            if score > node.alpha {
                best = cell;
                if score >= node.beta {
                    self.thread_data.history.update(
                        &self.state,
                        picker.parrying,
                        cell,
                        &failed,
                        node.depth,
                    );
                    break;
                }
                node.alpha = score;
            } else {
                let _ = failed.try_push(cell);
            }
        }
        if excluded != Cell::NOWHERE {
            return best_score;
        }
        if count == 0 && picker.parrying {
            return -win_at(node.ply, self.state.plies_without_parry());
        }
        if count == 0 {
            return self.forced_pass(node);
        }
        let bound = match best {
            _ if best_score >= node.beta => Bound::Lower,
            Cell::NOWHERE => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.store(
            self.state.hash(),
            node.ply,
            Entry { best, score: best_score, depth: node.depth, bound },
        );
        best_score
    }

    /// Black has only fouls left. It cannot win from here, as White may answer with a pass.
    #[cold]
    fn forced_pass(&mut self, node: Node) -> i32 {
        self.state.pass();
        let score = -self.search::<false>(node.child(node.depth - PLY));
        self.state.undo();
        score.min(0)
    }

    /// Principal-variation search with late-move reductions. The first move has no `reduction` and
    /// gets the whole window. A later one gets it only if a reduced null-window search beats alpha.
    #[inline]
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        node: Node,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        self.place(cell);
        let mut score = INFINITE;
        if let Some(reduction) = reduction {
            let reduced = depth - reduction.clamp(0, (depth - 1).max(0));
            score = -self
                .search::<false>(Node { is_cut_node: true, ..node.null_window().child(reduced) });
            if score > node.alpha && reduced < depth && !is_proven(score) {
                score = -self.search::<false>(node.null_window().child(depth));
            }
        }
        if reduction.is_none() || (PV && score > node.alpha) {
            let child = node.child(depth);
            score = -self.search::<PV>(Node { is_cut_node: child.is_cut_node && !PV, ..child });
        }
        self.state.undo();
        score
    }

    /// More depth for a stored move that no other comes near. If another reaches beta as well,
    /// the error is a score to return at once.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> Result<i32, i32> {
        let is_candidate = node.depth >= self.tuning.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth + 3 * PLY >= node.depth
            && !is_proven(entry.score)
            && (node.ply as i32) < 2 * self.root_depth;
        if !is_candidate {
            return Ok(0);
        }
        let bar = entry.score - self.tuning.singular_margin * node.depth / PLY;
        let others = Node { alpha: bar - 1, beta: bar, depth: node.depth / 2, ..node };
        match self.search_moves::<false>(others, None, entry.best) {
            score if score < bar => Ok(self.tuning.singular_extension),
            _ if bar >= node.beta => Err(bar),
            _ => Ok(0),
        }
    }
}

/// A forced five holds at any depth.
#[inline]
fn is_decisive(entry: Entry, beta: i32) -> bool {
    is_proven(entry.score) && (entry.score > 0) == (entry.score >= beta)
}
