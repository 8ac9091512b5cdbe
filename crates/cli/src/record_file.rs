//! Opening a record and reporting what is wrong with it, for `show`, `convert` and `review`.

use std::path::Path;

use tengen_records::{Assumed, Collection, Encoding, ReadError, ReadWarning, load, read_assuming};
use tengen_text::{Language, Phrase, phrase};

/// The flags of every command that reads a record.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// Read the file in this encoding, such as gbk, big5, shift_jis or windows-1251 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    from_encoding: Option<&'static Encoding>,
}

impl ReadArgs {
    /// Reads a record, and prints its warnings on standard error in the language of `assumed`.
    pub fn read(&self, path: &Path, assumed: Assumed) -> Result<Collection, Phrase> {
        let assumed = Assumed { encoding: self.from_encoding, ..assumed };
        let collection = crate::with_spinner(|| read_assuming(&load(path)?, assumed));
        let collection = collection.map_err(|error| in_file(path, phrase!(error)))?;
        let language = assumed.language.unwrap_or_else(Language::of_system);
        for warning in &collection.warnings {
            crate::warn(language, in_file(path, phrase!(warning)));
        }
        if collection.warnings.iter().any(ReadWarning::is_about_encoding) {
            crate::warn(language, phrase!("show-name-encoding"));
        }
        Ok(collection)
    }
}

/// Parses a flag that names an encoding.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    tengen_records::encoding_named(name).ok_or("no encoding has this name")
}

pub fn in_file(path: &Path, why: Phrase) -> Phrase {
    phrase!("record-in-file", path = path, why = why)
}

/// Bad games fail a command only once the good ones have been dealt with.
pub fn report(path: &Path, errors: &[ReadError]) -> Result<(), Phrase> {
    let Some(first) = errors.first() else { return Ok(()) };
    let why = phrase!(first.clone());
    Err(in_file(path, phrase!("show-bad-games", count = errors.len(), why = why)))
}
