//! What saving does to a player's files.

use std::{fs, path::Path};

use tempfile::tempdir;
use tengen_library::{Document, Edit, Error, Origin, Query};
use tengen_records::{Encoding, Format, Loss, Tree, WriteError, read_file, save};
use tengen_text::Language;

use crate::games::*;

fn opened(path: &Path) -> Document {
    Document::of_collection(read_file(path).unwrap(), Some(path), None)
}

fn comment(document: &mut Document, text: &str) {
    document.edit(Tree::default().root(), Edit::Comment(text.into())).unwrap();
}

#[test]
fn whatever_another_program_wrote_is_backed_up_once_and_no_backup_is_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, RICH).unwrap();
    let mut document = opened(&path);
    comment(&mut document, "one");
    assert_eq!(fs::read_to_string(&path).unwrap(), RICH);
    let first = document.save().unwrap().unwrap();
    assert!(!document.is_modified());
    comment(&mut document, "two");
    assert!(document.is_modified());
    assert_eq!(document.save(), Ok(None));
    assert_eq!(opened(&path).records(), document.records());

    fs::write(&path, "changed elsewhere").unwrap();
    let second = document.save().unwrap().unwrap();
    assert_eq!(
        [first, second].map(|kept| fs::read_to_string(kept).unwrap()),
        [RICH, "changed elsewhere"]
    );
    assert_eq!(names_in(folder.path()), ["game.sgf", "game.sgf.backup-1", "game.sgf.backup-2"]);
}

#[test]
fn a_lib_keeps_its_encoding_and_says_when_no_code_page_will_do() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("book.lib");
    let gbk = Encoding::for_label(b"gbk").unwrap();
    let ample = "黑棋必胜，白棋无法防守这个变化。第五手占据要点以后，左右两边都能形成连续进攻，\
        对方只好被动应付，最终在上面做出四三取得胜利。请大家注意落子的先后次序。";
    save(&path, Format::Lib, &[record(&format!("(;C[{ample}];B[hh])"))], gbk).unwrap();
    let mut document = opened(&path);
    comment(&mut document, "한🙂");
    assert_eq!(document.losses(Format::Lib).unwrap().format, [Loss::NotInCodePage]);
    comment(&mut document, "白棋最强的防守");
    assert!(document.losses(Format::Lib).unwrap().is_empty());
    document.save_as(&path.with_extension("sgf"), Format::Sgf).unwrap();
    document.save_as(&path, Format::Lib).unwrap();
    let bytes = fs::read(&path).unwrap();
    let text = gbk.encode("白棋最强的防守").0;
    assert!(bytes.windows(text.len()).any(|window| *window == *text));
}

#[test]
fn games_that_could_not_be_read_are_a_loss() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    fs::write(&path, format!("{RICH}(;B[zz])(;B[yy])")).unwrap();
    let mut document = opened(&path);
    let said = Language::English.say(document.losses(Format::Sgf).unwrap().phrases().remove(0));
    assert_eq!(said, "2 games could not be read, and are left out.");
    document.save().unwrap();
    assert!(document.losses(Format::Sgf).unwrap().is_empty());
}

#[test]
fn a_save_that_fails_changes_nothing() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("games.rif");
    fs::write(&path, "<database><games><game><move>h8 h9</move></game></games></database>")
        .unwrap();
    let mut document = opened(&path);
    comment(&mut document, "kept");
    let origin = document.origin().clone();
    let refusal = Error::Write(WriteError::ReadOnly(Format::Rif));
    assert_eq!(
        (document.losses(Format::Rif), document.save()),
        (Err(refusal.clone()), Err(refusal))
    );
    let nowhere = document.save_as(&folder.path().join("none/a.sgf"), Format::Sgf);
    assert!(matches!(nowhere, Err(Error::Write(WriteError::Unwritable(..)))));
    assert_eq!((document.origin(), document.is_modified()), (&origin, true));
    assert_eq!(names_in(folder.path()), ["games.rif"]);
    assert_eq!(Document::new(record("h8"), None).save(), Err(Error::NoFile));
}

#[test]
fn a_library_game_is_saved_in_its_place_or_anew_if_it_has_gone() {
    let (mut library, _folder) = library();
    let id = library.keep(&record("h8"), None).unwrap();
    let mut document = Document::of_library(id, library.get(id).unwrap(), None);
    comment(&mut document, "noted");
    document.save_to_library(&mut library).unwrap();
    assert_eq!((&library.get(id).unwrap(), document.is_modified()), (document.record(), false));
    library.delete(id).unwrap();
    document.save_to_library(&mut library).unwrap();
    let anew = library.search(&Query::default()).unwrap().games[0].id;
    assert_eq!(document.origin(), &Origin::Library(anew));
}

