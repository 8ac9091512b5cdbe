//! A position with a goal, and what the coach replies to a click: the heart of puzzles and lessons.

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};
use tengen_engine::{Attack, Proof, SolverLimits};
use tengen_rules::{IllegalMove, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{
    BestDefences, MovePatterns, Pattern, Prover, Win, position::after, proof::after_forced_pass,
};

/// For each proof. The nodes are several times what mining allows one.
const SOLVER_LIMITS: SolverLimits =
    SolverLimits { time: Some(Duration::from_secs(5)), nodes: Some(1_500_000) };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Keep a forced win, up to the five.
    Win,
    /// Leave the opponent no forced win.
    Defend,
    Make(Pattern),
    /// Point at a forbidden point.
    Foul,
    /// Any move that the opening allows.
    Legal,
    /// Point at one of these, which may hold a stone.
    OneOf(Vec<Point>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    /// A correct answer in this position.
    pub key: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// With the position as it stands at the end.
    Solved(Position),
    /// The move was right, and the defender has answered.
    GoOn(Exercise),
    Wrong(WrongAnswer),
    /// Not a try at all, or one that could not be settled. It costs nothing.
    Void(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WrongAnswer {
    pub why: Phrase,
    /// The move and what refutes it.
    pub line: Vec<Point>,
}

impl Exercise {
    /// The position at the end of the solution, whose `moves` lead there: right moves against the
    /// longest defence. It ends early at a defence that cannot be settled in time.
    pub fn solution(&self, prover: &mut Prover, stop: &AtomicBool) -> Position {
        let mut now = self.clone();
        loop {
            match now.reply(now.key, prover, stop) {
                Reply::GoOn(next) => now = next,
                Reply::Solved(end) => return end,
                Reply::Wrong(_) | Reply::Void(_) => {
                    return after(&now.position, now.key).unwrap_or(now.position);
                }
            }
        }
    }

    pub fn reply(&self, point: Point, prover: &mut Prover, stop: &AtomicBool) -> Reply {
        let wrong = |why: Phrase| Reply::Wrong(WrongAnswer { why, line: Vec::new() });
        let pointed = match &self.goal {
            Goal::Foul => Some(self.position.board().foul_at(point).is_some()),
            Goal::OneOf(points) => Some(points.contains(&point)),
            _ => None,
        };
        let mut next = self.position.clone();
        match (pointed, next.play(point), &self.goal) {
            (Some(true), _, Goal::Foul) => Reply::Solved(self.position.clone()),
            (Some(true), ..) => Reply::Solved(next),
            (Some(false), Err(why @ IllegalMove::Occupied(_)), Goal::Foul) => {
                Reply::Void(why.into())
            }
            (Some(false), _, Goal::Foul) => wrong(phrase!("wrong-allowed", point = point)),
            (Some(false), ..) => wrong(phrase!("wrong-elsewhere")),
            (None, Err(why @ (IllegalMove::Occupied(_) | IllegalMove::Forbidden(..))), _) => {
                Reply::Void(why.into())
            }
            (None, Err(why), _) => wrong(why.into()),
            (None, Ok(()), &Goal::Make(wanted)) => {
                let made = MovePatterns::by(&self.position, self.position.to_move(), point);
                if made.names.contains(&wanted) {
                    Reply::Solved(next)
                } else {
                    wrong(phrase!("wrong-not-made", point = point, pattern = phrase!(wanted)))
                }
            }
            (None, Ok(()), Goal::Win) if next.outcome().is_none() => {
                defend(next, point, prover, stop)
            }
            (None, Ok(()), Goal::Defend) if point != self.key => {
                match prover.win(&next, Attack::Vct, SOLVER_LIMITS, stop) {
                    Ok(win) => loses(&next, point, win),
                    Err(Proof::Unknown) => Reply::Void(phrase!("wrong-unsettled", point = point)),
                    Err(_) if prover.only_delays(&self.position, point, stop) => {
                        Reply::Void(phrase!("wrong-delays", point = point))
                    }
                    Err(_) => Reply::Solved(next),
                }
            }
            (None, Ok(()), _) => Reply::Solved(next),
        }
    }
}

/// The defender's turn, after the player's move at `point`.
fn defend(position: Position, point: Point, prover: &mut Prover, stop: &AtomicBool) -> Reply {
    if let Ok(win) = prover.win(&position, Attack::Vcf, SOLVER_LIMITS, stop) {
        return loses(&position, point, win);
    }
    let unsettled = || Reply::Void(phrase!("wrong-unsettled", point = point));
    if let Some(passed) = after_forced_pass(&position) {
        return match prover.win(&passed, Attack::Vct, SOLVER_LIMITS, stop) {
            Ok(win) => {
                Reply::GoOn(Exercise { position: passed, goal: Goal::Win, key: win.line[0] })
            }
            Err(_) => unsettled(),
        };
    }
    match prover.best_defences(&position, Attack::Vct, SOLVER_LIMITS, stop) {
        BestDefences::Hopeless(lines) => {
            let longest =
                lines.first().and_then(|line| Some((after(&position, line[0])?, *line.get(1)?)));
            longest.map_or_else(unsettled, |(position, key)| {
                Reply::GoOn(Exercise { position, goal: Goal::Win, key })
            })
        }
        BestDefences::Holds(defence) => {
            let why = phrase!(
                "wrong-held",
                point = point,
                color = phrase!(position.to_move()),
                defence = defence
            );
            Reply::Wrong(WrongAnswer { why, line: vec![point, defence] })
        }
        BestDefences::Unsettled => unsettled(),
    }
}

fn loses(position: &Position, point: Point, win: Win) -> Reply {
    let why = phrase!(
        "wrong-loses",
        point = point,
        color = phrase!(position.to_move()),
        means = phrase!(win.kind)
    );
    Reply::Wrong(WrongAnswer { why, line: [vec![point], win.line].concat() })
}
