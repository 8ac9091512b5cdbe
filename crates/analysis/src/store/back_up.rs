//! Takes findings in, and carries them back to the positions before.
//!
//! A position is won if one move wins. It is lost only if every legal move loses, and a pass too.

use std::{iter, sync::atomic::AtomicBool};

use tengen_engine::{Attack, Defences, Proof, SolverLimits};
use tengen_rules::{Color, Point, Position};

use super::Store;
use crate::{
    Error, Finding, ScoredLine, Trail,
    entry::{Entry, Verdict},
    key::Key,
};

/// Enough to see that a reply to a four or a three is forced, and never long enough to be felt.
const TO_SEE_FORCED_REPLIES: SolverLimits = SolverLimits { time: None, nodes: Some(30_000) };

/// What the position after a move says of that move. Its line starts with the move.
enum MoveResult {
    Proved(Verdict),
    Scored(ScoredLine),
}

impl MoveResult {
    fn add_to(&self, entry: &mut Entry, key: &Key, mover: Color) {
        match self {
            MoveResult::Proved(verdict) => entry.prove_move(mover, stored_verdict(verdict, key)),
            MoveResult::Scored(line) => entry.add_line(stored_line(line, key)),
        }
    }
}

impl Store {
    /// Keeps what was found at the end of a trail, and carries it back along it.
    pub fn keep(&mut self, trail: &Trail, findings: &[Finding]) -> Result<(), Error> {
        if trail.position().outcome().is_some() {
            return Ok(());
        }
        self.transaction(|store| {
            for finding in findings {
                store.add(trail, finding)?;
            }
            store.carry_back(trail, usize::MAX)
        })
    }

    /// Carries what is known at the end of a trail back along it, by at most so many moves.
    pub fn back_up(&mut self, trail: &Trail, moves: usize) -> Result<(), Error> {
        self.transaction(|store| store.carry_back(trail, moves))
    }

    fn add(&mut self, trail: &Trail, finding: &Finding) -> rusqlite::Result<()> {
        let position = trail.position();
        let usable = |lines: &[ScoredLine], key: &Key| -> Vec<ScoredLine> {
            let is_usable = |line: &&ScoredLine| {
                line.depth > 0 && line.moves.first().is_some_and(|&it| position.check(it).is_ok())
            };
            lines.iter().filter(is_usable).map(|line| stored_line(line, key)).collect()
        };
        match finding {
            Finding::Search(lines) => {
                self.update(position, |entry, key| entry.add_search(usable(lines, key)))?;
            }
            Finding::RestrictedSearch(lines) => {
                self.update(position, |entry, key| {
                    for line in usable(lines, key) {
                        entry.add_line(line);
                    }
                })?;
            }
            Finding::ProvedMove { winner, line } => self.add_proof(trail, *winner, line, 1)?,
            Finding::ProvedLine { winner, line } => {
                self.add_proof(trail, *winner, line, line.len())?;
            }
            Finding::Defences(points) => {
                self.limit_to(position, points)?;
                self.settle(position)?;
            }
        }
        Ok(())
    }

    /// Marks the positions after the first `proved` moves of a line. One with an illegal move is refused.
    fn add_proof(
        &mut self,
        trail: &Trail,
        winner: Color,
        line: &[Point],
        proved: usize,
    ) -> rusqlite::Result<()> {
        let mut end = trail.clone();
        if !line.iter().all(|&point| end.play(point)) {
            return Ok(());
        }
        let outcome = end.position().outcome();
        if outcome.is_some_and(|outcome| outcome.winner != Some(winner)) {
            return Ok(());
        }
        let is_whole = outcome.is_some();
        let mut now = trail.clone();
        for (index, &point) in line.iter().enumerate().take(proved) {
            if now.play(point) && now.position().outcome().is_none() {
                let mover = now.position().to_move();
                self.update(now.position(), |entry, key| {
                    let line = key.stored_line(&line[index + 1..]);
                    entry.prove_within(mover, Verdict { winner, line, is_whole });
                })?;
            }
        }
        self.settle(trail.position())?;
        Ok(())
    }

    pub(super) fn carry_back(&mut self, trail: &Trail, moves: usize) -> rusqlite::Result<()> {
        let mut trail = trail.clone();
        for _ in 0..moves {
            let Some(point) = trail.take_back() else { break };
            let position = trail.position();
            let Some(result) = self.move_result(position, point)? else { break };
            let mover = position.to_move();
            let is_news = self.update(position, |entry, key| result.add_to(entry, key, mover))?;
            if is_news && matches!(result, MoveResult::Proved(_)) {
                self.settle(position)?;
            }
        }
        Ok(())
    }

