//! The `solve` command: fours that only delay, and lines that hold a pass.

#![allow(clippy::unwrap_used)]

use std::process::Command;

use serde_json::{Value, json};

fn solve(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    let output = command.args(["solve", "--lang", "en"]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&solve(&[arguments, &["--json"]].concat())).unwrap()
}

#[test]
fn a_spare_four_is_a_delay_and_no_defence() {
    let position = "black:g8,h8,i8,a2 white:b2,c2,d2 turn:white";
    let found = answer(&["--vcf", "--defend", position]);
    assert_eq!(
        (&found["defences"], &found["delays"]),
        (&json!(["f8", "j8"]), &json!(["e2", "f2"]))
    );
    let words = solve(&["--vcf", "--defend", position]);
    assert!(words.contains("stop it: f8 j8. These fours only delay it: e2 f2."), "{words}");
}

#[test]
fn fours_that_put_off_a_win_by_threats_are_listed_apart() {
    let position = "black:e11,i11,f9,k5,i10,i9,h4,g7 white:k8,j9,i6,e8,f7,f6,h9,g11,i8 turn:black";
    let found = answer(&["--vct", "--defend", position]);
    for four in [json!("i12"), json!("i13")] {
        assert!(found["delays"].as_array().unwrap().contains(&four), "{found}");
        assert!(!found["defences"].as_array().unwrap().contains(&four), "{found}");
    }
}

#[test]
fn a_line_goes_on_through_a_forced_pass_to_the_five() {
    let position = "\
        black:a1,a5,a7,a8,a9,b1,b5,b7,b9,c1,c4,c6,c7,c8,c9,d6,d9,e1,e2,e3,e4,e6,e7,f1,f3,f5,f6,f8,f9,g2,g3,g5,g9,h2,h5,h6,h9,i2,i5,i7 \
        white:a2,a3,a4,a6,b2,b3,b4,b6,b8,c2,c3,c5,d2,d3,d4,d7,d8,e5,e8,e9,f2,f4,f7,g1,g4,g6,g7,g8,h1,h3,h4,h7,h8,i1,i3,i4,i6,i8,i9 \
        turn:white";
    let found = answer(&["--vcf", "--rule", "renju", "--size", "9", position]);
    assert_eq!((&found["status"], &found["line"]), (&json!("win"), &json!(["d5", "pass", "d1"])));
}
