//! A link's bytes as text: the frame round them, and finding one among other words.
//!
//! The frame is the same in every version: a header with the version, the whole length and a check
//! of both, then the body, then a checksum. It is written in base 32, which no chat program formats,
//! and in capitals, which a QR code packs tightest.

use data_encoding::BASE32_NOPAD;
use ring::digest;
use tengen_text::{Phrase, phrase};
use unicode_normalization::UnicodeNormalization;

pub const SCHEME: &str = "tengen:";
const SITE_MARK: &str = "/#";
const VERSION: u8 = 1;
/// How the text of this version starts.
const START: &str = "AE";
const HEADER_BYTES: usize = 5;
const CHECKSUM_BYTES: usize = 4;
const HEADER_LETTERS: usize = 8;
/// So many letters in a row are a link, however they start.
const UNMISTAKABLE_LENGTH: usize = 40;
/// Bounds the work that a pasted book causes.
const MAX_TEXT_LENGTH: usize = 20_000;
const MAX_CANDIDATES: usize = 16;

/// Why a text is no usable link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Nothing in it looks like one.
    NotALink,
    /// It is shorter than it says.
    CutOff,
    /// It is long enough, but not as it was written.
    Mistyped,
    /// It is whole, and from a later Tengen.
    Newer,
}

impl From<LinkError> for Phrase {
    fn from(error: LinkError) -> Phrase {
        match error {
            LinkError::NotALink => phrase!("link-not-a-link"),
            LinkError::CutOff => phrase!("link-cut-off"),
            LinkError::Mistyped => phrase!("link-mistyped"),
            LinkError::Newer => phrase!("link-newer"),
        }
    }
}

impl std::fmt::Display for LinkError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            LinkError::NotALink => "this is no link",
            LinkError::CutOff => "the link is cut off",
            LinkError::Mistyped => "the link is mistyped",
            LinkError::Newer => "the link is from a newer Tengen",
        })
    }
}

impl std::error::Error for LinkError {}

/// The letters that follow `tengen:` or `SITE/#`.
pub fn seal(body: &[u8]) -> String {
    seal_as(VERSION, body)
}

fn seal_as(version: u8, body: &[u8]) -> String {
    let length = (HEADER_BYTES + body.len() + CHECKSUM_BYTES) as u16;
    let mut bytes = header(version, length).to_vec();
    bytes.extend(body);
    let sum = checksum(&bytes);
    bytes.extend(sum);
    BASE32_NOPAD.encode(&bytes)
}

/// It has a check of its own, so that a mistyped length can be told from a cut.
fn header(version: u8, length: u16) -> [u8; HEADER_BYTES] {
    let [high, low] = length.to_be_bytes();
    let sum = checksum(&[version, high, low]);
    [version, high, low, sum[0], sum[1]]
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = digest::digest(&digest::SHA256, bytes);
    std::array::from_fn(|index| hash.as_ref()[index])
}

/// The body of the first whole link in a text, or else what is wrong with the first link.
pub fn find(typed: &str) -> Result<Vec<u8>, LinkError> {
    // Input methods type full-width letters, and chat programs put invisible breaks in long words.
    let is_invisible = |c: &char| matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}');
    let text: String =
        typed.chars().take(MAX_TEXT_LENGTH).filter(|c| !is_invisible(c)).nfkc().collect();
    let text = text.to_ascii_uppercase();
    let scheme = SCHEME.to_ascii_uppercase();
    let marks = text.match_indices(scheme.as_str()).chain(text.match_indices(SITE_MARK));
    let mut failure = LinkError::NotALink;
    for (at, mark) in marks.take(MAX_CANDIDATES) {
        match read(text[at + mark.len()..].trim_start_matches(['/', ' '])) {
            Ok(body) => return Ok(body),
            Err(why) if failure == LinkError::NotALink => failure = why,
            Err(_) => {}
        }
    }
    Err(failure)
}

