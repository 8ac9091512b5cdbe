//! Forced wins as a player wants them: by what means, and with an answer to each defence.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use tengen_engine::{Attack, Engine, Level, Limits, Proof, Solver, SolverLimits};
use tengen_rules::{Color, Move, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{Formation, Pattern, position::after};

const HASH_BYTES: usize = 1 << 20;
const NODES_FOR_A_GUESS: u64 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WinKind {
    /// In one move.
    Five,
    Fours,
    /// By fours, the last of which Black may not block.
    Foul,
    Threats,
}

impl From<WinKind> for Phrase {
    fn from(kind: WinKind) -> Phrase {
        match kind {
            WinKind::Five => phrase!("win-kind-five"),
            WinKind::Fours => phrase!("win-kind-fours"),
            WinKind::Foul => phrase!("win-kind-foul"),
            WinKind::Threats => phrase!("win-kind-threats"),
        }
    }
}

/// Only a solver makes one, though a kept review may bring it back. So whatever is said from it is proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Win {
    pub kind: WinKind,
    /// Both sides' moves, from the winner's first to the five, or to where Black must pass.
    pub line: Vec<Point>,
    /// The moves to the five, with any pass counted.
    pub(crate) plies: usize,
}

impl Win {
    fn by(attack: Attack, position: &Position, line: Vec<Point>) -> Win {
        let plies = to_the_five(position, &line).len();
        let kind = match attack {
            _ if plies == 1 => WinKind::Five,
            Attack::Vct => WinKind::Threats,
            Attack::Vcf if plies > line.len() || ends_on_a_foul(position, &line) => WinKind::Foul,
            Attack::Vcf => WinKind::Fours,
        };
        Win { kind, line, plies }
    }

    /// Whether `line` stops short of the five, because Black has only fouls left there.
    pub fn forces_a_pass(&self) -> bool {
        self.plies > self.line.len()
    }
}

/// A solver's winning line in full. Where it stops because Black must pass, the pass and White's five are added.
pub fn to_the_five(position: &Position, line: &[Point]) -> Vec<Move> {
    let mut moves: Vec<Move> = line.iter().map(|&point| point.into()).collect();
    let end = line.iter().try_fold(position.clone(), |now, &point| after(&now, point));
    if let Some(passed) = end.as_ref().and_then(after_forced_pass) {
        let wins = |&point: &Point| {
            let outcome = after(&passed, point).and_then(|next| next.outcome());
            outcome.is_some_and(|outcome| outcome.winner == Some(Color::White))
        };
        moves.push(Move::Pass);
        moves.extend(passed.board().empty_points().find(wins).map(Move::from));
    }
    moves
}

/// The position that White gets, if Black has only fouls left.
pub(crate) fn after_forced_pass(position: &Position) -> Option<Position> {
    if position.must_pass() { after(position, Move::Pass) } else { None }
}

fn ends_on_a_foul(position: &Position, line: &[Point]) -> bool {
    let [forcing @ .., _, five] = line else { return false };
    forcing.iter().try_fold(position.clone(), |now, &point| after(&now, point)).is_some_and(
        |trapped| {
            let fours = Formation::all(&trapped, Color::White)
                .into_iter()
                .filter(|it| it.pattern.is_four());
            trapped.foul_at(*five).is_some()
                && fours.flat_map(|four| four.room).all(|point| point == *five)
        },
    )
}

/// How it stands for a defender who is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BestDefences {
    /// Every move is proved to lose. These are the real tries, each played out, longest first.
    /// There are none if Black must pass.
    Hopeless(Vec<Vec<Point>>),
    /// After this move the attack has no proof.
    Holds(Point),
    Unsettled,
}

/// The solver that judges exercises and finds puzzles.
pub struct Prover {
    pub(crate) solver: Solver,
    engine: Engine,
}

impl Default for Prover {
    fn default() -> Prover {
        Prover { solver: Solver::default(), engine: Engine::new(HASH_BYTES) }
    }
}

impl Prover {
    /// The side to move's win, by fours if there is one. The error is `Proof::None` or `Proof::Unknown`.
    pub(crate) fn win(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Result<Win, Proof> {
        match self.solver.solve(position, Attack::Vcf, solver_limits, stop) {
            Proof::Win(line) => Ok(Win::by(Attack::Vcf, position, line)),
            failure if attack == Attack::Vcf => Err(failure),
            _ => match self.solver.solve(position, attack, solver_limits, stop) {
                Proof::Win(line) => Ok(Win::by(attack, position, line)),
                failure => Err(failure),
            },
        }
    }

    /// Whether the side to move, in an unfinished game, can stop the attack. The limits are for each proof.
    pub(crate) fn best_defences(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> BestDefences {
        self.try_defences(position, attack, solver_limits, stop)
            .map_or_else(|verdict| verdict, BestDefences::Hopeless)
    }

    fn try_defences(
        &mut self,
        position: &Position,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Result<Vec<Vec<Point>>, BestDefences> {
        if let Some(passed) = after_forced_pass(position) {
            let win = self.win(&passed, attack, solver_limits, stop);
            return win.map(|_| Vec::new()).map_err(|_| BestDefences::Unsettled);
        }
        // The natural move comes first, as it is the likeliest to hold.
        let limits = Limits::of(Level::HARD).with_nodes(NODES_FOR_A_GUESS);
        let natural =
            self.engine.think(position, &limits, stop).point().ok_or(BestDefences::Unsettled)?;
        let mut lines: Vec<Vec<Point>> =
            Vec::from_iter(self.answer(position, natural, attack, solver_limits, stop)?);

        let mut defences = self.solver.defences(position, Attack::Vcf, solver_limits, stop);
        if attack == Attack::Vct && !matches!(defences.threat, Proof::Win(_)) {
            defences = self.solver.defences(position, attack, solver_limits, stop);
        }
        let Proof::Win(threat) = defences.threat else { return Err(BestDefences::Unsettled) };
        // The others are proved to lose already, but these may lose more slowly.
        let threes = Formation::all(position, position.to_move())
            .into_iter()
            .filter(|it| it.stones.len() == 3 && it.pattern >= Pattern::ClosedThree);
        let mut tries: Vec<Point> = [defences.stop, defences.unsettled, threat.clone()].concat();
        tries.extend(threes.flat_map(|three| three.room));
        tries.sort_unstable();
        tries.dedup();
        for point in
            tries.into_iter().filter(|&point| point != natural && position.foul_at(point).is_none())
        {
            lines.extend(self.answer(position, point, attack, solver_limits, stop)?);
        }
        lines.sort_by_key(|line| Reverse(line.len()));
        let real = lines
            .iter()
            .filter(|line| line[1..] != threat[..] && line.len() > threat.len())
            .count();
        lines.truncate(real.max(1));
        Ok(lines)
    }

    /// A defence with the win that follows it; `None` if the move cannot be played.
    fn answer(
        &mut self,
        position: &Position,
        defence: Point,
        attack: Attack,
        solver_limits: SolverLimits,
        stop: &AtomicBool,
    ) -> Result<Option<Vec<Point>>, BestDefences> {
        let Some(next) = after(position, defence) else { return Ok(None) };
        match self.win(&next, attack, solver_limits, stop) {
            Ok(win) => Ok(Some([vec![defence], win.line].concat())),
            Err(Proof::Unknown) => Err(BestDefences::Unsettled),
            Err(_) => Err(BestDefences::Holds(defence)),
        }
    }
}
