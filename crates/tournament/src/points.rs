//! Scores and tie-breaks, counted exactly.

use std::{fmt, ops::AddAssign};

/// A number of points, to the quarter, which is the finest that Sonneborn-Berger needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    quarters: u32,
}

impl Points {
    /// For a loss, and for a round that was sat out.
    pub const ZERO: Points = Points { quarters: 0 };
    /// For a draw.
    pub const HALF: Points = Points { quarters: 2 };
    /// For a win or a bye.
    pub const ONE: Points = Points { quarters: 4 };

    /// The same number, with no rounding.
    pub fn to_f64(self) -> f64 {
        f64::from(self.quarters) / 4.0
    }

    pub(crate) fn halves(self) -> u32 {
        self.quarters / 2
    }

    /// Exact for two scores, which are whole halves.
    pub(crate) fn times(self, other: Points) -> Points {
        Points { quarters: self.halves() * other.halves() }
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.quarters += other.quarters;
    }
}

/// As `3`, `3.5` or `7.25`.
impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(formatter)
    }
}
