//! Reading: a position's value, its winner, or all that is known of its moves.

use std::collections::HashSet;

use tengen_rules::{Color, Point, Position};

use super::Store;
use crate::{
    Error, Known, KnownMove, Trail, Value,
    entry::{Entry, Verdict},
    key::Key,
};

impl Store {
    /// What is stored of the position itself: one look-up.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let entry = self.entry(&Key::of(position)).map_err(|error| self.error(&error))?;
        Ok(value_of(&entry))
    }

    /// Who is proved to win, by the position itself or because the last move is known to lose.
    pub fn winner(&self, trail: &Trail) -> Result<Option<Color>, Error> {
        self.proved_winner(trail).map_err(|error| self.error(&error))
    }

    /// Looks up the position and every one after it. What they tell is kept, and carried back.
    pub fn look(&mut self, trail: &Trail) -> Result<Known, Error> {
        self.transaction(|store| {
            let position = trail.position();
            let mut known = Known::default();
            if position.outcome().is_none() {
                let proofs = store.settle(position)?;
                let key = Key::of(position);
                known = describe(position, &key, &store.entry(&key)?, &proofs);
            }
            store.carry_back(trail, usize::MAX)?;
            if known.value.and_then(Value::winner).is_none()
                && let Some(winner) = store.proved_winner(trail)?
            {
                known.value = Some(Value::Proved { winner, plies: None });
            }
            Ok(known)
        })
    }

    fn proved_winner(&self, trail: &Trail) -> rusqlite::Result<Option<Color>> {
        if let Some(outcome) = trail.position().outcome() {
            return Ok(outcome.winner);
        }
        if let Some(verdict) = self.entry(&Key::of(trail.position()))?.verdict {
            return Ok(Some(verdict.winner));
        }
        let mut before = trail.clone();
        let Some(point) = before.take_back() else { return Ok(None) };
        let key = Key::of(before.position());
        let entry = self.entry(&key)?;
        let mover = trail.position().to_move();
        let was_lost = entry.verdict.as_ref().is_some_and(|verdict| verdict.winner == mover);
        Ok((was_lost || entry.loses(key.stored_point(point))).then_some(mover))
    }
}

fn value_of(entry: &Entry) -> Option<Value> {
    let best = entry.best();
    let scored =
        best.map(|it| Value::Scored { score: it.score, mate: it.mate, depth: entry.depth });
    entry.verdict.as_ref().map(proved).or(scored)
}

fn proved(verdict: &Verdict) -> Value {
    let plies = verdict.is_whole.then_some(verdict.line.len() as i32);
    Value::Proved { winner: verdict.winner, plies }
}

fn describe(position: &Position, key: &Key, entry: &Entry, proofs: &[Verdict]) -> Known {
    let mover = position.to_move();
    let mut known = Known { value: value_of(entry), ..Known::default() };
    let mut seen: HashSet<Point> = HashSet::new();
    for point in position.board().empty_points() {
        let stored = key.stored_point(point);
        let proof = proofs.iter().find(|it| it.line.first() == Some(&point));
        let found = proof.map(|it| (it.line.clone(), proved(it)));
        if let Some((line, value)) = found.or_else(|| stored_move(entry, key, point, mover)) {
            known.moves.push(KnownMove { point, line, value, is_twin: !seen.insert(stored) });
        }
        if entry.verdict.is_none() && entry.defences.is_some() && !entry.loses(stored) {
            known.defences.push(point);
        }
    }
    known.moves.sort_by_key(|it| it.value.rank(mover));
    known
}

/// A move's line and value by the position's own entry, which may outlast that of the next.
fn stored_move(
    entry: &Entry,
    key: &Key,
    point: Point,
    mover: Color,
) -> Option<(Vec<Point>, Value)> {
    let stored = key.stored_point(point);
    let verdict = entry.verdict.as_ref();
    if let Some(verdict) = verdict.filter(|it| it.line.first() == Some(&stored)) {
        return Some((key.restored_line(&verdict.line, Some(point)), proved(verdict)));
    }
    let line = entry.lines.iter().find(|it| it.moves.first() == Some(&stored));
    let is_hopeless = verdict.is_some_and(|it| it.winner != mover);
    if entry.lost.contains(&stored) || (is_hopeless && line.is_some()) {
        return Some((vec![point], Value::Proved { winner: mover.opponent(), plies: None }));
    }
    let line = line?;
    let value = Value::Scored { score: line.score, mate: line.mate, depth: line.depth };
    Some((key.restored_line(&line.moves, Some(point)), value))
}
