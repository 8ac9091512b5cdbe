//! The move that leaves a given score, for those who make openings.

use std::sync::atomic::AtomicBool;

use tengen_rules::{Color, Point, Position};

use super::evaluator::{self, OpeningEvaluator};
use crate::{Engine, Limits, search::WIN};

impl Engine {
    /// The move that leaves the side to move nearest to `score`, among those that are not `barred`
    /// and do not end the game. Limits are as for `play_opening`.
    pub fn balance_at(
        &mut self,
        position: &Position,
        score: i32,
        barred: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let score = score.clamp(-WIN, WIN);
        let target = if position.to_move() == Color::Black { score } else { -score };
        let is_allowed =
            |point: &Point| position.foul_at(*point).is_none() && !barred.contains(point);
        let allowed = position.board().empty_points().filter(is_allowed);
        let after = allowed.filter_map(|point| evaluator::after(position, point));
        let open: Vec<Position> = after.filter(|next| next.outcome().is_none()).collect();
        let mut evaluator = OpeningEvaluator::new(self, position, limits, stop);
        let nearest =
            evaluator.successive_halving(open, 1, |black_score| (black_score - target).abs())?;
        nearest.moves().last()?.point()
    }
}
