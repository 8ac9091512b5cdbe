//! Proofs of forced wins, and the moves that stop one.

mod expansion;
mod guide;
mod proof_tree;
mod simulation;
mod vcf;
mod vct;
mod zone;

pub use vcf::{VcfSolver, Width};

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Position, Rules};
use web_time::Instant;

use crate::{
    budget::Budget, cell::Cell, eval::Evaluation, pattern::Threat, state::State,
    tactics::ThreatStatus,
};
use vct::VctSolver;

/// The nodes spent on looking for a shorter win by fours, once one is known.
const POLISH_NODES: u64 = 20_000;

/// The kind of forced win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// Consecutive fours (VCF).
    Vcf,
    /// Consecutive threats (VCT): fours, and moves that threaten a win by fours.
    Vct,
}

/// What a solver may spend on one question. The default is no limit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SolverLimits {
    /// The time for the question.
    pub time: Option<Duration>,
    /// The nodes for the question.
    pub nodes: Option<u64>,
}

/// The answer to whether a side has a forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Both sides' moves, up to the five, or to where Black has only fouls left and must pass.
    Win(Vec<Point>),
    /// Shown not to exist.
    None,
    /// A limit was reached.
    Unknown,
}

/// The moves of the side to move against the opponent's forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defences {
    /// What the opponent would do if it had the move. Unless that is a win, the lists are empty.
    pub threat: Proof,
    /// After each of these, it has no such win.
    pub stop: Vec<Point>,
    /// Not settled in time. Every legal move in neither list is proved to lose.
    pub unsettled: Vec<Point>,
}

/// Proves forced wins. It uses at most about 90 MB, and keeps its tables from one question to the next.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use tengen_engine::{Attack, Proof, Solver, SolverLimits};
/// use tengen_rules::{Position, Rules};
///
/// // Black wins by a four-three at h8.
/// let stones = "black:e8,f8,g8,h9,h10 white:d8 turn:black";
/// let position = Position::parse(Rules::default(), stones).unwrap();
/// let stop = AtomicBool::new(false);
/// let proof = Solver::default().solve(&position, Attack::Vcf, SolverLimits::default(), &stop);
/// assert!(matches!(proof, Proof::Win(line) if line.len() == 5));
/// ```
pub struct Solver {
    vct: VctSolver,
    rules: Option<Rules>,
    nodes: u64,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver { vct: VctSolver::new(), rules: None, nodes: 0 }
    }
}

