//! Runs the real program, as a script would.

#![allow(clippy::unwrap_used)]

use std::{
    fs,
    io::Write,
    process::{Command, Output, Stdio},
    thread,
};

use serde_json::{Value, json};

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
        .args(["--lang", "en"])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

fn answers(arguments: &[&str], input: &[u8]) -> Vec<Value> {
    let output = run(&[arguments, &["--json"]].concat(), input);
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(arguments: &[&str]) -> Value {
    answers(arguments, b"").remove(0)
}

#[test]
fn judge_lists_blacks_forbidden_points_whoever_is_to_move() {
    let stones = "black:f8,i8,h7,h9 white:a1 turn:white";
    let expected = json!({
        "to_move": "white", "result": null, "reason": null, "forbidden": {"h8": "double-three"}
    });
    assert_eq!(answer(&["judge", stones, "--rule", "renju"]), expected);
    assert_eq!(answer(&["judge", stones])["forbidden"], json!({}));
}

#[test]
fn judge_reports_fives_and_fouls() {
    let five = answer(&["judge", "a1b1a2b2a3b3a4b4a5"]);
    assert_eq!([&five["result"], &five["reason"]], ["black", "five"]);
    let foul = answer(&["judge", "g8a1i8a3h7a5h9a7h8", "--rule", "renju"]);
    assert_eq!([&foul["result"], &foul["reason"]], ["white", "double-three"]);
}

#[test]
fn judge_knows_passes_caro_and_the_zones_of_openings() {
    let passed = answer(&["judge", "h8h9h10 pass pass", "--rule", "renju"]);
    assert_eq!([&passed["result"], &passed["reason"]], ["draw", "passes"]);
    assert_eq!(answer(&["judge", "b1a1c1g1d1a3e1a5f1", "--rule", "caro"])["result"], Value::Null);
    let near = answers(&["judge", "-", "--opening", "long-pro"], b"h8h9k8");
    assert_eq!(
        near[0]["error"],
        "Move 3: k8 is not allowed: this stone goes outside the central 7×7."
    );
    for opening in ["pro", "swap", "swap1", "swap2", "rif", "yamaguchi", "soosyrv8", "taraguchi10"]
    {
        assert_eq!(answer(&["judge", "h8", "--opening", opening])["to_move"], "white");
    }
}

#[test]
fn best_counts_plies_to_the_five_and_has_no_move_after_it() {
    let win = answer(&["best", "h8a1i8a3j8a5"]);
    assert_eq!((&win["mate"], &win["move"]), (&json!(3), &win["pv"][0]));
    assert_eq!(answer(&["best", "h8a1i8a3j8a5k8"])["mate"], -2);
    assert_eq!(answer(&["best", "a1b1a2b2a3b3a4b4a5"])["move"], Value::Null);
}

#[test]
fn best_keeps_to_a_node_limit() {
    let best = answer(&["best", "h8h9h6", "--nodes", "3000", "--seed", "5"]);
    assert!((3000..3100).contains(&best["nodes"].as_u64().unwrap()), "{best}");
}

#[test]
fn best_shows_as_many_lines_as_are_asked_for() {
    let best = answer(&["best", "h8h9h6", "--nodes", "9000", "--lines", "3"]);
    assert_eq!(best["others"].as_array().unwrap().len(), 2);
}

#[test]
fn best_leaves_out_twins_and_excluded_moves_and_says_why_it_cannot_search_one() {
    let best = |more: &[&str]| answer(&[&["best", "h8h9", "--nodes", "9000"], more].concat());
    let chosen = best(&["--lines", "32", "--only", "g9,i9,a1,c3", "--exclude", "m3"]);
    assert_eq!(chosen["move"], "i9");
    assert_eq!(chosen["others"].as_array().unwrap().len(), 1);
    assert_eq!(chosen["others"][0]["move"], "a1");
    let refusal = |more: &[&str]| {
        let output = run(&[&["best", "h8h9"], more].concat(), b"");
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&["--only", "h8"]).contains("h8 is already taken"));
    assert!(refusal(&["--only", "g9", "--exclude", "i9"]).contains("no move to search"));
    assert!(refusal(&["--lines", "33"]).contains("32"));
}

#[test]
fn solve_gives_a_line_that_the_judge_accepts_or_says_why_not() {
    let moves = "g8a1i8o3h7a15h9o12";
    assert_eq!(answer(&["solve", "--vcf", moves])["status"], "none");
    assert_eq!(answer(&["solve", "--vct", moves, "--time-ms", "0"])["status"], "unknown");
    let line = answer(&["solve", "--vct", moves])["line"].to_string().replace(['[', ']', '"'], "");
    assert_eq!(answer(&["judge", &format!("{moves} {line}")])["result"], "black");
    assert_eq!(
        answer(&["solve", "--vcf", "--defend", "h8a1i8a3j8"])["defences"],
        json!(["g8", "k8"])
    );
    assert_eq!(run(&["solve", moves], b"").status.code(), Some(2));
}