/// Reads the link with which `rest` starts.
fn read(rest: &str) -> Result<Vec<u8>, LinkError> {
    let word = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_last = rest.trim_end() == word;
    // `tengen:15150` and `tengen:aegir.local` are addresses.
    let is_name = rest[word.len()..]
        .strip_prefix('.')
        .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_alphanumeric()));
    let looks_like_one = word.len() >= UNMISTAKABLE_LENGTH
        || (word.starts_with(START) && !is_name)
        || (is_last && START.starts_with(word));
    if !looks_like_one {
        return Err(LinkError::NotALink);
    }
    let start = word.get(..HEADER_LETTERS).ok_or(LinkError::CutOff)?;
    let start = BASE32_NOPAD.decode(start.as_bytes()).map_err(|_| LinkError::Mistyped)?;
    let version = start[0];
    let length = u16::from_be_bytes([start[1], start[2]]);
    if start != header(version, length) {
        return Err(LinkError::Mistyped);
    }
    let length = BASE32_NOPAD.encode_len(usize::from(length));
    // Mail breaks long lines, and may put a quote mark before each.
    let is_break = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'>';
    let letters: Vec<u8> = rest.bytes().filter(|byte| !is_break(byte)).take(length).collect();
    match unseal(&letters) {
        Some(body) if version == VERSION => Ok(body),
        Some(_) => Err(LinkError::Newer),
        None if word.len() < length => Err(LinkError::CutOff),
        None => Err(LinkError::Mistyped),
    }
}

/// The body, if the checksum is right.
fn unseal(letters: &[u8]) -> Option<Vec<u8>> {
    let bytes = BASE32_NOPAD.decode(letters).ok()?;
    let (sealed, sum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    let body = sealed.get(HEADER_BYTES..)?;
    (*sum == checksum(sealed)).then(|| body.to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: [u8; 60] = [7; 60];

    fn found(letters: &str) -> Result<Vec<u8>, LinkError> {
        find(&format!("{SCHEME}{letters}"))
    }

    #[test]
    fn a_link_is_found_in_either_form_among_other_words() {
        let letters = seal(&BODY);
        let (start, end) = letters.split_at(50);
        for link in [
            format!("tengen:{letters}"),
            format!("tengen://{letters}/"),
            format!("Tengen:{}", letters.to_lowercase()),
            format!("https://club.example/play/#{letters}"),
            format!("tengen:{start}\r\n> {end}"),
            format!("tengen:{start}\u{200B}{end}"),
        ] {
            for sentence in ["@", "<@>", "**@**", "Tengen: @ See you!", "来下棋：@。快来", "@ok"]
            {
                let text = sentence.replace('@', &link);
                assert_eq!(find(&text), Ok(BODY.to_vec()), "{text}");
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_called_cut_off() {
        let letters = seal(&BODY);
        for length in 0..letters.len() {
            assert_eq!(found(&letters[..length]), Err(LinkError::CutOff), "{length}");
        }
        assert_eq!(found(&format!("{}… See you!", &letters[..30])), Err(LinkError::CutOff));
    }

    #[test]
    fn any_one_wrong_letter_is_called_mistyped() {
        let letters = seal(&BODY);
        for (at, right) in letters.char_indices() {
            for wrong in ('A'..='Z').chain('0'..='9').filter(|&wrong| wrong != right) {
                let text = format!("{}{wrong}{}", &letters[..at], &letters[at + 1..]);
                assert_eq!(found(&text), Err(LinkError::Mistyped), "{text}");
            }
        }
    }

    #[test]
    fn a_later_version_is_called_newer_and_other_text_is_no_link() {
        assert_eq!(found(&seal_as(VERSION + 1, &[9; 500])), Err(LinkError::Newer));
        for text in ["", "hello", "tengen:900", "tengen:aegir.local", "https://club.example/#top"] {
            assert_eq!(find(text), Err(LinkError::NotALink), "{text}");
        }
    }
}
