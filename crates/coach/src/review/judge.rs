//! Judges a game's moves from the last to the first, so that each is weighed with hindsight.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tengen_engine::{Attack, Engine, Level, Limits, Proof, SolverLimits, Variation};
use tengen_rules::{Move, Point, Position};

use super::{LOST, MoveList, MoveVerdict, Review, ReviewedMove};
use crate::{
    BestDefences, Formation, Prover, Win, WinKind,
    chances::{DOUBT, chance_of},
    position::after,
};

const HASH_BYTES: usize = 16 << 20;
/// The winning chances that a move must lose to earn each verdict.
pub(super) const INACCURACY: f32 = 0.1;
const MISTAKE: f32 = 0.18;
const BLUNDER: f32 = 0.3;
/// So many other moves are tried before a position counts as lost already.
const TRIES: usize = 3;
/// A win that is not shown to be kept, nor to be gone, is not called missed above this.
const STILL_WINNING: f32 = 0.9;
/// An open four and its five, with the reply between.
const PLAIN_TO_SEE: usize = 3;

/// What is known of a position, for the side to move.
pub(super) struct Assessment {
    pub chance: f32,
    line: Option<Variation>,
    pub win: Option<Win>,
}

/// It works on one thread. With no limit on time, a game gets the same review on every machine.
pub struct Reviewer {
    pub(super) engine: Engine,
    pub(super) prover: Prover,
    effort: SolverLimits,
}

impl Reviewer {
    /// The effort of a review in the window, and of `tengen-cli review` by default.
    pub const DEFAULT_EFFORT: SolverLimits = SolverLimits { time: None, nodes: Some(400_000) };

    /// Each search and proof for a move gets a share of `effort`. It needs a limit on time or on nodes.
    pub fn new(effort: SolverLimits) -> Reviewer {
        Reviewer { engine: Engine::new(HASH_BYTES), prover: Prover::default(), effort }
    }

    /// `progress` is told how many moves are done. `None` if it was stopped.
    pub fn review(
        &mut self,
        move_list: &MoveList,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(usize),
    ) -> Option<Review> {
        // What the tables hold of an earlier game would change the verdicts on this one.
        *self = Reviewer::new(self.effort);
        let mut position = move_list.end.clone();
        let mut next = self.assess(&position, &[], 40, stop);
        let mut moves: Vec<ReviewedMove> = Vec::new();
        while let Some(played) = position.undo() {
            let stones_to_lay = move_list.choices.stones_to_lay(&position);
            let (reviewed, here) = self.judge(&position, played, next, stones_to_lay, stop);
            if stop.load(Relaxed) {
                return None;
            }
            // The reply cannot have lost a game that was lost before it.
            if reviewed.keeps.is_some()
                && let Some(reply) = moves.last_mut()
            {
                reply.excuse();
            }
            moves.push(reviewed);
            next = here;
            progress(moves.len());
        }
        moves.reverse();
        self.explain(&mut moves, stop);
        let decisions = self.judge_decisions(&move_list.choices, &moves, stop);
        (!stop.load(Relaxed)).then_some(Review { moves, decisions, nodes: self.effort.nodes })
    }

    /// The opponent's proved win after this move, if another move seems to avoid one.
    pub fn warning(&mut self, position: &Position, point: Point, stop: &AtomicBool) -> Option<Win> {
        let win =
            self.prover.win(&after(position, point)?, Attack::Vct, self.share(40), stop).ok()?;
        let next = Assessment { chance: 1.0, line: None, win: Some(win) };
        let (reviewed, _) = self.judge(position, point.into(), next, 0, stop);
        reviewed.allows.filter(|_| reviewed.verdict > Some(MoveVerdict::Inaccuracy))
    }

