//! A look at a file before it is imported, so that the player can check what will be assumed.

use std::{ops::ControlFlow, path::Path};

use tengen_records::{Encoding, Format, ReadWarning, Record, load, read_each};

use super::ImportOptions;
use crate::Error;

const MAX_GAMES: usize = 200;
const MAX_SAMPLE_CHARS: usize = 60;

/// What the first games of a file turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportPreview {
    pub encoding: &'static Encoding,
    pub warnings: Vec<ReadWarning>,
    /// Some text that another encoding would change. It is empty if there is none.
    pub sample: String,
    /// Whether the format has no place for a rule, and is read as Renju by custom.
    pub is_renju_by_custom: bool,
}

impl ImportPreview {
    /// Reads the start of the file as an import with these options would.
    pub fn of(path: &Path, options: ImportOptions) -> Result<ImportPreview, Error> {
        let bytes = load(path).map_err(Error::Read)?;
        let mut sample: Option<String> = None;
        let mut games: usize = 0;
        let source = read_each(&bytes, options.assumed(), |game, _| {
            if sample.is_none() {
                sample = game.ok().as_ref().and_then(sample_of);
            }
            games += 1;
            if games < MAX_GAMES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let source = source.map_err(Error::Read)?;
        Ok(ImportPreview {
            encoding: source.encoding,
            is_renju_by_custom: matches!(source.format, Format::Lib | Format::Pos),
            warnings: source.warnings,
            sample: sample.unwrap_or_default(),
        })
    }
}

fn sample_of(Record { info, tree, .. }: &Record) -> Option<String> {
    let notes = tree.walk(tree.root()).filter_map(|(node, _)| tree.notes(node));
    let remarks = notes.flat_map(|notes| [&notes.title, &notes.comment]);
    let texts = [&info.black, &info.white, &info.event].into_iter().chain(remarks);
    let words = texts.flat_map(|text| text.split_whitespace()).filter(|word| !word.is_ascii());
    let sample: String =
        words.flat_map(|word| word.chars().chain([' '])).take(MAX_SAMPLE_CHARS).collect();
    (!sample.is_empty()).then(|| sample.trim_end().to_owned())
}
