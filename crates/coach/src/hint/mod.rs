//! What a suggested move does, in a player's terms: the threat that it makes, and the one that it answers.

mod threat;

use serde::{Deserialize, Serialize};
use tengen_engine::Solver;
use tengen_rules::{Color, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::{Formation, Pattern, position::after, searchable};
use threat::MoveThreat;
pub(crate) use threat::Threat;

/// A suggested move, with the reason for it.
///
/// ```
/// use tengen_coach::Hint;
/// use tengen_rules::{Position, Rules};
/// use tengen_text::Language;
///
/// let position = Position::parse(Rules::default(), "h8 g7 i8 g6 j8").unwrap();
/// let hint = Hint::about(&position, "g8".parse().unwrap()).unwrap();
/// let reason = Language::English.say(hint.reason());
/// assert_eq!(reason, "It answers an open three and makes an open three.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move.
    pub point: Point,
    /// The stones of the threat that it makes, and of the one that it answers.
    pub stones: Vec<Point>,
    pub(crate) makes: Option<Threat>,
    /// What the opponent would have made next, and cannot make after the move.
    pub(crate) stops: Option<Threat>,
}

impl Hint {
    /// Explains a move of the side to move. `None` if the move is illegal or a foul.
    pub fn about(position: &Position, point: Point) -> Option<Hint> {
        Hint::with_solver(position, point, &mut Solver::default())
    }

    /// As [`Hint::about`], for a caller that explains many moves.
    pub(crate) fn with_solver(
        position: &Position,
        point: Point,
        solver: &mut Solver,
    ) -> Option<Hint> {
        if position.foul_at(point).is_some() {
            return None;
        }
        let next = after(position, point)?;
        let color = position.to_move();
        let mut hint = Hint { point, stones: Vec::new(), makes: None, stops: None };
        if let Some(ours) = MoveThreat::at(position, point) {
            hint.makes = Some(ours.threat);
            hint.stones = ours.stones;
        }
        if let Some(theirs) = best_threat(position, color.opponent(), solver)
            && hint.may_stop(theirs.threat)
            && best_threat(&next, color.opponent(), solver)
                .is_none_or(|left| !left.threat.reaches(theirs.threat))
        {
            hint.stops = Some(theirs.threat);
            hint.stones.extend(theirs.stones);
        }
        // A quiet move may still prepare a win by fours.
        if !hint.makes_at_least(Threat::OPEN_THREE)
            && !has_a_four(&next)
            && best_threat(&next, color, solver)
                .is_some_and(|follows| follows.threat != Threat::DOUBLE_THREE)
        {
            hint.makes = Some(Threat::Vcf);
        }
        Some(hint)
    }

    /// One sentence on what the move answers and what it makes.
    pub fn reason(&self) -> Phrase {
        // Beside a threat that is answered, less than an open three is not worth mentioning.
        let is_worth_mentioning = self.stops.is_none() || self.makes_at_least(Threat::OPEN_THREE);
        let makes = self.makes.filter(|_| is_worth_mentioning);
        match (self.stops.map(answered), makes.map(made)) {
            (Some(theirs), Some(ours)) => phrase!("hint-both", theirs = theirs, ours = ours),
            (Some(theirs), None) => phrase!("hint-answers", theirs = theirs),
            (None, Some(ours)) => phrase!("hint-makes", ours = ours),
            (None, None) => phrase!("hint-quiet"),
        }
    }

    fn makes_at_least(&self, threat: Threat) -> bool {
        self.makes.is_some_and(|made| made.reaches(threat))
    }

    /// A four only delays a threat that is less than a five, and a five need not answer anything.
    fn may_stop(&self, threat: Threat) -> bool {
        !self.makes_at_least(Threat::FOUR)
            || (threat == Threat::FIVE && self.makes != Some(Threat::FIVE))
    }
}

/// The most urgent winning threat that a colour could make on this board if it had the move.
fn best_threat(position: &Position, color: Color, solver: &mut Solver) -> Option<MoveThreat> {
    let position = searchable(position.rules(), position.board().clone(), color).ok()?;
    MoveThreat::best(&position, solver)
}

/// Whether either colour is one move from five.
fn has_a_four(position: &Position) -> bool {
    let mut formations = Color::BOTH.into_iter().flat_map(|color| Formation::all(position, color));
    formations.any(|formation| formation.pattern.is_four())
}

/// Names what stands on the board: a player sees the four, not the five that it would become.
pub(crate) fn answered(stopped: Threat) -> Phrase {
    match stopped {
        Threat::FIVE => made(Threat::FOUR),
        Threat::OPEN_FOUR => made(Threat::OPEN_THREE),
        Threat::Vcf | Threat::Pattern(Pattern::OpenTwo | Pattern::ClosedThree) => made(stopped),
        _ => phrase!("tactic-threat-of", tactic = made(stopped)),
    }
}

