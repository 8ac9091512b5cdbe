//! What is stored of one position, and which of two results outranks the other.

use std::cmp::Reverse;

use tengen_rules::{Color, Point};

use crate::ScoredLine;

/// A search's line is cut here, as its far end says little.
const MAX_LINE_MOVES: usize = 40;
/// More than any depth, so that proofs are evicted last.
const PROOF_WORTH: i64 = 1000;

/// A proved result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Color,
    /// The winning move or the longest known defence, and the play that follows. It may be empty.
    pub line: Vec<Point>,
    /// Whether the line reaches the five.
    pub is_whole: bool,
}

/// Its points are as `Key` stores them, so one move stands for all its mirror twins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub verdict: Option<Verdict>,
    /// The moves that are proved to lose, each by the position after it.
    pub lost: Vec<Point>,
    /// If it is known, a pass and every other move are proved to lose.
    pub defences: Option<Vec<Point>>,
    /// Whether the solver has been asked for the defences.
    pub has_asked_solver: bool,
    /// Of the deepest search of all the moves. It is 0 if there was none.
    pub depth: i32,
    /// That search's last score, which the moves that it did not list cannot exceed.
    pub ceiling: i32,
    /// Best first: one for each move that has a score and is not proved to lose.
    pub lines: Vec<ScoredLine>,
}

impl Entry {
    /// The line that gives the position its score. Only a search of all the moves makes one.
    pub fn best(&self) -> Option<&ScoredLine> {
        self.lines.first().filter(|_| self.depth > 0)
    }

    /// Whether this move is proved to lose.
    pub fn loses(&self, point: Point) -> bool {
        self.lost.contains(&point) || self.defences.as_ref().is_some_and(|it| !it.contains(&point))
    }

    /// The entries of least worth are evicted first.
    pub fn worth(&self) -> i64 {
        match &self.verdict {
            Some(verdict) => PROOF_WORTH + verdict.line.len() as i64,
            None if self.defences.is_some() || !self.lost.is_empty() => PROOF_WORTH,
            None => {
                let deepest = self.lines.iter().map(|line| line.depth).max().unwrap_or(0);
                i64::from(deepest).min(PROOF_WORTH - 1)
            }
        }
    }

    /// A proof only ever gives way to a better line for the same result.
    pub fn prove(&mut self, mover: Color, new: Verdict) {
        let is_better = |old: &Verdict| {
            let is_stronger = match new.winner == mover {
                true => new.line.len() < old.line.len(),
                false => new.line.len() > old.line.len(),
            };
            new.winner == old.winner && new.is_whole && (!old.is_whole || is_stronger)
        };
        if self.verdict.as_ref().is_none_or(is_better) {
            self.verdict = Some(new);
        }
    }

    /// Takes in the rest of a line that was found as a whole, against the best defence. Of two such
    /// lines the longer shows a slower attack, not a better defence, so the shorter stands.
    pub fn prove_within(&mut self, mover: Color, new: Verdict) {
        match &mut self.verdict {
            Some(old) if old.winner == new.winner && old.is_whole && new.is_whole => {
                // With the defences known, the old line may be only the longest of the few tried.
                let was_partial = self.defences.is_some() && new.winner != mover;
                if new.line.len() < old.line.len() || was_partial {
                    *old = new;
                }
            }
            _ => self.prove(mover, new),
        }
    }

    /// Takes in the result of the first move of a line. One win decides the position; one loss does not.
    pub fn prove_move(&mut self, mover: Color, verdict: Verdict) {
        let Some(&point) = verdict.line.first() else { return };
        if verdict.winner == mover {
            self.prove(mover, verdict);
        } else if !self.lost.contains(&point) {
            self.lost.push(point);
            self.drop_lost_lines();
        }
    }

    /// Takes in that all other moves lose. Of two such lists, only the moves in both may hold.
    pub fn limit_to(&mut self, mut defences: Vec<Point>) {
        defences.retain(|point| self.defences.as_ref().is_none_or(|old| old.contains(point)));
        defences.sort_unstable();
        defences.dedup();
        self.defences = Some(defences);
        self.drop_lost_lines();
    }

    /// Takes in a search of all the moves.
    pub fn add_search(&mut self, lines: Vec<ScoredLine>) {
        let depth = lines.iter().map(|line| line.depth).min().unwrap_or(0);
        let ceiling = lines.iter().map(|line| line.score).min().unwrap_or(0);
        let mut firsts = lines.iter().filter_map(|line| line.moves.first());
        if depth >= self.depth && firsts.any(|&point| !self.loses(point)) {
            self.depth = depth;
            self.ceiling = ceiling;
        }
        for line in lines {
            self.add_line(line);
        }
    }

    /// Takes in the score of one move, unless a deeper one is known. A five in sight outranks depth.
    pub fn add_line(&mut self, mut new: ScoredLine) {
        let Some(&point) = new.moves.first().filter(|&&point| !self.loses(point)) else { return };
        new.moves.truncate(MAX_LINE_MOVES);
        match self.lines.iter_mut().find(|old| old.moves.first() == Some(&point)) {
            Some(old) if new.depth >= old.depth || (new.mate.is_some() && old.mate.is_none()) => {
                *old = new;
            }
            Some(_) => {}
            None => self.lines.push(new),
        }
        // A hopeful shallow score must not outrank what a deeper search preferred.
        for line in &mut self.lines {
            if line.depth < self.depth && line.mate.is_none() {
                line.score = line.score.min(self.ceiling);
            }
        }
        self.lines.sort_by_key(|line| (Reverse(line.score), Reverse(line.depth)));
    }

    fn drop_lost_lines(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        let count = lines.len();
        lines.retain(|line| line.moves.first().is_some_and(|&point| !self.loses(point)));
        // With all its moves refuted, the search no longer says what the position is worth.
        if lines.len() < count && lines.iter().all(|line| line.depth < self.depth) {
            self.depth = 0;
        }
        self.lines = lines;
    }
}
