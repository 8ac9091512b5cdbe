//! The questions of an analysis board, each answered bit by bit until it is settled or stopped.

mod best_lines;
mod result;

pub use result::{AnalysisResult, Line};

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tengen_engine::{Attack, Engine, Level, Limits, MoveFilter, Proof, SolverLimits, Twins};
use tengen_rules::{Board, Color, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{
    BestDefences, Prover, chances::chance_of, position::after, proof::after_forced_pass,
    to_the_five,
};

const BEST_LINES: usize = 4;
/// What the solver and the threads take, beside the hash table.
const FIXED_BYTES: usize = 64 << 20;
const MIN_HASH_BYTES: usize = 1 << 20;
const FIRST_TIME_LIMIT: Duration = Duration::from_millis(150);
const TIME_TO_BALANCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// So many fifth moves that Black may offer together, best first.
    FifthMoves(u8),
}

impl AnalysisMode {
    /// Whether it ranks moves by a search, which a `MoveFilter` can narrow.
    pub fn ranks_moves(self) -> bool {
        matches!(self, AnalysisMode::BestLines | AnalysisMode::FifthMoves(_))
    }

    /// Which moves it counts as one.
    pub fn twins(self, board: &Board) -> Twins {
        match self {
            AnalysisMode::FifthMoves(_) => Twins::of_offers(board),
            _ => Twins::of_board(board),
        }
    }
}

pub struct Analyst {
    engine: Engine,
    prover: Prover,
    threads: usize,
    lines: usize,
    filter: MoveFilter,
}

impl Analyst {
    /// It uses no more memory than `bytes`, provided that is at least 65 MB.
    pub fn new(bytes: usize, threads: usize) -> Analyst {
        let engine = Engine::new(bytes.saturating_sub(FIXED_BYTES).max(MIN_HASH_BYTES));
        Analyst {
            engine,
            prover: Prover::default(),
            threads,
            lines: BEST_LINES,
            filter: MoveFilter::default(),
        }
    }

    /// Sets how many best lines it gives from now on, and which moves it ranks. It starts with four
    /// lines, among all moves.
    pub fn set_scope(&mut self, lines: usize, filter: MoveFilter) {
        self.lines = lines;
        self.filter = filter;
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
            AnalysisMode::BestLines | AnalysisMode::FifthMoves(_) => {
                return self.best_lines(position, mode, stop, report);
            }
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
        match self.prover.win(passed, Attack::Vct, SolverLimits::default(), stop) {
            Ok(win) => {
                let summary = phrase!("only-fouls-left-loses", means = phrase!(win.kind));
                AnalysisResult { defences: Some(Vec::new()), ..AnalysisResult::of(summary, []) }
            }
            Err(_) => AnalysisResult::of(phrase!("only-fouls-left"), []),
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
                Some(AnalysisResult::of(summary, [Line::proved(win.line, win.plies as i32)]))
            }
            Err(Proof::Unknown) => None,
            Err(_) => Some(AnalysisResult::of(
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
                let lost = |moves: Vec<Point>| {
                    let plies = to_the_five(position, &moves).len() as i32;
                    Line::proved(moves, -plies)
                };
                let summary = phrase!("proof-hopeless", color = color);
                let result = AnalysisResult::of(summary, lines.into_iter().map(lost));
                Some(AnalysisResult { defences: Some(Vec::new()), ..result })
            }
            BestDefences::Holds(point) => Some(AnalysisResult::of(
                phrase!("proof-holds", point = point, means = attack_name(attack)),
                [Line::unscored(vec![point])],
            )),
            BestDefences::Unsettled => Some(AnalysisResult::of(phrase!("proof-unsettled"), [])),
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
            // A four that only puts the loss off is not proved to lose.
            let is_settled = matches!(found.threat, Proof::Win(_)) && open == 0;
            let defences = is_settled.then(|| [&stops[..], &delays[..]].concat());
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
            let lines = stops.into_iter().map(|point| Line::unscored(vec![point]));
            report(AnalysisResult { defences, ..AnalysisResult::of(summary, lines) });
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
        let summary = phrase!("balance-found", point = point);
        Some(AnalysisResult::of(summary, [Line { chance, ..Line::unscored(moves) }]))
    }
}

fn attack_name(attack: Attack) -> Phrase {
    phrase!(if attack == Attack::Vcf { crate::WinKind::Fours } else { crate::WinKind::Threats })
}