pub(crate) fn made(threat: Threat) -> Phrase {
    match threat {
        Threat::Vcf => phrase!("tactic-run-of-fours"),
        Threat::FoulTrap => phrase!("tactic-foul-trap"),
        Threat::Pattern(pattern) => match pattern {
            Pattern::OpenTwo => phrase!("tactic-open-two"),
            Pattern::ClosedThree => phrase!("tactic-closed-three"),
            Pattern::OpenThree => phrase!("tactic-open-three"),
            Pattern::DoubleThree => phrase!("tactic-double-three"),
            Pattern::ClosedFour => phrase!("tactic-four"),
            Pattern::FourThree => phrase!("tactic-four-three"),
            Pattern::DoubleFour => phrase!("tactic-double-four"),
            Pattern::OpenFour => phrase!("tactic-open-four"),
            Pattern::Five => phrase!("tactic-five"),
            other => other.into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Opening, Rule, Rules};

    use super::*;

    fn about(rule: Rule, stones: &str, name: &str) -> Option<Hint> {
        let position = Position::parse(Rules { rule, ..Rules::default() }, stones).unwrap();
        Hint::about(&position, name.parse().unwrap())
    }

    fn makes(rule: Rule, stones: &str, name: &str) -> Option<Threat> {
        about(rule, stones, name).unwrap().makes
    }

    #[test]
    fn a_hint_names_what_a_move_makes_and_what_it_stops() {
        let [open_two, open_three, double_three, four_three, open_four, five] = [
            Pattern::OpenTwo,
            Pattern::OpenThree,
            Pattern::DoubleThree,
            Pattern::FourThree,
            Pattern::OpenFour,
            Pattern::Five,
        ]
        .map(|pattern| Some(Threat::Pattern(pattern)));
        for (stones, name, expected) in [
            ("black:h8 white:a1 turn:black", "i8", (open_two, None)),
            ("black:h8,i8 turn:black", "k8", (open_three, None)),
            ("black:g8,i8,h7,h9 turn:black", "h8", (double_three, None)),
            ("black:e8,f8,g8,h9,h10 white:d8 turn:black", "h8", (four_three, None)),
            ("black:e8,f8,h9,h10 white:d8 turn:black", "g8", (Some(Threat::Vcf), None)),
            ("black:e8,f8,g8,h9,h10 white:d8 turn:white", "h8", (None, four_three)),
            ("black:h8,i8,j8 white:g7,g6 turn:white", "g8", (open_three, open_four)),
            ("black:h8,i8,j8 turn:white", "f8", (None, None)),
            ("black:h8,i8,j8,k8 white:g8 turn:white", "l8", (None, five)),
        ] {
            let hint = about(Rule::Freestyle, stones, name).unwrap();
            assert_eq!((hint.makes, hint.stops), expected, "{name} in {stones}");
        }
    }

    #[test]
    fn a_hint_knows_foul_traps_and_false_threes() {
        let trap = "black:h8,f6,f7,h7,g2 white:g5,g4,g3 turn:white";
        assert_eq!(makes(Rule::Renju, trap, "g6"), Some(Threat::FoulTrap));
        assert_eq!(makes(Rule::Freestyle, trap, "g6"), Some(Threat::FOUR));
        let false_three = "black:f8,i8,h7,h9,g5,g6,g7 turn:black";
        assert_eq!(makes(Rule::Renju, false_three, "h8"), Some(Threat::OPEN_THREE));
        assert_eq!(makes(Rule::Freestyle, false_three, "h8"), Some(Threat::DOUBLE_THREE));
    }

    #[test]
    fn a_hint_points_at_the_stones_of_the_threat_and_at_no_others() {
        let hint = about(Rule::Freestyle, "black:h8,i8,j8,g10,c3 turn:white", "g8");
        let mut stones = hint.unwrap().stones;
        stones.sort();
        assert_eq!(stones, ["h8", "i8", "j8"].map(|name| name.parse::<Point>().unwrap()));
    }

    #[test]
    fn a_four_is_open_only_if_no_one_stone_stops_it() {
        let one_block = "black:e8,f8,g8,j8 white:d8 turn:black";
        assert_eq!(makes(Rule::Freestyle, one_block, "h8"), Some(Threat::FOUR));
        let two_blocks = "black:e8,g8,i8,k8 turn:black";
        assert_eq!(makes(Rule::Freestyle, two_blocks, "h8"), Some(Threat::OPEN_FOUR));
        let near_a_cap = "black:e8,f8,g8 white:j8 turn:black";
        assert_eq!(makes(Rule::Freestyle, near_a_cap, "h8"), Some(Threat::OPEN_FOUR));
        assert_eq!(makes(Rule::Caro, near_a_cap, "h8"), Some(Threat::FOUR));
    }

    #[test]
    fn in_an_opening_exactly_the_legal_moves_get_a_hint() {
        for (opening, moves) in
            [(Opening::LongPro, "h8 h9"), (Opening::Rif, "h8"), (Opening::Free, "h8 h9 i9 pass")]
        {
            let rules = Rules { rule: Rule::Renju, opening, ..Rules::default() };
            let position = Position::parse(rules, moves).unwrap();
            for point in rules.size.points() {
                assert_eq!(Hint::about(&position, point).is_some(), position.check(point).is_ok());
            }
        }
    }

    #[test]
    fn an_occupied_point_and_a_foul_get_no_hint() {
        let stones = "black:g8,i8,h7,h9 turn:black";
        assert_eq!(about(Rule::Freestyle, stones, "g8"), None);
        assert_eq!(about(Rule::Renju, stones, "h8"), None);
    }
}
