//! Runs `library import` and `library export`, as a script would.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path, process::Command};

use serde_json::Value;
use tempfile::TempDir;
use tengen_library::{Library, Query};
use tengen_rules::Rule;

const GAMES: &str = "(;GM[4]PB[Zoë]PW[Bo];B[hh];W[hg])\n(;GM[4]PB[Cy]PW[Bo];B[hh];W[ig])\n";

struct Ran {
    status: Option<i32>,
    answer: Value,
    complaint: String,
}

fn run(folder: &Path, arguments: &str) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
        .current_dir(folder)
        .args(["--lang", "en", "--json", "--data-dir", "data"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    Ran {
        status: output.status.code(),
        answer: serde_json::from_slice(&output.stdout).unwrap_or_default(),
        complaint: String::from_utf8(output.stderr).unwrap(),
    }
}

fn folder_with_games() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), GAMES).unwrap();
    folder
}

#[test]
fn games_are_added_once_while_another_program_has_the_library_open() {
    let folder = folder_with_games();
    fs::create_dir(folder.path().join("data")).unwrap();
    let window = Library::open(&folder.path().join("data/library.sqlite")).unwrap();
    let first = run(folder.path(), "library import a.sgf --rule renju");
    assert_eq!((first.status, first.answer["games"].as_u64()), (Some(0), Some(2)));
    // With no rule named, the one that was named before stands.
    let again = run(folder.path(), "library import a.sgf").answer;
    assert_eq!((again["games"].as_u64(), again["duplicates"].as_u64()), (Some(0), Some(2)));
    let renju = Query { rule: Some(Rule::Renju), ..Query::default() };
    assert_eq!(window.search(&renju).unwrap().total, 2);
    assert_eq!(run(folder.path(), "library import a.sgf --rule caro").answer["corrected"], 2);
}

#[test]
fn a_bad_file_or_game_is_named_and_the_rest_are_added() {
    let folder = folder_with_games();
    fs::write(folder.path().join("b.sgf"), "(;GM[4];B[aa])\n(;GM[4];B[zz])").unwrap();
    let ran = run(folder.path(), "library import none.sgf b.sgf a.sgf");
    assert_eq!(ran.status, Some(1));
    assert_eq!((ran.answer["games"].as_u64(), ran.answer["unread"].as_u64()), (Some(3), Some(1)));
    assert!(ran.complaint.contains("none.sgf: ") && ran.complaint.contains("b.sgf: "));
}

#[test]
fn an_export_takes_a_players_games_and_keeps_the_file_that_it_replaces() {
    let folder = folder_with_games();
    run(folder.path(), "library import a.sgf");
    let ran = run(folder.path(), "library export a.sgf --player ZOE");
    assert_eq!((ran.status, ran.answer["games"].as_u64()), (Some(0), Some(1)));
    assert!(ran.complaint.contains("a.sgf.backup-1"));
    assert_eq!(fs::read_to_string(folder.path().join("a.sgf.backup-1")).unwrap(), GAMES);
    assert_eq!(run(folder.path(), "show a.sgf").answer["games"][0]["black"], "Zoë");
    assert_eq!(run(folder.path(), "library import a.sgf").answer["games"], 0);
}

#[test]
fn an_export_that_cannot_be_made_says_why_and_writes_nothing() {
    let folder = folder_with_games();
    let refused = |arguments: &str, cause: &str| {
        let ran = run(folder.path(), &format!("library export {arguments}"));
        assert!(ran.status == Some(1) && ran.complaint.contains(cause), "{}", ran.complaint);
    };
    refused("out.sgf", "no library");
    assert!(!folder.path().join("data").exists());
    run(folder.path(), "library import a.sgf");
    refused("out.sgf --player nobody", "No game");
    refused("data/library.sqlite", "must end in .sgf");
    refused("none/out.sgf", "cannot be written");
    assert!(!folder.path().join("out.sgf").exists());
}
