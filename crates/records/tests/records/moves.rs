//! Moves as people write them: in files, on the clipboard, in links and as a POSITION.

use tengen_records::*;
use tengen_rules::{Color, Move, Rule, Rules};
use tengen_text::Language;

use crate::{game, moves, refusal};

const FIVE: &str = "h8 i9 j10 g7 h9";

fn games(text: &str) -> (Vec<String>, Vec<ReadWarning>) {
    let Collection { records, errors, mut warnings, .. } = read_text(text).unwrap();
    assert_eq!(errors, [], "{text}");
    warnings.retain(|warning| matches!(warning, ReadWarning::Ambiguous(_)));
    (records.iter().map(moves).collect(), warnings)
}

/// A file, the clipboard and a POSITION all give these moves.
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(moves(&game(format!("\u{FEFF}{text}\n"))), expected, "{text}");
    assert_eq!(games(text).0, [expected], "{text}");
    let position = read_position(text, Rules::default()).unwrap();
    let played: Vec<String> = position.moves().iter().map(Move::to_string).collect();
    assert_eq!(played.join(" "), expected, "{text}");
}

#[test]
fn a_mark_or_a_remark_costs_no_move() {
    for text in [
        "1. h8 i9?\n2. j10 g7\n3. h9",
        "1. h8 i9\n2. j10 g7\n3. h9!",
        "1. h8 i9 (indirect opening)\n2. j10 g7\n3. h9",
        "1. h8 i9 indirect opening\n2. j10 g7 - weak\n3. h9 好棋",
        "1. h8 i9 {h9 is the other way}\n2. j10 (2. k7 k8) g7 // not k9\n3. h9",
        "1. h8 i9 {or else\nh9 h10}\n2. j10 g7\nA quiet start.\n3. h9",
        "Moves: h8 i9\nj10 g7\nh9",
        "Ann vs Bo h8 i9 j10 g7 h9",
        "Table A1\nh8 i9 j10 g7 h9\nWhite should have played at g8",
        "Black to move\n1. h8\n1... i9\n2. j10 g7 3. h9",
    ] {
        assert_reads(text, FIVE);
    }
}

#[test]
fn every_usual_spelling_gives_the_same_moves_everywhere() {
    for text in [
        "h8 i9 j10! g7? h9!!",
        "h8_i9_j10_g7_h9",
        "h8/i9/j10/g7/h9",
        "H-8 I-9 J-10 G-7 H-9",
        "H 8 I 9 J 10 G 7 H 9",
        "8h 9i 10j 7g 9h",
        "8h9i10j7g9h",
        "1h8 2i9 3j10 4g7 5h9",
        "①H8 ②I9 ③J10 ④G7 ⑤H9",
        "h8 → i9 ⇒ j10 -> g7 — h9",
        "Ｈ８，Ｉ９，Ｊ１０！Ｇ７、Ｈ９。",
        "黑H8 白I9 黑J10 白G7 黑H9",
        "●H8 ○I9 ●J10 ○G7 ●H9",
        "1手目 黒H8 2手目 白I9 3手目 黒J10 4手目 白G7 5手目 黒H9",
        "흑 H8 백 I9 흑 J10 백 G7 흑 H9",
        "Чёрные h8, белые i9, чёрные j10, белые g7, чёрные h9",
        "Đen h8 Trắng i9 Đen j10 Trắng g7 Đen h9",
        "Black: h8\nWhite: i9\nBlack: j10\nWhite: g7\nBlack: h9",
        "B h8 W i9 B j10 W g7 B h9",
        "(h,8) (i,9) (j,10) (g,7) (h,9)",
    ] {
        assert_reads(text, FIVE);
    }
}

