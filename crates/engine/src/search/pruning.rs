//! What the search spares itself: whole positions, late moves, and depth.

use super::{Search, node::Node, score::is_proven, tuning::PLY};
use crate::{cell::Cell, eval::POLICY_UNIT, pattern::Threat};

const MAX_PENALISED_GAP: i32 = 300;

/// Where a position's moves stop being searched.
pub(super) struct LateMoves {
    /// Sixteen times the number that are tried.
    pub sixteenths: i32,
    pub max_gap: i32,
}

impl Search<'_> {
    /// Razoring, reverse futility pruning and the null move: a score for a position that
    /// lies so far outside the window that its moves need no search.
    #[inline]
    pub(super) fn prune(&mut self, node: Node, static_eval: i32) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        let tuning = &self.tuning;
        if is_proven(beta) || is_proven(static_eval) {
            return None;
        }
        if static_eval + tuning.razor_base + tuning.razor_slope * depth / PLY < alpha {
            return Some(self.win_by_fours::<false>(ply).unwrap_or(static_eval));
        }
        let must_parry = self.state.faces_three();
        let margin = tuning.futility_base
            + tuning.futility_slope * depth / PLY
            + when(must_parry, tuning.futility_parry);
        if static_eval - margin >= beta {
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

    #[inline]
    pub(super) fn late_moves<const PV: bool>(&self, node: Node) -> LateMoves {
        let tuning = &self.tuning;
        let depth = node.depth + when(PV, 2 * PLY);
        let behind = (node.alpha - node.static_eval).clamp(-100, 200) * tuning.gap_behind / 64;
        LateMoves {
            sixteenths: tuning.count_base + tuning.count_slope * depth / PLY,
            max_gap: tuning.gap_base + tuning.gap_slope * depth / PLY - behind,
        }
    }

    /// What is taken off the score of an unlikely move near the leaves. The best of several rough
    /// scores is mostly too high, and the policy is a second opinion.
    #[inline]
    pub(super) fn penalty(&self, gap: i32, depth: i32) -> i32 {
        when(depth <= PLY, gap.min(MAX_PENALISED_GAP) * self.tuning.gap_penalty / POLICY_UNIT)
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