/// A change to the search or the weights changes this number, and nothing else should.
#[test]
fn bench_has_its_signature() {
    assert_eq!(answer(&["bench"])["nodes"], 1_119_605);
}

#[test]
fn a_given_network_is_used_and_a_bad_one_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("net");
    let best = ["best", "h8i9", "--nodes", "500", "--lang", "en", "--net", path.to_str().unwrap()];
    let sample = include_bytes!("../../../tests/samples/net-v2.bin");
    std::fs::write(&path, sample).unwrap();
    assert_ne!(answer(&best)["score"], answer(&best[..6])["score"]);
    for (bytes, cause) in [
        (&sample[..5000], "cut short or damaged"),
        (b"tengen-net 1 8 8 32\n", "another version"),
        (b"tengen-net 2 64 32\n", "not of this engine's sizes"),
        (b"", "not a Tengen net"),
    ] {
        std::fs::write(&path, bytes).unwrap();
        let output = run(&best, b"");
        assert!(
            !output.status.success() && String::from_utf8(output.stderr).unwrap().contains(cause)
        );
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let input = format!("h8\nh8h8\n{}\n\nh8i9", "h".repeat(100_000));
    let lines = answers(&["judge", "-"], input.as_bytes());
    let turns: Vec<_> = lines.iter().map(|line| line["to_move"].as_str()).collect();
    assert_eq!(turns, [Some("white"), None, None, Some("black"), Some("black")]);
    assert_eq!(lines[1], json!({"error": "Move 2: h8 is already taken."}));
    assert!(lines[2]["error"].as_str().unwrap().contains("65536"));
}

#[test]
fn input_as_other_systems_save_it_reads_like_clean_input() {
    let clean = answers(&["judge", "-"], b"h8\nh8 i9\n");
    let text = "\u{feff}H8\r\nh8, i9\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(&["judge", "-"], text.as_bytes()), clean);
    assert_eq!(answers(&["judge", "-"], &utf16), clean);
    assert_eq!(answers(&["judge", "-"], b"h8\rh8 i9\r"), clean);
}

#[test]
fn bad_input_exits_with_one_and_wrong_usage_with_two() {
    let bad = run(&["judge", "h8 p1"], b"");
    assert_eq!(bad.status.code(), Some(1));
    assert_eq!(String::from_utf8(bad.stderr).unwrap().trim(), "Move 2: p1 is off the board.");
    assert_eq!(
        run(&["judge", "", "--size", "10", "--opening", "centre"], b"").status.code(),
        Some(1)
    );
    assert_eq!(run(&["judge", "h8", "--size", "23"], b"").status.code(), Some(2));
    assert_eq!(run(&["best", "h8", "--level", "0"], b"").status.code(), Some(2));
}

/// Each row of a corpus file, with the forbidden points that `judge` finds in it.
fn judged_rows(file: &str) -> Vec<(Value, Value)> {
    let corpus = std::env::var("TENGEN_CORPUS").expect("TENGEN_CORPUS names the corpus folder");
    let text = fs::read_to_string(format!("{corpus}/forbidden/{file}")).unwrap();
    let rows: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let list = |stones: &Value| stones.to_string().replace(['[', ']', '"'], "");
    let line = |row: &Value| {
        format!("black:{} white:{} turn:black\n", list(&row["black"]), list(&row["white"]))
    };
    let judged = answers(
        &["judge", "-", "--rule", "renju"],
        rows.iter().map(line).collect::<String>().as_bytes(),
    );
    assert!(!rows.is_empty() && judged.len() == rows.len());
    assert!(judged.iter().all(|judged| judged["forbidden"].is_object()));
    rows.into_iter().zip(judged.into_iter().map(|mut judged| judged["forbidden"].take())).collect()
}

fn agrees(expected: &Value, found: &Value) -> bool {
    match expected.as_str() {
        None | Some("legal") => found.is_null(),
        Some("forbidden") => found.is_string(),
        Some(_) => expected == found,
    }
}

#[test]
#[ignore = "reads the corpus"]
fn judge_agrees_with_the_corpus_of_forbidden_points() {
    for (row, found) in judged_rows("points.jsonl") {
        assert!(agrees(&row["verdict"], &found[row["point"].as_str().unwrap()]), "{row}: {found}");
    }
    for (row, found) in judged_rows("boards.jsonl") {
        let expected = &row["forbidden"];
        for point in [expected, &found].iter().flat_map(|points| points.as_object().unwrap().keys())
        {
            assert!(agrees(&expected[point], &found[point]), "{row}: {found}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hash_table_larger_than_the_memory_allowed_is_made_smaller() {
    let script = r#"ulimit -v 400000; exec "$0" best h8 --nodes 1000 --hash-mb 16384 --json"#;
    let program = env!("CARGO_BIN_EXE_tengen-cli");
    let output = Command::new("sh").args(["-c", script, program]).output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(answer["move"].is_string());
}
