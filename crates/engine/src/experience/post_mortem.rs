//! Working back through a lost game to the move that lost it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tengen_rules::{Color, Point, Position};

use super::{Experience, LearnedMistake, recall::MistakeVerifier};
use crate::{Level, Limits};

pub(super) const NODES_TO_IMPROVE: u64 = 400_000;
/// So many better moves are tried, as the search may favour one that the solver refutes.
const MAX_TRIES: usize = 3;

impl Experience {
    /// Finds the first move after which the loser's defeat was forced to the end.
    /// `None` if no move can be shown to lose, or if `stop` is raised. It takes a second or two.
    pub fn post_mortem(
        &self,
        game: &Position,
        loser: Color,
        stop: &AtomicBool,
    ) -> Option<LearnedMistake> {
        let mut verifier = MistakeVerifier::new(None, stop);
        let mut position = game.clone();
        let mut attack: Vec<Point> = Vec::new();
        let mut turning_point: Option<(Position, Point, Vec<Point>)> = None;
        while let Some(played) = position.undo() {
            let Some(point) = played.point() else { continue };
            if position.to_move() != loser {
                attack.insert(0, point);
            } else if let Some(line) = verifier.refutation(&position, point, &attack) {
                turning_point = Some((position.clone(), point, line));
            } else {
                break;
            }
        }
        let (before, mistake, line) = turning_point?;
        let better = self.improvement(&before, mistake, &line, &mut verifier, stop);
        (!stop.load(Relaxed)).then(|| LearnedMistake::new(&before, mistake, &line, better))
    }

    fn improvement(
        &self,
        before: &Position,
        mistake: Point,
        line: &[Point],
        verifier: &mut MistakeVerifier,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let attack: Vec<Point> = line.iter().step_by(2).copied().collect();
        let limits = Limits { seed: None, ..Limits::of(Level::HARD).with_nodes(NODES_TO_IMPROVE) };
        let mut barred = [vec![mistake], self.advice(before, None, stop).barred].concat();
        let known = barred.len();
        for _ in 0..MAX_TRIES {
            let point = verifier.engine.analyse(before, &limits, &barred, stop, None).point()?;
            if verifier.refutation(before, point, &attack).is_none() {
                return Some(point);
            }
            barred.push(point);
        }
        // All of them lose, but the winner has not yet shown that it can beat the best of them.
        barred.get(known).copied().filter(|&point| point != mistake)
    }
}
