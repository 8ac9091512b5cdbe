//! The best moves by a search that goes on deepening, with the solver to confirm its wins and losses.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use tengen_engine::{Attack, MAX_LINES, Proof, SearchResult, SolverLimits};
use tengen_rules::{Point, Position};
use tengen_text::phrase;

use super::{AnalysisMode, AnalysisResult, Analyst, Line};
use crate::{Prover, chances::chance_of, position::after};

/// The solver gets about one node for so many of the search's.
const SEARCH_NODES_TO_ONE: u64 = 4;
/// What the solver may spend on all lines together, once the search has ended by itself.
const LAST_PROOF_NODES: u64 = 2_000_000;

impl Analyst {
    pub(super) fn best_lines(
        &mut self,
        position: &Position,
        mode: AnalysisMode,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) {
        let start = Instant::now();
        let is_restricted = !self.filter.is_empty();
        let moves = self.filter.moves(position, &mode.twins(position.board()));
        if moves.is_empty() {
            let summary = phrase!("analysis-all-excluded");
            return report(AnalysisResult { is_restricted, ..AnalysisResult::of(summary, []) });
        }
        let mut limits = self.limits();
        let wanted =
            if let AnalysisMode::FifthMoves(count) = mode { count.into() } else { self.lines };
        limits.lines = wanted.clamp(1, MAX_LINES);
        let mut proofs = Proofs { prover: &mut self.prover, position, proved: Vec::new() };
        let mut describe = |result: &SearchResult, proof_nodes: u64| {
            let seconds = start.elapsed().as_secs_f64().max(1e-3);
            let speed = (result.nodes as f64 / seconds / 1000.0) as u64;
            AnalysisResult {
                summary: phrase!("analysis-depth", depth = result.depth, speed = speed),
                lines: proofs.lines(result, proof_nodes, stop),
                depth: result.depth,
                nodes: result.nodes,
                is_restricted,
            }
        };
        let mut report_depth =
            |result: &SearchResult| report(describe(result, result.nodes / SEARCH_NODES_TO_ONE));
        let last =
            self.engine.analyse_among(position, &limits, &moves, stop, Some(&mut report_depth));
        if !stop.load(Relaxed) {
            report(describe(&last, LAST_PROOF_NODES));
        }
    }
}

/// The search tries only defences near the stones, so a five that it sees is not yet a proof.
struct Proofs<'a> {
    prover: &'a mut Prover,
    position: &'a Position,
    /// Each move that is proved, and whether it wins.
    proved: Vec<(Point, bool)>,
}

impl Proofs<'_> {
    /// The search's lines, after spending up to so many nodes on those that lack a proof.
    fn lines(&mut self, result: &SearchResult, nodes: u64, stop: &AtomicBool) -> Vec<Line> {
        let claims = result.lines.iter().filter(|line| line.mate.is_some()).count();
        let limits = SolverLimits { time: None, nodes: Some(nodes / claims.max(1) as u64) };
        let mut lines: Vec<Line> = Vec::new();
        for line in &result.lines {
            let Some(&first) = line.moves.first() else { continue };
            let is_proved = line.mate.is_some_and(|mate| self.prove(first, mate > 0, limits, stop));
            let certainty = if line.mate > Some(0) { 1.0 } else { 0.0 };
            let rule = self.position.rules().rule;
            lines.push(Line {
                moves: line.moves.clone(),
                chance: Some(if is_proved { certainty } else { chance_of(line, rule) }),
                mate: line.mate,
                score: Some(line.score),
                is_proved,
            });
        }
        lines
    }

    /// Whether this move is proved to win, or else to lose.
    fn prove(&mut self, point: Point, wins: bool, limits: SolverLimits, stop: &AtomicBool) -> bool {
        if self.proved.contains(&(point, wins)) {
            return true;
        }
        let Some(next) = after(self.position, point) else { return false };
        let solver = &mut self.prover.solver;
        let is_proved = match next.outcome() {
            Some(outcome) => wins && outcome.winner == Some(self.position.to_move()),
            None if wins => {
                let found = solver.defences(&next, Attack::Vct, limits, stop);
                matches!(found.threat, Proof::Win(_))
                    && found.stop.is_empty()
                    && found.unsettled.is_empty()
            }
            None => matches!(solver.solve(&next, Attack::Vct, limits, stop), Proof::Win(_)),
        };
        if is_proved {
            self.proved.push((point, wins));
        }
        is_proved
    }
}
