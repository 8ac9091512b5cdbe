//! Random records come back from each format that is written.

use fastrand::Rng;
use tengen_records::*;
use tengen_rules::{Rule, Size};

use crate::{game, random};

fn for_seeds(check: impl Fn(&mut Rng)) {
    for seed in 0..300 {
        check(&mut Rng::with_seed(seed));
    }
}

/// Nothing is said to be lost, and nothing is.
fn assert_survives(format: Format, records: &[Record]) {
    assert_eq!(losses(format, records, UTF_8), Ok(vec![]));
    let bytes = write(format, records, UTF_8).unwrap();
    let shown = String::from_utf8_lossy(&bytes);
    let back = read(&bytes).unwrap_or_else(|error| panic!("{error:?} in {shown}"));
    assert_eq!((back.format, back.errors), (format, vec![]), "{shown}");
    assert!(back.records == records, "{shown}");
}

#[test]
fn sgf_holds_everything() {
    for_seeds(|random| {
        let records: Vec<Record> =
            (0..random.usize(1..4)).map(|_| random::record(random)).collect();
        assert_survives(Format::Sgf, &records);
    });
}

#[test]
fn a_lib_holds_trees_with_comments_and_labels() {
    for_seeds(|random| assert_survives(Format::Lib, &[random::library(random)]));
}

#[test]
fn psq_holds_a_line_with_names_and_times() {
    for_seeds(|random| {
        let size = random::size(random);
        let mut record = random::line(random, size);
        record.info.black = random.choice(["", "7up", "(;B[hh])", "Ann, Bo"]).unwrap().into();
        record.info.white = random.choice(["", "h8 i9", "Ann"]).unwrap().into();
        for node in record.tree.main_line().skip(1).collect::<Vec<NodeId>>() {
            record
                .tree
                .set_notes(node, Notes { spent_ms: Some(random.u32(1..)), ..Notes::default() });
        }
        assert_survives(Format::Psq, &[record]);
    });
}

#[test]
fn pos_holds_a_line() {
    for_seeds(|random| {
        let record = Record { rule: Some(Rule::Renju), ..random::line(random, Size::default()) };
        assert_survives(Format::Pos, &[record]);
    });
}

#[test]
fn move_strings_hold_a_line_of_each_game() {
    for_seeds(|random| {
        let size = if random.bool() { random::size(random) } else { Size::default() };
        let lines = std::iter::repeat_with(|| random::line(random, size));
        let records: Vec<Record> =
            lines.filter(|line| line.tree.move_count() > 0).take(3).collect();
        assert_survives(Format::Moves, &records);
        assert_survives(Format::Moves, &records[..1]);
    });
}

#[test]
fn any_position_can_be_copied_as_text_and_pasted() {
    for_seeds(|random| {
        let record = random::record(random);
        for (node, _) in record.tree.walk(record.tree.root()).step_by(5) {
            let text = record.position_text(node);
            let pasted = game(&text);
            let ours = record.board_at(node);
            let theirs = pasted.board_at(pasted.tree.main_line().last().unwrap());
            assert_eq!((ours.board(), ours.to_move), (theirs.board(), theirs.to_move), "{text}");
        }
    });
}
