//! The library's file when it is old, newer, damaged or someone else's.

use std::{fs, path::PathBuf};

use fastrand::Rng;
use rusqlite::Connection;
use tempfile::TempDir;
use tengen_library::{Error, GameScore, Library, Query};
use tengen_rules::{Color, Rule};

use crate::games::*;

fn copy_of_sample() -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.sqlite");
    fs::write(&path, sample("library-v1.sqlite")).unwrap();
    (path, folder)
}

#[test]
fn the_sample_of_each_version_is_searched_read_explored_and_corrected() {
    for name in ["library-v1.sqlite", "library-v2.sqlite"] {
        let (path, folder) = copy_of_sample();
        fs::write(&path, sample(name)).unwrap();
        let mut library = Library::open(&path).unwrap();
        let games = library.search(&Query::default()).unwrap().games;
        assert_eq!((games.len(), games[0].own, games[0].score), (2, true, GameScore::BlackWins));
        assert_eq!(library.get(games[0].id), Ok(record(RICH)));
        let board = record("(;GM[4]AB[hh]AW[gi])");
        let board = board.board_at(board.tree.root()).board();
        let found = library.explore(Rule::Renju, &board, Color::Black).unwrap();
        assert_eq!((found.moves[0].played, found.moves[0].tally.total), (point("f6").into(), 2));
        assert_eq!(import(&mut library, folder.path(), "h8 g9 f10").duplicates, 1);
        let file = folder.path().join("collection");
        let again = library.import(&file, Rule::Freestyle, |_, _| (), &false.into()).unwrap();
        assert_eq!((again.added, again.corrected), (0, 1));
    }
}

#[test]
fn a_gomoku_game_of_version_1_loses_its_renju_opening() {
    let (path, _folder) = copy_of_sample();
    let spoil = "UPDATE games SET opening = 'D6', rule = iif(own, 'renju', 'freestyle')";
    Connection::open(&path).unwrap().execute_batch(spoil).unwrap();
    let games = Library::open(&path).unwrap().search(&Query::default()).unwrap().games;
    assert_eq!((games[0].opening, games[1].opening), ("D6".parse().ok(), None));
}

#[test]
fn an_empty_or_missing_file_beside_its_log_is_refused_untouched() {
    let (mut running, home) = library();
    running.keep(&record("h8"), None).unwrap();
    let log = fs::read(home.path().join("library.sqlite-wal")).unwrap();
    for content in [None, Some(""), Some("\n")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("library.sqlite");
        fs::write(path.with_extension("sqlite-wal"), &log).unwrap();
        if let Some(content) = content {
            fs::write(&path, content).unwrap();
        }
        assert!(matches!(Library::open(&path), Err(Error::OrphanedLog { .. })));
        assert!(matches!(Library::open_or_replace(&path), Err(Error::OrphanedLog { .. })));
        assert!(fs::read(path.with_extension("sqlite-wal")).unwrap() == log);
        assert_eq!(fs::read_to_string(&path).ok().as_deref(), content);
    }
}

#[test]
fn a_newer_file_is_refused_untouched() {
    let (path, _folder) = copy_of_sample();
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 3).unwrap();
    let before = fs::read(&path).unwrap();
    assert_eq!(Library::open_or_replace(&path).unwrap_err(), Error::Newer(path.clone()));
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_damaged_file_is_refused_untouched_or_set_aside_whole() {
    let (path, _folder) = copy_of_sample();
    let whole = sample("library-v1.sqlite");
    let zeroed = [&whole[..whole.len() / 2], &vec![0; whole.len() / 2]].concat();
    let damaged: [&[u8]; 4] = [&whole[..whole.len() / 2], &whole[..200], &zeroed, &[b'x'; 5_000]];
    for (number, bytes) in (1..).zip(damaged) {
        fs::write(&path, bytes).unwrap();
        assert!(matches!(Library::open(&path), Err(Error::Damaged { .. })), "{number}");
        let (mut library, notice) = Library::open_or_replace(&path).unwrap();
        let kept = path.with_extension(format!("sqlite.damaged-{number}"));
        assert!(fs::read(&kept).unwrap() == bytes);
        assert_eq!(notice, Some(Error::SetAside(kept)));
        library.keep(&record("h8"), None).unwrap();
    }
}

#[test]
fn another_programs_database_is_refused_untouched() {
    let (path, _folder) = copy_of_sample();
    Connection::open(&path).unwrap().execute_batch("DROP TABLE positions").unwrap();
    let before = fs::read(&path).unwrap();
    assert!(matches!(Library::open(&path), Err(Error::Damaged { .. })));
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_folder_that_is_missing_is_no_damage() {
    let folder = tempfile::tempdir().unwrap();
    let opened = Library::open_or_replace(&folder.path().join("none/library.sqlite"));
    assert!(matches!(opened, Err(Error::Disk { .. })));
}

#[test]
fn a_damaged_game_is_refused_and_can_be_deleted() {
    let (path, _folder) = copy_of_sample();
    let mut library = Library::open(&path).unwrap();
    let id = library.search(&Query::default()).unwrap().games[0].id;
    let raw = Connection::open(&path).unwrap();
    raw.execute_batch("PRAGMA synchronous = OFF").unwrap();
    let mut rng = Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..500 {
        let signs = ["(", ")", "#0", "#9", ".", "-", "h8", "Z99", "a", "7", "é", "a99999999999"];
        let tree: String = (0..rng.usize(..6)).map(|_| signs[rng.usize(..signs.len())]).collect();
        let spoil = "UPDATE records SET record = json_set(record, '$.tree', '.' || ?1)";
        raw.execute(spoil, [tree]).unwrap();
        refused += usize::from(library.get(id) == Err(Error::DamagedGame));
    }
    assert!((250..500).contains(&refused), "{refused}");
    raw.execute("UPDATE records SET record = ''", []).unwrap();
    library.delete(id).unwrap();
    let empty = tengen_rules::Board::new(Default::default());
    assert_eq!(library.explore(Rule::Renju, &empty, Color::Black).unwrap().tally.total, 1);
}
