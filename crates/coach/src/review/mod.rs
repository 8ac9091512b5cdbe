//! A game judged move by move, and what that adds up to.

mod choices;
mod decision;
mod judge;
mod move_list;
mod purpose;
mod stored;
mod trial;
mod words;

pub use choices::color_choice_property;
pub use decision::{Decision, DecisionKind};
pub use judge::Reviewer;
pub use move_list::MoveList;
pub use trial::Trial;

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Move, Point, Position};

use self::purpose::{Purpose, Rejoinder};
use crate::{Formation, Win, WinKind, position::after};

/// A move that loses this much of the winning chances is a third as accurate as the best.
const ACCURACY_SCALE: f32 = 0.2;
/// With no better winning chances than these, a position is lost.
const LOST: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveVerdict {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

/// The kind of a bad move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    MissedFive,
    MissedFours,
    MissedThreats,
    LeftFour,
    LeftThree,
    AllowedFours,
    AllowedThreats,
    Foul,
    /// It gave ground, with nothing proved.
    Slack,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    pub before: Position,
    pub played: Move,
    /// `None` for a stone of the opening rule, and for a move in a lost position that is no mistake.
    pub verdict: Option<MoveVerdict>,
    /// The better move and the play to follow; empty unless it is a mistake and a stone was better.
    pub better: Vec<Point>,
    /// The mover's winning chances with best play, and after this move.
    pub(crate) chances: [f32; 2],
    /// The opening rule goes on after it, so `chances` mean nothing.
    pub(crate) is_mid_opening: bool,
    /// The mover had a proved win, and this move is proved to keep one.
    pub keeps: Option<WinKind>,
    /// The mover had a proved win, which is `better`.
    pub misses: Option<WinKind>,
    /// The opponent's proved win after it.
    pub allows: Option<Win>,
    /// A stone of the opening rule, which is not judged.
    pub is_prescribed: bool,
    /// The better move is proved to leave the opponent no forced win.
    pub(crate) is_defence_proved: bool,
    /// What the best move does: the better one after a mistake, and otherwise the one played.
    purpose: Option<Purpose>,
    /// The attacking reply that a mistake allows, where that is not a proved win.
    rejoinder: Option<Rejoinder>,
}

impl ReviewedMove {
    pub fn color(&self) -> Color {
        self.before.to_move()
    }

    /// The verdict, if it is a bad one.
    pub fn bad_verdict(&self) -> Option<MoveVerdict> {
        self.verdict.filter(|&verdict| verdict != MoveVerdict::Good)
    }

    /// The better move after a mistake, and otherwise the move played.
    pub fn best(&self) -> Move {
        match self.better.first() {
            Some(&point) => point.into(),
            None if self.bad_verdict().is_some() => Move::Pass,
            None => self.played,
        }
    }

    pub fn loss(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }

    /// Black's, after the move. `None` until the last stone of the opening rule is down.
    pub fn black_chance(&self) -> Option<f32> {
        let own = self.chances[1];
        (!self.is_mid_opening).then_some(if self.color() == Color::Black { own } else { 1.0 - own })
    }

    pub fn mistake_kind(&self) -> Option<MistakeKind> {
        let leaves_three = || {
            after(&self.before, self.played).is_some_and(|next| {
                Formation::all(&next, next.to_move()).iter().any(|it| it.pattern.is_live_three())
            })
        };
        Some(match (self.misses, &self.allows) {
            _ if self.bad_verdict().is_none() => return None,
            _ if self.played.point().is_some_and(|point| self.before.foul_at(point).is_some()) => {
                MistakeKind::Foul
            }
            (Some(WinKind::Five), _) => MistakeKind::MissedFive,
            (Some(WinKind::Threats), _) => MistakeKind::MissedThreats,
            (Some(_), _) => MistakeKind::MissedFours,
            (None, Some(win)) if win.kind == WinKind::Five => MistakeKind::LeftFour,
            (None, Some(win)) if win.kind == WinKind::Threats => MistakeKind::AllowedThreats,
            (None, Some(win)) if win.plies == 3 && leaves_three() => MistakeKind::LeftThree,
            (None, Some(_)) => MistakeKind::AllowedFours,
            (None, None) => MistakeKind::Slack,
        })
    }

    /// For a move in a position that turns out to be lost whatever is played.
    fn excuse(&mut self) {
        if self.chances[0] > LOST && self.mistake_kind() != Some(MistakeKind::Foul) {
            self.verdict = None;
            self.better = Vec::new();
        }
        self.chances[0] = self.chances[1];
    }
}

/// A judged game. It holds no text, so it can be put into words in any language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The choices of the opening rule that the record tells of, in their order.
    pub decisions: Vec<Decision>,
    /// The effort for each move, unless it was limited by time alone.
    pub nodes: Option<u64>,
}

impl Review {
    /// In percent, over the moves and decisions made while there was something to lose. `None` if
    /// there were none.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let moves = self
            .moves
            .iter()
            .filter(|it| it.color() == color && it.verdict.is_some() && it.chances[0] > LOST);
        let decisions = self.decisions.iter().filter(|it| it.color() == Some(color));
        let losses = moves.map(ReviewedMove::loss).chain(decisions.map(Decision::loss));
        let marks: Vec<f32> = losses.map(|loss| (-loss / ACCURACY_SCALE).exp()).collect();
        (!marks.is_empty()).then(|| 100.0 * marks.iter().sum::<f32>() / marks.len() as f32)
    }

    /// The index of the loser's costliest move since they last stood level; in an even game, of anybody's.
    pub fn turning_point(&self) -> Option<usize> {
        let end = self.moves.last()?.black_chance()?;
        let loser = ((end - 0.5).abs() > 0.1).then_some(if end > 0.5 {
            Color::White
        } else {
            Color::Black
        });
        let bad = self.moves.iter().enumerate().filter(|(_, it)| {
            it.bad_verdict().is_some() && loser.is_none_or(|loser| loser == it.color())
        });
        let since = loser
            .and(bad.clone().rfind(|(_, it)| it.chances[0] >= 0.5))
            .map_or(0, |(index, _)| index);
        bad.filter(|&(index, _)| index >= since)
            .max_by(|(_, a), (_, b)| a.loss().total_cmp(&b.loss()))
            .map(|(index, _)| index)
    }
}

/// A chance as a whole percentage.
fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}
