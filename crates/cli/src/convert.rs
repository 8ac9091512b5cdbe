//! The `convert` command.

use std::path::PathBuf;

use tengen_records::{
    Assumed, Collection, Diagram, Encoding, Format, Loss, WriteError, encoding_for, losses,
    replace_file, write,
};
use tengen_text::{Language, Phrase, phrase};

use crate::record_file::{ReadArgs, encoding_named, in_file, report};

#[derive(clap::Args)]
pub struct Options {
    /// A record in any format; its content tells which
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Ends in .sgf, .psq, .lib, .pos, .txt (moves), or .svg for a diagram of the last position
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Of the text in a .lib or .psq, such as gbk or utf-8 [default: one that holds all of it]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    reading: ReadArgs,
}

pub fn convert(options: &Options, assumed: Assumed, language: Language) -> Result<(), Phrase> {
    let input = options.input.as_path();
    let output = options.output.as_path();
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let format = Format::of_extension(&extension);
    if format.is_none() && !extension.eq_ignore_ascii_case("svg") {
        return Err(phrase!("convert-unknown-extension", path = output));
    }
    let collection = options.reading.read(input, assumed)?;
    let is_in_place = output.canonicalize().is_ok_and(|out| input.canonicalize().ok() == Some(out));
    if is_in_place && !collection.errors.is_empty() {
        return Err(phrase!("convert-same-file", path = input));
    }
    let rendered = crate::with_spinner(|| match format {
        Some(format) => in_format(&collection, format, options.encoding, language),
        None => Ok(as_diagram(&collection)),
    });
    let Rendered { bytes, mut lost } = rendered.map_err(|error| in_file(output, phrase!(error)))?;
    lost.extend(collection.reading_losses());
    lost.sort();
    for loss in lost {
        crate::warn(language, loss);
    }
    if let Some(backup) = replace_file(output, &bytes)? {
        crate::warn(language, phrase!("convert-backup", backup = backup.as_path()));
    }
    report(input, &collection.errors)
}

/// A new file, and what its format leaves out.
struct Rendered {
    bytes: Vec<u8>,
    lost: Vec<Loss>,
}

fn in_format(
    collection: &Collection,
    format: Format,
    named: Option<&'static Encoding>,
    language: Language,
) -> Result<Rendered, WriteError> {
    let records = &collection.records;
    let read_as = (collection.format == format).then_some(collection.encoding);
    let encoding = named.unwrap_or_else(|| encoding_for(format, records, read_as, language));
    let lost = losses(format, records, encoding)?;
    Ok(Rendered { bytes: write(format, records, encoding)?, lost })
}

/// The last position of the first game.
fn as_diagram(collection: &Collection) -> Rendered {
    let first = &collection.records[0];
    let others = collection.records.len() - 1;
    Rendered {
        bytes: Diagram::of(first, first.tree.main_end()).svg().into_bytes(),
        lost: if others > 0 { vec![Loss::OtherGames(others)] } else { Vec::new() },
    }
}
