//! Why a record cannot be read or written, and the sentences that say so.

use std::path::PathBuf;

use tengen_rules::{Color, IllegalMove, NotationError, Point, Size};
use tengen_text::{Phrase, phrase};

use crate::{Format, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODES};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// Which game of a collection, from 1.
    pub game: Option<usize>,
    pub place: Option<Place>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Both count from 1.
    Text { line: usize, column: usize },
    /// Counts from 0.
    Byte(usize),
}

/// A `String` quotes the start of the offending text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// With the system's words.
    Unreadable(String),
    TooManyBytes,
    TooManyNodes,
    TooManyGames,
    TooDeep,
    NoGame,
    UnknownFormat,
    LinkerLibrary,
    NewerLibrary(u8),
    /// An SGF `GM` of another game.
    OtherGame(String),
    BadSize(String),
    CutShort,
    Unexpected(String),
    NotAMove(String),
    OffBoard(String, Size),
    Taken(Point),
    /// The move, counted from 1, is written with the other colour than this, whose turn it is.
    OutOfTurn(usize, Color),
    /// A set-up's `turn:` names no colour, or both.
    BadTurn,
    LinkWithoutMoves,
    /// With the XML library's words.
    BadXml(String),
    /// XML that is neither renju.net's nor RenjuOffline's.
    UnknownXml,
    /// With the gzip library's words.
    BadGzip(String),
    /// UTF-16 with no byte-order mark.
    UnmarkedUtf16,
}

/// The start of some text, short enough for a sentence.
pub(crate) fn quote(text: &str) -> String {
    text.trim_start().chars().take_while(|c| !matches!(c, '\r' | '\n')).take(24).collect()
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { game: None, place: None, cause }
    }
}

impl From<ReadError> for Phrase {
    fn from(ReadError { game, place, cause }: ReadError) -> Phrase {
        let why = match place {
            Some(Place::Text { line, column }) => {
                phrase!("record-at-line", line = line, column = column, why = phrase!(cause))
            }
            Some(Place::Byte(byte)) => phrase!("record-at-byte", byte = byte, why = phrase!(cause)),
            None => phrase!(cause),
        };
        match game {
            Some(game) => phrase!("record-in-game", game = game, why = why),
            None => why,
        }
    }
}

impl From<Cause> for Phrase {
    fn from(cause: Cause) -> Phrase {
        match cause {
            Cause::Unreadable(cause) => phrase!("record-unreadable", cause = cause),
            Cause::TooManyBytes => phrase!("record-too-many-bytes", limit = MAX_BYTES >> 20),
            Cause::TooManyNodes => phrase!("record-too-many-nodes", limit = MAX_NODES),
            Cause::TooManyGames => phrase!("record-too-many-games", limit = MAX_GAMES),
            Cause::TooDeep => phrase!("record-too-deep", limit = MAX_NESTING),
            Cause::NoGame => phrase!("record-no-game"),
            Cause::UnknownFormat => phrase!("record-unknown-format"),
            Cause::LinkerLibrary => phrase!("record-linker-library"),
            Cause::NewerLibrary(version) => phrase!("record-newer-library", version = version),
            Cause::OtherGame(text) => phrase!("record-other-game", text = text),
            Cause::BadSize(text) => {
                let (min, max) = (Size::MIN.lines(), Size::MAX.lines());
                phrase!("record-bad-size", text = text, least = min, most = max)
            }
            Cause::CutShort => phrase!("record-cut-short"),
            Cause::Unexpected(text) => phrase!("record-unexpected", text = text),
            Cause::NotAMove(text) => phrase!("record-not-a-move", text = text),
            Cause::OffBoard(text, size) => {
                phrase!("record-off-board", text = text, lines = size.lines())
            }
            Cause::Taken(point) => phrase!(IllegalMove::Occupied(point)),
            Cause::OutOfTurn(number, due) => {
                let why = phrase!("cli-turn", color = phrase!(due));
                phrase!("notation-move", number = number, why = why)
            }
            Cause::BadTurn => phrase!(NotationError::BadTurn),
            Cause::LinkWithoutMoves => phrase!("record-link-without-moves"),
            Cause::BadXml(cause) => phrase!("record-bad-xml", cause = cause),
            Cause::UnknownXml => phrase!("record-unknown-xml"),
            Cause::BadGzip(cause) => phrase!("record-bad-gzip", cause = cause),
            Cause::UnmarkedUtf16 => phrase!("record-unmarked-utf16"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    ReadOnly(Format),
    NoGame,
    /// The format has 15×15 only.
    Size(Format, Size),
    SetUp(Format),
    /// A pass, or a colour that moves out of turn.
    Turns(Format),
    /// With the most moves that the format holds.
    TooLong(Format, usize),
    TooDeep,
    OffBoard(Point),
    /// With the system's words.
    Unwritable(PathBuf, String),
    /// The file that is there could not be kept; with the system's words.
    NoBackup(PathBuf, String),
}

impl From<WriteError> for Phrase {
    fn from(error: WriteError) -> Phrase {
        match error {
            WriteError::ReadOnly(format) => phrase!("record-read-only", format = format.name()),
            WriteError::NoGame => phrase!("record-no-game"),
            WriteError::Size(format, size) => {
                phrase!("record-only-fifteen", format = format.name(), lines = size.lines())
            }
            WriteError::SetUp(format) => phrase!("record-no-set-up", format = format.name()),
            WriteError::Turns(format) => phrase!("record-no-passes", format = format.name()),
            WriteError::TooLong(format, limit) => {
                phrase!("record-too-long", format = format.name(), limit = limit)
            }
            WriteError::TooDeep => phrase!(Cause::TooDeep),
            WriteError::OffBoard(point) => phrase!(IllegalMove::OffBoard(point)),
            WriteError::NoBackup(path, cause) => {
                phrase!("record-no-backup", path = path.as_path(), cause = cause)
            }
            WriteError::Unwritable(path, cause) => {
                phrase!("record-unwritable", path = path.as_path(), cause = cause)
            }
        }
    }
}
