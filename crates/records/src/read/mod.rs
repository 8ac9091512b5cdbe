//! From bytes to records: the limits, and the one path that every format takes.

mod detect;
mod encoding;
mod gzip;
mod lib;
mod numbers;
mod offline;
mod playok;
mod pos;
mod rif;
mod sgf;
mod sgf_node;
mod skipped;
mod strings;
mod text;
mod words;
mod xml;

use std::{fs::File, io::Read, ops::ControlFlow, path::Path};

use encoding_rs::{Encoding, UTF_8};
use tengen_rules::{Rule, Size};
use tengen_text::Language;

pub use self::strings::{PositionError, Reading, read_position};
pub(crate) use self::{
    numbers::{numbers, result_line},
    strings::is_list,
};
use crate::{Cause, Format, Loss, Notes, Place, Property, ReadError, ReadWarning, Record};

/// A page reads between two frames, and may have only a phone's memory.
const IS_PAGE: bool = cfg!(target_family = "wasm");

/// The largest file that is read, before or after unpacking.
pub const MAX_BYTES: usize = if IS_PAGE { 16 << 20 } else { 512 << 20 };
/// The most nodes in one game, or in all the games of a [`Collection`]. Notes count too, by their
/// size in memory.
pub const MAX_NODES: usize = if IS_PAGE { 2_000_000 } else { 32_000_000 };
/// The most games in one file, good and bad together.
pub const MAX_GAMES: usize = if IS_PAGE { 50_000 } else { 2_000_000 };
/// The deepest nesting of variations in SGF.
pub const MAX_NESTING: usize = 1_000_000;

/// How many nodes take the memory of these notes, their text aside.
fn weight(notes: &Notes) -> usize {
    7 + notes.marks.len() + notes.set_up.len() + kept_weight(&notes.other)
}

fn kept_weight(properties: &[Property]) -> usize {
    properties.iter().map(|property| 2 + 2 * property.values.len()).sum()
}

/// Everything that was read from one file or text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// The format that was detected.
    pub format: Format,
    /// The encoding that its text was read in.
    pub encoding: &'static Encoding,
    /// The games that could be read. There is at least one.
    pub records: Vec<Record>,
    /// One for each game that could not be read.
    pub errors: Vec<ReadError>,
    /// For each of `records`, its place in the file, from 1. Bad games are counted too.
    pub numbers: Vec<usize>,
    /// What the player should be told.
    pub warnings: Vec<ReadWarning>,
    /// The file holds titles, remarks or other text that is in none of `records`.
    pub has_skipped_text: bool,
}

impl Collection {
    /// What a file written from `records` would lack in any format, apart from `errors`.
    pub fn reading_losses(&self) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        if self.warnings.iter().any(ReadWarning::is_about_encoding) {
            losses.push(Loss::DoubtfulText);
        }
        if self.has_skipped_text {
            losses.push(Loss::SkippedText);
        }
        losses
    }
}

/// What a file turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The format that was detected.
    pub format: Format,
    /// The encoding that its text was read in.
    pub encoding: &'static Encoding,
    /// What the player should be told.
    pub warnings: Vec<ReadWarning>,
    /// The file holds titles, remarks or other text that is in no record.
    pub has_skipped_text: bool,
}

impl Source {
    fn plain(format: Format) -> Source {
        Source { format, encoding: UTF_8, warnings: Vec::new(), has_skipped_text: false }
    }
}

/// How far [`read_each`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadProgress {
    /// The bytes read so far, which never exceed `total`.
    pub done: usize,
    /// The bytes in all, after unpacking and decoding.
    pub total: usize,
}

/// What to take where a file says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    /// The size of the board, for move strings and set-ups.
    pub size: Size,
    /// With `None`, `.lib` and `.pos` are Renju and the rest have no rule.
    pub rule: Option<Rule>,
    /// The encoding that the player named. Only a byte-order mark overrules it.
    pub encoding: Option<&'static Encoding>,
    /// The player's language. It hints at the encoding of a short text that declares none.
    pub language: Option<Language>,
}

