//! A judged move in a sentence. A forced win is named only from a solver's proof.

use tengen_rules::{Point, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{MistakeKind, MoveVerdict, ReviewedMove, percent, purpose::Rejoinder};
use crate::{Formation, MovePatterns, Pattern, WinKind, position::after};

impl ReviewedMove {
    /// With its points as they lie on a board turned this way.
    pub fn sentence(&self, turn: Symmetry) -> Phrase {
        let shown = |point: Point| turn.apply(point, self.before.rules().size);
        let played = self.played.point().map_or(phrase!("review-passing"), |point| {
            phrase!("review-point", point = shown(point))
        });
        let made = self.played.point().map(|point| self.made(point)).unwrap_or_default();
        let Some(&better) = self.better.first() else { return self.remark(played, &made) };
        let color = phrase!(self.color().opponent());
        let advice = self.advice(better, shown(better));
        match (made.foul, self.misses, &self.allows) {
            (Some(foul), ..) => {
                phrase!("review-foul", played = played, foul = phrase!(foul), advice = advice)
            }
            (None, Some(kind), None) => phrase!(
                "review-misses",
                played = played,
                means = phrase!(kind),
                point = shown(better)
            ),
            (None, Some(kind), Some(_)) => phrase!(
                "review-throws",
                played = played,
                means = phrase!(kind),
                point = shown(better),
                color = color
            ),
            (None, None, Some(win)) => {
                let means = phrase!(win.kind);
                match win.line.first().filter(|_| win.kind != WinKind::Five) {
                    Some(&first) => phrase!(
                        "review-lets-win-from",
                        played = played,
                        color = color,
                        means = means,
                        point = shown(first),
                        advice = advice
                    ),
                    None => phrase!(
                        "review-lets-win",
                        played = played,
                        color = color,
                        means = means,
                        advice = advice
                    ),
                }
            }
            (None, None, None) => {
                let [from, to] = self.chances.map(percent);
                match self.rejoinder {
                    _ if self.spends_a_threat() => phrase!(
                        "review-too-soon",
                        played = played,
                        from = from,
                        to = to,
                        advice = advice
                    ),
                    Some(Rejoinder { point, purpose }) => phrase!(
                        "review-allows",
                        played = played,
                        point = shown(point),
                        purpose = phrase!(purpose),
                        from = from,
                        to = to,
                        advice = advice
                    ),
                    None => phrase!(
                        "review-gives-ground",
                        played = played,
                        from = from,
                        to = to,
                        advice = advice
                    ),
                }
            }
        }
    }

    fn made(&self, point: Point) -> MovePatterns {
        MovePatterns::by(&self.before, self.color(), point)
    }

    /// Whether the move played makes a three or a four, and blocks nothing.
    pub(super) fn spends_a_threat(&self) -> bool {
        self.played.point().map(|point| self.made(point)).is_some_and(|made| {
            worth_naming(&made) >= Some(Pattern::BrokenThree) && made.blocks.is_none()
        })
    }

    /// For a move that no stone would have bettered.
    fn remark(&self, played: Phrase, made: &MovePatterns) -> Phrase {
        match (self.keeps, &self.allows, &made.blocks, worth_naming(made)) {
            (.., Some(Pattern::Five)) => phrase!("review-five", played = played),
            _ if self.is_prescribed => phrase!("review-prescribed", played = played),
            _ if let Some(foul) = made.foul => {
                let foul = phrase!(foul);
                if self.bad_verdict().is_some() {
                    let advice = phrase!("advice-pass");
                    phrase!("review-foul", played = played, foul = foul, advice = advice)
                } else {
                    phrase!("review-trapped", played = played, foul = foul)
                }
            }
            _ if self.before.must_pass() => phrase!("only-fouls-left"),
            (Some(kind), ..) => phrase!("review-keeps", played = played, means = phrase!(kind)),
            (_, Some(win), ..) => phrase!(
                "review-lost",
                played = played,
                color = phrase!(self.color().opponent()),
                means = phrase!(win.kind)
            ),
            _ if self.verdict.is_none() => phrase!("review-hopeless", played = played),
            (.., Some(theirs), _) => {
                phrase!("review-blocks", played = played, pattern = phrase!(theirs.pattern))
            }
            (.., Some(ours)) if ours >= Pattern::BrokenThree => {
                phrase!("review-makes", played = played, pattern = phrase!(ours))
            }
            _ => match self.purpose {
                Some(purpose) => {
                    phrase!("review-purpose", played = played, purpose = phrase!(purpose))
                }
                None => phrase!("review-sound", played = played),
            },
        }
    }

    fn advice(&self, better: Point, shown: Point) -> Phrase {
        match (&self.made(better).blocks, self.purpose) {
            (Some(theirs), _) => {
                let pattern = phrase!(theirs.pattern);
                match self.played.point().filter(|&played| self.weakens(played, theirs)) {
                    Some(played) if lies_between(theirs, played, better) => {
                        phrase!("advice-block-other-side", pattern = pattern, point = shown)
                    }
                    Some(_) => phrase!("advice-block-instead", pattern = pattern, point = shown),
                    None => phrase!("advice-block", pattern = pattern, point = shown),
                }
            }
            // Against a forced win, a gain in shape is not the point of the move.
            (None, Some(purpose)) if self.allows.is_none() || purpose.is_urgent() => {
                phrase!("advice-purpose", point = shown, purpose = phrase!(purpose))
            }
            _ if self.allows.is_some() => phrase!("advice-defend", point = shown),
            _ => phrase!("advice-play", point = shown),
        }
    }

    /// Whether a stone here blocks this formation of the opponent's, however badly.
    pub(super) fn weakens(&self, point: Point, theirs: &Formation) -> bool {
        let stands = |now: &Formation| now.stones == theirs.stones && now.pattern == theirs.pattern;
        after(&self.before, point)
            .is_some_and(|next| !Formation::all(&next, theirs.color).iter().any(stands))
    }
}

/// Points on one line sort in their order along it.
fn lies_between(formation: &Formation, one: Point, other: Point) -> bool {
    formation.stones.iter().all(|stone| (one.min(other)..one.max(other)).contains(stone))
}

fn worth_naming(made: &MovePatterns) -> Option<Pattern> {
    made.names.first().copied().filter(|&name| name >= Pattern::OpenTwo)
}

impl From<MoveVerdict> for Phrase {
    fn from(verdict: MoveVerdict) -> Phrase {
        match verdict {
            MoveVerdict::Good => phrase!("verdict-good"),
            MoveVerdict::Inaccuracy => phrase!("verdict-inaccuracy"),
            MoveVerdict::Mistake => phrase!("verdict-mistake"),
            MoveVerdict::Blunder => phrase!("verdict-blunder"),
            MoveVerdict::MissedWin => phrase!("verdict-missed-win"),
        }
    }
}

impl From<MistakeKind> for Phrase {
    fn from(mistake_kind: MistakeKind) -> Phrase {
        match mistake_kind {
            MistakeKind::MissedFive => phrase!("mistake-kind-missed-five"),
            MistakeKind::MissedFours => phrase!("mistake-kind-missed-fours"),
            MistakeKind::MissedThreats => phrase!("mistake-kind-missed-threats"),
            MistakeKind::LeftFour => phrase!("mistake-kind-left-four"),
            MistakeKind::LeftThree => phrase!("mistake-kind-left-three"),
            MistakeKind::AllowedFours => phrase!("mistake-kind-allowed-fours"),
            MistakeKind::AllowedThreats => phrase!("mistake-kind-allowed-threats"),
            MistakeKind::Foul => phrase!("mistake-kind-foul"),
            MistakeKind::Slack => phrase!("mistake-kind-slack"),
        }
    }
}
