//! The `review` command.

#![allow(clippy::unwrap_used)]

use std::process::{Command, Output};

fn review(record: &str, flags: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    command.args(["review", "--lang", "en"]).arg(file.path()).args(flags).output().unwrap()
}

#[test]
fn each_move_gets_a_verdict_a_best_move_and_a_reason() {
    let output = review("h8 h9 i8 g8 j8 f7 k8 a1 l8", &["--json", "--time-ms", "100"]);
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let moves = json["moves"].as_array().unwrap();
    assert_eq!(
        (moves.len(), &moves[7]["move"], &moves[7]["best"]),
        (9, &"a1".into(), &"l8".into())
    );
    assert_ne!(moves[7]["verdict"], "good");
    assert_eq!(
        moves[7]["reason"],
        "a1 lets Black win by making five; block the closed four at l8 first."
    );
    assert_eq!((&moves[8]["verdict"], &moves[8]["chance"]), (&"good".into(), &100.into()));
}

#[test]
fn a_record_with_nothing_to_review_says_why() {
    let won = "(;GM[4]AB[aa][ba][ca][da][ea];W[hh])";
    for (record, flags, cause) in [
        ("(;GM[4]SZ[15]AB[hh])", &[][..], "no moves"),
        (won, &[], "game is over"),
        ("h8 h9", &["--game", "2"], "no such game"),
    ] {
        let output = review(record, flags);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
    }
}

fn reviewed(record: &str, flags: &[&str]) -> serde_json::Value {
    serde_json::from_slice(&review(record, &[flags, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn reviews_of_one_game_that_run_at_once_are_the_same() {
    let game = "j7i6j10f7g8j8i7k7h8g9i9g7e7e8g6i8f9l12e10d11";
    let reviews = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| reviewed(game, &[]))).map(|it| it.join().unwrap())
    });
    assert_eq!(reviews[0]["moves"].as_array().unwrap().len(), 20);
    assert_eq!((&reviews[0], &reviews[0]), (&reviews[1], &reviews[2]));
    assert_ne!(reviewed(game, &["--nodes", "2000"]), reviews[0]);
}

#[test]
fn the_stones_of_an_opening_rule_have_no_verdict_and_no_chances_until_the_last() {
    let flags = ["--rule", "renju", "--opening", "taraguchi10", "--nodes", "20000"];
    let json = reviewed("h8 i9 h10 g9 h6", &flags);
    let moves = json["moves"].as_array().unwrap();
    assert!(moves.iter().all(|it| it["verdict"].is_null()), "{json}");
    let has_chance: Vec<bool> = moves.iter().map(|it| it["chance"].is_number()).collect();
    assert_eq!(has_chance, [false, false, false, false, true]);
}

#[test]
fn a_game_is_chosen_by_its_place_in_the_file_and_a_bad_one_gives_its_error() {
    let games = "(;GM[4];B[hh])(;GM[4]SZ[99];B[hh])(;GM[4];B[aa];W[bb])";
    assert_eq!(reviewed(games, &["--game", "3", "--nodes", "2000"])["moves"][0]["move"], "a15");
    let bad = review(games, &["--game", "2"]);
    let message = String::from_utf8(bad.stderr).unwrap();
    assert!(bad.stdout.is_empty() && message.contains("99"), "{message}");
    let message = String::from_utf8(review(games, &["--game", "4"]).stderr).unwrap();
    assert!(message.contains("Games in the file: 3"), "{message}");
}

#[test]
fn a_choice_of_colour_is_judged_beside_the_moves() {
    let game = "(;GM[4]RU[Freestyle, Swap];B[hh];W[aa];B[ig]TAKE[W];W[gi])";
    let json = reviewed(game, &["--nodes", "20000"]);
    let choice = &json["opening"][0];
    assert_eq!(
        (&choice["kind"], &choice["number"], &choice["color"]),
        (&"color".into(), &3.into(), &"white".into())
    );
    assert_ne!(choice["verdict"], "good");
    let text = String::from_utf8(review(game, &["--nodes", "20000"]).stdout).unwrap();
    assert!(text.lines().nth(3).unwrap().contains("Taking White"), "{text}");
}
