//! Runs `show` and `convert`, as a script would.

#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};
use tempfile::TempDir;

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    command.current_dir(folder).args(["--lang", "en"]).args(arguments.split(' ')).output().unwrap()
}

fn games(folder: &Path, arguments: &str) -> Value {
    let output = run(folder, &format!("show --json {arguments}"));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"].take()
}

fn folder_with(name: &str, content: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    folder
}

fn complaint(output: &Output) -> (Option<i32>, &str) {
    (output.status.code(), str::from_utf8(&output.stderr).unwrap())
}

#[test]
fn show_goes_by_the_content_and_prints_the_main_line() {
    let folder = folder_with("a.psq", "(;PB[Ann]RE[W+R]RU[Renju];B[hh](;W[jg])(;W[aa]))");
    let game = games(folder.path(), "a.psq --rule caro")[0].take();
    let expected = json!({"rule": "renju", "size": 15, "black": "Ann", "white": "",
        "result": "white", "moves": ["h8", "j9"], "nodes": 3});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(game[key], *value);
    }
    let text =
        "Game 1: Renju, 15×15, 2 moves (3 with variations).\nBlack: Ann\nWhite wins\nh8 j9\n";
    assert_eq!(str::from_utf8(&run(folder.path(), "show a.psq").stdout), Ok(text));
}

#[test]
fn a_record_with_no_rule_takes_the_flag_and_is_judged_by_it() {
    let folder = folder_with("a.txt", "a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1");
    let judged = |flags: &str| {
        let game = games(folder.path(), flags)[0].take();
        json!([game["rule"], game["rule_assumed"], game["result"]])
    };
    assert_eq!(judged("a.txt"), json!(["freestyle", true, "black"]));
    assert_eq!(judged("a.txt --rule standard"), json!(["standard", false, null]));
    run(folder.path(), "convert a.txt b.sgf --rule renju");
    assert_eq!(judged("b.sgf"), json!(["renju", false, "white"]));
}

#[test]
fn convert_says_what_is_lost_and_refuses_what_cannot_be() {
    let folder = folder_with("a.sgf", "(;SZ[20];B[hh]C[good])");
    let convert = |to: &str| run(folder.path(), &format!("convert a.sgf {to}"));
    assert_eq!(complaint(&convert("b.PSQ")), (Some(0), "Comments are left out.\n"));
    assert_eq!(games(folder.path(), "b.PSQ")[0]["moves"], json!(["h13"]));
    assert_eq!(complaint(&convert("b.svg")), (Some(0), ""));
    for (name, cause) in
        [("b.lib", "only 15×15"), ("b.doc", "must end in"), ("no/b.sgf", "written")]
    {
        let output = convert(name);
        assert!(complaint(&output).0 == Some(1) && complaint(&output).1.contains(cause));
        assert!(!folder.path().join(name).exists());
    }
}

#[test]
fn a_bad_game_is_named_and_the_rest_go_on() {
    let text = "(;B[hh])\n(;B[zz])\n(;B[aa])";
    let folder = folder_with("a.sgf", text);
    let sentence = "a.sgf: 1 game could not be read. Game 2. Line 2, column 5: \"zz\" is off the 15×15 board.\n";
    assert_eq!(complaint(&run(folder.path(), "convert a.sgf b.txt")), (Some(1), sentence));
    assert_eq!(games(folder.path(), "a.sgf"), games(folder.path(), "b.txt"));
    assert_eq!(run(folder.path(), "convert a.sgf ./a.sgf").status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("a.sgf")).unwrap(), text);
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn convert_keeps_the_file_that_it_replaces() {
    let folder = folder_with("a.txt", "h8 i9 1-0\nh8 h9 0-1\n");
    for name in ["mine.lib", "mine.svg"] {
        fs::write(folder.path().join(name), "years of work").unwrap();
        let output = run(folder.path(), &format!("convert a.txt {name}"));
        let (status, said) = complaint(&output);
        assert_eq!(status, Some(0));
        assert!(said.contains("1 more is left out") && said.contains(".backup-1"), "{said}");
        assert_eq!(text_of(&folder, &format!("{name}.backup-1")), "years of work");
    }
}

#[test]
fn converting_in_place_keeps_the_file_and_lists_what_is_left_out() {
    let three_games = "Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n".repeat(3);
    for (name, text, loss) in [
        ("all.psq", three_games.as_str(), "2 more are left out"),
        ("c.txt", "Mine\nh8i9j10\nYours\nh8h9h10\n", "Titles"),
    ] {
        let folder = folder_with(name, text);
        let output = run(folder.path(), &format!("convert {name} {name}"));
        assert!(output.status.success() && complaint(&output).1.contains(loss), "{name}");
        assert_eq!(text_of(&folder, &format!("{name}.backup-1")), text);
    }
}

