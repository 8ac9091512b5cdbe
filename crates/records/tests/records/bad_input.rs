//! Broken files name the place and the cause, and huge ones are refused.

use std::{fs::File, ops::ControlFlow};

use tengen_records::*;

use crate::{game, moves, refusal, samples::*};

#[test]
fn a_broken_file_names_the_place_and_the_cause() {
    let cases: [(Vec<u8>, &str); 22] = [
        ("".into(), "There is no game in it."),
        ("Dear Ann,\nsee you at 8.".into(), "This is not a game record"),
        ("!<arch>\n".into(), "This is a programmer's library"),
        ("(;GM[3];B[aa])".into(), "Line 1, column 6: GM[3] is a game other"),
        ("(;SZ[15:19])".into(), "Line 1, column 6: The board is \"15:19\""),
        ("(;C[黑]\r\n;B[hh];W[zz])".into(), "Line 2, column 10: \"zz\" is off the 15×15 board."),
        ("(;B[hh]\n;W[h8])".into(), "Line 2, column 4: \"h8\" is not a move."),
        ("(;B[hh];W[ig]".into(), "Line 1, column 14: The game is cut short"),
        ("(;B[hh]C[open".into(), "Line 1, column 9: The game is cut short"),
        ("(;B[hh]);W[ig])".into(), "Line 1, column 8: \");W[ig])\" does not belong here."),
        (PSQ.replace("10,7", "16,7").into(), "Line 3, column 1: \"16,7,1250\" is off the 15×15"),
        (PSQ.replace("10,7", "1O,7").into(), "Line 3, column 1: \"1O,7,1250\" is not a move."),
        (PSQ.replace("3,14", "3,").into(), "Line 4, column 1: \"3,\" is not a move."),
        (REC.replace("7,12", "l,12").into(), "Line 3, column 1: \"l,12,0\" is not a move."),
        (SAV.replace("13 2\n", "").into(), "Line 6, column 1: The game is cut short"),
        (RIF.replace("j9", "h8").into(), "Line 8, column 10: h8 is already taken."),
        ("h8 i9\nj10 p4".into(), "Line 2, column 5: \"p4\" is off the 15×15 board."),
        ("h8 i9 j10\nk7 i9 k9".into(), "Line 2, column 4: i9 is already taken."),
        ("h8 i9 jj10 k7\nk8".into(), "Line 1, column 7: \"jj10\" is not a move."),
        ("h8\ni9\njj10".into(), "Line 3, column 1: \"jj10\" is not a move."),
        (lib(b"\x78\0\x10\x40"), "Byte 22: \"0x10\" is off the 15×15 board."),
        (lib(b"\x78\x80\x79\x40"), "Byte 24: The game is cut short"),
    ];
    for (file, sentence) in cases {
        assert!(refusal(&file).starts_with(sentence), "{} is not {sentence}", refusal(&file));
    }
}

#[test]
fn one_bad_game_does_not_lose_the_others() {
    let sgf = |bad: &str| format!("(;GM[4];B[hh])\n{bad}\n(;GM[4];B[aa](;W[bb])(;W[cc]))");
    let rif = |bad: &str| {
        format!(
            "<games><game><move>h8</move></game>\n{bad}\n<game><move>a15 b14</move></game></games>"
        )
    };
    for text in [
        sgf("(;GM[4];B[zz](;W[aa])(;W[bb]))"),
        sgf("(;GM[4];B[hh] ?! ;W[ii])"),
        sgf("(;GM[4];B[hh](;W[ii]"),
        sgf("(;GM[4];B[hh]C[cut of"),
        rif("<game><move>h8 z9</move></game>"),
        rif("<game><move>h8 h9"),
        rif("<game id=\"3><move>h8</move></game>"),
        "Piskvorky 15x15\n8,8\nPiskvorky 5x5\n1,1\nPiskvorky 15x15\n1,1\n2,2\n".to_owned(),
        "1. h8\n1. h8 h8\n1. a15 b14".to_owned(),
        "[Black \"a\"]\nh8\n[Black \"a\"]\nh8 h88\n[Black \"a\"]\na15 b14".to_owned(),
    ] {
        let Collection { records, errors, .. } = read_text(&text).unwrap();
        assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["h8", "a15 b14"], "{text}");
        assert_eq!(errors.iter().map(|error| error.game).collect::<Vec<_>>(), [Some(2)], "{text}");
    }
}

#[test]
fn a_collection_is_streamed_with_progress_and_can_be_stopped() {
    let text = "(;B[hh];W[ig])\n".repeat(100);
    let mut seen: Vec<ReadProgress> = Vec::new();
    let source = read_each(text.as_bytes(), Assumed::default(), |_, progress| {
        seen.push(progress);
        if seen.len() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(source.unwrap().format, Format::Sgf);
    assert_eq!(seen.last(), Some(&ReadProgress { done: 150, total: 1500 }));
}

#[test]
fn no_depth_of_tree_overflows_the_stack() {
    const DEPTH: usize = 50_000;
    let on_a_small_stack = std::thread::Builder::new().stack_size(256 << 10).spawn(|| {
        let record =
            game(format!("(;{}{})", "(;B[hh](;W[aa])(;W[ii]".repeat(DEPTH), "))".repeat(DEPTH)));
        assert_eq!(record.tree.move_count(), 3 * DEPTH);
        let deepest = record.tree.walk(record.tree.root()).last().unwrap().0;
        assert_eq!(record.board_at(deepest).moves as usize, 2 * DEPTH);
        for format in [Format::Sgf, Format::Lib] {
            let bytes = write(format, std::slice::from_ref(&record), UTF_8).unwrap();
            assert!(game(bytes).tree == record.tree.clone());
        }
    });
    on_a_small_stack.unwrap().join().unwrap();
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth: usize| format!("(;{}{})", "(".repeat(depth), ")".repeat(depth));
    assert!(read_text(&nested(MAX_NESTING)).is_ok());
    assert_eq!(read_text(&nested(MAX_NESTING + 1)).unwrap_err().cause, Cause::TooDeep);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.sgf");
    File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    let used = allocation_counter::measure(|| {
        assert_eq!(read_file(&path).unwrap_err().cause, Cause::TooManyBytes);
    });
    assert!(used.bytes_max < 10_000);
}

#[test]
fn a_small_file_cannot_fill_memory_with_marks() {
    let text = "(;TR[aa:oo];CR[aa:oo][aa:oo])".repeat(1_000);
    let used =
        allocation_counter::measure(|| assert_eq!(read_text(&text).unwrap().records.len(), 1_000));
    assert!(used.bytes_max < 10_000_000, "{used:?}");
}
