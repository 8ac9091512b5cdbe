//! Replacing a file keeps the old one, and what reading left out of it is known.

use std::fs;

use tengen_records::*;

use crate::samples::*;

#[test]
fn each_replaced_file_is_kept_under_a_new_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.lib");
    let backup = |number: u32| folder.path().join(format!("mine.lib.backup-{number}"));
    assert_eq!(replace_file(&path, b"one"), Ok(None));
    assert_eq!(replace_file(&path, b"two"), Ok(Some(backup(1))));
    assert_eq!(replace_file(&path, b"three"), Ok(Some(backup(2))));
    let contents = [backup(1), backup(2), path].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(contents, ["one", "two", "three"]);
}

#[test]
fn a_file_that_cannot_be_backed_up_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    // The name of its backup is too long for the file system.
    let path = folder.path().join("a".repeat(250));
    fs::write(&path, "old").unwrap();
    assert!(matches!(replace_file(&path, b"new"), Err(WriteError::NoBackup(..))));
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn text_that_is_in_no_record_is_a_loss() {
    let lost = |text: &str| read_text(text).unwrap().reading_losses();
    for (format, text) in TEXTS {
        assert_eq!(lost(text), [], "{format:?}");
        assert_eq!(lost(&format!("Club night\n{text}")), [Loss::SkippedText], "{format:?}");
        assert_eq!(lost(&format!("{text}\nWell played\n")), [Loss::SkippedText], "{format:?}");
    }
    for text in ["(;B[hh])\nround 2\n(;B[aa])", "h8 i9 1-0\n# round 2\nh8 h9 0-1", "第一局\nh8 i9"]
    {
        assert_eq!(lost(text), [Loss::SkippedText], "{text}");
    }
    assert_eq!(lost(&format!("{PSQ}1,Cup\n")), []);
    assert_eq!(lost("size:20 k11 pass l12 White resigns."), []);
}

#[test]
fn the_words_that_the_reader_knows_are_no_loss_and_remarks_are() {
    let lost = |text: &str| read_text(text).unwrap().reading_losses();
    for text in [
        "흑 h8 백 i9 흑 j10 흑승",
        "黒H8 白I9 黒J10 黒勝ち",
        "Чёрные h8 белые i9 чёрные j10 Ничья",
        "Đen h8 Trắng i9 Đen j10",
        "第1手 H8\n第2手 I9\n第3手 J10",
        "(h,8) (i,9) (j,10)",
        "gomocalc.com/#/h8i9j10",
    ] {
        assert_eq!(lost(text), [], "{text}");
    }
    for text in [
        "h8 i9 (forced) j10",
        "1. h8 i9 2. j10 (2. k7 k8) g7",
        "h8 i9 j10 // g7 h9",
        "h8 i9 j10 # the end",
        "1. h8 (0:05) i9 (0:12)",
        "h8 i9! j10",
    ] {
        assert_eq!(lost(text), [Loss::SkippedText], "{text}");
    }
}
