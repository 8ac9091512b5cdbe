//! Finds the format from the content.

use encoding_rs::Encoding;

use super::{lib, numbers, playok, pos, sgf, strings, text::lines, xml};
use crate::{Cause, Format, renlib};

/// How far into a text its first game may start, in bytes that are not leading blanks.
const HEAD: usize = 64 << 10;

/// `None` is text. `named` is the encoding that the player named.
pub fn binary(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Option<Format>, Cause> {
    if bytes.starts_with(b"!<arch>") {
        return Err(Cause::LinkerLibrary);
    }
    if bytes.starts_with(renlib::SIGNATURE) {
        return Ok(Some(Format::Lib));
    }
    if looks_like_utf_16(bytes) && !lib::is_headerless(bytes) {
        return if named.is_some() { Ok(None) } else { Err(Cause::UnmarkedUtf16) };
    }
    // A text may have the length of a `.pos` by chance, but then it repeats a character.
    let is_text = || pos::repeats(bytes) && text(&String::from_utf8_lossy(bytes)).is_ok();
    if pos::fits(bytes) && !is_text() {
        return Ok(Some(Format::Pos));
    }
    Ok(lib::is_headerless(bytes).then_some(Format::Lib))
}

/// Whether the first characters are ASCII with a zero byte on the same side of each.
fn looks_like_utf_16(bytes: &[u8]) -> bool {
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let Some(start) = bytes.get(..8) else { return false };
    (0..2).any(|side| start.chunks(2).all(|pair| pair[side] == 0 && is_text(pair[1 - side])))
}

pub fn text(text: &str) -> Result<Format, Cause> {
    let text = text.trim_start();
    if lines(text).next().is_none() {
        return Err(Cause::NoGame);
    }
    let head = &text[..text.floor_char_boundary(HEAD)];
    let line = |is: fn(&str) -> bool| lines(head).find(|line| is(line.1)).map(|line| line.0);
    let signatures = [
        (sgf::start(head), Format::Sgf),
        (xml::start(head), Format::Rif),
        (line(numbers::is_psq_header), Format::Psq),
        (line(playok::is_start), Format::PlayOk),
    ];
    // A comment or a name may quote another format, so the first signature decides.
    match signatures.into_iter().filter(|found| found.0.is_some()).min_by_key(|found| found.0) {
        Some((_, Format::Rif)) => Ok(xml::format(text)),
        Some((_, format)) => Ok(format),
        None if xml::is_markup(head) => Err(Cause::UnknownXml),
        None if numbers::is_sav(head) => Ok(Format::Sav),
        None if numbers::is_rec(head) => Ok(Format::Rec),
        None if !head.contains('\0') && strings::has_moves(head) => Ok(Format::Moves),
        None => Err(Cause::UnknownFormat),
    }
}