    fn move_result(
        &self,
        position: &Position,
        point: Point,
    ) -> rusqlite::Result<Option<MoveResult>> {
        let mut next = position.clone();
        if next.play(point).is_err() {
            return Ok(None);
        }
        if let Some(outcome) = next.outcome() {
            let verdict = |winner| Verdict { winner, line: vec![point], is_whole: true };
            return Ok(outcome.winner.map(verdict).map(MoveResult::Proved));
        }
        let key = Key::of(&next);
        let entry = self.entry(&key)?;
        let from_move = |stored: &[Point]| -> Vec<Point> {
            iter::once(point).chain(key.restored_line(stored, None)).collect()
        };
        if let Some(verdict) = &entry.verdict {
            let line = from_move(&verdict.line);
            return Ok(Some(MoveResult::Proved(Verdict { line, ..*verdict })));
        }
        // The depth is that of the next position's own search, so a chain of them adds up to no more.
        Ok(entry.best().map(|best| {
            MoveResult::Scored(ScoredLine {
                moves: from_move(&best.moves),
                score: best.mate.map_or(0, i32::signum) - best.score,
                mate: best.mate.map(|plies| -(plies + plies.signum())),
                depth: entry.depth + 1,
            })
        }))
    }

    /// Brings a position up to date with all those after it. Returns the proofs of its moves.
    pub(super) fn settle(&mut self, position: &Position) -> rusqlite::Result<Vec<Verdict>> {
        let mover = position.to_move();
        let mut results: Vec<MoveResult> = Vec::new();
        for point in position.board().empty_points() {
            results.extend(self.move_result(position, point)?);
        }
        self.update(position, |entry, key| {
            for result in &results {
                result.add_to(entry, key, mover);
            }
        })?;
        let proved = |result: MoveResult| match result {
            MoveResult::Proved(verdict) => Some(verdict),
            MoveResult::Scored(_) => None,
        };
        let proofs: Vec<Verdict> = results.into_iter().filter_map(proved).collect();

        let key = Key::of(position);
        let entry = self.entry(&key)?;
        let is_open = entry.verdict.is_none() && entry.defences.is_none();
        if is_open && !entry.lost.is_empty() && !entry.has_asked_solver {
            self.ask_for_forced_replies(position)?;
        }
        if self.every_move_loses(position, &key)? {
            let longest = proofs.iter().max_by_key(|it| (it.is_whole, it.line.len()));
            let bare = Verdict { winner: mover.opponent(), line: Vec::new(), is_whole: false };
            let verdict = stored_verdict(longest.unwrap_or(&bare), &key);
            self.update(position, |entry, _| entry.prove(mover, verdict))?;
        }
        Ok(proofs)
    }

    fn every_move_loses(&self, position: &Position, key: &Key) -> rusqlite::Result<bool> {
        let entry = self.entry(key)?;
        let opponent = position.to_move().opponent();
        let mut legal = position.board().empty_points().filter(|&it| position.check(it).is_ok());
        if !legal.all(|point| entry.loses(key.stored_point(point))) {
            return Ok(false);
        }
        if entry.defences.is_some() || !position.may_pass() {
            return Ok(true);
        }
        let board = position.board().clone();
        let Some(passed) = Position::set_up(position.rules(), board, opponent) else {
            return Ok(false);
        };
        Ok(self.entry(&Key::of(&passed))?.verdict.is_some_and(|it| it.winner == opponent))
    }

    fn ask_for_forced_replies(&mut self, position: &Position) -> rusqlite::Result<()> {
        let solver = self.solver.get_or_insert_default();
        let Defences { threat, stop, unsettled } =
            solver.defences(position, Attack::Vcf, TO_SEE_FORCED_REPLIES, &AtomicBool::new(false));
        if matches!(threat, Proof::Win(_)) {
            self.limit_to(position, &[stop, unsettled].concat())?;
        }
        self.update(position, |entry, _| entry.has_asked_solver = true)?;
        Ok(())
    }

    fn limit_to(&mut self, position: &Position, defences: &[Point]) -> rusqlite::Result<()> {
        self.update(position, |entry, key| {
            entry.limit_to(defences.iter().map(|&point| key.stored_point(point)).collect());
        })?;
        Ok(())
    }
}

fn stored_line(line: &ScoredLine, key: &Key) -> ScoredLine {
    ScoredLine { moves: key.stored_line(&line.moves), ..*line }
}

fn stored_verdict(verdict: &Verdict, key: &Key) -> Verdict {
    Verdict { line: key.stored_line(&verdict.line), ..*verdict }
}
