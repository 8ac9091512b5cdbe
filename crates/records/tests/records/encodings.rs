//! Text is read right however it was saved, and where that is not sure, a warning says so.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use tengen_records::*;
use tengen_text::Language;

use crate::{moves, refusal, samples::*};

/// A language, the code page of its players, and two of their names.
fn players() -> [(Language, &'static Encoding, [&'static str; 2]); 6] {
    [
        (Language::SimplifiedChinese, GBK, ["曹冬", "梅凡"]),
        // In these two, the second byte of the first character is a backslash.
        (Language::TraditionalChinese, BIG5, ["許文", "林書玄"]),
        (Language::Japanese, SHIFT_JIS, ["能勢", "中村茂"]),
        (Language::Korean, EUC_KR, ["김민수", "박지영"]),
        (Language::Russian, WINDOWS_1251, ["Владимир Сушков", "Ирина Метревели"]),
        (Language::English, WINDOWS_1252, ["Jörg Müller", "René"]),
    ]
}

const PROSE: &str = "この形は黒の勝ちです。白の受けはありません。定石の一覧表を見ながら、\
    序盤から終盤までの手順をゆっくり確かめてください。";
const CHINESE: &str = "黑棋必胜，白棋没有防守的办法";

fn speaking(language: Language) -> Assumed {
    Assumed { language: Some(language), ..Assumed::default() }
}

fn named(encoding: &'static Encoding) -> Assumed {
    Assumed { encoding: Some(encoding), ..Assumed::default() }
}

