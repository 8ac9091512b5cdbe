//! How both ends of the protocol write points, rules and times.

use std::fmt;

use tengen_rules::{Move, Point, Rule, Size};

/// As `time_left`, it means that the game has no clock.
pub const NO_LIMIT: i64 = i32::MAX as i64;

/// A point as the protocol writes it: the column from the left and the row from the top, from 0.
///
/// ```
/// use tengen_gomocup::Pair;
/// use tengen_rules::Size;
///
/// assert_eq!(Pair::of("j9".parse().unwrap(), Size::default()).to_string(), "9,6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair(pub i32, pub i32);

impl Pair {
    /// The protocol has no pass. This is how the engines and managers that know one write it.
    pub const PASS: Pair = Pair(-1, -1);

    /// The pair for a point on a board of this size.
    pub fn of(point: Point, size: Size) -> Pair {
        Pair(point.column(), size.lines() - 1 - point.row())
    }

    /// Reads `x,y`.
    pub fn parse(text: &str) -> Option<Pair> {
        let (x, y) = text.split_once(',')?;
        Some(Pair(x.trim().parse().ok()?, y.trim().parse().ok()?))
    }

    /// `None` if it lies off the board.
    pub fn point(self, size: Size) -> Option<Point> {
        let point = Point::new(self.0, (size.lines() - 1).checked_sub(self.1)?)?;
        size.contains(point).then_some(point)
    }

    /// As [`Pair::point`], for a pair that may be a pass.
    pub fn to_move(self, size: Size) -> Option<Move> {
        if self == Pair::PASS { Some(Move::Pass) } else { self.point(size).map(Move::Stone) }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// The value of `INFO rule`.
pub fn rule_code(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
    }
}

/// The rule that has this [`rule_code`].
pub fn rule_of_code(code: i64) -> Option<Rule> {
    Rule::ALL.into_iter().find(|&rule| rule_code(rule) == code)
}

/// The numbers between commas or spaces, if the text holds nothing else.
pub fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// Whether an engine's line is a remark, which may come before any answer.
pub(crate) fn is_chatter(line: &str) -> bool {
    line.is_empty() || ["MESSAGE", "DEBUG"].iter().any(|word| line.starts_with(word))
}
