//! Judges the choices of an opening rule: the colour, the fifth moves offered, and the one picked.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Opening, Point, Position, Symmetries};
use tengen_text::{Phrase, phrase};

use super::{
    MoveVerdict, ReviewedMove, Reviewer,
    choices::{Choices, ColorChoice},
    judge::verdict,
    percent,
};
use crate::position::after;

/// So many of White's fourth moves are weighed, beside the one played.
const FOURTH_MOVES: usize = 3;
const FOURTH_STONE: usize = 3;
const FIFTH_STONE: usize = 4;

/// What was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DecisionKind {
    /// The last choice of colour. `taken` is `None` if the record does not say who chose what.
    Color { taken: Option<Color> },
    /// Black's fifth moves, which are as good as the weakest. `better` is the best that was left out.
    Offers { weakest: Point, better: Option<Point> },
    /// White's pick among them.
    Pick { picked: Point, best: Point },
}

/// A judged choice of the opening rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The move that it goes with: the one before it, or for a pick the fifth stone itself.
    pub index: usize,
    pub kind: DecisionKind,
    /// `None` if it is not known what was chosen.
    pub verdict: Option<MoveVerdict>,
    /// The decider's winning chances after the best choice, and after this one. With no verdict,
    /// both are Black's.
    pub(super) chances: [f32; 2],
}

impl Decision {
    fn new(index: usize, kind: DecisionKind, chances: [f32; 2]) -> Decision {
        let mut decision = Decision { index, kind, verdict: None, chances };
        decision.verdict = decision.color().map(|_| verdict(decision.loss(), false, None));
        decision
    }

    /// The colour that the decider went on to play, if that is known.
    pub fn color(&self) -> Option<Color> {
        match self.kind {
            DecisionKind::Color { taken } => taken,
            DecisionKind::Offers { .. } => Some(Color::Black),
            DecisionKind::Pick { .. } => Some(Color::White),
        }
    }

    /// The verdict, if it is a bad one.
    pub fn bad_verdict(&self) -> Option<MoveVerdict> {
        self.verdict.filter(|&verdict| verdict != MoveVerdict::Good)
    }

    /// The fifth move that should have been offered or picked, after a mistake.
    pub fn better(&self) -> Option<Point> {
        self.bad_verdict()?;
        match self.kind {
            DecisionKind::Color { .. } => None,
            DecisionKind::Offers { better, .. } => better,
            DecisionKind::Pick { best, .. } => Some(best),
        }
    }

    /// An error in the engine's estimate counts twice in the gap between two colours, so that is halved.
    pub(super) fn loss(&self) -> f32 {
        let gap = self.chances[0] - self.chances[1];
        if matches!(self.kind, DecisionKind::Color { .. }) { gap / 2.0 } else { gap }
    }

    /// What kind of decision it is, in two or three words.
    pub fn name(&self) -> Phrase {
        match self.kind {
            DecisionKind::Color { .. } => phrase!("decision-color"),
            DecisionKind::Offers { .. } => phrase!("decision-offers"),
            DecisionKind::Pick { .. } => phrase!("decision-pick"),
        }
    }

    /// `shown` gives a point as it lies on the player's board.
    pub fn sentence(&self, shown: impl Fn(Point) -> Point) -> Phrase {
        let [from, to] = self.chances.map(percent);
        match (self.kind, self.better()) {
            (DecisionKind::Color { taken: None }, _) => phrase!("decision-color-unknown", to = to),
            (DecisionKind::Color { taken: Some(color) }, _) if self.bad_verdict().is_some() => {
                phrase!("decision-color-bad", color = phrase!(color), from = from, to = to)
            }
            (DecisionKind::Color { taken: Some(color) }, _) => {
                phrase!("decision-color-good", color = phrase!(color), to = to)
            }
            (DecisionKind::Offers { weakest, .. }, Some(better)) => phrase!(
                "decision-offers-bad",
                point = shown(weakest),
                better = shown(better),
                from = from,
                to = to
            ),
            (DecisionKind::Offers { weakest, .. }, None) => {
                phrase!("decision-offers-good", point = shown(weakest), to = to)
            }
            (DecisionKind::Pick { picked, .. }, Some(better)) => phrase!(
                "decision-pick-bad",
                point = shown(picked),
                better = shown(better),
                from = from,
                to = to
            ),
            (DecisionKind::Pick { picked, .. }, None) => {
                phrase!("decision-pick-good", point = shown(picked), to = to)
            }
        }
    }
}

/// A fifth move, with Black's winning chances after it.
#[derive(Clone, Copy)]
struct Fifth {
    point: Point,
    chance: f32,
}

