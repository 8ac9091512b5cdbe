//! Chooses the encoding to write in, for the formats that name none.

use std::{borrow::Borrow, collections::BTreeSet};

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_874, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1255, WINDOWS_1256, WINDOWS_1257,
    WINDOWS_1258,
};
use tengen_text::Language;

use crate::{Format, Mark, Record, encodings::code_page};

/// Windows's code pages. The East Asian ones come last, as they hold other alphabets too.
static CODE_PAGES: [&Encoding; 14] = [
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1255,
    WINDOWS_1256,
    WINDOWS_1257,
    WINDOWS_1258,
    WINDOWS_874,
    GBK,
    BIG5,
    SHIFT_JIS,
    EUC_KR,
];

/// The encoding in which [`write`](super::write) loses no character of the records.
///
/// `read_as` is that of the file that they came from, if it had this format; it is kept while it
/// holds everything. RenLib shows only code pages, so a `.lib` otherwise gets that of the language,
/// or another that holds everything. The last resort is UTF-8.
pub fn encoding_for(
    format: Format,
    records: &[impl Borrow<Record>],
    read_as: Option<&'static Encoding>,
    language: Language,
) -> &'static Encoding {
    let read_as = read_as.filter(|encoding| encoding.output_encoding() != UTF_8);
    let first: Option<&Record> = records.first().map(Borrow::borrow);
    let chosen = match (format, first) {
        (Format::Lib, Some(record)) => {
            let text = characters(record);
            // GBK has kana too, but who writes them reads Shift_JIS.
            let japanese = text.contains(|c: char| matches!(c, 'ぁ'..='ヶ')).then_some(SHIFT_JIS);
            let liked = read_as.into_iter().chain([code_page(language)]).chain(japanese);
            liked.chain(CODE_PAGES).find(|&page| holds(page, &text))
        }
        (Format::Psq, Some(Record { info, .. })) => {
            let texts = [&info.black, &info.white, &info.event];
            read_as.filter(|&page| texts.iter().all(|text| holds(page, text)))
        }
        _ => None,
    };
    chosen.unwrap_or(UTF_8)
}

/// Whether any one code page holds the text of a library.
pub fn fits_code_page(record: &Record) -> bool {
    let text = characters(record);
    CODE_PAGES.into_iter().any(|page| holds(page, &text))
}

/// Some encoders put a look-alike in place of what they lack, so the text must come back.
fn holds(encoding: &'static Encoding, text: &str) -> bool {
    encoding.decode_without_bom_handling(&encoding.encode(text).0).0 == text
}

/// Each character of a library's texts that is not ASCII, once.
fn characters(record: &Record) -> String {
    let mut found: BTreeSet<char> = BTreeSet::new();
    let tree = &record.tree;
    for notes in tree.walk(tree.root()).filter_map(|(node, _)| tree.notes(node)) {
        let labels = notes.marks.iter().filter_map(|(_, mark)| match mark {
            Mark::Label(text) => Some(text),
            _ => None,
        });
        for text in labels.chain([&notes.title, &notes.comment, &notes.label]) {
            found.extend(text.chars().filter(|c| !c.is_ascii()));
        }
    }
    // It stands for a character that is lost already, and must not cost the others their code page.
    found.remove(&char::REPLACEMENT_CHARACTER);
    found.into_iter().collect()
}
