//! The questions of an analysis board, each answered bit by bit until it is settled or stopped.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use tengen_engine::{Attack, Choice, Engine, Level, Limits, Patience, Proof};
use tengen_rules::{Color, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{Prover, Resistance, chances::chance_of, position::after, proof::after_forced_pass};

const BEST_LINES: usize = 4;
/// What the solver and the threads take, beside the hash table.
const FIXED_BYTES: usize = 64 << 20;
const SMALLEST_HASH: usize = 1 << 20;
const FIRST_PATIENCE: Duration = Duration::from_millis(150);
const TIME_TO_BALANCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    #[default]
    BestLines,
    /// Whether this colour wins by force, whoever is to move.
    Proof(Attack, Color),
    /// Which moves stop the opponent's forced win.
    Defences,
    /// Which move leaves the colours even.
    Balance,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// At least one.
    pub moves: Vec<Point>,
    /// For the side to move.
    pub chance: Option<f32>,
    /// The plies to a five that the search sees, negative when it is the opponent's.
    pub mate: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    pub summary: Phrase,
    pub lines: Vec<Line>,
}

pub struct Analyst {
    engine: Engine,
    prover: Prover,
    threads: usize,
}

impl Analyst {
    /// It stays within so much memory, given at least 65 MB.
    pub fn new(bytes: usize, threads: usize) -> Analyst {
        let engine = Engine::new(bytes.saturating_sub(FIXED_BYTES).max(SMALLEST_HASH));
        Analyst { engine, prover: Prover::default(), threads }
    }

    /// Reports what it knows as it goes. Raising `stop` ends it, and what was last reported stays true.
    pub fn answer(
        &mut self,
        position: &Position,
        question: Question,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Findings),
    ) {
        let found = match question {
            _ if let Some(passed) = after_forced_pass(position) => {
                Some(self.forced_pass(&passed, stop))
            }
            Question::BestLines => return self.best_lines(position, stop, report),
            Question::Defences => return self.defences(position, stop, report),
            Question::Proof(attack, color) if color == position.to_move() => {
                self.attack(position, attack, stop)
            }
            Question::Proof(attack, _) => self.refute(position, attack, stop),
            Question::Balance => self.balance(position, stop),
        };
        found.filter(|_| !stop.load(Relaxed)).into_iter().for_each(report);
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::of(Level::HARD);
        (limits.threads, limits.seed) = (self.threads, None);
        limits
    }

    /// Black has no move to ask about, so every question gets what White makes of the pass.
    fn forced_pass(&mut self, passed: &Position, stop: &AtomicBool) -> Findings {
        let summary = match self.prover.win(passed, Attack::Threats, Patience::default(), stop) {
            Ok(win) => phrase!("only-fouls-left-loses", means = phrase!(win.means)),
            Err(_) => phrase!("only-fouls-left"),
        };
        plain(summary, [])
    }

    fn best_lines(
        &mut self,
        position: &Position,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Findings),
    ) {
        let (start, mut limits) = (Instant::now(), self.limits());
        limits.lines = BEST_LINES;
        let mut tell = |choice: &Choice| {
            let speed =
                (choice.nodes as f64 / start.elapsed().as_secs_f64().max(1e-3) / 1000.0) as u64;
            let lines = choice.lines.iter().map(|line| Line {
                moves: line.moves.clone(),
                chance: Some(chance_of(line, position.rules().rule)),
                mate: line.mate,
            });
            report(Findings {
                summary: phrase!("analysis-depth", depth = choice.depth, speed = speed),
                lines: lines.collect(),
            });
        };
        let last = self.engine.analyse(position, &limits, &[], stop, Some(&mut tell));
        if !stop.load(Relaxed) {
            tell(&last);
        }
    }

    fn attack(
        &mut self,
        position: &Position,
        attack: Attack,
        stop: &AtomicBool,
    ) -> Option<Findings> {
        let color = phrase!(position.to_move());
        match self.prover.win(position, attack, Patience::default(), stop) {
            Ok(win) => {
                let (means, moves) = (phrase!(win.means), win.plies.div_ceil(2));
                let mut summary =
                    phrase!("proof-wins", color = color, means = means, moves = moves);
                if win.forces_a_pass() {
                    summary = phrase!("proof-forces-pass", summary = summary);
                }
                Some(plain(summary, [win.line]))
            }
            Err(Proof::Unknown) => None,
            Err(_) => Some(plain(phrase!("proof-none", color = color, means = means(attack)), [])),
        }
    }

    fn refute(
        &mut self,
        position: &Position,
        attack: Attack,
        stop: &AtomicBool,
    ) -> Option<Findings> {
        let color = phrase!(position.to_move());
        match self.prover.resist(position, attack, Patience::default(), stop) {
            Resistance::Hopeless(lines) => {
                Some(plain(phrase!("proof-hopeless", color = color), lines))
            }
            Resistance::Holds(point) => Some(plain(
                phrase!("proof-holds", point = point, means = means(attack)),
                [vec![point]],
            )),
            Resistance::Unsettled => Some(plain(phrase!("proof-unsettled"), [])),
        }
    }

    /// In ever longer rounds, as one move may take for ever to settle.
    fn defences(
        &mut self,
        position: &Position,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Findings),
    ) {
        let mut time = FIRST_PATIENCE;
        loop {
            let patience = Patience { time: Some(time), nodes: None };
            let found = self.prover.stoppers(position, Attack::Threats, patience, stop);
            if stop.load(Relaxed) {
                return;
            }
            time = time.saturating_mul(2);
            let (delays, stops) = (found.delays, found.defences);
            let (color, count, open) =
                (phrase!(position.to_move().opponent()), stops.len(), found.unsettled.len());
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
            let summary = match fours.is_empty() {
                true => summary,
                false => phrase!("defences-delays", fours = fours.join(" "), summary = summary),
            };
            report(plain(summary, stops.into_iter().map(|point| vec![point])));
            if open == 0 {
                return;
            }
        }
    }

    fn balance(&mut self, position: &Position, stop: &AtomicBool) -> Option<Findings> {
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
        Some(Findings { summary: phrase!("balance-found", point = point), lines })
    }
}

fn plain(summary: Phrase, lines: impl IntoIterator<Item = Vec<Point>>) -> Findings {
    Findings {
        summary,
        lines: lines.into_iter().map(|moves| Line { moves, chance: None, mate: None }).collect(),
    }
}

fn means(attack: Attack) -> Phrase {
    phrase!(if attack == Attack::Fours { crate::Means::Fours } else { crate::Means::Threats })
}
