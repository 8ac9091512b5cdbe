//! The answers to a threatened win: those that stop it, and the fours that only put it off.

use std::sync::atomic::AtomicBool;

use tengen_engine::{Attack, Defences, Proof, SolverLimits};
use tengen_rules::{Point, Position};
use web_time::Instant;

use crate::{
    Formation, Prover,
    position::{after, searchable},
};

const TO_SEE_A_DELAY: SolverLimits = SolverLimits { time: None, nodes: Some(30_000) };

/// The moves of the side to move against a forced win. Every legal move in no list is proved to lose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stoppers {
    /// What the opponent would do if it had the move. Unless that is a win, the lists are empty.
    pub threat: Proof,
    /// After each of these, it has no such win.
    pub defences: Vec<Point>,
    /// Fours after whose block it threatens such a win again.
    pub delays: Vec<Point>,
    /// A limit was reached for these.
    pub unsettled: Vec<Point>,
    /// The nodes that it all took.
    pub nodes: u64,
}

impl Prover {
    /// Sorts the moves of the side to move by what they do to the opponent's forced win.
    pub fn stoppers(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Stoppers {
        let start = Instant::now();
        let Defences { threat, stop: holding, unsettled } =
            self.solver.defences(position, attack, solver_limits, stop);
        let nodes = self.solver.nodes();
        let mut found =
            Stoppers { threat, defences: Vec::new(), delays: Vec::new(), unsettled, nodes };
        for point in holding {
            let mut ask = |solver_limits: SolverLimits, nodes: &mut u64| {
                self.threat_after_four(position, point, attack, solver_limits, nodes, stop)
            };
            // Each four gets a short look even when the limits are used up.
            let mut threat = ask(TO_SEE_A_DELAY, &mut found.nodes);
            if threat == Proof::Unknown {
                let left = SolverLimits {
                    time: solver_limits.time.map(|time| time.saturating_sub(start.elapsed())),
                    nodes: solver_limits.nodes.map(|nodes| nodes.saturating_sub(found.nodes)),
                };
                threat = ask(left, &mut found.nodes);
            }
            match threat {
                Proof::Win(_) => found.delays.push(point),
                Proof::None => found.defences.push(point),
                Proof::Unknown => found.unsettled.push(point),
            }
        }
        found.unsettled.sort_unstable();
        found
    }

    /// Whether this move is a four after whose block the opponent still threatens a forced win.
    pub(crate) fn only_delays(
        &mut self,
        position: &Position,
        point: Point,
        stop: &AtomicBool,
    ) -> bool {
        let threat =
            self.threat_after_four(position, point, Attack::Vct, TO_SEE_A_DELAY, &mut 0, stop);
        matches!(threat, Proof::Win(_))
    }

    /// What the opponent threatens once it has blocked this four. It is `Proof::None` for a move
    /// that is no four, and for a four that wins. Adds the nodes that it takes to `nodes`.
    fn threat_after_four(
        &mut self,
        position: &Position,
        point: Point,
        attack: Attack,
        solver_limits: SolverLimits,
        nodes: &mut u64,
        stop: &AtomicBool,
    ) -> Proof {
        let Some(blocked) = four_and_block(position, point) else { return Proof::None };
        let own_win = self.solver.solve(&blocked, Attack::Vcf, TO_SEE_A_DELAY, stop);
        *nodes += self.solver.nodes();
        if matches!(own_win, Proof::Win(_)) {
            return Proof::None;
        }
        let opponent = position.to_move().opponent();
        let Ok(idled) = searchable(position.rules(), blocked.board().clone(), opponent) else {
            return Proof::None;
        };
        let threat = self.solver.solve(&idled, attack, solver_limits, stop);
        *nodes += self.solver.nodes();
        threat
    }
}

/// The position after a four on this point and its block. `None` if there is no four, or no lawful block.
fn four_and_block(position: &Position, point: Point) -> Option<Position> {
    let next = after(position, point)?;
    let four = Formation::all(&next, position.to_move())
        .into_iter()
        .find(|it| it.pattern.is_four() && it.stones.contains(&point))?;
    let blocks = four.room.into_iter().filter(|&block| next.foul_at(block).is_none());
    // In Caro, only one end of `O.XXXX.` stops it.
    let leaves_four = |blocked: &Position| {
        Formation::all(blocked, position.to_move()).iter().any(|it| it.pattern.is_four())
    };
    blocks.filter_map(|block| after(&next, block)).min_by_key(leaves_four)
}
