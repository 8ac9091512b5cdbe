//! Unsaved edits after a crash.

use std::{fs, path::Path};

use fastrand::Rng;
use tempfile::{TempDir, tempdir};
use tengen_library::{Document, Edit, Error, Library, Origin, Query};
use tengen_records::{Format, Record, Tree, read_file, read_text};
use tengen_rules::{Move, Rule, Size};

use crate::games::*;

fn folder_with(journal: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("study-1.journal"), journal).unwrap();
    folder
}

fn recovered(folder: &Path) -> Document {
    Document::recover(folder).unwrap().unwrap()
}

fn edited(folder: &Path, name: &str) -> Document {
    let mut document = Document::new(Record::default(), Some(folder));
    play(&mut document, Tree::default().root(), name);
    document
}

#[test]
fn whatever_was_unsaved_comes_back() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let folder = tempdir().unwrap();
        let files = tempdir().unwrap();
        let collection = read_text(&format!("{RICH}(;GM[4])")).unwrap();
        let mut document = Document::of_collection(collection, None, Some(folder.path()));
        let mut node = document.record().tree.root();
        for _ in 0..120 {
            match rng.u8(..30) {
                0..5 => node = document.undo().unwrap_or(node),
                5..9 => node = document.redo().unwrap_or(node),
                9 => {
                    document.save_as(&files.path().join("a.sgf"), Format::Sgf).unwrap();
                }
                10 => document.assume_rule(Rule::Caro),
                11..14 if document.is_modified() => {
                    let before = (document.records().to_vec(), document.origin().clone());
                    drop(document);
                    document = recovered(folder.path());
                    assert_eq!((document.records(), document.origin()), (&before.0[..], &before.1));
                    node = document.record().tree.root();
                }
                14..18 => {
                    document.select(rng.usize(..2));
                    node = any_node(document.record(), &mut rng);
                }
                _ => {
                    node = document.edit(node, any_edit(Size::default(), &mut rng)).unwrap_or(node)
                }
            }
            assert_eq!(document.journal_error(), None, "seed {seed}");
        }
        let modified = document.is_modified();
        drop(document);
        assert_eq!(names_in(folder.path()).len(), usize::from(modified));
    }
}

#[test]
fn recovery_needs_no_file_and_edits_can_still_be_undone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, format!("{RICH}(;B[zz])")).unwrap();
    let mut document =
        Document::of_collection(read_file(&path).unwrap(), Some(&path), Some(folder.path()));
    assert_eq!(names_in(folder.path()), ["game.sgf"]);
    play(&mut document, Tree::default().root(), "a1");
    drop(document);
    fs::remove_file(&path).unwrap();

    let mut document = recovered(folder.path());
    assert_eq!(document.losses(Format::Sgf).unwrap().unread, 1);
    document.undo().unwrap();
    assert_eq!((document.record(), document.is_modified()), (&record(RICH), false));
    document.redo().unwrap();
    document.discard().unwrap();
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn the_sample_of_version_1_is_recovered() {
    let folder = folder_with(&sample("study-v1.journal"));
    let mut document = recovered(folder.path());
    let Origin::File { format: Format::Sgf, encoding, .. } = document.origin() else { panic!() };
    assert_eq!(encoding.name(), "GBK");
    let expected = "(;GM[4]RU[Caro]PB[Ann]C[start];B[hh](;W[hg];B[ao]C[good]CR[bo];AW[co]PL[B]))";
    assert_eq!(document.record(), &record(expected));
    while document.undo().is_some() {}
    assert_eq!(document.record(), &record(RICH));
}

