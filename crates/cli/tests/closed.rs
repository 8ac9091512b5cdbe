//! Runs both programs with nobody to read what they write.

#![allow(clippy::unwrap_used)]

use std::{
    fs,
    io::{self, PipeWriter, Write},
    process::{Command, Stdio},
};

/// Every write to it fails.
fn closed() -> PipeWriter {
    let (_, writer) = io::pipe().unwrap();
    writer
}

fn cli() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
}

#[test]
fn an_error_keeps_its_status_when_standard_error_is_closed() {
    let status = cli().args(["judge", "h8h8"]).stderr(closed()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn a_conversion_is_done_though_its_losses_cannot_be_printed() {
    let folder = tempfile::tempdir().unwrap();
    let from = folder.path().join("game.sgf");
    let to = folder.path().join("game.txt");
    fs::write(&from, "(;GM[4]SZ[15]PB[Ann];B[hh]C[a comment];W[ig])").unwrap();
    let status = cli().arg("convert").args([&from, &to]).stderr(closed()).status().unwrap();
    assert!(status.success() && to.exists());
}

#[test]
fn a_closed_standard_output_is_no_error() {
    let output = cli().args(["judge", "h8"]).stdout(closed()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_engine_exits_when_nobody_reads_its_answers() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_pbrain-tengen"));
    program.stdin(Stdio::piped()).stdout(closed()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // The input stays open until the engine has gone.
    while input.write_all(b"ABOUT\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
