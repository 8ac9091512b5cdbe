//! The sizes of board.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Point;

/// The number of lines each way on a square board. The default is 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Size(u8);

impl Size {
    /// The smallest board, 9×9.
    pub const MIN: Size = Size(9);
    /// The largest board, 22×22.
    pub const MAX: Size = Size(22);

    /// The number of rows, which is also the number of columns.
    #[inline]
    pub const fn lines(self) -> i32 {
        self.0 as i32
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether the point lies on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The middle point. On an even board, it is the upper right of the middle four.
    pub const fn centre(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point { column, row }))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(15)
    }
}

/// A size outside [`Size::MIN`] to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnsupportedSize;

impl fmt::Display for UnsupportedSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a board has {} to {} lines", Size::MIN.0, Size::MAX.0)
    }
}

impl std::error::Error for UnsupportedSize {}

impl TryFrom<u8> for Size {
    type Error = UnsupportedSize;

    fn try_from(lines: u8) -> Result<Size, UnsupportedSize> {
        (Size::MIN.0..=Size::MAX.0).contains(&lines).then_some(Size(lines)).ok_or(UnsupportedSize)
    }
}

impl FromStr for Size {
    type Err = UnsupportedSize;

    fn from_str(text: &str) -> Result<Size, UnsupportedSize> {
        text.parse::<u8>().map_err(|_| UnsupportedSize)?.try_into()
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> u8 {
        size.0
    }
}
