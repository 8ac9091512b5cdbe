//! The two colours of stone.

use serde::{Deserialize, Serialize};

/// The colour of a stone. A player is a [`Seat`](crate::Seat), and may change colour in the
/// opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Color {
    /// Moves first.
    #[cfg_attr(feature = "clap", value(help = None))]
    Black,
    /// Moves second.
    #[cfg_attr(feature = "clap", value(help = None))]
    White,
}

impl Color {
    /// Black, then White: the order of `color as usize`.
    pub const BOTH: [Color; 2] = [Color::Black, Color::White];

    /// The other colour.
    #[inline]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }
}