#[test]
fn a_copy_that_lacks_the_edits_does_not_count_as_saving_them() {
    let folder = tempdir().unwrap();
    let mut document = Document::new(record("h8"), None);
    comment(&mut document, "noted");
    document.save_as(&folder.path().join("game.pos"), Format::Pos).unwrap();
    assert_eq!((document.origin(), document.is_modified()), (&Origin::New, true));
}

#[test]
fn a_file_s_game_is_added_once_and_another_game_under_its_name_is_added_beside_it() {
    let (mut library, folder) = library();
    let path = folder.path().join("game.txt");
    for moves in ["h8 h9", "h8 h9", "h8 i9"] {
        fs::write(&path, moves).unwrap();
        opened(&path).save_to_library(&mut library).unwrap();
    }
    assert_eq!(library.search(&Query::default()).unwrap().games.len(), 2);
}

#[test]
fn two_documents_of_one_file_with_the_same_main_line_are_both_added() {
    let (mut library, folder) = library();
    let path = folder.path().join("studies.sgf");
    fs::write(&path, "(;GM[4];B[hh]C[one])(;GM[4];B[hh]C[two])").unwrap();
    let mut document = opened(&path);
    for index in [0, 1, 0] {
        document.select(index);
        document.save_to_library(&mut library).unwrap();
    }
    let games = library.search(&Query::default()).unwrap().games;
    let kept: Vec<_> = games.iter().rev().map(|game| library.get(game.id).unwrap()).collect();
    assert!(kept.iter().eq(document.records().iter().map(|record| &**record)));
}

#[test]
fn recovered_edits_do_not_replace_the_game_that_has_their_id_in_a_restored_library() {
    let (mut lost, journals) = library();
    let (mut restored, _folder) = library();
    let id = lost.keep(&record("h8"), None).unwrap();
    let mut document = Document::of_library(id, lost.get(id).unwrap(), Some(journals.path()));
    comment(&mut document, "noted");
    drop(document);
    assert_eq!(restored.keep(&record("a1"), None), Ok(id));
    let mut document = Document::recover(journals.path()).unwrap().unwrap();
    for text in ["once", "twice"] {
        comment(&mut document, text);
        document.save_to_library(&mut restored).unwrap();
    }
    assert_eq!(restored.get(id), Ok(record("a1")));
    assert_eq!(restored.search(&Query::default()).unwrap().total, 2);
}

#[test]
fn a_new_lib_is_written_in_the_code_page_of_the_players_language() {
    let folder = tempdir().unwrap();
    for (language, label) in
        [(Language::SimplifiedChinese, "gbk"), (Language::TraditionalChinese, "big5")]
    {
        let path = folder.path().join(label).with_extension("lib");
        let mut document = Document::new(record("(;GM[4];B[hh]C[白棋防守])"), None);
        document.set_language(language);
        document.save_as(&path, Format::Lib).unwrap();
        let text = Encoding::for_label(label.as_bytes()).unwrap().encode("白棋防守").0;
        assert!(fs::read(&path).unwrap().windows(text.len()).any(|window| *window == *text));
    }
}

#[test]
fn text_that_may_be_misread_is_a_loss_until_it_is_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let bytes = ["(;GM[4]CA[UTF-8]PB[林海]C[黑棋必胜".as_bytes(), &[0xFF], "];B[hh])".as_bytes()];
    fs::write(&path, bytes.concat()).unwrap();
    let mut document = opened(&path);
    assert_eq!(document.losses(Format::Sgf).unwrap().format, [Loss::DoubtfulText]);
    comment(&mut document, "noted");
    document.save_as(&folder.path().join("other.sgf"), Format::Sgf).unwrap();
    assert!(!document.is_modified() && document.losses(Format::Sgf).unwrap().is_empty());
}

#[test]
fn a_game_keeps_its_number_in_the_file_until_the_bad_games_are_left_out() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    fs::write(&path, "(;GM[4];B[hh])(;GM[4];B[zz])(;GM[4];B[aa])").unwrap();
    let mut document = opened(&path);
    document.select(1);
    assert_eq!((document.number(), document.game_count()), (3, 3));
    document.save().unwrap();
    assert_eq!((document.number(), document.game_count()), (2, 2));
}

#[test]
fn titles_that_the_reader_passed_over_are_a_loss() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, "Club final\nh8 i9 j10\n").unwrap();
    assert_eq!(opened(&path).losses(Format::Moves).unwrap().format, [Loss::SkippedText]);
}
