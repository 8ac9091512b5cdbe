//! What a stone would make along one line. The tables are derived from the meaning of a five:
//! a four is one stone short of a five, an open three one short of an open four, and so on down.

use std::sync::OnceLock;

use tengen_rules::{Color, Rule};

/// A window is the ten points around a cell as a number in base three; these are the digits.
const EMPTY: u16 = 0;
pub const OWN: u16 = 1;
pub const BLOCKED: u16 = 2;
pub const PLACE_VALUES: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
const WINDOWS: u16 = 59049;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Less than a two, or no room for five.
    Nothing,
    ClosedTwo,
    BrokenTwo,
    OpenTwo,
    ClosedThree,
    /// One way to an open four.
    BrokenThree,
    /// Two ways to an open four.
    OpenThree,
    /// One way to five: a closed or a broken four.
    Four,
    OpenFour,
    /// An overline or two fours on one line, for a colour that may not make them.
    Foul,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 11] = {
        use Shape::*;
        [
            Nothing,
            ClosedTwo,
            BrokenTwo,
            OpenTwo,
            ClosedThree,
            BrokenThree,
            OpenThree,
            Four,
            OpenFour,
            Foul,
            Five,
        ]
    };
}

/// What an overline means to a colour.
#[derive(Clone, Copy, PartialEq)]
enum Overline {
    Wins,
    Idle,
    Fouls,
}

pub type ShapeTable = [Shape; 1 << 16];

pub fn shape_table(rule: Rule, color: Color) -> &'static ShapeTable {
    static TABLES: [OnceLock<ShapeTable>; 3] = [const { OnceLock::new() }; 3];
    let overline = match (rule.overline_wins(color), rule.has_fouls(color)) {
        (true, _) => Overline::Wins,
        (false, false) => Overline::Idle,
        (false, true) => Overline::Fouls,
    };
    TABLES[overline as usize].get_or_init(|| {
        let mut table = [Shape::Nothing; 1 << 16];
        // Adding a stone raises the number, so going down finds every successor already known.
        for window in (0..WINDOWS).rev() {
            table[usize::from(window)] = derive(window, overline, &table);
        }
        table
    })
}

fn derive(window: u16, overline: Overline, known: &ShapeTable) -> Shape {
    let digits = PLACE_VALUES.map(|value| window / value % 3);
    let is_own = |digit: &&u16| **digit == OWN;
    let run = 1
        + digits[..5].iter().rev().take_while(is_own).count()
        + digits[5..].iter().take_while(is_own).count();
    match (run, overline) {
        (5, _) | (6.., Overline::Wins) => return Shape::Five,
        (6.., Overline::Fouls) => return Shape::Foul,
        (6.., Overline::Idle) => return Shape::Nothing,
        _ => {}
    }
    let mut ways = [0_u8; Shape::ALL.len()];
    // The outermost points can only spoil a five, never be part of one.
    for slot in (1..9).filter(|&slot| digits[slot] == EMPTY) {
        ways[known[usize::from(window + PLACE_VALUES[slot] * OWN)] as usize] += 1;
    }
    let ways_to = |shape: Shape| ways[shape as usize];
    match (ways_to(Shape::Five), ways_to(Shape::OpenFour)) {
        (2.., _) if overline == Overline::Fouls && run < 4 => Shape::Foul,
        (2.., _) => Shape::OpenFour,
        (1, _) => Shape::Four,
        (0, 2..) => Shape::OpenThree,
        (0, 1) => Shape::BrokenThree,
        _ if ways_to(Shape::Four) > 0 => Shape::ClosedThree,
        _ if ways_to(Shape::OpenThree) > 0 => Shape::OpenTwo,
        _ if ways_to(Shape::BrokenThree) > 0 => Shape::BrokenTwo,
        _ if ways_to(Shape::ClosedThree) > 0 => Shape::ClosedTwo,
        _ => Shape::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eleven points, with the move at `*`.
    fn shape(rule: Rule, diagram: &str) -> Shape {
        let digits = diagram.chars().filter(|&c| c != '*').map(|c| ".XO".find(c).unwrap() as u16);
        let window: u16 = digits.zip(PLACE_VALUES).map(|(digit, value)| digit * value).sum();
        shape_table(rule, Color::Black)[usize::from(window)]
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (diagram, expected) in [
            (".....*X....", Shape::OpenTwo),
            (".....*..X..", Shape::BrokenTwo),
            ("....O*X....", Shape::ClosedTwo),
            ("....X*X....", Shape::OpenThree),
            ("...X.*X....", Shape::BrokenThree),
            ("..O.X*X.O..", Shape::ClosedThree),
            ("...OX*X.O..", Shape::Nothing),
            ("..OXX*X....", Shape::Four),
            ("..XX.*X....", Shape::Four),
            ("...XX*X....", Shape::OpenFour),
            ("..OXX*XXO..", Shape::Five),
        ] {
            assert_eq!(shape(Rule::Freestyle, diagram), expected, "{diagram}");
        }
    }

    #[test]
    fn overlines_and_split_fours_depend_on_the_rule() {
        let by_rule = |diagram| Rule::ALL.map(|rule| shape(rule, diagram));
        assert_eq!(by_rule("..XXX*XX..."), [Shape::Five, Shape::Nothing, Shape::Foul]);
        assert_eq!(by_rule("..X.X*X.X.."), [Shape::OpenFour, Shape::OpenFour, Shape::Foul]);
        assert_eq!(by_rule(".X.XX*X...."), [Shape::OpenFour, Shape::Four, Shape::Four]);
    }
}
