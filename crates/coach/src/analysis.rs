//! The questions of an analysis board, each answered bit by bit until it is settled or stopped.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use tengen_engine::{Attack, Engine, Level, Limits, Proof, SearchResult, SolverLimits};
use tengen_rules::{Color, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{BestDefences, Prover, chances::chance_of, position::after, proof::after_forced_pass};

const BEST_LINES: usize = 4;
/// What the solver and the threads take, beside the hash table.
const FIXED_BYTES: usize = 64 << 20;
const MIN_HASH_BYTES: usize = 1 << 20;
const FIRST_TIME_LIMIT: Duration = Duration::from_millis(150);
const TIME_TO_BALANCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnalysisMode {
    #[default]
    BestLines,
    /// Whether this colour wins by force, whoever is to move.
    Proof(Attack, Color),
    /// Which moves stop the opponent's forced win.
    Defences,
    /// Which move leaves the colours even.
    Balance,
}

/// A move, and the play that follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Point>,
    /// For the side to move.
    pub chance: Option<f32>,
    /// The plies to a five that the search sees, negative when it is the opponent's.
    pub mate: Option<i32>,
    /// The engine's, for the side to move. A solver gives none.
    pub score: Option<i32>,
    /// Whether a solver has proved the win or the loss that `mate` gives the first move.
    /// A proved loss says nothing of the position's other moves.
    pub is_proved: bool,
}

/// What is known so far in answer to a question.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisResult {
    pub summary: Phrase,
    /// Best first, where they have scores.
    pub lines: Vec<Line>,
    /// The last depth that the search finished, or 0 for a solver's answer.
    pub depth: i32,
    pub nodes: u64,
    /// Whether some moves were left out, so that the first line need not be the best.
    pub is_restricted: bool,
}

pub struct Analyst {
    engine: Engine,
    prover: Prover,
    threads: usize,
}

impl Analyst {
    /// It uses no more memory than `bytes`, provided that is at least 65 MB.
    pub fn new(bytes: usize, threads: usize) -> Analyst {
        let engine = Engine::new(bytes.saturating_sub(FIXED_BYTES).max(MIN_HASH_BYTES));
        Analyst { engine, prover: Prover::default(), threads }
    }

    /// Reports what it knows as it goes. Raising `stop` ends it, and what was last reported stays true.
    pub fn answer(
        &mut self,
        position: &Position,
        mode: AnalysisMode,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) {
        let found = match mode {
            _ if let Some(passed) = after_forced_pass(position) => {
                Some(self.forced_pass(&passed, stop))
            }
            AnalysisMode::BestLines => return self.best_lines(position, stop, report),
            AnalysisMode::Defences => return self.defences(position, stop, report),
            AnalysisMode::Proof(attack, color) if color == position.to_move() => {
                self.attack(position, attack, stop)
            }
            AnalysisMode::Proof(attack, _) => self.refute(position, attack, stop),
            AnalysisMode::Balance => self.balance(position, stop),
        };
        if let Some(result) = found
            && !stop.load(Relaxed)
        {
            report(result);
        }
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::of(Level::HARD);
        limits.threads = self.threads;
        limits.seed = None;
        limits
    }

    /// Black has no move to ask about, so every question gets what White makes of the pass.
    fn forced_pass(&mut self, passed: &Position, stop: &AtomicBool) -> AnalysisResult {
        let summary = match self.prover.win(passed, Attack::Vct, SolverLimits::default(), stop) {
            Ok(win) => phrase!("only-fouls-left-loses", means = phrase!(win.kind)),
            Err(_) => phrase!("only-fouls-left"),
        };
        unscored(summary, [])
    }

    fn best_lines(
        &mut self,
        position: &Position,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) {
        let start = Instant::now();
        let mut limits = self.limits();
        limits.lines = BEST_LINES;
        let mut report_depth = |result: &SearchResult| {
            let speed =
                (result.nodes as f64 / start.elapsed().as_secs_f64().max(1e-3) / 1000.0) as u64;
            let lines = result.lines.iter().map(|line| Line {
                moves: line.moves.clone(),
                chance: Some(chance_of(line, position.rules().rule)),
                mate: line.mate,
            });
            report(AnalysisResult {
                summary: phrase!("analysis-depth", depth = result.depth, speed = speed),
                lines: lines.collect(),
            });
        };
        let last = self.engine.analyse(position, &limits, &[], stop, Some(&mut report_depth));
        if !stop.load(Relaxed) {
            report_depth(&last);
        }
    }

