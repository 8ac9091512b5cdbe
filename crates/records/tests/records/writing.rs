//! What a format cannot hold is said first, and a file is replaced whole or not at all.

use std::fs;

use encoding_rs::GBK;
use tengen_records::*;

use crate::{game, moves, samples::*};

fn lost(format: Format, text: &str) -> Result<Vec<Loss>, WriteError> {
    losses(format, &read_text(text).unwrap().records, UTF_8)
}

fn converted(format: Format, text: &str) -> Vec<u8> {
    write(format, &read_text(text).unwrap().records, UTF_8).unwrap()
}

#[test]
fn the_writers_put_points_where_other_programs_expect_them() {
    assert_eq!(converted(Format::Pos, MOVES), POS);
    assert_eq!(converted(Format::Lib, MOVES)[20..], *b"\x78\0\x6A\0\xD3\x40");
    assert_eq!(converted(Format::Moves, MOVES), b"h8j9c2\n");
    assert!(converted(Format::Psq, MOVES).ends_with(b"\r\n8,8,0\r\n10,7,0\r\n3,14,0\r\n-1\r\n"));
}

#[test]
fn tengen_s_own_sgf_properties_keep_their_spelling() {
    let sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[hh]SPENT[1500]START[])\n";
    let tree = game(sgf).tree;
    let notes = Notes { spent_ms: Some(1500), start: true, ..Notes::default() };
    assert_eq!(tree.notes(tree.main_end()), Some(&notes));
    assert_eq!(converted(Format::Sgf, sgf), sgf.as_bytes());
}

#[test]
fn each_loss_is_listed() {
    use Loss::*;
    let rich =
        "(;PB[Ann]RE[0]RU[Caro]DT[2020];B[hh]C[c]TR[aa]LB[bb:A]BL[5](;W[ii])(;N[n];B[jj]))(;)";
    assert_eq!(lost(Format::Sgf, rich).unwrap(), []);
    let by_lib =
        [OtherGames(1), Turns, Marks, NotesWithoutMoves, Players, Result, Rule, Clocks, Details];
    assert_eq!(lost(Format::Lib, rich).unwrap(), by_lib);
    let by_psq = [OtherGames(1), Variations, Comments, Marks, Labels, Rule, Clocks, Details];
    assert_eq!(lost(Format::Psq, rich).unwrap(), by_psq);
    assert_eq!(lost(Format::Pos, "(;B[hh]START[])").unwrap(), [Marks]);
    assert_eq!(lost(Format::Psq, "(;PB[1,2];B[hh])").unwrap(), [Players]);
    assert_eq!(lost(Format::Moves, "(;AB[aa];W[hh])").unwrap(), [MoveOrder]);
}

#[test]
fn what_would_become_another_game_is_refused() {
    let size = "20".parse().unwrap();
    assert_eq!(lost(Format::Lib, "size:20 h8"), Err(WriteError::Size(Format::Lib, size)));
    assert_eq!(lost(Format::Lib, "black:h8 turn:white"), Err(WriteError::SetUp(Format::Lib)));
    assert_eq!(lost(Format::Psq, "h8 pass i9"), Err(WriteError::Turns(Format::Psq)));
    assert_eq!(lost(Format::Pos, "(;W[hh])"), Err(WriteError::Turns(Format::Pos)));
    assert_eq!(lost(Format::Rif, "h8"), Err(WriteError::ReadOnly(Format::Rif)));
}

#[test]
fn a_lib_keeps_colours_by_passing() {
    assert_eq!(moves(&game(converted(Format::Lib, "(;W[hh];W[jg])"))), "pass h8 pass j9");
}

#[test]
fn labels_show_in_the_same_places_in_sgf_and_lib() {
    let marks = |record: Record| {
        let mut marks = record.tree.marks_at(record.tree.main_line().nth(1).unwrap());
        marks.sort();
        marks
    };
    let sgf = "(;GM[4];B[hh]LB[aa:far][jg:next];W[jg])";
    let library = game(converted(Format::Lib, sgf));
    assert_eq!(marks(library.clone()), marks(game(sgf)));
    assert_eq!(marks(game(write(Format::Sgf, &[library], UTF_8).unwrap())), marks(game(sgf)));
}

#[test]
fn a_lib_is_written_in_the_encoding_in_which_it_was_read() {
    let comment = GBK.encode("黑棋必胜，白棋无法防守").0;
    let bytes = lib(&[b"\x78\x49\0\x01", &*comment, b"\0\0A\0"].concat());
    let Collection { mut records, encoding, .. } = read(&bytes).unwrap();
    assert_eq!((encoding, write(Format::Lib, &records, encoding).unwrap()), (GBK, bytes));
    let root = records[0].tree.root();
    records[0].tree.set_notes(root, Notes { title: "好🙂".into(), ..Notes::default() });
    assert_eq!(losses(Format::Lib, &records, encoding).unwrap(), [Loss::Characters("GBK")]);
    let back = game(write(Format::Lib, &records, encoding).unwrap());
    assert_eq!(back.tree.notes(root).unwrap().title, "好?");
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.lib");
    save(&path, Format::Lib, &[game(MOVES)], UTF_8).unwrap();
    assert!(save(&path, Format::Lib, &[game("size:20 a1")], UTF_8).is_err());
    assert!(save_bytes(folder.path(), b"a folder is in the way").is_err());
    assert_eq!(moves(&read_file(&path).unwrap().records[0]), MOVES);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
