//! The formats. The crate's documentation lists what a new one touches.

use serde::{Deserialize, Serialize};

/// A file format. All can be read, and those that are [`writable`](Format::writable) written too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format, the only one that holds everything in a record.
    Sgf,
    /// The games of Piskvork and Gomocup.
    Psq,
    /// RenLib's libraries: a binary tree of variations with comments and labels.
    Lib,
    /// One line of play, with a byte for each move.
    Pos,
    /// Move strings and set-ups.
    Moves,
    /// The XML database of renju.net.
    Rif,
    /// Gomotur's games.
    Rec,
    /// Yixin-Board's games.
    Sav,
    /// PlayOK's text, which resembles PGN.
    PlayOk,
    /// The XML database of RenjuOffline.
    RenjuOffline,
}

impl Format {
    /// Every format. Where two share an extension, the preferred one is first.
    pub const ALL: &[Format] = {
        use Format::*;
        &[Sgf, Psq, Lib, Pos, Moves, Rif, Rec, Sav, PlayOk, RenjuOffline]
    };

    /// The name to show, which is the same in every language.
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

    /// Its file extensions, without the dot. The usual one is first.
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

    /// Whether [`write`](crate::write()) can produce it.
    pub fn writable(self) -> bool {
        matches!(self, Format::Sgf | Format::Psq | Format::Lib | Format::Pos | Format::Moves)
    }

    /// The format to write for an extension, in any case. Reading goes by the content alone.
    pub fn of_extension(extension: &str) -> Option<Format> {
        let names = |known: &&str| known.eq_ignore_ascii_case(extension);
        Format::ALL.iter().copied().find(|format| format.extensions().iter().any(names))
    }
}