#[test]
fn what_may_be_a_move_is_never_passed_over() {
    for (text, sentence) in [
        ("hh8\ni9\nj10", "Line 1, column 1: \"hh8\" is not a move."),
        ("Ann h8\ni9 j10", "Line 1, column 1: \"Ann\" is not a move."),
        ("1. h8 i\n2. j10", "Line 1, column 7: \"i\" is not a move."),
        ("1. h8 i9\n2. j10 gg7 oops", "Line 2, column 8: \"gg7\" is not a move."),
        ("h8 i9 10 g7", "Line 1, column 7: \"10\" is not a move."),
        ("h8 (i9) j10", "Line 1, column 4: \"(i9)\" is not a move."),
        ("h8 i9\nj10 g7\nBo h9", "Line 3, column 1: \"Bo\" is not a move."),
        ("Black h8 Black i9", "Line 1, column 16: Move 2: White to move."),
    ] {
        assert_eq!(refusal(text), sentence);
        assert!(read_position(text, Rules::default()).is_err(), "{text}");
    }
}

#[test]
fn lines_of_moves_run_together_are_a_list_and_a_doubt_is_reported() {
    let (found, warnings) = games("c3e5f6\nk10j10i9\nm4n6l7\n");
    assert_eq!(found, ["c3 e5 f6", "k10 j10 i9", "m4 n6 l7"]);
    assert_eq!(warnings, [ReadWarning::Ambiguous(Reading::GameOnEachLine)]);

    let (found, warnings) = games("c3e5f6\nk10j10i9\nm4e5l7\n");
    assert_eq!(found, ["c3 e5 f6", "k10 j10 i9", "m4 e5 l7"]);
    assert_eq!(warnings, []);

    let (found, warnings) = games("c3 e5 f6\nk10 j10 i9");
    assert_eq!(found, ["c3 e5 f6 k10 j10 i9"]);
    assert_eq!(warnings, [ReadWarning::Ambiguous(Reading::OneGame)]);

    assert_eq!(games("1. h8 i9 2. j10 g7\n3. h9 h7 4. k7").1, []);
    assert_eq!(games("h8h9i9 Kagetsu\nh8h9i8 Ugetsu").0, ["h8 h9 i9", "h8 h9 i8"]);
    assert_eq!(games("Game 1: a1 a2\nGame 2: b1 b2").0, ["a1 a2", "b1 b2"]);
}

#[test]
fn a_long_game_that_a_program_wrapped_stays_one_game() {
    let line = |rows: [u8; 2]| -> String {
        rows.iter()
            .flat_map(|row| ('a'..='o').map(move |column| format!("{column}{row}")))
            .collect()
    };
    let (found, warnings) = games(&format!("{}\n{}\na5b5", line([1, 2]), line([3, 4])));
    assert_eq!((found.len(), warnings), (1, vec![ReadWarning::Ambiguous(Reading::OneGame)]));
}

fn playok(turns: &str) -> Record {
    game(format!("[Black \"ann\"]\n[White \"bo\"]\n[GameType \"61,15\"]\n\n{turns}\n"))
}

#[test]
fn an_empty_turn_in_a_playok_game_swaps_nobody() {
    let Record { info, .. } =
        playok("1. h8 a1 2. h9 white 3. -- a3 4. h10 a5 5. -- h11 6. a7 h12 1-0");
    assert_eq!((&*info.black, &*info.white), ("ann", "bo"));
    assert_eq!(info.result.unwrap().winner, Some(Color::Black));
}

#[test]
fn playok_plays_standard() {
    let record = playok("1. c8 a1 2. d8 white 3. -- b1 4. e8 c1 5. g8 o15 6. h8 d1 7. f8 e1 0-1");
    assert_eq!((record.rule, record.tree.move_count()), (Some(Rule::Standard), 12));
    assert_eq!(record.result().unwrap().winner, Some(Color::White));
}

