//! A POSITION is read as a file or the clipboard is.

#![allow(clippy::unwrap_used)]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

fn judged(lines: &[&str]) -> Vec<Value> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
        .args(["--lang", "en", "--json", "judge", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(lines.join("\n").as_bytes()).unwrap();
    let text = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let answers: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers.len(), lines.len());
    answers
}

#[test]
fn a_position_may_be_written_in_any_usual_way() {
    let lines = [
        "1. h8 i9 2. j10",
        "h8-i9-j10",
        "Ｈ８ Ｉ９ Ｊ１０",
        "H8，I9，J10",
        "黑H8 白I9 黑J10!",
        "https://www.gomocalc.com/#/h8i9j10",
    ];
    for (answer, line) in judged(&lines).iter().zip(lines) {
        assert_eq!(answer["to_move"], "white", "{line}");
    }
    assert_eq!(judged(&["1. a1 b1 2. a2 b2 3. a3 b3 4. a4 b4 5. a5!"])[0]["result"], "black");
}

#[test]
fn a_mistake_in_a_position_is_named() {
    let answers = judged(&["1. h8 i9 2. H8", "h8 jj9", "https://example.org/game/7", "white:h8"]);
    let starts = [
        "Move 3: h8 is already taken.",
        "\"jj9\" is not a move.",
        "This link holds no moves.",
        "The numbers of stones do not tell",
    ];
    for (answer, start) in answers.iter().zip(starts) {
        assert!(answer["error"].as_str().unwrap().starts_with(start), "{answer}");
    }
}
