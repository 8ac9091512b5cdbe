//! Words for the terms and the errors of the rules.

use tengen_rules::{
    Color, Foul, FoulPolicy, IllegalMove, NotationError, Outcome, Reason, Rule, RulesError,
};

use crate::{Phrase, phrase};

impl From<Color> for Phrase {
    fn from(color: Color) -> Phrase {
        match color {
            Color::Black => phrase!("black"),
            Color::White => phrase!("white"),
        }
    }
}

impl From<Rule> for Phrase {
    fn from(rule: Rule) -> Phrase {
        match rule {
            Rule::Freestyle => phrase!("rule-freestyle"),
            Rule::Standard => phrase!("rule-standard"),
            Rule::Renju => phrase!("rule-renju"),
            Rule::Caro => phrase!("rule-caro"),
            Rule::CaroOverline => phrase!("rule-caro-overline"),
        }
    }
}

impl From<FoulPolicy> for Phrase {
    fn from(fouls: FoulPolicy) -> Phrase {
        match fouls {
            FoulPolicy::Refuse => phrase!("fouls-refuse"),
            FoulPolicy::Lose => phrase!("fouls-lose"),
            FoulPolicy::Claim => phrase!("fouls-claim"),
        }
    }
}

impl From<Foul> for Phrase {
    fn from(foul: Foul) -> Phrase {
        match foul {
            Foul::DoubleThree => phrase!("foul-double-three"),
            Foul::DoubleFour => phrase!("foul-double-four"),
            Foul::Overline => phrase!("foul-overline"),
        }
    }
}

impl From<IllegalMove> for Phrase {
    fn from(why: IllegalMove) -> Phrase {
        match why {
            IllegalMove::GameOver => phrase!("illegal-game-over"),
            IllegalMove::OffBoard(point) => phrase!("illegal-off-board", point = point),
            IllegalMove::Occupied(point) => phrase!("illegal-occupied", point = point),
            IllegalMove::MustOpenAt(point) => phrase!("illegal-opening", point = point),
            IllegalMove::Forbidden(point, foul) => {
                phrase!("illegal-forbidden", point = point, foul = phrase!(foul))
            }
            IllegalMove::OutOfZone(point, zone) => {
                phrase!("illegal-zone", point = point, zone = phrase!(zone))
            }
            IllegalMove::NoPassing => phrase!("illegal-no-passing"),
            IllegalMove::EarlyPass => phrase!("illegal-early-pass"),
            IllegalMove::WrongStep => phrase!("illegal-wrong-step"),
            IllegalMove::BadCount { max } => phrase!("illegal-count", most = max),
            IllegalMove::AlreadyOffered(point) => phrase!("illegal-offered", point = point),
            IllegalMove::SymmetricOffer(point, offer) => {
                phrase!("illegal-symmetric", point = point, offer = offer)
            }
            IllegalMove::NotOffered(point) => phrase!("illegal-not-offered", point = point),
        }
    }
}

impl From<RulesError> for Phrase {
    fn from(error: RulesError) -> Phrase {
        match error {
            RulesError::OpeningNeedsCentre => phrase!("opening-needs-centre"),
        }
    }
}

impl From<NotationError> for Phrase {
    fn from(error: NotationError) -> Phrase {
        match error {
            NotationError::NotAPoint(text) => phrase!("notation-not-a-point", text = text),
            NotationError::Move(number, why) => {
                phrase!("notation-move", number = number, why = phrase!(why))
            }
            NotationError::Stone(why) => phrase!("notation-stone", why = phrase!(why)),
            NotationError::UnknownPart(text) => phrase!("notation-unknown-part", text = text),
            NotationError::BadTurn => phrase!("notation-bad-turn"),
            NotationError::MissingTurn => phrase!("notation-missing-turn"),
            NotationError::TwoWinners => phrase!("notation-two-winners"),
        }
    }
}

/// The sentence that says why the game ended.
impl From<Outcome> for Phrase {
    fn from(outcome: Outcome) -> Phrase {
        let loser = || phrase!(outcome.winner.map_or(Color::Black, Color::opponent));
        match outcome.reason {
            Reason::Five(from, to) if from.distance(to) > 4 => {
                phrase!("reason-long-line", count = from.distance(to) + 1, from = from, to = to)
            }
            Reason::Five(from, to) => phrase!("reason-five", from = from, to = to),
            Reason::Foul(point, foul) => {
                phrase!("reason-foul", point = point, foul = phrase!(foul))
            }
            Reason::Full => phrase!("reason-full"),
            Reason::NoLegalMove => phrase!("reason-no-legal-move"),
            Reason::Resigned => phrase!("reason-resigned", color = loser()),
            Reason::Left => phrase!("reason-left", color = loser()),
            Reason::Time => phrase!("reason-time", color = loser()),
            Reason::Agreed => phrase!("reason-agreed"),
            Reason::Aborted => phrase!("reason-aborted"),
            Reason::Adjudicated => phrase!("reason-adjudicated"),
            Reason::DoubleForfeit => phrase!("reason-double-forfeit"),
            Reason::Expired => phrase!("reason-expired"),
            Reason::Passes => phrase!("reason-passes"),
        }
    }
}
