//! The best moves by a search that goes on deepening, with the solver to confirm its wins and losses.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use tengen_engine::{Attack, MAX_LINES, Proof, SearchResult, SolverLimits};
use tengen_rules::{Point, Position};
use tengen_text::phrase;
use web_time::Instant;

use super::{AnalysisMode, AnalysisResult, Analyst, Line};
use crate::{Prover, Win, chances::chance_of, position::after};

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
        let mut proofs = Proofs::new(&mut self.prover, position);
        let mut describe = |result: &SearchResult, proof_nodes: u64| {
            let seconds = start.elapsed().as_secs_f64().max(1e-3);
            let speed = (result.nodes as f64 / seconds / 1000.0) as u64;
            AnalysisResult {
                summary: phrase!("analysis-depth", depth = result.depth, speed = speed),
                lines: proofs.lines(result, proof_nodes, stop),
                depth: result.depth,
                nodes: result.nodes,
                is_restricted,
                defences: None,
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
    /// The moves that are proved to win.
    won: HashSet<Point>,
    /// Those that are proved to lose, each with the opponent's win.
    refuted: HashMap<Point, Win>,
}

impl<'a> Proofs<'a> {
    fn new(prover: &'a mut Prover, position: &'a Position) -> Proofs<'a> {
        Proofs { prover, position, won: HashSet::new(), refuted: HashMap::new() }
    }

    /// The search's lines, after spending up to so many nodes on those that lack a proof.
    fn lines(&mut self, result: &SearchResult, nodes: u64, stop: &AtomicBool) -> Vec<Line> {
        let claims = result.lines.iter().filter(|line| line.mate.is_some()).count();
        let limits = SolverLimits { time: None, nodes: Some(nodes / claims.max(1) as u64) };
        let mut lines: Vec<Line> = Vec::new();
        for line in &result.lines {
            let Some(&first) = line.moves.first() else { continue };
            let moves = line.moves.clone();
            let found = match line.mate {
                Some(plies @ 1..) if self.wins(first, limits, stop) => Line::proved(moves, plies),
                Some(plies @ ..=0) if let Some(win) = self.refutation(first, limits, stop) => {
                    lost_line(moves, plies, &win)
                }
                mate => {
                    let chance = Some(chance_of(line, self.position.rules().rule));
                    Line { chance, mate, ..Line::unscored(moves) }
                }
            };
            lines.push(Line { score: Some(line.score), ..found });
        }
        lines
    }

    /// Whether this move is proved to win.
    fn wins(&mut self, point: Point, limits: SolverLimits, stop: &AtomicBool) -> bool {
        if self.won.contains(&point) {
            return true;
        }
        let Some(next) = after(self.position, point) else { return false };
        let wins = match next.outcome() {
            Some(outcome) => outcome.winner == Some(self.position.to_move()),
            None => {
                let found = self.prover.solver.defences(&next, Attack::Vct, limits, stop);
                matches!(found.threat, Proof::Win(_))
                    && found.stop.is_empty()
                    && found.unsettled.is_empty()
            }
        };
        if wins {
            self.won.insert(point);
        }
        wins
    }

    /// The opponent's proved win after this move.
    fn refutation(&mut self, point: Point, limits: SolverLimits, stop: &AtomicBool) -> Option<Win> {
        if let Some(win) = self.refuted.get(&point) {
            return Some(win.clone());
        }
        let win = self.prover.win(&after(self.position, point)?, Attack::Vct, limits, stop).ok()?;
        self.refuted.insert(point, win.clone());
        Some(win)
    }
}

/// Only the solver's reply is proved to win, so the search's line stands only if it has the same.
fn lost_line(mut moves: Vec<Point>, mate: i32, win: &Win) -> Line {
    if moves.get(1) == win.line.first() {
        return Line::proved(moves, mate);
    }
    moves.truncate(1);
    moves.extend(&win.line);
    Line::proved(moves, -(win.plies as i32 + 1))
}

#[cfg(test)]
mod tests {
    use tengen_rules::Rules;

    use super::*;

    #[test]
    fn a_proved_loss_has_the_solvers_reply_and_not_the_searchs_guess() {
        let position = Position::parse(Rules::default(), "h8 a1 i8 a3 j8").unwrap();
        let [blunder, guess] = ["c12", "o1"].map(|name| name.parse::<Point>().unwrap());
        let mut prover = Prover::default();
        let mut proofs = Proofs::new(&mut prover, &position);
        let stop = AtomicBool::new(false);
        let win = proofs.refutation(blunder, SolverLimits::default(), &stop).unwrap();

        let line = lost_line(vec![blunder, guess], -8, &win);
        assert_eq!(line.moves, [&[blunder], &win.line[..]].concat());
        assert_eq!(line.mate, Some(-4));
        let agreed = vec![blunder, win.line[0]];
        assert_eq!(lost_line(agreed.clone(), -4, &win).moves, agreed);
    }
}