#[test]
fn edits_of_version_1_to_a_game_of_the_library_are_saved_over_that_game() {
    let from_file = r#"{"file":{"path":"/games/open.sgf","format":"sgf","encoding":"GBK"}}"#;
    let journal = String::from_utf8(sample("study-v1.journal")).unwrap();
    let folder = folder_with(journal.replace(from_file, r#"{"library":2}"#).as_bytes());
    let path = folder.path().join("library.sqlite");
    fs::write(&path, sample("library-v1.sqlite")).unwrap();
    let mut library = Library::open(&path).unwrap();
    let mut document = recovered(folder.path());
    document.save_to_library(&mut library).unwrap();
    let games = library.search(&Query::default()).unwrap().games;
    assert_eq!(games.len(), 2);
    let edited = games.iter().find(|game| game.own).unwrap();
    assert_eq!(&library.get(edited.id).unwrap(), document.record());
}

#[test]
fn the_sample_of_version_2_is_recovered_with_what_was_wrong_in_its_file() {
    let old = folder_with(&sample("study-v1.journal"));
    let new = folder_with(&sample("study-v2.journal"));
    let document = recovered(new.path());
    assert_eq!(document.record(), recovered(old.path()).record());
    assert_eq!(
        (document.number(), document.game_count(), document.has_doubtful_text()),
        (2, 2, true)
    );
}

#[test]
fn typing_in_a_long_comment_journals_only_the_part_and_is_undone_in_one_step() {
    let folder = tempdir().unwrap();
    let root = Tree::default().root();
    let original = record(&format!("(;GM[4]C[棋{}];B[hh])", "x".repeat(100_000)));
    let mut document = Document::new(original.clone(), Some(folder.path()));
    for _ in 0..20 {
        document.edit(root, Edit::CommentPart(3..3, "a".into())).unwrap();
    }
    // Within a character, and past the end.
    for range in [1..3, 0..usize::MAX] {
        document.edit(root, Edit::CommentPart(range, "b".into())).unwrap();
    }
    drop(document);
    assert!(fs::metadata(folder.path().join("study-1.journal")).unwrap().len() < 110_000);
    let mut document = recovered(folder.path());
    let expected = format!("棋{}{}", "a".repeat(20), "x".repeat(100_000));
    assert!(document.record().tree.notes(root).unwrap().comment == expected);
    document.undo().unwrap();
    assert!(*document.record() == original);
}

#[test]
fn a_journal_cut_anywhere_gives_its_whole_lines_and_goes_on() {
    let whole = sample("study-v1.journal");
    let ends: Vec<usize> = (1..=whole.len()).filter(|&end| whole[end - 1] == b'\n').collect();
    for (lines, cut) in ends.iter().enumerate().flat_map(|(n, &end)| [(n, end - 1), (n, end - 5)]) {
        let folder = folder_with(&whole[..cut]);
        match (lines, Document::recover(folder.path())) {
            (..3, Err(Error::SetAside(kept))) => assert_eq!(fs::read(kept).unwrap(), whole[..cut]),
            (3, Ok(None)) => assert!(names_in(folder.path()).is_empty()),
            (4.., Ok(Some(mut document))) => {
                let clean = folder_with(&whole[..ends[lines - 1]]);
                assert_eq!(document.records(), recovered(clean.path()).records());
                play(&mut document, Tree::default().root(), "o1");
                let before = document.record().clone();
                drop(document);
                assert_eq!(recovered(folder.path()).record(), &before);
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_damaged_line_keeps_the_edits_before_it_and_a_copy() {
    let text = String::from_utf8(sample("study-v1.journal")).unwrap();
    let folder = folder_with(text.replace("\"delete\"", "\"dele\0e\"").as_bytes());
    let document = recovered(folder.path());
    assert!(matches!(document.journal_error(), Some(Error::SetAside(_))));
    assert_eq!(document.record().tree.main_moves().nth(2).unwrap().1, point("a1").into());
    assert_eq!(names_in(folder.path()), ["study-1.journal", "study-1.journal.damaged-1"]);
}

#[test]
fn no_damage_panics_or_loses_the_file() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let mut bytes = sample("study-v1.journal");
        let digits: Vec<usize> =
            (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        let at =
            if rng.bool() { digits[rng.usize(..digits.len())] } else { rng.usize(..bytes.len()) };
        bytes[at] = rng.choice(*b"0129()#z\n\xFF").unwrap();
        let folder = folder_with(&bytes);
        let _ = Document::recover(folder.path());
        assert!(!names_in(folder.path()).is_empty());
    }
}

#[test]
fn a_newer_journal_is_left_alone_and_hides_no_other() {
    let newer = b"{\"version\":3,\"more\":true}\nanything";
    let folder = folder_with(newer);
    let path = folder.path().join("study-1.journal");
    assert_eq!(Document::recover(folder.path()).unwrap_err(), Error::Newer(path.clone()));
    drop(edited(folder.path(), "h8"));
    recovered(folder.path()).discard().unwrap();
    assert_eq!(fs::read(path).unwrap(), newer);
}

#[test]
fn an_open_document_is_not_recovered_and_two_that_were_left_both_are() {
    let folder = tempdir().unwrap();
    let open = [edited(folder.path(), "a1"), edited(folder.path(), "b1")];
    assert!(Document::recover(folder.path()).unwrap().is_none());
    drop(open);
    let both = [recovered(folder.path()), recovered(folder.path())];
    assert_eq!(both.map(|document| document.record().clone()), [record("b1"), record("a1")]);
}

#[test]
fn editing_goes_on_without_a_journal_which_catches_up_when_it_can() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("journals");
    fs::write(&folder, "in the way").unwrap();
    let mut document = edited(&folder, "h8");
    assert!(matches!(document.journal_error(), Some(Error::Disk { .. })));
    fs::remove_file(&folder).unwrap();
    let first = document.record().tree.main_line().last().unwrap();
    play(&mut document, first, "h9");
    assert_eq!(document.journal_error(), None);
    drop(document);
    assert_eq!(recovered(&folder).record(), &record("h8 h9"));
}

#[test]
fn edits_that_no_journal_could_take_get_a_last_try_on_quitting_unless_they_were_discarded() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("journals");
    fs::write(&folder, "in the way").unwrap();
    let [kept, discarded] = ["h8", "a1"].map(|name| edited(&folder, name));
    fs::remove_file(&folder).unwrap();
    drop(kept);
    discarded.discard().unwrap();
    assert_eq!(names_in(&folder).len(), 1);
    assert_eq!(recovered(&folder).record(), &record("h8"));
}

#[test]
fn no_depth_overflows_the_stack() {
    let folder = tempdir().unwrap();
    let mut tree = Tree::default();
    let end = (0..100_000).fold(tree.root(), |node, _| {
        tree.add(node, None);
        tree.add(node, Some((tengen_rules::Color::Black, Move::Pass)))
    });
    let mut document = Document::new(Record { tree, ..Record::default() }, Some(folder.path()));
    document.edit(end, Edit::Promote).unwrap();
    drop(document);
    let document = recovered(folder.path());
    assert_eq!(document.record().tree.main_moves().count(), 100_000);
    let at = document.record().board_at(document.record().tree.root());
    let branches =
        tengen_library::TreeIndex::new(document.records()).explore(&at.board(), at.to_move);
    assert_eq!(branches[0].next.tally.total, 100_000);
}