impl Solver {
    /// The nodes spent on the last question.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the side to move has a forced win.
    pub fn solve(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Proof {
        self.solve_with_clues(position, attack, &[], solver_limits, stop)
    }

    /// The clues are moves that won in a like position. They speed the proof, and never replace it.
    pub(crate) fn solve_with_clues(
        &mut self,
        position: &Position,
        attack: Attack,
        clues: &[Point],
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Proof {
        let Some((mut state, mut budget)) = self.begin(position, solver_limits, stop) else {
            return Proof::None;
        };
        self.vct.guide.clues = clues.iter().map(|&point| Cell::of(point)).collect();
        let proof = self.prove(&mut state, attack, &mut budget);
        self.nodes = state.nodes();
        proof
    }

    /// Which moves of the side to move stop the opponent's forced win.
    pub fn defences(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Defences {
        let mut found = Defences { threat: Proof::None, stop: Vec::new(), unsettled: Vec::new() };
        let Some((mut state, mut budget)) = self.begin(position, solver_limits, stop) else {
            return found;
        };
        state.pass();
        found.threat = self.prove(&mut state, attack, &mut budget);
        state.undo();
        if let Proof::Win(line) = &found.threat {
            self.vct.guide.clues = line.iter().step_by(2).map(|&point| Cell::of(point)).collect();
            found.unsettled = state.legal_moves().map(Cell::point).collect();
        }
        // Ever larger turns, so that one hard move does not starve the easy ones.
        let mut turn: u64 = 2000;
        while !found.unsettled.is_empty() && !budget.check(state.nodes()) {
            found.unsettled.retain(|&point| {
                let is_five = state.threat(state.to_move(), Cell::of(point)) == Threat::Five;
                state.place(Cell::of(point));
                let mut share = budget.at_most(state.nodes().saturating_add(turn));
                let loses =
                    if is_five { Some(false) } else { self.decide(&mut state, attack, &mut share) };
                state.undo();
                if loses == Some(false) {
                    found.stop.push(point);
                }
                loses.is_none()
            });
            turn = turn.saturating_mul(4);
        }
        found.stop.sort_unstable();
        found.unsettled.sort_unstable();
        self.nodes = state.nodes();
        found
    }

    fn begin<'a>(
        &mut self,
        position: &Position,
        solver_limits: SolverLimits,
        stop: &'a AtomicBool,
    ) -> Option<(State, Budget<'a>)> {
        let deadline = solver_limits.time.and_then(|time| Instant::now().checked_add(time));
        if self.rules.replace(position.rules()).is_some_and(|rules| rules != position.rules()) {
            self.vct = VctSolver::new();
        }
        self.nodes = 0;
        let budget = Budget::new(deadline, solver_limits.nodes, stop);
        position.outcome().is_none().then(|| (Evaluation::built_in().state(position), budget))
    }

    fn decide(&mut self, state: &mut State, attack: Attack, budget: &mut Budget) -> Option<bool> {
        if matches!(state.urgency(), ThreatStatus::Win(..)) {
            return Some(true);
        }
        if attack == Attack::Vct {
            return self.vct.find(state, budget);
        }
        // Most wins need only the promising fours, and are found much sooner among them.
        for width in [Width::Promising, Width::All] {
            if self.vct.vcf.find_any(state, width, budget) {
                return Some(true);
            }
        }
        (!budget.is_spent()).then_some(false)
    }

    fn prove(&mut self, state: &mut State, attack: Attack, budget: &mut Budget) -> Proof {
        if let ThreatStatus::Win(five, _) = state.urgency() {
            return Proof::Win(vec![five.point()]);
        }
        match self.decide(state, attack, budget) {
            None => return Proof::Unknown,
            Some(false) => return Proof::None,
            Some(true) => {}
        }
        // Writing a proof down is quick, and must not fail for lack of the last few nodes.
        let mut budget = budget.unlimited();
        let mut line = match attack {
            Attack::Vcf => Vec::new(),
            Attack::Vct => self.vct.main_line(state, &mut budget),
        };
        for &cell in &line {
            state.place(cell);
        }
        let must_pass = state.legal_moves().next().is_none();
        let ending = if must_pass { Some(Vec::new()) } else { self.ending(state, &mut budget) };
        for _ in &line {
            state.undo();
        }
        let Some(ending) = ending else { return Proof::Unknown };
        line.extend(ending);
        Proof::Win(line.into_iter().map(Cell::point).collect())
    }

    /// A short win by fours, played out to the five.
    fn ending(&mut self, state: &mut State, budget: &mut Budget) -> Option<Vec<Cell>> {
        if let ThreatStatus::Win(five, _) = state.urgency() {
            return Some(vec![five]);
        }
        // Of several fours that win at once, the most central is shown.
        let centre = state.rules().size.centre();
        let mut at_once: Vec<Cell> = state.fours(state.to_move()).iter().collect();
        at_once.retain(|&cell| state.allows(cell) && state.wins_in_three(cell));
        if let Some(four) = at_once.into_iter().min_by_key(|cell| cell.point().distance(centre)) {
            return Some(state.played_out(vec![four]));
        }
        let vcf = &mut self.vct.vcf;
        [Width::Promising, Width::All].into_iter().find(|&w| vcf.find_any(state, w, budget))?;
        let mut line: Vec<Cell> = vcf.line().collect();
        let mut polish = budget.at_most(state.nodes() + POLISH_NODES);
        if vcf.find_within(state, 1..=(line.len() / 2) as u8, Width::All, &mut polish) {
            line = vcf.line().collect();
        }
        Some(state.played_out(line))
    }
}