#[test]
fn a_c5_record_gives_its_header_and_its_moves() {
    let text = "{[C5][Ann][Bo][先手胜][2024.08.03 14:00][Cup];B(H,8);W(I,9);B(J,10);W(G,7);B(H,9)}";
    assert_reads(text, FIVE);
    assert_reads(&text.replace(";W", "MARK[1];\nW"), FIVE);
    let info = read_text(text).unwrap().records.remove(0).info;
    assert_eq!(
        [info.black, info.white, info.date, info.event],
        ["Ann", "Bo", "2024.08.03 14:00", "Cup"]
    );
    assert_eq!(info.result.unwrap().winner, Some(Color::Black));
}

#[test]
fn a_link_gives_the_moves_that_it_holds() {
    for link in [
        "https://www.gomocalc.com/#/h8i9j10",
        "gomocalc.com/#/h8i9j10",
        "Look at this (https://www.gomocalc.com/#/h8i9j10).",
        "https://renju-note.com/#g:H8I9J10,c:3",
        "https://renju-note.com/#c%3A3%2Cg%3AH8I9J10",
        "https://renjuportal.com/board?mvs=778695",
        "https://v1.renjuportal.com/board/?lang=ja&mv=778695",
        "See https://example.org/p/?g=gm%2bh8i9j10.",
        "h8 i9 j10 https://example.org/a1b2c3",
    ] {
        assert_reads(link, "h8 i9 j10");
    }
    let list = "https://example.org/?g=gm+a1a2\nhttps://www.gomocalc.com/#/b1b2";
    assert_eq!(games(list).0, ["a1 a2", "b1 b2"]);
    let set_up = game("https://renju-note.com/#g:H8,b:A1A2,w:B1");
    let snapshot = set_up.board_at(set_up.tree.root());
    assert_eq!((snapshot.stones.len(), snapshot.to_move), (4, Color::White));
    assert!(refusal("https://renjuportal.com/board?mvs=77869").ends_with("is not a move."));
}

#[test]
fn a_link_with_no_moves_is_refused_as_that() {
    for link in [
        "https://www.renju.net/game/12345/",
        "https://www.gomocalc.com/#/",
        "https://example.org/games/a1b2c3",
        "https://example.org/p/?g=gm123456",
    ] {
        assert_eq!(read_text(link).unwrap_err().cause, Cause::LinkWithoutMoves, "{link}");
        let sentence = Language::English.say(read_position(link, Rules::default()).unwrap_err());
        assert!(sentence.contains("This link holds no moves."), "{sentence}");
    }
}

#[test]
fn a_position_may_be_any_one_game_that_can_be_pasted() {
    let position = |text: &str| read_position(text, Rules::default());
    assert_eq!(position("(;B[hh];W[ig])"), position("h8i9"));
    assert_eq!(position("size:20 t20").unwrap().rules().size.lines(), 20);
    assert_eq!(position("黑：H8 I9 白：A1").unwrap().to_move(), Color::White);
    assert_eq!(position("1. h8\n1. a1"), Err(PositionError::SeveralGames));
    assert!(position("hello").is_err() && position(" ").unwrap().moves().is_empty());
}

#[test]
fn a_hash_that_numbers_a_move_starts_no_comment() {
    assert_reads("#1 h8\n#2 i9\n#3 j10\n#4 g7\n#5 h9", FIVE);
    assert_reads("#1 Ann against Bo\n# 2 h8\nh8 i9 j10\n#4 g7\n#5 h9", FIVE);
}

#[test]
fn a_first_line_of_play_is_no_title_though_the_centre_follows_it() {
    let error = read_text("j10 i9 indirect opening\nh8 g7").unwrap_err();
    assert_eq!(error.cause, Cause::NotAMove("indirect".to_owned()));
}

#[test]
fn a_result_may_say_how_the_game_ended() {
    for (line, how) in [
        ("White wins by resignation", Ending::Resigned),
        ("White won on time.", Ending::Time),
        ("白中盘胜", Ending::Resigned),
    ] {
        let read = read_text(&format!("{FIVE}\n{line}")).unwrap();
        assert_eq!(read.records[0].info.result, Some(GameResult::win(Color::White, how)), "{line}");
    }
}
