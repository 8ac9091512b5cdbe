//! What Gomocup's judge, Gomoku Quest, RenjuOffline and renju.net hand out.

use std::{fs, io::Write};

use flate2::{Compression, write::GzEncoder};
use tengen_records::*;
use tengen_rules::{Color, Rule};

use crate::{game, moves, samples::*};

fn winner(record: &Record) -> Option<Option<Color>> {
    record.info.result.map(|result| result.winner)
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_psq_keeps_its_result_and_event_through_saving() {
    let results = [(1, Some(Color::Black)), (2, Some(Color::White)), (0, None)];
    for (number, expected) in results {
        for event in ["Cup", "2024", "Cup, day 2", ""] {
            for names in ["Ann\nBo\n", ""] {
                let text = format!("{}{number},{event}\n", PSQ.replace("Ann\nBo\n", names));
                let record = game(&text);
                assert_eq!((winner(&record), &*record.info.event), (Some(expected), event));
                assert_eq!(moves(&record), MOVES);
                let records = [record];
                assert_eq!(losses(Format::Psq, &records, UTF_8), Ok(vec![]), "{text}");
                assert_eq!(game(write(Format::Psq, &records, UTF_8).unwrap()), records[0]);
            }
        }
    }
}

#[test]
fn a_psq_s_end_code_is_no_result() {
    for code in ["0", "0,,", "1", "15"] {
        assert_eq!(winner(&game(PSQ.replace("-1", code))), None, "{code}");
    }
}

#[test]
fn after_an_odd_opening_a_psq_s_number_is_not_a_colour() {
    let text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,6,0\n3,3,40\na.zip\nb.zip\n-1\n1,Cup\n";
    assert_eq!(winner(&game(text)), Some(Some(Color::White)));
}

#[test]
fn what_a_psq_cannot_say_of_a_result_is_a_loss() {
    let lost = |text: &str| losses(Format::Psq, &[game(text)], UTF_8).unwrap();
    assert_eq!(lost("(;RE[B+T]EV[Cup];B[hh])"), [Loss::Ending]);
    assert_eq!(lost("(;EV[Cup];B[hh])"), [Loss::Details]);
    assert_eq!(lost("(;RE[B+]EV[Cup\nday 2];B[hh])"), [Loss::Details]);
}

#[test]
fn gomoku_quest_s_opening_stones_are_moves() {
    let record = game("(;GM[4]FF[4]SZ[15]PB[ann]PW[bo];QPR[hh,ig,jf];QSLW[gi];B[hg];W[hi])");
    assert_eq!(moves(&record), "h8 i9 j10 g7 h9 h7");
    assert!(record.tree.main_moves().map(|play| play.0).eq(Color::BOTH.repeat(3)));
    assert_eq!(game(write(Format::Sgf, std::slice::from_ref(&record), UTF_8).unwrap()), record);
    assert_eq!(moves(&game("(;QPR[hh,ig,jf];QSLB[];W[gi])")), "h8 i9 j10 g7");
    assert!(matches!(read(b"(;QPR[hh,zz])").unwrap_err().cause, Cause::OffBoard(..)));
}

#[test]
fn renjuoffline_games_have_players_moves_and_a_result() {
    let record = game(OFFLINE);
    assert_eq!((&*record.info.black, &*record.info.white), ("Ann", "Bo"));
    assert_eq!(record.info.result, Some(GameResult::win(Color::Black, Ending::Resigned)));
    assert_eq!((record.rule, &*moves(&record)), (Some(Rule::Renju), MOVES));
    for element in ["<board>h8 j9 c2</board>", "<moves>h8 j9 c2</moves>"] {
        assert_eq!(game(OFFLINE.replace(element, "")), record);
    }
    assert_eq!(winner(&game(OFFLINE.replace(">black<", ">unknown<"))), None);
}

#[test]
fn xml_of_another_kind_is_refused() {
    for text in [
        "<games><game><title>Tetris</title></game></games>",
        r#"<game><move x="7" y="7"/><move x="8" y="6"/></game>"#,
        r#"<game><moves><stone x="7" y="7"/></moves></game>"#,
        "<?xml version=\"1.0\"?>\n<sheet>\nh8 i9 j10\n</sheet>",
    ] {
        assert_eq!(read_text(text).unwrap_err().cause, Cause::UnknownXml, "{text}");
    }
}

#[test]
fn a_game_keeps_its_place_in_the_file() {
    let found = read_text("(;B[zz])(;B[hh])(;GM[4]SZ[99];B[hh])(;B[aa])").unwrap();
    assert_eq!(found.numbers, [2, 4]);
}

#[test]
fn a_gzipped_file_reads_as_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("database.rif.gz");
    for bytes in [RIF.as_bytes(), OFFLINE.as_bytes(), SGF.as_bytes(), lib(LIB_NODES).as_slice()] {
        assert_eq!(read(&gzipped(bytes)).unwrap(), read(bytes).unwrap());
        fs::write(&path, gzipped(bytes)).unwrap();
        assert_eq!(load(&path).unwrap(), bytes);
    }
    let packed = gzipped(RIF.as_bytes());
    assert!(matches!(read(&packed[..packed.len() / 2]).unwrap_err().cause, Cause::BadGzip(_)));
}
