//! From records to bytes, and onto the disk whole or not at all.

mod code_page;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(target_family = "wasm")]
mod download;
mod lib;
mod line;
mod loss;
mod sgf;

use std::{
    borrow::{Borrow, Cow},
    path::Path,
};

use encoding_rs::Encoding;

#[cfg(not(target_family = "wasm"))]
pub use self::disk::{replace_file, save_bytes};
#[cfg(target_family = "wasm")]
pub use self::download::{replace_file, save_bytes, set_downloader};
pub use self::{
    code_page::encoding_for,
    loss::{Loss, losses},
};
use crate::{Format, Record, WriteError};

/// The bytes of a file that holds the records, less what [`losses`] lists. `encoding` is for `.lib`
/// and PSQ; the rest are UTF-8.
pub fn write(
    format: Format,
    records: &[impl Borrow<Record>],
    encoding: &'static Encoding,
) -> Result<Vec<u8>, WriteError> {
    let records = loss::held(format, records)?;
    Ok(match format {
        Format::Sgf => sgf::write(&records)?.into_bytes(),
        Format::Lib => lib::write(records[0], encoding),
        Format::Psq => encode(&line::psq(records[0]), encoding).into_owned(),
        Format::Pos => line::pos(records[0]),
        _ => line::strings(&records).into_bytes(),
    })
}

/// [`write`], then [`save_bytes`].
pub fn save(
    path: &Path,
    format: Format,
    records: &[Record],
    encoding: &'static Encoding,
) -> Result<(), WriteError> {
    save_bytes(path, &write(format, records, encoding)?)
}

fn can_encode(text: &str, encoding: &'static Encoding) -> bool {
    !text.contains('\0') && !encoding.encode(text).2
}

/// What the encoding lacks becomes `?`.
fn encode<'a>(text: &'a str, encoding: &'static Encoding) -> Cow<'a, [u8]> {
    if can_encode(text, encoding) {
        return encoding.encode(text).0;
    }
    let held = |c: char| if can_encode(c.encode_utf8(&mut [0; 4]), encoding) { c } else { '?' };
    encoding.encode(&text.chars().map(held).collect::<String>()).0.into_owned().into()
}
