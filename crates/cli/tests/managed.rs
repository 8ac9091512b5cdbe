//! Both ends of the protocol together: `pbrain-tengen`, run as the window runs any engine.

#![allow(clippy::unwrap_used)]

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use tengen_gomocup::{ExternalEngine, Program, Report};
use tengen_rules::{Position, Rule, Rules};

/// White is to move, and has to block at e2.
const FOUR: &str = "a2 n14 b2 n12 c2 l14 d2";

fn program() -> Program {
    Program::parse(env!("CARGO_BIN_EXE_pbrain-tengen")).unwrap().identify().unwrap()
}

/// The first with a depth. A short search may spend all its time on making the hash table.
fn first_report(engine: &mut ExternalEngine, position: &Position) -> Report {
    let stop = AtomicBool::new(false);
    let mut first = None;
    let mut report = |report: Report| {
        stop.store(report.depth.is_some(), Relaxed);
        first = Some(report);
    };
    engine.analyse(position, 3, &stop, &mut report).unwrap();
    first.unwrap()
}

#[test]
fn it_tells_its_name_and_blocks_a_four_under_every_rule() {
    let program = program();
    assert_eq!(program.name, "Tengen");
    let mut engine = ExternalEngine::new(&program);
    for rule in Rule::ALL {
        let position = Position::parse(Rules { rule, ..Rules::default() }, FOUR).unwrap();
        let played = engine.choose(&position, Duration::from_millis(20), None, &false.into());
        assert_eq!(played.unwrap().unwrap().to_string(), "e2", "{rule:?}");
    }
}

#[test]
fn its_lines_are_read_the_right_way_round() {
    let rules = Rules::default();
    let mut engine = ExternalEngine::start(&program(), rules).unwrap();
    let quiet = first_report(&mut engine, &Position::parse(rules, "e4 f4 e6").unwrap());
    assert!(quiet.lines.len() > 1, "{quiet:?}");
    for line in &quiet.lines {
        let is_near = line.moves[0].distance("e5".parse().unwrap()) <= 4;
        assert!(is_near && (line.score.is_some() || line.mate.is_some()), "{quiet:?}");
    }
    let won = Position::parse(rules, &format!("{FOUR} h8")).unwrap();
    let line = &first_report(&mut engine, &won).lines[0];
    assert_eq!((line.moves[0].to_string(), line.mate), ("e2".to_owned(), Some(1)));
}