/// A cause, and its offset in the text or the bytes.
#[derive(Clone, Debug)]
struct Fault(usize, Cause);

/// One game of a text, and the offset at which it ends.
type Game = (Result<Record, Fault>, usize);

type OnRecord<'a> = &'a mut dyn FnMut(Result<Record, ReadError>, ReadProgress) -> ControlFlow<()>;

/// Reads a file's bytes in any format, gzipped or not. It fails if a limit is passed, or with the
/// first error if no game is good.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_assuming(bytes, Assumed::default())
}

/// As [`read()`], with the caller's choices where the file says nothing.
pub fn read_assuming(bytes: &[u8], assumed: Assumed) -> Result<Collection, ReadError> {
    collect(|each| read_each(bytes, assumed, each))
}

/// [`load`], then [`read()`].
pub fn read_file(path: &Path) -> Result<Collection, ReadError> {
    read(&load(path)?)
}

/// Reads pasted text, which may be in any format that is text.
pub fn read_text(text: &str) -> Result<Collection, ReadError> {
    check_length(text.len() as u64)?;
    let text = text.trim_start_matches('\u{FEFF}');
    collect(|each| stream(text, Assumed::default(), each))
}

/// A file's bytes, unpacked if it is gzipped. One that is too long is refused before it is read.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let unreadable = |error: std::io::Error| Cause::Unreadable(error.to_string());
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    check_length(length)?;
    let mut bytes: Vec<u8> = Vec::with_capacity(length as usize);
    // A pipe tells no length.
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_length(bytes.len() as u64)?;
    Ok(gzip::unpack(&bytes, MAX_BYTES)?.unwrap_or(bytes))
}

/// Hands over each game, good or bad, as it is read, and keeps none; `each` may stop the reading.
/// An error is returned only for what concerns the whole file.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use tengen_records::{Assumed, Format, read_each};
///
/// let file = b"(;GM[4]SZ[15];B[hh])\n(;GM[4]SZ[15];B[hh];W[ig])\n";
/// let mut lengths: Vec<usize> = Vec::new();
/// let source = read_each(file, Assumed::default(), |game, _progress| {
///     lengths.push(game.unwrap().tree.move_count());
///     ControlFlow::Continue(())
/// });
/// assert_eq!(source.unwrap().format, Format::Sgf);
/// assert_eq!(lengths, [1, 2]);
/// ```
pub fn read_each(
    bytes: &[u8],
    assumed: Assumed,
    mut each: impl FnMut(Result<Record, ReadError>, ReadProgress) -> ControlFlow<()>,
) -> Result<Source, ReadError> {
    check_length(bytes.len() as u64)?;
    let unpacked = gzip::unpack(bytes, MAX_BYTES)?;
    let bytes = unpacked.as_deref().unwrap_or(bytes);
    let (record, source) = match detect::binary(bytes, assumed.encoding)? {
        Some(Format::Lib) => lib::read(bytes, assumed).map_err(|Fault(at, cause)| ReadError {
            place: Some(Place::Byte(at)),
            ..cause.into()
        })?,
        Some(format) => (pos::read(bytes), Source::plain(format)),
        None => {
            let (text, encoding, mut warnings) = encoding::decode(bytes, assumed);
            let source = stream(text.trim_start_matches('\u{FEFF}'), assumed, &mut each)?;
            warnings.extend(source.warnings);
            return Ok(Source { encoding, warnings, ..source });
        }
    };
    let record = Record { rule: assumed.rule.or(Some(Rule::Renju)), ..record };
    // There is only one record, so there is nothing left to stop.
    let _ = each(Ok(record), ReadProgress { done: bytes.len(), total: bytes.len() });
    Ok(source)
}

