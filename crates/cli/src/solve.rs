//! The `solve` command.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use serde::Serialize;
use tengen_coach::{Prover, searchable, to_the_five};
use tengen_engine::{Attack, Proof, Solver, SolverLimits};
use tengen_rules::{Color, Move, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::positions::{Answer, spelled};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("attack").required(true)))]
pub struct Options {
    /// A win by consecutive fours
    #[arg(long, group = "attack")]
    vcf: bool,
    /// A win by consecutive threats: fours, and moves that threaten to win by fours
    #[arg(long, group = "attack")]
    vct: bool,
    /// Find the opponent's win instead, and every move that stops it
    #[arg(long)]
    pub defend: bool,
    /// Time for each position
    #[arg(long, value_name = "T", default_value_t = 10_000)]
    time_ms: u64,
}

impl Options {
    fn attack(&self) -> Attack {
        if self.vcf { Attack::Vcf } else { Attack::Vct }
    }

    fn solver_limits(&self) -> SolverLimits {
        SolverLimits { time: Some(Duration::from_millis(self.time_ms)), nodes: None }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Win,
    None,
    Unknown,
}

#[derive(Serialize)]
struct Stoppers {
    defences: Vec<Point>,
    /// Fours that only put the loss off.
    delays: Vec<Point>,
    unsettled: Vec<Point>,
}

#[derive(Serialize)]
pub struct Solution {
    status: Status,
    line: Vec<Move>,
    #[serde(flatten)]
    stoppers: Option<Stoppers>,
    nodes: u64,
    time_ms: u64,
    #[serde(skip)]
    attacker: Color,
    #[serde(skip)]
    attack: Attack,
}

pub fn solve(position: &Position, options: &Options) -> Solution {
    let start = Instant::now();
    let mut solver = Solver::default();
    let proof =
        solver.solve(position, options.attack(), options.solver_limits(), &AtomicBool::new(false));
    Solution {
        nodes: solver.nodes(),
        ..Solution::of(position, position.to_move(), proof, options, start)
    }
}

pub fn defend(position: &Position, options: &Options) -> Solution {
    let start = Instant::now();
    let never = AtomicBool::new(false);
    let found =
        Prover::default().stoppers(position, options.attack(), options.solver_limits(), &never);
    let stoppers =
        Stoppers { defences: found.defences, delays: found.delays, unsettled: found.unsettled };
    let threat =
        Solution::of(position, position.to_move().opponent(), found.threat, options, start);
    Solution { stoppers: Some(stoppers), nodes: found.nodes, ..threat }
}

impl Solution {
    fn of(
        position: &Position,
        attacker: Color,
        proof: Proof,
        options: &Options,
        start: Instant,
    ) -> Solution {
        let (status, line) = match proof {
            Proof::Win(line) => (Status::Win, whole_line(position, attacker, &line)),
            Proof::None => (Status::None, Vec::new()),
            Proof::Unknown => (Status::Unknown, Vec::new()),
        };
        let time_ms = start.elapsed().as_millis() as u64;
        let attack = options.attack();
        Solution { status, line, stoppers: None, nodes: 0, time_ms, attacker, attack }
    }
}

/// The attacker moves first in the line, whoever is to move in the position.
fn whole_line(position: &Position, attacker: Color, line: &[Point]) -> Vec<Move> {
    match searchable(position.rules(), position.board().clone(), attacker) {
        Ok(start) => to_the_five(&start, line),
        Err(_) => line.iter().map(|&point| point.into()).collect(),
    }
}

impl Answer for Solution {
    fn describe(&self) -> Vec<Phrase> {
        let moves: Vec<String> = self.line.iter().map(Move::to_string).collect();
        let color = phrase!(self.attacker);
        let line = moves.join(" ");
        let attack = match self.attack {
            Attack::Vcf => phrase!("cli-by-fours"),
            Attack::Vct => phrase!("cli-by-threats"),
        };
        let mut words = vec![match (self.status, &self.stoppers) {
            (Status::Win, None) => {
                phrase!("cli-solved", color = color, attack = attack, line = line)
            }
            (Status::Win, Some(_)) => {
                phrase!("cli-threat", color = color, attack = attack, line = line)
            }
            (Status::None, _) => phrase!("cli-no-win", color = color, attack = attack),
            (Status::Unknown, _) => phrase!("cli-unsolved", color = color),
        }];
        if let (Status::Win, Some(stoppers)) = (self.status, &self.stoppers) {
            words.extend(stoppers.describe());
        }
        words.push(phrase!("cli-effort", nodes = self.nodes, time = self.time_ms));
        words
    }
}

impl Stoppers {
    fn describe(&self) -> Vec<Phrase> {
        let mut words = Vec::new();
        if !self.defences.is_empty() {
            words.push(phrase!("cli-stoppers", points = spelled(&self.defences)));
        }
        if !self.delays.is_empty() {
            words.push(phrase!("cli-delays", points = spelled(&self.delays)));
        }
        if !self.unsettled.is_empty() {
            words.push(phrase!("cli-unsettled", points = spelled(&self.unsettled)));
        }
        if words.is_empty() {
            words.push(phrase!("cli-no-stopper"));
        }
        words
    }
}