    /// `stones_to_lay` are those of the opening rule that are not yet on the board.
    pub(super) fn judge(
        &mut self,
        position: &Position,
        played: Move,
        next: Assessment,
        stones_to_lay: usize,
        stop: &AtomicBool,
    ) -> (ReviewedMove, Assessment) {
        let is_foul = played.point().is_some_and(|point| position.foul_at(point).is_some());
        let kept = if is_foul { 0.0 } else { 1.0 - next.chance };
        let is_prescribed = stones_to_lay > 0;
        let mut reviewed = ReviewedMove {
            before: position.clone(),
            played,
            verdict: (!is_prescribed).then_some(MoveVerdict::Good),
            better: Vec::new(),
            chances: [kept; 2],
            is_mid_opening: stones_to_lay > usize::from(played.point().is_some()),
            keeps: None,
            misses: None,
            allows: next.win.filter(|_| !is_foul),
            is_prescribed,
            is_defence_proved: false,
            purpose: None,
            rejoinder: None,
        };
        if is_prescribed {
            return (reviewed, Assessment { chance: kept, line: None, win: None });
        }
        let barred: Vec<Point> = played.point().into_iter().collect();
        let Assessment { chance, line, win } = self.assess(position, &barred, 40, stop);
        match &win {
            // The pass is Black's one lawful move, so `chance` is what passing gives.
            _ if position.must_pass() => {
                if is_foul && chance > LOST {
                    reviewed.verdict = Some(MoveVerdict::Blunder);
                    reviewed.chances[0] = chance;
                }
            }
            Some(win) => self.judge_with_a_win(&mut reviewed, win.clone(), is_foul, stop),
            None => self.judge_against_others(&mut reviewed, line, barred, is_foul, stop),
        }
        let chance = reviewed.chances[0];
        if chance <= LOST {
            // Where every move loses, none is good.
            reviewed.verdict = reviewed.bad_verdict();
        }
        (reviewed, Assessment { chance, line: None, win })
    }

    fn judge_with_a_win(
        &mut self,
        reviewed: &mut ReviewedMove,
        win: Win,
        is_foul: bool,
        stop: &AtomicBool,
    ) {
        let kept = reviewed.chances[1];
        let defences = match after(&reviewed.before, reviewed.played) {
            _ if reviewed.played == win.line[0].into() => Some(BestDefences::Hopeless(Vec::new())),
            Some(next) if next.outcome().is_some() => {
                (kept == 1.0).then(|| BestDefences::Hopeless(Vec::new()))
            }
            Some(next) if reviewed.allows.is_none() && !is_foul => {
                Some(self.prover.best_defences(&next, Attack::Vct, self.share(15), stop))
            }
            _ => None,
        };
        match defences {
            Some(BestDefences::Hopeless(_)) => {
                reviewed.keeps = Some(self.kept_win_kind(reviewed, &win, stop));
                reviewed.chances = [1.0; 2];
            }
            Some(_) if kept >= 1.0 - DOUBT => {}
            Some(BestDefences::Unsettled) if kept >= STILL_WINNING => {}
            _ => {
                reviewed.verdict = Some(MoveVerdict::MissedWin);
                reviewed.better = win.line;
                reviewed.misses = Some(win.kind);
                reviewed.chances[0] = 1.0;
            }
        }
    }

    /// For a move that is proved to keep a win, though maybe not the solver's own.
    fn kept_win_kind(&mut self, reviewed: &ReviewedMove, win: &Win, stop: &AtomicBool) -> WinKind {
        if reviewed.played == win.line[0].into() {
            return win.kind;
        }
        let Some(next) =
            after(&reviewed.before, reviewed.played).filter(|it| it.outcome().is_none())
        else {
            return WinKind::Five;
        };
        let is_four = Formation::all(&next, reviewed.color()).iter().any(|it| it.pattern.is_four());
        let by_fours =
            is_four.then(|| self.prover.best_defences(&next, Attack::Vcf, self.share(5), stop));
        if matches!(by_fours, Some(BestDefences::Hopeless(_))) {
            WinKind::Fours
        } else {
            WinKind::Threats
        }
    }

