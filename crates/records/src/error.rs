//! Why a record cannot be read or written, and the sentences that say so.

use std::path::PathBuf;

use tengen_rules::{Color, IllegalMove, NotationError, Point, Size};
use tengen_text::{Phrase, phrase};

use crate::{Format, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODES};

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// Which game of a collection, from 1.
    pub game: Option<usize>,
    /// Where the fault is, if it is in one place.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: Cause,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A place in a text.
    Text {
        /// The line, from 1.
        line: usize,
        /// The character in that line, from 1.
        column: usize,
    },
    /// An offset in a binary file, from 0.
    Byte(usize),
}

/// What is wrong with a file. Unless a variant says otherwise, its `String` quotes the start of the
/// offending text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The file cannot be opened or read; with the system's message.
    Unreadable(String),
    /// It is larger than [`MAX_BYTES`].
    TooManyBytes,
    /// It holds more than [`MAX_NODES`].
    TooManyNodes,
    /// It holds more than [`MAX_GAMES`].
    TooManyGames,
    /// Its variations nest deeper than [`MAX_NESTING`].
    TooDeep,
    /// It is empty, or holds no game.
    NoGame,
    /// It looks like none of the formats.
    UnknownFormat,
    /// It is a linker's `.lib`, and not RenLib's.
    LinkerLibrary,
    /// It is a RenLib file of this major version, which is too new.
    NewerLibrary(u8),
    /// An SGF `GM` of another game.
    OtherGame(String),
    /// The board's size is not supported.
    BadSize(String),
    /// It ends in the middle of a game.
    CutShort,
    /// The format does not allow this text here.
    Unexpected(String),
    /// This text stands where a move should.
    NotAMove(String),
    /// This point lies outside a board of this size.
    OffBoard(String, Size),
    /// A stone is already on this point.
    Taken(Point),
    /// The move with this number, from 1, has the wrong colour. It is this colour's turn.
    OutOfTurn(usize, Color),
    /// A set-up's `turn:` names no colour, or both.
    BadTurn,
    /// A link names a game on a site, and does not hold its moves.
    LinkWithoutMoves,
    /// The XML is malformed; with the parser's message.
    BadXml(String),
    /// XML that is neither renju.net's nor RenjuOffline's.
    UnknownXml,
    /// The gzip data is damaged; with the decoder's message.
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
                let min = Size::MIN.lines();
                let max = Size::MAX.lines();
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

/// Why records cannot be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// The format can only be read.
    ReadOnly(Format),
    /// There are no records to write.
    NoGame,
    /// The format has 15×15 only.
    Size(Format, Size),
    /// The format cannot hold set-up stones.
    SetUp(Format),
    /// The format cannot hold a pass, or a colour that moves out of turn.
    Turns(Format),
    /// The game has more moves than this, which is all that the format holds.
    TooLong(Format, usize),
    /// The variations nest deeper than [`MAX_NESTING`], so the file could not be read back.
    TooDeep,
    /// A move, a set-up stone or a mark lies outside the board.
    OffBoard(Point),
    /// The file cannot be written; with the system's message.
    Unwritable(PathBuf, String),
    /// The file that is there cannot be backed up; with the system's message.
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
