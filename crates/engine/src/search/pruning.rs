//! What the search spares itself: whole positions, late moves, and depth.

use super::{Search, node::Node, score::is_proven, transposition::Entry, tuning::PLY};
use crate::{
    cell::Cell,
    eval::{Estimate, POLICY_UNIT},
    pattern::Threat,
};

/// Where a position's moves stop being searched.
pub(super) struct LateMoves {
    /// Sixteen times the number that are tried.
    pub sixteenths: i32,
    pub max_gap: i32,
}

impl Search<'_> {
    /// The same side's static score, one move earlier.
    #[inline]
    pub(super) fn earlier_static_eval(&self, ply: usize) -> i32 {
        ply.checked_sub(2).map_or(
            if ply == 0 { self.static_evals[0] } else { -self.static_evals[0] },
            |earlier| self.static_evals[earlier],
        )
    }

    #[inline]
    fn is_improving(&self, ply: usize) -> bool {
        self.static_evals[ply] > self.earlier_static_eval(ply)
    }

    /// Razoring, reverse futility pruning and the null move: a score for a position that
    /// lies so far outside the window that its moves need no search.
    #[inline]
    pub(super) fn prune(&mut self, node: Node, estimate: Estimate) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        let Estimate { score: static_eval, downside, upside } = estimate;
        let tuning = &self.tuning;
        if is_proven(beta) || is_proven(static_eval) {
            return None;
        }
        let margin =
            tuning.razor_base + tuning.razor_slope * depth / PLY + upside * tuning.razor_risk / 64;
        if static_eval + margin < alpha {
            return Some(self.win_by_fours::<false>(ply).unwrap_or(static_eval));
        }
        let must_parry = self.state.faces_three();
        let margin = tuning.futility_base
            + tuning.futility_slope * depth / PLY
            + downside * (tuning.futility_risk + tuning.futility_risk_slope * depth / (4 * PLY))
                / 64
            + when(must_parry, tuning.futility_parry)
            - when(self.is_improving(ply), tuning.futility_improving);
        if static_eval - margin.max(0) >= beta {
            return Some((static_eval + beta) / 2);
        }
        let may_pass = !must_parry && depth >= 3 * PLY && self.state.recent()[0] != Cell::NOWHERE;
        if may_pass && static_eval - tuning.pass_margin >= beta {
            let after = node.child(depth * 3 / 4 - tuning.pass_reduction);
            self.state.pass();
            let score = -self.search::<false>(after);
            self.state.undo();
            return (score >= beta).then_some(if is_proven(score) { beta } else { score });
        }
        None
    }

    /// ProbCut: a shallow search that ends well above beta stands for a deep one that reaches it.
    #[inline]
    pub(super) fn probcut(
        &mut self,
        node: Node,
        estimate: Estimate,
        entry: Option<Entry>,
    ) -> Option<i32> {
        let bar = node.beta + self.tuning.probcut_margin;
        let depth = node.depth - self.tuning.probcut_reduction.max(PLY);
        if depth < PLY || estimate.score < bar || is_proven(bar) || is_proven(node.beta) {
            return None;
        }
        let shallow = Node { alpha: bar - 1, beta: bar, depth, ..node };
        let score = self.search_moves::<false>(shallow, entry, Cell::NOWHERE);
        (score >= bar)
            .then(|| if is_proven(score) { score } else { score - self.tuning.probcut_margin })
    }

    /// The depth taken off a whole position.
    #[inline]
    pub(super) fn node_reduction<const PV: bool>(
        &self,
        node: Node,
        estimate: Estimate,
        entry: Option<Entry>,
    ) -> i32 {
        let tuning = &self.tuning;
        if node.depth < 3 * PLY {
            return 0;
        }
        let unknown = when(entry.is_none(), tuning.reduce_unknown);
        if PV {
            let is_shallow = entry.is_some_and(|entry| entry.depth + 3 * PLY < node.depth);
            return unknown + when(is_shallow, tuning.reduce_shallow_line);
        }
        if is_proven(node.beta) {
            return unknown;
        }
        let lead = estimate.score - node.beta;
        let slope = if lead > 0 { tuning.reduce_ahead } else { tuning.reduce_behind };
        unknown + lead.abs().min(256) * slope / 128
    }

    #[inline]
    pub(super) fn late_moves<const PV: bool>(&self, node: Node) -> LateMoves {
        let tuning = &self.tuning;
        let depth = node.depth + when(PV, 2 * PLY);
        let improving = when(self.is_improving(node.ply), tuning.count_improving);
        LateMoves {
            sixteenths: tuning.count_base + tuning.count_slope * depth / PLY + improving,
            max_gap: tuning.gap_base + tuning.gap_slope * depth / PLY,
        }
    }

    #[inline]
    pub(super) fn cost(&self, cell: Cell, parrying: bool) -> i32 {
        if self.state.fours(self.state.to_move()).contains(cell) {
            self.tuning.four_cost
        } else if parrying {
            self.tuning.parry_cost
        } else {
            PLY
        }
    }

    #[inline]
    pub(super) fn reduction<const PV: bool>(
        &self,
        node: Node,
        cell: Cell,
        count: i32,
        gap: i32,
        parrying: bool,
    ) -> i32 {
        let tuning = &self.tuning;
        let threat = self.state.threat(self.state.to_move(), cell);
        let lateness = (log(node.depth / PLY + 1) * log(count) * tuning.reduce_late) >> 9;
        lateness
            + gap * tuning.reduce_gap / POLICY_UNIT
            + when(node.is_cut_node, tuning.reduce_cut)
            + when(parrying && threat >= Threat::Four, tuning.reduce_delay)
            + when(!self.is_improving(node.ply), tuning.reduce_worsening)
            - when(parrying, tuning.reduce_parry)
            - when(threat >= Threat::Three, tuning.reduce_threat)
            - when(PV, tuning.reduce_on_line)
    }
}

#[inline]
fn when(condition: bool, amount: i32) -> i32 {
    i32::from(condition) * amount
}

/// Sixteen times the logarithm to base two, linear between powers of two.
#[inline]
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((number.max(1) << 4) >> whole) - 16
}