fn check_length(bytes: u64) -> Result<(), Cause> {
    if bytes > MAX_BYTES as u64 { Err(Cause::TooManyBytes) } else { Ok(()) }
}

fn stream(text: &str, assumed: Assumed, each: OnRecord<'_>) -> Result<Source, ReadError> {
    let format = detect::text(text)?;
    let games: Box<dyn Iterator<Item = Game>> = match format {
        Format::Sgf => Box::new(sgf::games(text)),
        Format::Rif => Box::new(rif::games(text)),
        Format::RenjuOffline => Box::new(offline::games(text)),
        Format::Psq => Box::new(numbers::psq_games(text)),
        Format::PlayOk => playok::games(text),
        Format::Rec => Box::new([(numbers::rec(text), text.len())].into_iter()),
        Format::Sav => Box::new([(numbers::sav(text), text.len())].into_iter()),
        _ => Box::new(strings::games(text, assumed.size)),
    };
    let mut games = games.peekable();
    if games.peek().is_none() {
        return Err(Cause::NoGame.into());
    }
    let mut places = text::Places::new(text);
    let mut source = Source::plain(format);
    if format == Format::Moves {
        source.warnings.extend(strings::ambiguity(text, assumed.size).map(ReadWarning::Ambiguous));
    }
    let mut number: usize = 0;
    // Where the game before ended, unless it was a bad one, whose end is not known.
    let mut last_end = Some(0);
    while let Some((game, done)) = games.next() {
        number += 1;
        if let (Ok(record), Some(part)) = (&game, last_end.and_then(|end| text.get(end..done))) {
            source.has_skipped_text =
                source.has_skipped_text || skipped::in_game(format, part, record);
        }
        last_end = game.is_ok().then_some(done);
        let game = match game {
            _ if number > MAX_GAMES => return Err(Cause::TooManyGames.into()),
            Ok(record) => Ok(Record { rule: record.rule.or(assumed.rule), ..record }),
            Err(Fault(at, cause)) => {
                let is_limit = matches!(cause, Cause::TooManyNodes | Cause::TooDeep);
                let is_one_of_many = number > 1 || (!is_limit && games.peek().is_some());
                let game = is_one_of_many.then_some(number);
                let place = Some(places.at(at));
                let error = ReadError { game, place, cause };
                if is_limit {
                    return Err(error);
                }
                Err(error)
            }
        };
        if each(game, ReadProgress { done, total: text.len() }).is_break() {
            return Ok(source);
        }
    }
    if let Some(rest) = last_end.and_then(|end| text.get(end..)) {
        source.has_skipped_text |= skipped::after_games(format, rest);
    }
    Ok(source)
}

fn collect(
    run: impl FnOnce(OnRecord<'_>) -> Result<Source, ReadError>,
) -> Result<Collection, ReadError> {
    let mut records: Vec<Record> = Vec::new();
    let mut errors: Vec<ReadError> = Vec::new();
    let mut nodes: usize = 0;
    let mut numbers: Vec<usize> = Vec::new();
    let Source { format, encoding, warnings, has_skipped_text } = run(&mut |game, _| {
        // A reader has held the first game to the limit, so a lone library is not walked again.
        if let Some(Record { tree, info, .. }) = records.last().filter(|_| game.is_ok()) {
            let notes = tree.walk(tree.root()).filter_map(|(node, _)| tree.notes(node));
            nodes += tree.id_count() + notes.map(weight).sum::<usize>() + kept_weight(&info.other);
        }
        match game {
            Ok(record) => {
                records.push(record);
                numbers.push(records.len() + errors.len());
            }
            Err(error) => errors.push(error),
        }
        if nodes > MAX_NODES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if nodes > MAX_NODES {
        Err(Cause::TooManyNodes.into())
    } else if records.is_empty() {
        Err(errors.into_iter().next().unwrap_or(Cause::NoGame.into()))
    } else {
        Ok(Collection { format, encoding, records, errors, numbers, warnings, has_skipped_text })
    }
}