    fn attack(
        &mut self,
        position: &Position,
        attack: Attack,
        stop: &AtomicBool,
    ) -> Option<AnalysisResult> {
        let color = phrase!(position.to_move());
        match self.prover.win(position, attack, SolverLimits::default(), stop) {
            Ok(win) => {
                let kind = phrase!(win.kind);
                let moves = win.plies.div_ceil(2);
                let mut summary = phrase!("proof-wins", color = color, means = kind, moves = moves);
                if win.forces_a_pass() {
                    summary = phrase!("proof-forces-pass", summary = summary);
                }
                Some(unscored(summary, [win.line]))
            }
            Err(Proof::Unknown) => None,
            Err(_) => Some(unscored(
                phrase!("proof-none", color = color, means = attack_name(attack)),
                [],
            )),
        }
    }

    fn refute(
        &mut self,
        position: &Position,
        attack: Attack,
        stop: &AtomicBool,
    ) -> Option<AnalysisResult> {
        let color = phrase!(position.to_move());
        match self.prover.best_defences(position, attack, SolverLimits::default(), stop) {
            BestDefences::Hopeless(lines) => {
                Some(unscored(phrase!("proof-hopeless", color = color), lines))
            }
            BestDefences::Holds(point) => Some(unscored(
                phrase!("proof-holds", point = point, means = attack_name(attack)),
                [vec![point]],
            )),
            BestDefences::Unsettled => Some(unscored(phrase!("proof-unsettled"), [])),
        }
    }

    /// In ever longer rounds, as one move may take for ever to settle.
    fn defences(
        &mut self,
        position: &Position,
        stop: &AtomicBool,
        report: &mut dyn FnMut(AnalysisResult),
    ) {
        let mut time = FIRST_TIME_LIMIT;
        loop {
            let solver_limits = SolverLimits { time: Some(time), nodes: None };
            let found = self.prover.stoppers(position, Attack::Vct, solver_limits, stop);
            if stop.load(Relaxed) {
                return;
            }
            time = time.saturating_mul(2);
            let delays = found.delays;
            let stops = found.defences;
            let color = phrase!(position.to_move().opponent());
            let count = stops.len();
            let open = found.unsettled.len();
            let summary = match found.threat {
                Proof::Unknown => continue,
                Proof::None => phrase!("defences-no-threat", color = color),
                Proof::Win(_) if open > 0 => {
                    phrase!("defences-so-far", color = color, count = count, open = open)
                }
                Proof::Win(_) if count + delays.len() == 0 => {
                    phrase!("defences-none", color = color)
                }
                Proof::Win(_) => phrase!("defences-all", color = color, count = count),
            };
            let fours: Vec<String> = delays.iter().map(Point::to_string).collect();
            let summary = if fours.is_empty() {
                summary
            } else {
                phrase!("defences-delays", fours = fours.join(" "), summary = summary)
            };
            report(unscored(summary, stops.into_iter().map(|point| vec![point])));
            if open == 0 {
                return;
            }
        }
    }

    fn balance(&mut self, position: &Position, stop: &AtomicBool) -> Option<AnalysisResult> {
        let limits = self.limits();
        let point = self.engine.balance(position, &limits.with_time(TIME_TO_BALANCE), stop)?;
        let reply = self.engine.think(
            &after(position, point)?,
            &limits.with_time(TIME_TO_BALANCE / 8),
            stop,
        );
        let line = reply.lines.first()?;
        let moves = [&[point], &line.moves[..]].concat();
        let chance = Some(1.0 - chance_of(line, position.rules().rule));
        let lines = vec![Line { moves, chance, mate: None }];
        Some(AnalysisResult { summary: phrase!("balance-found", point = point), lines })
    }
}

/// A result whose lines have no scores.
fn unscored(summary: Phrase, lines: impl IntoIterator<Item = Vec<Point>>) -> AnalysisResult {
    AnalysisResult {
        summary,
        lines: lines.into_iter().map(|moves| Line { moves, chance: None, mate: None }).collect(),
    }
}

fn attack_name(attack: Attack) -> Phrase {
    phrase!(if attack == Attack::Vcf { crate::WinKind::Fours } else { crate::WinKind::Threats })
}
