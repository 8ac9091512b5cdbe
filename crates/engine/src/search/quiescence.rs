//! Quiescence search: the static score, unless fours win or a three must be parried first.

use super::{
    MAX_PLIES, Search,
    node::Node,
    score::{INFINITE, PROVEN, win_at},
};
use crate::{
    solve::Width,
    tactics::{Blocks, ThreatStatus},
};

/// For a side whose only hope lies in fours that the leaves do not follow.
const DESPERATE: i32 = -1200;
/// A score that changes by more than this in a move has not merely wavered.
const MAX_WAVER: i32 = 150;

impl Search<'_> {
    /// The static score, misjudged as the level demands.
    #[inline]
    pub(super) fn static_eval(&mut self) -> i32 {
        let roll = (self.state.hash() ^ self.salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) as i64 >> 48;
        self.thread_data.evaluator.score(&self.state) + roll as i32 * self.params.noise / 32_768
    }

    /// The static score and the one before it judge nearly the same position, so a blend of the two errs less.
    #[inline]
    fn leaf_eval(&mut self, node: Node) -> i32 {
        let own = self.static_eval();
        own + (node.static_eval - own).clamp(-MAX_WAVER, MAX_WAVER) * self.tuning.leaf_blend / 64
    }

    /// The score of a win by fours, if one is quickly found.
    #[inline]
    pub(super) fn win_by_fours<const PV: bool>(&mut self, ply: usize) -> Option<i32> {
        let vcf = &mut self.thread_data.vcf;
        let fours = self.params.fours.min(self.tuning.leaf_fours as u8);
        vcf.find(&mut self.state, fours, Width::Chained, &mut self.budget).then(|| {
            if PV {
                let line = &mut self.thread_data.lines[ply];
                line.clear();
                line.extend(vcf.line().take(line.capacity()));
            }
            win_at(ply, vcf.plies())
        })
    }

    /// The position has no five at hand and no win at sight.
    pub(super) fn quiescence<const PV: bool>(&mut self, node: Node, parries: i32) -> i32 {
        let Node { alpha, beta, ply, .. } = node;
        if !PV
            && self.tuning.leaf_probes > 0
            && let Some(entry) =
                self.table.probe(self.state.hash(), ply).filter(|it| it.settles(beta))
        {
            return entry.score;
        }
        let must_parry = parries > 0 && ply < MAX_PLIES && self.state.faces_three();
        let static_eval = (!must_parry).then(|| self.leaf_eval(node));
        if let Some(static_eval) = static_eval.filter(|&static_eval| static_eval >= beta) {
            return static_eval;
        }
        if let Some(win) = self.win_by_fours::<PV>(ply) {
            return win;
        }
        let Some(cells) = must_parry.then(|| self.state.parries()).flatten() else {
            return static_eval.unwrap_or_else(|| self.leaf_eval(node));
        };
        let mut best = -INFINITE;
        for cell in cells.iter() {
            if !self.state.allows(cell) {
                continue;
            }
            self.place(cell);
            let child = Node { alpha: alpha.max(best), ..node }.child(0);
            let score = -self.after_parry::<PV>(child, parries - 1);
            self.state.undo();
            if score > best {
                best = score;
                if PV {
                    self.update_pv(ply, cell);
                }
                if best >= beta {
                    break;
                }
            }
        }
        if best < -PROVEN && !self.state.fours(self.state.to_move()).is_empty() {
            return self.static_eval().min(DESPERATE);
        }
        if best == -INFINITE { -win_at(ply, self.state.plies_without_parry()) } else { best }
    }

    fn after_parry<const PV: bool>(&mut self, node: Node, parries: i32) -> i32 {
        match self.resolve_forced::<PV>(node.ply) {
            Ok(score) => score,
            Err(None) => self.quiescence::<PV>(node, parries),
            Err(Some(blocks)) => self.block::<PV>(blocks, node, |search, child| {
                search.after_parry::<PV>(child, parries)
            }),
        }
    }

    /// The score, if the threats on the board decide it; or else the blocks that they force, if any.
    #[inline]
    pub(super) fn resolve_forced<const PV: bool>(
        &mut self,
        ply: usize,
    ) -> Result<i32, Option<Blocks>> {
        if PV {
            self.thread_data.lines[ply].clear();
        }
        match self.state.threat_status() {
            ThreatStatus::Win(_, plies) => Ok(win_at(ply, plies)),
            ThreatStatus::Lost => Ok(-win_at(ply, 2)),
            ThreatStatus::Drawn => Ok(0),
            _ if ply >= MAX_PLIES => Ok(self.thread_data.evaluator.score(&self.state)),
            ThreatStatus::Block(blocks) => Err(Some(blocks)),
            ThreatStatus::Open => Err(None),
        }
    }

    /// The score of the better block. `search_reply` searches after one, to the same depth.
    #[inline]
    pub(super) fn block<const PV: bool>(
        &mut self,
        blocks: Blocks,
        node: Node,
        search_reply: impl Fn(&mut Self, Node) -> i32,
    ) -> i32 {
        let Node { alpha, beta, depth, ply, .. } = node;
        let mut best = i32::MIN;
        for cell in blocks {
            self.place(cell);
            let score = -search_reply(self, Node { alpha: alpha.max(best), ..node }.child(depth));
            self.state.undo();
            if PV && score > best {
                self.update_pv(ply, cell);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }
}