#[test]
fn a_psq_won_on_time_shows_its_winner_before_and_after_saving() {
    let text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,90\na.zip\nb.zip\n-1\n1,Cup\n";
    let folder = folder_with("a.psq", text);
    assert_eq!(complaint(&run(folder.path(), "convert a.psq b.psq")), (Some(0), ""));
    assert_eq!(text_of(&folder, "b.psq"), text.replace('\n', "\r\n"));
    let game = games(folder.path(), "b.psq")[0].take();
    assert_eq!(json!([game["result"], game["event"]]), json!(["black", "Cup"]));
}

#[test]
fn a_new_lib_gets_a_code_page_or_says_that_none_will_do() {
    let folder = folder_with("a.sgf", "(;B[hh]C[黑胜])");
    assert_eq!(complaint(&run(folder.path(), "convert a.sgf a.lib")), (Some(0), ""));
    assert!(fs::read(folder.path().join("a.lib")).unwrap().ends_with(b"\x08\xBA\xDA\xCA\xA4\0"));
    fs::write(folder.path().join("b.sgf"), "(;B[hh]C[黑胜🙂])").unwrap();
    assert!(complaint(&run(folder.path(), "convert b.sgf b.lib")).1.contains("UTF-8"));
}

#[test]
fn doubtful_text_is_reported_until_its_encoding_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), b"(;CA[UTF-8]PB[\xB2\xDC\xBE\xB2];B[hh])").unwrap();
    let shown = run(folder.path(), "show a.sgf");
    assert!(shown.status.success() && complaint(&shown).1.contains("--from-encoding"));
    let converted = run(folder.path(), "convert a.sgf b.sgf");
    assert!(complaint(&converted).1.contains("may be garbled"));

    assert_eq!(games(folder.path(), "a.sgf --from-encoding gbk")[0]["black"], "曹静");
    let converted = run(folder.path(), "convert a.sgf c.sgf --from-encoding gbk");
    assert_eq!(complaint(&converted), (Some(0), ""));
    assert!(text_of(&folder, "c.sgf").contains("PB[曹静]"));
}

#[test]
fn show_numbers_games_by_their_place_in_the_file() {
    let folder = folder_with("a.sgf", "(;B[hh])(;GM[4]SZ[99];B[hh])(;B[aa])");
    let output = run(folder.path(), "show a.sgf");
    let shown = str::from_utf8(&output.stdout).unwrap();
    assert!(shown.contains("Game 3:") && !shown.contains("Game 2:"), "{shown}");
    let output = run(folder.path(), "show a.sgf --json");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["numbers"], json!([1, 3]));
}

#[test]
fn convert_does_its_work_when_nobody_reads_standard_error() {
    let folder = folder_with("a.sgf", "(;B[hh]C[good])");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    command.current_dir(folder.path()).args(["convert", "a.sgf", "b.txt"]).stderr(writer);
    assert!(command.status().unwrap().success());
    assert_eq!(text_of(&folder, "b.txt"), "h8\n");
}

#[test]
#[ignore = "needs TENGEN_CORPUS"]
fn corpus_records_match_their_index() {
    let corpus = std::env::var("TENGEN_CORPUS").expect("TENGEN_CORPUS names the corpus folder");
    let folder = Path::new(&corpus).join("records");
    let index = fs::read_to_string(folder.join("index.jsonl")).unwrap();
    assert!(index.lines().count() >= 60);
    for row in index.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = row["file"].as_str().unwrap();
        let output = run(&folder, &format!("show --json {file}"));
        // These declare an encoding that they are not in, or mix two.
        let is_doubtful = ["carpet-", "two-games", "yamaguchi-", "renlib-allrenju"]
            .iter()
            .any(|start| file.starts_with(start));
        let (status, said) = complaint(&output);
        assert_eq!((status, said.contains("--from-encoding")), (Some(0), is_doubtful), "{file}");
        let shown: Value = serde_json::from_slice(&output.stdout).unwrap();
        let game = &shown["games"][0];
        assert_eq!(shown["format"], row["format"], "{file}");
        assert_eq!(game["moves"].as_array().unwrap().len(), row["plies"], "{file}");
        for key in ["size", "moves", "nodes"].into_iter().filter(|key| !row[key].is_null()) {
            assert_eq!(game[key], row[key], "{file}: {key}");
        }
    }
}
