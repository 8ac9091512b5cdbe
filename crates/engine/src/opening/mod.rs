//! The engine's part in an opening rule. `evaluator` scores openings, and this file decides each task.

mod balance;
mod book;
mod evaluator;
mod theory;

pub use book::{Entry as BookEntry, book_move};

use std::{iter::repeat_with, sync::atomic::AtomicBool};

use fastrand::Rng;
use tengen_rules::{Color, Game, Opening, Point, Position, RequiredAction, Step, ToAct};

use crate::{Engine, Limits};
use evaluator::OpeningEvaluator;

/// So many openings are drawn to find an even one; half as many where offers make each cost more.
const DRAWS: usize = 32;
/// How far from another stone each is drawn.
const SPREAD: u8 = 3;
const FOURTH_MOVES_TO_WEIGH: usize = 8;
/// What an opening is weighed by while the number of fifth moves is still open.
const DEFAULT_FIFTHS: u8 = 4;
const TARAGUCHI_FIFTHS: u8 = 10;
/// In Swap2, an opening this even may be one that the opponent has prepared.
const TOO_EVEN: i32 = 10;

impl Engine {
    /// The next steps of the seat to act: a run of stones, a run of offers, or one other step.
    /// There is at least one, however small the limits, unless the game is over.
    /// The limits on time hold for all of them together. A limit on nodes counts tenfold.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    /// use tengen_engine::{Engine, Level, Limits};
    /// use tengen_rules::{Game, Opening, Rules};
    ///
    /// // Swap2 starts with three stones from the first player.
    /// let mut game = Game::new(Rules { opening: Opening::Swap2, ..Rules::default() });
    /// let limits = Limits::of(Level::HARD).with_nodes(300);
    /// for step in Engine::new(1 << 20).play_opening(&game, &limits, &AtomicBool::new(false)) {
    ///     game.take(step).unwrap();
    /// }
    /// assert_eq!(game.position().board().stone_count(), 3);
    /// ```
    pub fn play_opening(&mut self, game: &Game, limits: &Limits, stop: &AtomicBool) -> Vec<Step> {
        let position = game.position();
        let action = game.to_act().action;
        if matches!(action, RequiredAction::Place { .. }) && game.to_act_after_stones().is_none() {
            return self
                .think(position, limits, stop)
                .point()
                .map(Step::Place)
                .into_iter()
                .collect();
        }
        let lays_from_book = self.config.lays_from_book;
        let mut evaluator = OpeningEvaluator::new(self, position, limits, stop);
        match action {
            RequiredAction::Place { .. } => {
                let stones = book::prepared_stones(game, limits).filter(|_| lays_from_book);
                stones.unwrap_or_else(|| evaluator.lay(game)).into_iter().map(Step::Place).collect()
            }
            RequiredAction::Choose { may_defer } => vec![evaluator.choose(game, may_defer)],
            RequiredAction::Name { max } => vec![Step::Name(evaluator.name(position, max))],
            RequiredAction::Offer { made, total } => {
                let count = usize::from(total - made);
                let share = evaluator.whole;
                let best = evaluator.best_moves(position, count, game.offers(), share);
                best.into_iter().map(|(point, _)| Step::Offer(point)).collect()
            }
            RequiredAction::Pick => {
                let worst = evaluator.lowest(position, game.offers(), 1);
                worst.into_iter().map(Step::Pick).collect()
            }
        }
    }

    /// The move that leaves the colours most even, as a swap opening wants. Limits are as for `play_opening`.
    pub fn balance(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Point> {
        self.balance_at(position, 0, &[], limits, stop)
    }
}

impl OpeningEvaluator<'_> {
    /// White's best fourth stone if the colours are settled, or else the evenest stones that it finds.
    fn lay(&mut self, game: &Game) -> Vec<Point> {
        let position = game.position();
        if let Some(ToAct { action: RequiredAction::Offer { total, .. }, .. }) =
            game.to_act_after_stones()
        {
            let fourths = self.best_moves(position, FOURTH_MOVES_TO_WEIGH, &[], self.whole / 4);
            let fourths: Vec<Point> = fourths.into_iter().map(|(point, _)| point).collect();
            self.whole = self.whole / 4 * 3;
            return self.lowest(position, &fourths, total).into_iter().collect();
        }
        let fifths = fifths_to_reckon_with(game);
        let mut draws: Vec<Position> = Vec::new();
        // Whatever the first two stones, some third one makes an opening that theory allows.
        let sound = repeat_with(|| draw_stones(game, &mut self.random))
            .filter(|drawn| theory::better_color(drawn).is_none());
        for drawn in sound.take(if fifths > 1 { DRAWS / 2 } else { DRAWS }) {
            if !draws.contains(&drawn) {
                draws.push(drawn);
            }
        }
        let evenest = self.successive_halving(draws, fifths, i32::abs);
        let moves = evenest.iter().flat_map(|drawn| &drawn.moves()[position.moves().len()..]);
        moves.filter_map(|played| played.point()).collect()
    }

    fn choose(&mut self, game: &Game, may_defer: bool) -> Step {
        let position = game.position();
        if let Some(color) = theory::better_color(position) {
            return Step::Choose(color);
        }
        if may_defer && position.rules().opening == Opening::Taraguchi10 {
            // Unless all ten favour Black, White is better: it has the last word on stone 5.
            let tenth = self.black_score(position, TARAGUCHI_FIFTHS, self.whole);
            return if tenth > 0 { Step::Defer } else { Step::Choose(Color::White) };
        }
        match self.black_score(position, fifths_to_reckon_with(game), self.whole) {
            score if may_defer && score.abs() < TOO_EVEN => Step::Defer,
            0.. => Step::Choose(Color::Black),
            _ => Step::Choose(Color::White),
        }
    }

    /// The number of fifth moves that leaves the opponent least to choose between the colours.
    fn name(&mut self, position: &Position, max: u8) -> u8 {
        let scores = self.scores_by_fifths(position, max, self.whole);
        (1..=max).zip(scores).min_by_key(|(_, score)| score.abs()).map_or(1, |(count, _)| count)
    }

    /// The move that leaves Black the least.
    fn lowest(&mut self, position: &Position, points: &[Point], fifths: u8) -> Option<Point> {
        let after = points.iter().filter_map(|&point| evaluator::after(position, point));
        self.successive_halving(after.collect(), fifths, |score| score)?.moves().last()?.point()
    }
}

fn fifths_to_reckon_with(game: &Game) -> u8 {
    let has_offers = game.position().rules().opening.has_offers();
    game.fifth_moves().unwrap_or(if has_offers { DEFAULT_FIFTHS } else { 1 })
}

/// Lays the side's stones at random, but together. Black's lead shrinks towards the edge, so the
/// first may lie anywhere that the opening allows.
fn draw_stones(game: &Game, random: &mut Rng) -> Position {
    let mut drawn = game.clone();
    for _ in 0..game.stones_to_lay() {
        let board = drawn.position().board();
        let anchor = random.choice(board.stones().collect::<Vec<(Point, Color)>>());
        let is_near =
            |point: &Point| anchor.is_none_or(|(stone, _)| point.distance(stone) <= SPREAD);
        let legal = |point: &Point| drawn.check(Step::Place(*point)).is_ok();
        let points: Vec<Point> = board.empty_points().filter(is_near).filter(legal).collect();
        let point = random.choice(points).expect("every zone has room near each stone");
        drawn.take(Step::Place(point)).expect("the step was checked");
    }
    drawn.position().clone()
}
