//! The 26 named openings of Renju.

use std::{fmt, str::FromStr};

use crate::{Point, Size, Symmetry};

/// Stone 3 of each opening, in columns and rows from the centre. Stone 2 is straight above the
/// centre in the direct ones, and above it to the right in the indirect ones.
#[rustfmt::skip]
const OPENINGS: [(&str, (i32, i32)); 26] = [
    ("D1", (0, 2)), ("D2", (1, 2)), ("D3", (2, 2)), ("D4", (1, 1)), ("D5", (2, 1)),
    ("D6", (1, 0)), ("D7", (2, 0)), ("D8", (0, -1)), ("D9", (1, -1)), ("D10", (2, -1)),
    ("D11", (0, -2)), ("D12", (1, -2)), ("D13", (2, -2)),
    ("I1", (2, 2)), ("I2", (2, 1)), ("I3", (2, 0)), ("I4", (2, -1)), ("I5", (2, -2)),
    ("I6", (1, 0)), ("I7", (1, -1)), ("I8", (1, -2)), ("I9", (0, -1)), ("I10", (0, -2)),
    ("I11", (-1, -1)), ("I12", (-1, -2)), ("I13", (-2, -2)),
];
const DIRECT: u8 = 13;

/// One of Renju's 26 openings: stone 1 on the centre, stone 2 touching it, and stone 3 in the
/// central 5×5.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// D1 to D13, then I1 to I13.
    pub fn all() -> impl Iterator<Item = NamedOpening> + Clone {
        (0..OPENINGS.len() as u8).map(NamedOpening)
    }

    /// The opening that a game's first three stones make, in any orientation.
    ///
    /// ```
    /// use tengen_rules::{NamedOpening, Point, Size};
    ///
    /// let stones: [Point; 3] = ["h8", "h9", "i9"].map(|name| name.parse().unwrap());
    /// assert_eq!(NamedOpening::of(Size::default(), stones).unwrap().code(), "D4");
    /// ```
    pub fn of(size: Size, stones: [Point; 3]) -> Option<NamedOpening> {
        let offsets = stones.map(|stone| stone.offset_from(size.centre()));
        if size.lines() % 2 == 0 || offsets[0] != (0, 0) {
            return None;
        }
        Symmetry::all().find_map(|symmetry| {
            let turned = offsets.map(|offset| symmetry.turn(offset));
            NamedOpening::all().find(|opening| opening.offsets() == turned)
        })
    }

    /// `D` for direct or `I` for indirect, and the number: `D4`.
    pub fn code(self) -> &'static str {
        OPENINGS[usize::from(self.0)].0
    }

    /// Its place in [`NamedOpening::all`], from 0.
    pub fn index(self) -> u8 {
        self.0
    }

    /// How far each of its stones lies from the centre, in one orientation.
    pub fn offsets(self) -> [(i32, i32); 3] {
        [(0, 0), (i32::from(self.0 >= DIRECT), 1), OPENINGS[usize::from(self.0)].1]
    }
}

impl fmt::Debug for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Text that is not the code of a named opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownOpening;

impl fmt::Display for UnknownOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the named openings are D1 to D13 and I1 to I13")
    }
}

impl std::error::Error for UnknownOpening {}

impl FromStr for NamedOpening {
    type Err = UnknownOpening;

    fn from_str(code: &str) -> Result<NamedOpening, UnknownOpening> {
        let mut all = NamedOpening::all();
        all.find(|opening| opening.code().eq_ignore_ascii_case(code)).ok_or(UnknownOpening)
    }
}