impl Reviewer {
    pub(super) fn judge_decisions(
        &mut self,
        choices: &Choices,
        moves: &[ReviewedMove],
        stop: &AtomicBool,
    ) -> Vec<Decision> {
        let mut decisions = match moves.get(FIFTH_STONE) {
            Some(fifth) => self.judge_offers(fifth, &choices.offers, stop),
            None => Vec::new(),
        };
        let Some(ColorChoice { stones, taken }) = choices.color else { return decisions };
        let with_best_offers = decisions.first().map(|offers| offers.chances[0]);
        let black = match choices.opening {
            Opening::Soosyrv8 => with_best_offers,
            Opening::Rif | Opening::Yamaguchi => moves
                .get(stones - 1)
                .and_then(|third| after(&third.before, third.played))
                .and_then(|position| self.after_best_fourth(&position, choices.offer_count(), stop))
                .map(|chance| with_best_offers.map_or(chance, |played| played.min(chance))),
            _ => moves.get(stones - 1).and_then(ReviewedMove::black_chance),
        };
        if let Some(black) = black {
            let best = black.max(1.0 - black);
            let chances = match taken {
                Some(Color::Black) => [best, black],
                Some(Color::White) => [best, 1.0 - black],
                None => [black; 2],
            };
            decisions.insert(0, Decision::new(stones - 1, DecisionKind::Color { taken }, chances));
        }
        decisions
    }

    /// The offers, and then the pick if there was more than one to pick from.
    fn judge_offers(
        &mut self,
        fifth: &ReviewedMove,
        offers: &[Point],
        stop: &AtomicBool,
    ) -> Vec<Decision> {
        let position = &fifth.before;
        let point = fifth.played.point().filter(|point| offers.contains(point));
        let (Some(point), Some(chance)) = (point, fifth.black_chance()) else { return Vec::new() };
        // The review has weighed the move that was kept, and the chart shows that figure.
        let picked = Fifth { point, chance };
        let others: Vec<Point> = offers.iter().copied().filter(|&it| it != point).collect();
        let mut offered = self.weigh_fifths(position, &others, stop);
        let weakest = offered.last().copied().filter(|it| it.chance < chance).unwrap_or(picked);
        offered.push(picked);

        let symmetries = Symmetries::of(position.board());
        let mut left_out = self.best_moves(position, offers.len(), stop);
        left_out.retain(|&point| !symmetries.images(point).any(|twin| offers.contains(&twin)));
        let left_out = self.weigh_fifths(position, &left_out, stop);
        let mut chances: Vec<f32> = offered.iter().chain(&left_out).map(|it| it.chance).collect();
        chances.sort_by(|a, b| b.total_cmp(a));
        let better = left_out.first().map(|it| it.point);
        let kind = DecisionKind::Offers { weakest: weakest.point, better };
        let chances = [chances[offered.len() - 1], weakest.chance];
        let mut decisions = vec![Decision::new(FOURTH_STONE, kind, chances)];

        if offered.len() > 1 {
            let kind = DecisionKind::Pick { picked: picked.point, best: weakest.point };
            let chances = [1.0 - weakest.chance, 1.0 - picked.chance];
            decisions.push(Decision::new(FIFTH_STONE, kind, chances));
        }
        decisions
    }

    /// Black's winning chances after three stones, if it must go on to offer so many fifth moves.
    fn after_best_fourth(
        &mut self,
        position: &Position,
        offers: usize,
        stop: &AtomicBool,
    ) -> Option<f32> {
        let mut chances: Vec<f32> = Vec::new();
        for fourth in self.best_moves(position, FOURTH_MOVES, stop) {
            let next = after(position, fourth)?;
            let last_offer = self.best_moves(&next, offers, stop).pop()?;
            chances.push(self.weigh_fifths(&next, &[last_offer], stop).pop()?.chance);
        }
        chances.into_iter().min_by(f32::total_cmp)
    }

    /// Best first, with no two that are the same by the position's symmetry.
    fn best_moves(&mut self, position: &Position, count: usize, stop: &AtomicBool) -> Vec<Point> {
        let symmetries = Symmetries::of(position.board());
        let limits = self.limits(10);
        let mut best: Vec<Point> = Vec::new();
        let mut barred: Vec<Point> = Vec::new();
        while best.len() < count {
            let found = self.engine.analyse(position, &limits, &barred, stop, None).point();
            let Some(point) = found.filter(|point| !barred.contains(point)) else { break };
            best.push(point);
            barred.extend(symmetries.images(point).filter(|&it| position.check(it).is_ok()));
        }
        best
    }

    /// Black's best first.
    fn weigh_fifths(
        &mut self,
        position: &Position,
        points: &[Point],
        stop: &AtomicBool,
    ) -> Vec<Fifth> {
        let mut fifths: Vec<Fifth> = Vec::new();
        for &point in points {
            if let Some(next) = after(position, point) {
                fifths
                    .push(Fifth { point, chance: 1.0 - self.assess(&next, &[], 25, stop).chance });
            }
        }
        fifths.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        fifths
    }
}
