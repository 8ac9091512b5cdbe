//! Encodings: their names, and the languages and countries that they belong to.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, KOI8_R, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1256, WINDOWS_1257, WINDOWS_1258,
};
use tengen_text::Language;

/// The encodings in which records are found, for a menu.
pub static ENCODINGS: &[&Encoding] = &[
    UTF_8,
    GBK,
    GB18030,
    BIG5,
    SHIFT_JIS,
    EUC_JP,
    EUC_KR,
    WINDOWS_1251,
    KOI8_R,
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1257,
    WINDOWS_1258,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1255,
    WINDOWS_1256,
    WINDOWS_874,
    UTF_16LE,
    UTF_16BE,
];

/// Takes the names that browsers know, and Windows's numbers for the East Asian code pages.
pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let name = name.trim().to_ascii_lowercase();
    let number = ["cp", "ms", "windows-"].iter().find_map(|prefix| name.strip_prefix(prefix));
    match number {
        Some("932") => Some(SHIFT_JIS),
        Some("936") => Some(GBK),
        Some("949") => Some(EUC_KR),
        Some("950") => Some(BIG5),
        _ => Encoding::for_label_no_replacement(name.as_bytes()),
    }
}

/// What Windows uses where this language is spoken.
pub fn code_page(language: Language) -> &'static Encoding {
    match language {
        Language::SimplifiedChinese => GBK,
        Language::TraditionalChinese => BIG5,
        Language::Japanese => SHIFT_JIS,
        Language::Korean => EUC_KR,
        Language::Russian => WINDOWS_1251,
        Language::Vietnamese => WINDOWS_1258,
        _ => WINDOWS_1252,
    }
}

/// The top-level domain of a country where the encoding is usual, which is how the detector
/// takes a hint. Windows-1252 tells nothing, as it is declared and used everywhere.
pub fn country(encoding: &'static Encoding) -> Option<&'static str> {
    Some(match encoding.name() {
        "GBK" | "gb18030" => "cn",
        "Big5" => "tw",
        "Shift_JIS" | "EUC-JP" => "jp",
        "EUC-KR" => "kr",
        "windows-1251" | "KOI8-R" | "KOI8-U" | "IBM866" | "ISO-8859-5" => "ru",
        "windows-1250" => "cz",
        "ISO-8859-2" => "pl",
        "windows-1253" | "ISO-8859-7" => "gr",
        "windows-1254" => "tr",
        "windows-1255" => "il",
        "windows-1256" | "ISO-8859-6" => "sa",
        "windows-1257" | "ISO-8859-13" | "ISO-8859-4" => "lv",
        "windows-1258" => "vn",
        "windows-874" => "th",
        _ => return None,
    })
}