    /// A better move is checked as closely as the move played, so that no move is blamed in a
    /// position that was already lost.
    fn judge_against_others(
        &mut self,
        reviewed: &mut ReviewedMove,
        mut other: Option<Variation>,
        mut barred: Vec<Point>,
        is_foul: bool,
        stop: &AtomicBool,
    ) {
        let position = reviewed.before.clone();
        let kept = reviewed.chances[1];
        let is_fatal = is_foul || reviewed.allows.is_some();
        let mut longest: Option<(usize, Point)> = None;
        for _ in 0..TRIES {
            let Some(mut line) = other.filter(|line| !barred.contains(&line.moves[0])) else {
                break;
            };
            let mut delays =
                |point: Point| is_fatal && self.prover.only_delays(&position, point, stop);
            // A spare four only puts the defence off, so the move that follows it is tried first.
            let sequel = line.moves.iter().copied().step_by(2).find(|&point| !delays(point));
            if let Some(sequel) = sequel.filter(|it| {
                *it != line.moves[0] && !barred.contains(it) && position.check(*it).is_ok()
            }) {
                line.moves = vec![sequel];
            }
            let is_defence = sequel == Some(line.moves[0]);
            let point = line.moves[0];
            let hoped = chance_of(&line, position.rules().rule);
            if hoped - kept < INACCURACY && !is_fatal {
                reviewed.chances[0] = hoped.max(kept);
                return;
            }
            let Some(next) = after(&position, point) else { break };
            let mut check = self.assess(&next, &[], 15, stop);
            // It may become the answer to a puzzle, so the solver gets longer.
            if is_fatal && check.win.is_none() && check.chance < 1.0 - DOUBT * 1.5 {
                match self.prover.win(&next, Attack::Vct, self.share(100), stop) {
                    Ok(win) => {
                        check.chance = 1.0;
                        check.win = Some(win);
                    }
                    Err(proof) => reviewed.is_defence_proved = is_defence && proof == Proof::None,
                }
            }
            let chance = hoped.min(1.0 - check.chance);
            if chance > DOUBT * 1.5 {
                reviewed.chances[0] = chance.max(kept);
                reviewed.verdict = Some(verdict(chance - kept, is_foul, reviewed.allows.as_ref()));
                reviewed.better =
                    if reviewed.bad_verdict().is_some() { line.moves } else { Vec::new() };
                return;
            }
            longest = longest.max(Some((check.win.map_or(usize::MAX, |win| win.plies), point)));
            barred.push(point);
            reviewed.is_defence_proved = false;
            let limits = self.limits(5);
            other = self
                .engine
                .analyse(&position, &limits, &barred, stop, None)
                .lines
                .into_iter()
                .next();
        }
        // Even in a lost game, a four or a three left standing is worth a word.
        let allowed = reviewed.allows.as_ref().map_or(usize::MAX, |win| win.plies);
        let slower = longest.filter(|&(plies, _)| {
            (is_foul && plies > 1) || (allowed <= PLAIN_TO_SEE && plies > allowed + 2)
        });
        if let Some((_, point)) = slower {
            reviewed.verdict =
                Some(if is_foul { MoveVerdict::Blunder } else { MoveVerdict::Inaccuracy });
            reviewed.better = vec![point];
        }
    }

    pub(super) fn assess(
        &mut self,
        position: &Position,
        barred: &[Point],
        percent: u32,
        stop: &AtomicBool,
    ) -> Assessment {
        if let Some(outcome) = position.outcome() {
            let chance =
                outcome.winner.map_or(0.5, |winner| f32::from(winner == position.to_move()));
            return Assessment { chance, line: None, win: None };
        }
        if let Ok(win) = self.prover.win(position, Attack::Vct, self.share(percent), stop) {
            return Assessment { chance: 1.0, line: None, win: Some(win) };
        }
        let limits = self.limits(percent);
        let line =
            self.engine.analyse(position, &limits, barred, stop, None).lines.into_iter().next();
        let chance = line.as_ref().map_or(0.5, |line| chance_of(line, position.rules().rule));
        Assessment { chance, line, win: None }
    }

    pub(super) fn share(&self, percent: u32) -> SolverLimits {
        let SolverLimits { time, nodes } = self.effort;
        SolverLimits {
            time: time.map(|time| time / 100 * percent),
            nodes: nodes.map(|nodes| nodes / 100 * u64::from(percent)),
        }
    }

    pub(super) fn limits(&self, percent: u32) -> Limits {
        let mut limits = Limits::of(Level::HARD);
        let share = self.share(percent);
        // A node of the search costs about as much as two of the solver's.
        let nodes = share.nodes.map(|nodes| nodes / 2);
        limits.time = share.time;
        limits.nodes = nodes;
        limits.seed = None;
        limits
    }
}

pub(super) fn verdict(loss: f32, is_foul: bool, allows: Option<&Win>) -> MoveVerdict {
    match allows {
        _ if is_foul || loss >= BLUNDER => MoveVerdict::Blunder,
        Some(win) if win.kind != WinKind::Threats || loss >= INACCURACY => MoveVerdict::Blunder,
        Some(_) => MoveVerdict::Mistake,
        None if loss >= MISTAKE => MoveVerdict::Mistake,
        None if loss >= INACCURACY => MoveVerdict::Inaccuracy,
        None => MoveVerdict::Good,
    }
}
