//! A review as it is stored: JSON with no sentences, and without the moves, which are in its key.

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Position};

use super::{
    Decision, DecisionKind, MoveList, MoveVerdict, Review, ReviewedMove,
    purpose::{Purpose, Rejoinder},
};
use crate::{Win, WinKind, position::after};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    version: u32,
    nodes: Option<u64>,
    moves: Vec<StoredMove>,
    decisions: Vec<Decision>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMove {
    verdict: Option<MoveVerdict>,
    chances: [f32; 2],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    better: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keeps: Option<WinKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<WinKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allows: Option<Win>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    defence_proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    purpose: Option<Purpose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rejoinder: Option<Rejoinder>,
}

impl Review {
    /// The text to keep under its game's [`MoveList::key`].
    pub fn to_stored(&self) -> String {
        let stored = |it: &ReviewedMove| StoredMove {
            verdict: it.verdict,
            chances: it.chances,
            better: it.better.clone(),
            keeps: it.keeps,
            misses: it.misses,
            allows: it.allows.clone(),
            defence_proved: it.is_defence_proved,
            purpose: it.purpose,
            rejoinder: it.rejoinder,
        };
        let review = StoredReview {
            version: VERSION,
            nodes: self.nodes,
            moves: self.moves.iter().map(stored).collect(),
            decisions: self.decisions.clone(),
        };
        serde_json::to_string(&review).expect("a review is plain data")
    }

    /// `None` if the text is damaged, of another version, or does not fit these moves.
    pub fn from_stored(text: &str, move_list: &MoveList) -> Option<Review> {
        let StoredReview { version, nodes, moves: stored, decisions } =
            serde_json::from_str(text).ok()?;
        let fits = |decision: &Decision| {
            decision.index < stored.len()
                && are_chances(decision.chances)
                && points_of(decision).iter().all(|&it| move_list.end.rules().size.contains(it))
        };
        if version != VERSION
            || stored.len() != move_list.moves().len()
            || !decisions.iter().all(fits)
        {
            return None;
        }
        let mut position = move_list.end.clone();
        let mut moves: Vec<ReviewedMove> = Vec::new();
        for it in stored.into_iter().rev() {
            let allows_fits = it.allows.as_ref().is_none_or(|win| {
                can_be_played(&position, &win.line) && win.plies <= win.line.len() + 2
            });
            let rejoinder_fits =
                it.rejoinder.is_none_or(|it| can_be_played(&position, &[it.point]));
            let played = position.undo()?;
            let stones_to_lay = move_list.choices.stones_to_lay(&position);
            let is_prescribed = stones_to_lay > 0;
            let points_fit = allows_fits && rejoinder_fits && can_be_played(&position, &it.better);
            if !points_fit || !are_chances(it.chances) || (is_prescribed && it.verdict.is_some()) {
                return None;
            }
            moves.push(ReviewedMove {
                before: position.clone(),
                played,
                verdict: it.verdict,
                better: it.better,
                chances: it.chances,
                is_mid_opening: stones_to_lay > usize::from(played.point().is_some()),
                keeps: it.keeps,
                misses: it.misses,
                allows: it.allows,
                is_prescribed,
                is_defence_proved: it.defence_proved,
                purpose: it.purpose,
                rejoinder: it.rejoinder,
            });
        }
        moves.reverse();
        Some(Review { moves, decisions, nodes })
    }
}

fn are_chances(chances: [f32; 2]) -> bool {
    chances.iter().all(|chance| (0.0..=1.0).contains(chance))
}

fn can_be_played(position: &Position, line: &[Point]) -> bool {
    line.iter().try_fold(position.clone(), |now, &point| after(&now, point)).is_some()
}

fn points_of(decision: &Decision) -> Vec<Point> {
    match decision.kind {
        DecisionKind::Color { .. } => Vec::new(),
        DecisionKind::Offers { weakest, better } => better.into_iter().chain([weakest]).collect(),
        DecisionKind::Pick { picked, best } => vec![picked, best],
    }
}
