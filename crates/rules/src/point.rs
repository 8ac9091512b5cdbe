//! Points and their names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A point that has a name, such as `h8`. It may still lie off a given board.
///
/// ```
/// use tengen_rules::{Point, Size};
///
/// let point: Point = "h8".parse().unwrap();
/// assert_eq!((point.column(), point.row()), (7, 7));
/// assert_eq!(point, Size::default().centre());
/// assert_eq!(point.shifted((1, 2)).unwrap().to_string(), "i10");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Point {
    /// Columns count from the left and rows from the bottom, both from 0. Names end at `z99`.
    #[inline]
    pub fn new(column: i32, row: i32) -> Option<Point> {
        let named = (0..26).contains(&column) && (0..99).contains(&row);
        named.then_some(Point { column: column as u8, row: row as u8 })
    }

    /// The column, from 0 at the left (`a`).
    #[inline]
    pub const fn column(self) -> i32 {
        self.column as i32
    }

    /// The row, from 0 at the bottom (`1`).
    #[inline]
    pub const fn row(self) -> i32 {
        self.row as i32
    }

    /// The point so many columns to the right and rows up, if it has a name.
    #[inline]
    pub fn shifted(self, (columns, rows): (i32, i32)) -> Option<Point> {
        Point::new(self.column().checked_add(columns)?, self.row().checked_add(rows)?)
    }

    /// The columns and rows from `origin` to this point.
    #[inline]
    pub fn offset_from(self, origin: Point) -> (i32, i32) {
        (self.column() - origin.column(), self.row() - origin.row())
    }

    /// The king's-move distance.
    pub fn distance(self, other: Point) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a column letter followed by a row number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotAPoint(pub String);

impl fmt::Display for NotAPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a point", self.0)
    }
}

impl std::error::Error for NotAPoint {}

impl FromStr for Point {
    type Err = NotAPoint;

    fn from_str(text: &str) -> Result<Point, NotAPoint> {
        let point = match text.as_bytes() {
            [letter, digits @ ..] if digits.iter().all(u8::is_ascii_digit) => {
                let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
                let row = text[1..].parse::<u8>().ok();
                row.and_then(|row| Point::new(column, i32::from(row) - 1))
            }
            _ => None,
        };
        point.ok_or_else(|| NotAPoint(text.to_owned()))
    }
}

impl From<Point> for String {
    fn from(point: Point) -> String {
        point.to_string()
    }
}

impl TryFrom<String> for Point {
    type Error = NotAPoint;

    fn try_from(text: String) -> Result<Point, NotAPoint> {
        text.parse()
    }
}
