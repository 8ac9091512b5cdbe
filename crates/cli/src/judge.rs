//! The `judge` command.

use std::collections::BTreeMap;

use serde::Serialize;
use tengen_rules::{Color, Foul, Outcome, Point, Position, Reason};
use tengen_text::{Phrase, phrase};

use crate::positions::Answer;

#[derive(Serialize)]
pub struct Judgement {
    to_move: Color,
    result: Option<&'static str>,
    reason: Option<&'static str>,
    forbidden: BTreeMap<Point, Foul>,
    #[serde(skip)]
    outcome: Option<Outcome>,
}

pub fn judge(position: &Position) -> Judgement {
    let outcome = position.outcome();
    let has_fouls = position.rules().rule.has_fouls(Color::Black);
    Judgement {
        to_move: position.to_move(),
        result: outcome.map(|outcome| result_name(outcome.winner)),
        reason: outcome.map(|outcome| match outcome.reason {
            Reason::Five(..) => "five",
            Reason::Foul(_, Foul::DoubleThree) => "double-three",
            Reason::Foul(_, Foul::DoubleFour) => "double-four",
            Reason::Foul(_, Foul::Overline) => "overline",
            Reason::Full => "full",
            Reason::NoLegalMove => "no-legal-move",
            Reason::Resigned => "resigned",
            Reason::Left => "left",
            Reason::Time => "time",
            Reason::Agreed => "agreed",
            Reason::Aborted => "aborted",
            Reason::Adjudicated => "adjudicated",
            Reason::DoubleForfeit => "double-forfeit",
            Reason::Expired => "expired",
            Reason::Passes => "passes",
        }),
        forbidden: if has_fouls {
            position.board().forbidden_points().collect()
        } else {
            BTreeMap::new()
        },
        outcome,
    }
}

/// As `--json` spells it. No winner is a draw.
pub fn result_name(winner: Option<Color>) -> &'static str {
    match winner {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None => "draw",
    }
}

pub fn result_phrase(winner: Option<Color>) -> Phrase {
    match winner {
        Some(winner) => phrase!("result-wins", who = phrase!(winner)),
        None => phrase!("result-draw"),
    }
}

impl Answer for Judgement {
    fn describe(&self) -> Vec<Phrase> {
        if let Some(outcome) = self.outcome {
            let result = result_phrase(outcome.winner);
            return vec![phrase!("cli-result", result = result, reason = phrase!(outcome))];
        }
        let forbidden = (self.forbidden.iter())
            .map(|(&point, &foul)| phrase!(tengen_rules::IllegalMove::Forbidden(point, foul)));
        [phrase!("cli-turn", color = phrase!(self.to_move))].into_iter().chain(forbidden).collect()
    }
}