fn utf_16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn every_text_format_reads_the_same_with_any_line_end_mark_and_encoding() {
    for (language, page, [black, white]) in players() {
        for (format, sample) in TEXTS {
            let sample = sample.replace(r#" encoding="windows-1252""#, "").replace("Öst", "Ost");
            let text = match format {
                Format::Sav | Format::Moves => format!("{black} - {white}\n{sample}"),
                _ => sample.replace("Ann", black).replace("Bo", white),
            };
            let expected = read_text(&text).unwrap().records;
            assert_eq!(moves(&expected[0]), MOVES, "{text}");
            let has_names = !matches!(format, Format::Sav | Format::Moves);
            assert_eq!(expected[0].info.black.contains(black), has_names, "{text}");
            for line_end in ["\n", "\r\n", "\r"] {
                let text = text.replace('\n', line_end);
                let marked = format!("\u{FEFF}{text}");
                let ways: [(Vec<u8>, Assumed); 8] = [
                    (text.clone().into(), speaking(language)),
                    (marked.clone().into(), speaking(language)),
                    (utf_16(&marked, u16::to_le_bytes), speaking(language)),
                    (utf_16(&marked, u16::to_be_bytes), speaking(language)),
                    (page.encode(&text).0.into_owned(), speaking(language)),
                    (page.encode(&text).0.into_owned(), named(page)),
                    (utf_16(&text, u16::to_le_bytes), named(UTF_16LE)),
                    (utf_16(&text, u16::to_be_bytes), named(UTF_16BE)),
                ];
                for (way, (bytes, assumed)) in ways.into_iter().enumerate() {
                    let case = format!("{format:?}, {language:?}, {line_end:?}, way {way}");
                    let found = read_assuming(&bytes, assumed).expect(&case);
                    assert_eq!((found.format, &found.records), (format, &expected), "{case}");
                    assert!(!found.warnings.iter().any(ReadWarning::is_about_encoding), "{case}");
                }
            }
        }
    }
}

#[test]
fn a_true_declaration_settles_a_short_text_for_a_player_of_any_language() {
    for (_, page, [black, white]) in players().into_iter().take(5) {
        let text = format!("(;GM[4]CA[{}]PB[{black}]PW[{white}];B[hh])\n", page.name());
        // The same names tell no more for being repeated.
        let bytes = page.encode(&text).0.repeat(50);
        for language in Language::all() {
            let found = read_assuming(&bytes, speaking(language)).unwrap();
            let info = &found.records[49].info;
            assert_eq!([&*info.black, &*info.white], [black, white], "{language:?}");
            assert_eq!(found.warnings, []);
        }
    }
    for label in ["GB2312", "gb18030", "cp936"] {
        let text = format!("(;GM[4]FF[4]CA[{label}]SZ[15]PB[曹静]PW[梅芳];B[hh];W[ig])");
        let found = read(&GBK.encode(&text).0).unwrap();
        assert_eq!((&*found.records[0].info.black, found.warnings), ("曹静", vec![]));
    }
}

#[test]
fn ample_text_outweighs_the_hint() {
    let text = format!("(;CA[GB2312]C[{PROSE}];B[hh])");
    let bytes = SHIFT_JIS.encode(&text).0;
    let found = read_assuming(&bytes, speaking(Language::SimplifiedChinese)).unwrap();
    assert_eq!(found.records, read_text(&text).unwrap().records);
    let warning = ReadWarning::ContradictedEncoding { declared: GBK, read_as: SHIFT_JIS };
    assert_eq!(found.warnings, [warning]);
}

#[test]
fn one_bad_byte_is_reported_and_the_player_can_name_the_encoding() {
    let good = format!("(;GM[4]CA[UTF-8]PB[李明];B[hh]C[{CHINESE}])\n").repeat(20);
    let bytes = [good.as_bytes(), b"(;GM[4]PB[J\xF6rg];B[hh])"].concat();
    let guessed = read(&bytes).unwrap();
    let warning = ReadWarning::ContradictedEncoding { declared: UTF_8, read_as: guessed.encoding };
    assert_eq!(guessed.warnings[0], warning);
    assert_eq!(guessed.reading_losses(), [Loss::DoubtfulText]);

    let told = read_assuming(&bytes, named(UTF_8)).unwrap();
    assert_eq!(told.records[0].info.black, "李明");
    assert_eq!(told.warnings, [ReadWarning::Undecodable(UTF_8)]);
    assert_eq!(told.reading_losses(), [Loss::DoubtfulText]);
}

#[test]
fn games_in_two_encodings_are_reported_wherever_the_second_starts() {
    let game = format!("(;GM[4];B[hh]C[{CHINESE}{PROSE}])\n");
    for count in [1, 5_000] {
        let bytes = [game.repeat(count).as_bytes(), &*GBK.encode(&game).0].concat();
        let found = read(&bytes).unwrap();
        assert!(found.warnings.iter().any(ReadWarning::is_about_encoding), "{count}");
    }
}

#[test]
fn a_short_text_that_nothing_vouches_for_is_doubtful() {
    let found = read(&GBK.encode("(;PB[曹静]PW[梅芳];B[hh])").0).unwrap();
    assert_eq!(found.warnings, [ReadWarning::DoubtfulEncoding(found.encoding)]);
    assert_eq!(read(b"(;CA[GB2312]PB[Ann];B[hh])").unwrap().warnings, []);
}

#[test]
fn a_library_takes_the_hint_and_the_named_encoding() {
    let bytes = lib(&[b"\x78\x48", &*GBK.encode("曹静梅芳").0, b"\0\0"].concat());
    for assumed in [speaking(Language::SimplifiedChinese), named(GBK)] {
        let found = read_assuming(&bytes, assumed).unwrap();
        let tree = &found.records[0].tree;
        assert_eq!(tree.notes(tree.main_end()).unwrap().title, "曹静梅芳");
        assert_eq!(found.warnings, []);
    }
    let wrong = read_assuming(&bytes, named(UTF_8)).unwrap();
    assert_eq!(wrong.warnings, [ReadWarning::Undecodable(UTF_8)]);
}

#[test]
fn utf_16_without_its_mark_is_refused_as_that() {
    // The second has the length of a `.pos`.
    for text in [SGF, "1. h8 j9 2. c2           "] {
        for bytes in [utf_16(text, u16::to_le_bytes), utf_16(text, u16::to_be_bytes)] {
            assert!(refusal(bytes).contains("UTF-16"));
        }
    }
}

#[test]
fn a_library_is_written_in_a_code_page_that_holds_its_text() {
    use Language::{English, Japanese, Korean, Russian, SimplifiedChinese, TraditionalChinese};
    for (comment, read_as, language, expected) in [
        (CHINESE, None, English, GBK),
        (CHINESE, Some(UTF_8), Russian, GBK),
        (CHINESE, Some(WINDOWS_1252), TraditionalChinese, GBK),
        ("白先", None, SimplifiedChinese, GBK),
        ("白先", None, TraditionalChinese, BIG5),
        ("白先", None, Japanese, SHIFT_JIS),
        ("白先", Some(BIG5), Japanese, BIG5),
        ("黒の勝ち", None, English, SHIFT_JIS),
        ("흑 승리", None, SimplifiedChinese, EUC_KR),
        ("победа", None, English, WINDOWS_1251),
        ("黑胜🙂", None, Korean, UTF_8),
    ] {
        let records = read_text(&format!("(;B[hh]C[{comment}])")).unwrap().records;
        let encoding = encoding_for(Format::Lib, &records, read_as, language);
        assert_eq!(encoding, expected, "{comment}");
        let lost = Vec::from_iter((expected == UTF_8).then_some(Loss::NotInCodePage));
        assert_eq!(losses(Format::Lib, &records, encoding), Ok(lost), "{comment}");
        let bytes = write(Format::Lib, &records, encoding).unwrap();
        assert!(read_assuming(&bytes, named(encoding)).unwrap().records[0].tree == records[0].tree);
    }
}
