//! The formats, and how they count points.

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    Sgf,
    Psq,
    Lib,
    Pos,
    /// Move strings and set-ups.
    Moves,
    Rif,
    Rec,
    Sav,
    PlayOk,
    RenjuOffline,
}

impl Format {
    pub const ALL: &[Format] = {
        use Format::*;
        &[Sgf, Psq, Lib, Pos, Moves, Rif, Rec, Sav, PlayOk, RenjuOffline]
    };

    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Format::Sgf => "SGF",
            Format::Psq => "Piskvork PSQ",
            Format::Lib => "RenLib",
            Format::Pos => "POS",
            Format::Moves => "TXT",
            Format::Rif => "RIF XML",
            Format::Rec => "Gomotur REC",
            Format::Sav => "Yixin-Board SAV",
            Format::PlayOk => "PlayOK",
            Format::RenjuOffline => "RenjuOffline XML",
        }
    }

    /// Without the dot; the usual one is first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Format::Sgf => &["sgf"],
            Format::Psq => &["psq"],
            Format::Lib => &["lib"],
            Format::Pos => &["pos"],
            Format::Moves => &["txt"],
            Format::Rif => &["rif", "xml"],
            Format::Rec => &["rec"],
            Format::Sav => &["sav"],
            Format::PlayOk => &["pgn", "txt"],
            Format::RenjuOffline => &["xml"],
        }
    }

    pub fn writable(self) -> bool {
        matches!(self, Format::Sgf | Format::Psq | Format::Lib | Format::Pos | Format::Moves)
    }

    /// For choosing what to write. Reading goes by the content alone.
    pub fn of_extension(extension: &str) -> Option<Format> {
        let names = |known: &&str| known.eq_ignore_ascii_case(extension);
        Format::ALL.iter().copied().find(|format| format.extensions().iter().any(names))
    }
}

/// Files count columns from the left and rows from the top, both from 0.
pub(crate) fn point_at(size: Size, x: i32, y: i32) -> Option<Point> {
    Point::new(x, (size.lines() - 1).checked_sub(y)?).filter(|&point| size.contains(point))
}

/// The inverse of [`point_at`], for a point on the board.
pub(crate) fn x_and_y(size: Size, point: Point) -> (u8, u8) {
    (point.column() as u8, (size.lines() - 1 - point.row()) as u8)
}
