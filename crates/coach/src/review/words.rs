//! A judged move in a sentence. A forced win is named only from a solver's proof.

use tengen_rules::{Point, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{Judged, Lapse, Verdict};
use crate::{Formation, Made, Pattern, position::after};

impl Judged {
    /// With its points as they lie on a board turned this way.
    pub fn sentence(&self, turn: Symmetry) -> Phrase {
        let shown = |point: Point| turn.apply(point, self.before.rules().size);
        let played = self.played.point().map_or(phrase!("review-passing"), |point| {
            phrase!("review-point", point = shown(point))
        });
        let made = self.played.point().map(|point| self.made(point)).unwrap_or_default();
        let Some(&better) = self.better.first() else { return self.remark(played, &made) };
        let (color, advice) =
            (phrase!(self.color().opponent()), self.advice(better, shown(better)));
        match (made.foul, self.misses, &self.allows) {
            (Some(foul), ..) => {
                phrase!("review-foul", played = played, foul = phrase!(foul), advice = advice)
            }
            (None, Some(means), None) => phrase!(
                "review-misses",
                played = played,
                means = phrase!(means),
                point = shown(better)
            ),
            (None, Some(means), Some(_)) => phrase!(
                "review-throws",
                played = played,
                means = phrase!(means),
                point = shown(better),
                color = color
            ),
            (None, None, Some(win)) => phrase!(
                "review-lets-win",
                played = played,
                color = color,
                means = phrase!(win.means),
                advice = advice
            ),
            (None, None, None) => {
                let [from, to] = self.chances.map(|chance| (100.0 * chance).round() as u32);
                phrase!(
                    "review-gives-ground",
                    played = played,
                    from = from,
                    to = to,
                    advice = advice
                )
            }
        }
    }

    fn made(&self, point: Point) -> Made {
        Made::by(&self.before, self.color(), point)
    }

    /// For a move that no stone would have bettered.
    fn remark(&self, played: Phrase, made: &Made) -> Phrase {
        match (self.keeps, &self.allows, &made.blocks, worth_naming(made)) {
            (.., Some(Pattern::Five)) => phrase!("review-five", played = played),
            _ if self.is_prescribed => phrase!("review-prescribed", played = played),
            _ if let Some(foul) = made.foul => {
                let foul = phrase!(foul);
                if self.slip().is_some() {
                    let advice = phrase!("advice-pass");
                    phrase!("review-foul", played = played, foul = foul, advice = advice)
                } else {
                    phrase!("review-trapped", played = played, foul = foul)
                }
            }
            _ if self.before.must_pass() => phrase!("only-fouls-left"),
            (Some(means), ..) => phrase!("review-keeps", played = played, means = phrase!(means)),
            (_, Some(win), ..) => phrase!(
                "review-lost",
                played = played,
                color = phrase!(self.color().opponent()),
                means = phrase!(win.means)
            ),
            _ if self.verdict.is_none() => phrase!("review-hopeless", played = played),
            (.., Some(theirs), _) => {
                phrase!("review-blocks", played = played, pattern = phrase!(theirs.pattern))
            }
            (.., Some(ours)) => phrase!("review-makes", played = played, pattern = phrase!(ours)),
            _ => phrase!("review-sound", played = played),
        }
    }

    fn advice(&self, better: Point, shown: Point) -> Phrase {
        let made = self.made(better);
        match (&made.blocks, worth_naming(&made)) {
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
            (None, Some(ours)) if ours >= Pattern::BrokenThree || self.allows.is_none() => {
                phrase!("advice-make", pattern = phrase!(ours), point = shown)
            }
            _ if self.allows.is_some() => phrase!("advice-defend", point = shown),
            _ => phrase!("advice-play", point = shown),
        }
    }

    /// Whether a stone here blocks this formation of the opponent's, however badly.
    fn weakens(&self, point: Point, theirs: &Formation) -> bool {
        let stands = |now: &Formation| now.stones == theirs.stones && now.pattern == theirs.pattern;
        after(&self.before, point)
            .is_some_and(|next| !Formation::all(&next, theirs.color).iter().any(stands))
    }
}

/// Points on one line sort in their order along it.
fn lies_between(formation: &Formation, one: Point, other: Point) -> bool {
    formation.stones.iter().all(|stone| (one.min(other)..one.max(other)).contains(stone))
}

fn worth_naming(made: &Made) -> Option<Pattern> {
    made.names.first().copied().filter(|&name| name >= Pattern::OpenTwo)
}

impl From<Verdict> for Phrase {
    fn from(verdict: Verdict) -> Phrase {
        match verdict {
            Verdict::Good => phrase!("verdict-good"),
            Verdict::Inaccuracy => phrase!("verdict-inaccuracy"),
            Verdict::Mistake => phrase!("verdict-mistake"),
            Verdict::Blunder => phrase!("verdict-blunder"),
            Verdict::MissedWin => phrase!("verdict-missed-win"),
        }
    }
}

impl From<Lapse> for Phrase {
    fn from(lapse: Lapse) -> Phrase {
        match lapse {
            Lapse::MissedFive => phrase!("lapse-missed-five"),
            Lapse::MissedFours => phrase!("lapse-missed-fours"),
            Lapse::MissedThreats => phrase!("lapse-missed-threats"),
            Lapse::LeftFour => phrase!("lapse-left-four"),
            Lapse::LeftThree => phrase!("lapse-left-three"),
            Lapse::AllowedFours => phrase!("lapse-allowed-fours"),
            Lapse::AllowedThreats => phrase!("lapse-allowed-threats"),
            Lapse::Foul => phrase!("lapse-foul"),
            Lapse::Slack => phrase!("lapse-slack"),
        }
    }
}
