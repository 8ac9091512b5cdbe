//! Judges another try at a move that was a mistake.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Foul, Point};
use tengen_text::{Phrase, phrase};

use super::{LOST, ReviewedMove, Reviewer, judge::INACCURACY, percent};
use crate::{WinKind, position::after};

/// How a try compares with the review's better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trial {
    /// It is the better move.
    Best,
    /// It is another, and about as good.
    AsGood,
    /// It is the mistake again.
    AsPlayed,
    Foul(Foul),
    /// This colour is proved to win after it.
    Loses(Color, WinKind),
    /// It is a four after which the threat still stands.
    Delays,
    /// It is not shown to keep the win that there was.
    MissesWin,
    /// It leaves these winning chances, in percent.
    Weaker(u32),
}

impl Trial {
    /// Whether the player has found what was asked.
    pub fn is_found(self) -> bool {
        matches!(self, Trial::Best | Trial::AsGood)
    }

    /// It names no move but `point`, the one tried, so it does not give the answer away.
    pub fn sentence(self, point: Point) -> Phrase {
        match self {
            Trial::Best => phrase!("retry-best", point = point),
            Trial::AsGood => phrase!("retry-as-good", point = point),
            Trial::AsPlayed => phrase!("retry-as-played", point = point),
            Trial::Foul(foul) => phrase!("foul-pointed", point = point, foul = phrase!(foul)),
            Trial::Loses(color, kind) => {
                phrase!("wrong-loses", point = point, color = phrase!(color), means = phrase!(kind))
            }
            Trial::Delays => phrase!("wrong-delays", point = point),
            Trial::MissesWin => phrase!("retry-misses", point = point),
            Trial::Weaker(to) => phrase!("retry-weaker", point = point, to = to),
        }
    }
}

impl Reviewer {
    /// Judges `point` in place of a mistake. `None` if no stone can go there.
    pub fn try_instead(
        &mut self,
        mistake: &ReviewedMove,
        point: Point,
        stop: &AtomicBool,
    ) -> Option<Trial> {
        let position = &mistake.before;
        let next = after(position, point)?;
        if mistake.better.first() == Some(&point) {
            return Some(Trial::Best);
        }
        if mistake.played.point() == Some(point) {
            return Some(Trial::AsPlayed);
        }
        if let Some(foul) = position.foul_at(point) {
            return Some(Trial::Foul(foul));
        }
        let reply = self.assess(&next, &[], 100, stop);
        let chance = 1.0 - reply.chance;
        let [best, _] = mistake.chances;
        if let Some(win) = &reply.win {
            // In a game that was lost anyway, the task is to last longer.
            let allowed = mistake.allows.as_ref().map_or(1, |allowed| allowed.plies + 2);
            let lasts = best <= LOST && win.plies > allowed;
            return Some(if lasts {
                Trial::AsGood
            } else {
                Trial::Loses(next.to_move(), win.kind)
            });
        }
        let is_close = best - chance < INACCURACY;
        Some(if mistake.misses.is_some() {
            let (tried, _) = self.judge(position, point.into(), reply, 0, stop);
            let keeps = tried.keeps.is_some() || (is_close && tried.misses.is_none());
            if keeps { Trial::AsGood } else { Trial::MissesWin }
        } else if mistake.allows.is_some() && self.prover.only_delays(position, point, stop) {
            Trial::Delays
        } else if is_close {
            Trial::AsGood
        } else {
            Trial::Weaker(percent(chance))
        })
    }
}
