//! Why a command cannot be done, as the line that the protocol wants.

use std::fmt;

use tengen_gomocup::Pair;
use tengen_rules::UnsupportedSize;

use crate::lines::MAX_LINE_BYTES;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unknown(String),
    LineTooLong,
    /// What was expected, and what came instead.
    Expected(&'static str, String),
    TooManyStones,
    Size,
    NotSquare,
    NotStarted,
    OffBoard(Pair),
    Occupied(Pair),
    Empty(Pair),
    GameOver,
    Rule(i64),
    /// What a step of an opening needs, and was not given.
    Opening(&'static str),
}

/// The start of some input, safe to print on one line.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(32).collect::<String>())
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Problem::Unknown(_)) { "UNKNOWN " } else { "ERROR " })?;
        match self {
            Problem::Unknown(word) => write!(f, "{word} is not a command of this engine"),
            Problem::LineTooLong => write!(f, "the line is longer than {MAX_LINE_BYTES} bytes"),
            Problem::Expected(what, found) => write!(f, "expected {what}, not {found}"),
            Problem::TooManyStones => f.write_str("there are more stones than any board holds"),
            Problem::Size => write!(f, "{UnsupportedSize}"),
            Problem::NotSquare => f.write_str("the board must be square"),
            Problem::NotStarted => f.write_str("there is no board yet: send START first"),
            Problem::OffBoard(pair) => write!(f, "{pair} is off the board"),
            Problem::Occupied(pair) => write!(f, "{pair} is already taken"),
            Problem::Empty(pair) => write!(f, "there is no stone on {pair}"),
            Problem::GameOver => f.write_str("the game is over"),
            Problem::Rule(rule) => write!(f, "rule {rule} is not supported: use 0, 1, 4, 8 or 9"),
            Problem::Opening(usage) => f.write_str(usage),
        }
    }
}
