//! Which encoding a file's bytes are in, and how far that can be trusted.

use std::{borrow::Cow, collections::HashSet};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Assumed, sgf};
use crate::{
    ReadWarning,
    encodings::{code_page, country, encoding_named},
};

/// The detector reads a few megabytes a second, and is sure long before this many bytes.
const SAMPLE: usize = 256 << 10;
/// How far into a file its encoding may be declared.
const HEAD: usize = 64 << 10;
/// With this many different pairs of bytes, some 40 Chinese characters, the detector needs no hint.
const AMPLE_PAIRS: usize = 80;
/// So many bytes beyond ASCII are not valid UTF-8 by chance.
const SURE_UTF_8: usize = 24;

/// An encoding to read in, and the reason to doubt it, if there is one.
pub struct EncodingChoice {
    pub encoding: &'static Encoding,
    pub doubt: Option<ReadWarning>,
}

impl EncodingChoice {
    /// The warnings once the bytes have been decoded.
    pub fn warnings(self, had_errors: bool) -> Vec<ReadWarning> {
        let undecodable = had_errors.then_some(ReadWarning::Undecodable(self.encoding));
        self.doubt.into_iter().chain(undecodable).collect()
    }
}

/// A whole file as text, with its encoding and any doubts about it.
pub fn decode(
    bytes: &[u8],
    assumed: Assumed,
) -> (Cow<'_, str>, &'static Encoding, Vec<ReadWarning>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let assumed = Assumed { encoding: marked.or(assumed.encoding), ..assumed };
    let choice = choose(&[bytes], declared(bytes), assumed);
    let (text, encoding, had_errors) = choice.encoding.decode(bytes);
    (text, encoding, choice.warnings(had_errors))
}

/// The encoding that the player named, or else the detector's guess.
pub fn choose(
    texts: &[&[u8]],
    declared: Option<&'static Encoding>,
    assumed: Assumed,
) -> EncodingChoice {
    if let Some(encoding) = assumed.encoding {
        return EncodingChoice { encoding, doubt: None };
    }
    let sample = sample(texts);
    let local = assumed.language.map_or(WINDOWS_1252, code_page);
    // An East Asian hint overrules any evidence, so ample text gets none.
    let is_scant = is_scant(&sample);
    let hint = declared.and_then(country).or(country(local)).filter(|_| is_scant);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    let encoding = detector.guess(hint.map(str::as_bytes), Utf8Detection::Allow);

    let reads_alike = |other: &'static Encoding| {
        other == encoding
            || other.decode_without_bom_handling(&sample).0
                == encoding.decode_without_bom_handling(&sample).0
    };
    let is_unexpected = declared.is_none() && is_scant && !reads_alike(local);
    let doubt = match declared {
        Some(declared) if !reads_alike(declared) => {
            Some(ReadWarning::ContradictedEncoding { declared, read_as: encoding })
        }
        _ if encoding != UTF_8 && (is_unexpected || texts.iter().any(|text| holds_utf_8(text))) => {
            Some(ReadWarning::DoubtfulEncoding(encoding))
        }
        _ => None,
    };
    EncodingChoice { encoding, doubt }
}

/// Lines of plain ASCII tell the detector nothing, so the sample is spent on the others.
fn sample(texts: &[&[u8]]) -> Vec<u8> {
    let lines = texts.iter().flat_map(|text| text.split(|&byte| matches!(byte, b'\n' | b'\r')));
    let telling = lines.filter(|line| !line.is_ascii()).flat_map(|line| {
        // A whole collection may stand on one line.
        let start = Encoding::ascii_valid_up_to(line).saturating_sub(SAMPLE / 4);
        line[start..].iter().chain(b"\n")
    });
    telling.copied().take(SAMPLE).collect()
}

/// Two names tell no more for standing in a hundred games, so repeats do not count.
fn is_scant(sample: &[u8]) -> bool {
    let mut pairs: HashSet<&[u8]> = HashSet::new();
    for pair in sample.windows(2).filter(|pair| !pair[0].is_ascii()) {
        pairs.insert(pair);
        if pairs.len() == AMPLE_PAIRS {
            return false;
        }
    }
    true
}

fn holds_utf_8(text: &[u8]) -> bool {
    let beyond_ascii = |valid: &str| valid.bytes().filter(|byte| !byte.is_ascii()).count();
    text.utf8_chunks().any(|chunk| beyond_ascii(chunk.valid()) >= SURE_UTF_8)
}

/// What SGF's `CA`, or XML's declaration, says. Only its ASCII is looked at.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let ascii =
        |&byte: &u8| if byte.is_ascii() { char::from(byte.to_ascii_lowercase()) } else { '?' };
    let head: String = head.iter().map(ascii).collect();
    let name = match head.trim_start().strip_prefix("<?xml") {
        Some(rest) => {
            rest.split_once("?>")?.0.split_once("encoding")?.1.split(['"', '\'']).nth(1)?
        }
        None => {
            let game = &head[sgf::start(&head)?..];
            let (at, _) = game.match_indices("ca").find(|&(at, _)| {
                game[..at].trim_end().ends_with([';', ']'])
                    && game[at + 2..].trim_start().starts_with('[')
            })?;
            game[at..].split(['[', ']']).nth(1)?
        }
    };
    // A declaration that can be read as ASCII is not in UTF-16.
    encoding_named(name).filter(|encoding| encoding.is_ascii_compatible())
}
