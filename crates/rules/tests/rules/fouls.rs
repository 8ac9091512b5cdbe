//! Forbidden points, shown as diagrams: `X` is Black, `O` White, and `*` the point in question.

use tengen_rules::{Board, Color, Foul, FoulPolicy, IllegalMove, Outcome, Point, Position};
use tengen_rules::{Reason, Rule, Rules, Size};

use crate::{point, rules};

/// The diagram's top left corner is c13, well clear of the edges.
fn foul(diagram: &str) -> Option<Foul> {
    let mut board = Board::new(Size::default());
    let mut asked = None;
    for (down, line) in diagram.trim().lines().enumerate() {
        for (right, mark) in line.split_whitespace().enumerate() {
            let here = Point::new(2 + right as i32, 12 - down as i32).unwrap();
            match mark {
                "X" => assert!(board.place(here, Color::Black)),
                "O" => assert!(board.place(here, Color::White)),
                "*" => asked = Some(here),
                _ => {}
            }
        }
    }
    board.foul_at(asked.unwrap())
}

#[test]
fn two_open_threes_are_a_foul() {
    let diagram = "
        . . X .
        X . * X
        . . X .";
    assert_eq!(foul(diagram), Some(Foul::DoubleThree));
}

#[test]
fn a_four_with_one_three_is_legal() {
    let diagram = "
        . . X .
        X X * X
        . . X .";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_without_room_for_a_straight_four_is_false() {
    let diagram = "
        . . . X . . .
        O . X * X . O
        . . . X . . .";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_whose_fours_lead_to_six_is_false() {
    let diagram = "
        . . . . X . . . .
        X . . X * X . . X
        . . . . X . . . .";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_that_needs_a_double_four_is_false() {
    let diagram = "
        . . X .
        X . * X
        . X X .
        . X . .
        . X . .";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_whose_straight_four_also_makes_five_is_false() {
    let diagram = "
        . . X .
        X . * X
        . X X .
        . X . .
        . X . .
        . X . .";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_that_needs_a_double_three_is_false() {
    let diagram = "
        . . X .
        X . * X
        . X X .
        . X . X";
    assert_eq!(foul(diagram), None);
}

#[test]
fn a_three_that_needs_only_a_false_double_three_is_real() {
    let diagram = "
        . . X . .
        . . . . .
        . X . X .
        . X . * X
        . . . X X
        X . . . .";
    assert_eq!(foul(diagram), Some(Foul::DoubleThree));
}

#[test]
fn two_fours_on_one_line_are_a_foul() {
    for diagram in ["X . X * X . X", "X X . * X . X X", "X X X . * . X X X"] {
        assert_eq!(foul(diagram), Some(Foul::DoubleFour), "{diagram}");
    }
    assert_eq!(foul("X X * X"), None);
}

#[test]
fn a_five_beats_an_overline() {
    let diagram = "
        X X X * X X
        . . . X . .
        . . . X . .
        . . . X . .
        . . . X . .";
    assert_eq!(foul(diagram), None);
    assert_eq!(foul("X X X * X X"), Some(Foul::Overline));
}

const BEFORE_DOUBLE_THREE: &str = "g8 a1 i8 a3 h7 a5 h9 a7";
const BEFORE_OVERLINE: &str = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9";

fn renju(fouls: FoulPolicy, moves: &str) -> Position {
    Position::parse(Rules { fouls, ..rules(Rule::Renju) }, moves).unwrap()
}

fn lost_by(foul: Foul) -> Option<Outcome> {
    Some(Outcome::win(Color::White, Reason::Foul(point("h8"), foul)))
}

#[test]
fn a_refused_foul_changes_nothing() {
    let mut position = renju(FoulPolicy::Refuse, BEFORE_DOUBLE_THREE);
    let before = position.clone();
    let refusal = IllegalMove::Forbidden(point("h8"), Foul::DoubleThree);
    assert_eq!(position.play(point("h8")), Err(refusal));
    assert_eq!(position, before);
}

#[test]
fn a_foul_can_lose_at_once() {
    let position = renju(FoulPolicy::Lose, &format!("{BEFORE_DOUBLE_THREE} h8"));
    assert_eq!(position.outcome(), lost_by(Foul::DoubleThree));
}

#[test]
fn an_unclaimed_double_three_lapses_when_white_moves() {
    let mut position = renju(FoulPolicy::Claim, BEFORE_DOUBLE_THREE);
    assert_eq!(position.claim(), None);
    position.play(point("h8")).unwrap();
    assert_eq!((position.outcome(), position.claim()), (None, lost_by(Foul::DoubleThree)));
    position.play(point("o15")).unwrap();
    assert_eq!(position.claim(), None);
    position.undo();
    assert_eq!(position.claim(), lost_by(Foul::DoubleThree));
}

#[test]
fn an_overline_can_be_claimed_until_the_game_ends() {
    let later = format!("{BEFORE_OVERLINE} h8 o15 h9 o13 h10 o11 h11 o9");
    let mut position = renju(FoulPolicy::Claim, &later);
    assert_eq!(position.claim(), lost_by(Foul::Overline));
    position.play(point("h12")).unwrap();
    assert_eq!(position.outcome().unwrap().winner, Some(Color::Black));
    assert_eq!(position.claim(), None);
}

#[test]
fn white_has_no_fouls() {
    let position = renju(FoulPolicy::Refuse, "a1 g8 a3 i8 a5 h7 a7 h9 o1 h8");
    assert_eq!(position.outcome(), None);
}
