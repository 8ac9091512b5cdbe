//! Where an opening lets a stone go.

use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Point, Size};

/// The points on which a stone may go.
///
/// Measured in king's moves from the centre: `Within(0)` is the centre, and `Within(2)` the 5×5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Zone {
    /// The whole board.
    Anywhere,
    /// At most this far from the centre.
    Within(u8),
    /// Farther than this from the centre.
    Outside(u8),
}

impl Zone {
    /// Whether the point is in the zone, on a board of this size.
    pub fn contains(self, point: Point, size: Size) -> bool {
        let distance = point.distance(size.centre());
        match self {
            Zone::Anywhere => true,
            Zone::Within(reach) => distance <= reach,
            Zone::Outside(reach) => distance > reach,
        }
    }

    pub(crate) fn check(self, point: Point, size: Size) -> Result<(), IllegalMove> {
        match self {
            _ if self.contains(point, size) => Ok(()),
            Zone::Within(0) => Err(IllegalMove::MustOpenAt(size.centre())),
            _ => Err(IllegalMove::OutOfZone(point, self)),
        }
    }
}
