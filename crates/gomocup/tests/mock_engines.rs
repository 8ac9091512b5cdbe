//! Engines that are small shell scripts, each with one way of behaving or failing.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    process::Command,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;
use tengen_gomocup::{EngineError, ExternalEngine, Fault, Program, Report};
use tengen_rules::{IllegalMove, Move, Position, Rule, Rules};

const TURN: Duration = Duration::from_millis(40);

struct Mock {
    folder: TempDir,
    program: Program,
}

impl Mock {
    /// `cases` come before the usual ones. It notes its id and all that it hears in its own folder.
    fn new(cases: &str) -> Mock {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("mock engine");
        let text = format!(
            r#"echo $$ >> ids
            while read -r line; do echo "$line" >> heard; case "$line" in
              {cases}
              START*|RESTART) echo OK;;
              ABOUT) echo 'name="Mock", version="1"';;
              END) exit;;
            esac; done"#
        );
        fs::write(&script, text).unwrap();
        let program = Program::parse(&format!("sh '{}'", script.display())).unwrap();
        Mock { folder, program }
    }

    fn moving_by(commands: &str) -> Mock {
        Mock::new(&format!("DONE|TURN*|BEGIN) {commands};;"))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    fn await_no_process(&self) {
        assert_ne!(self.read("ids"), "");
        until(|| !self.read("ids").lines().any(is_running));
    }

    fn fault(&self) -> Fault {
        let mut engine = ExternalEngine::new(&self.program);
        let fault = choose(&mut engine, "h8").unwrap_err().fault;
        self.await_no_process();
        fault
    }
}

/// An orphan that has been killed may stay a zombie in a container.
fn is_running(id: &str) -> bool {
    if cfg!(target_os = "linux") {
        return fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z"));
    }
    Command::new("ps").args(["-p", id]).output().unwrap().status.success()
}

/// The deadline only keeps a broken test from hanging.
fn until(is_reached: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_reached() {
        assert!(Instant::now() < deadline);
        thread::sleep(Duration::from_millis(5));
    }
}

fn after(moves: &str) -> Position {
    Position::parse(Rules::default(), moves).unwrap()
}

fn choose(engine: &mut ExternalEngine, moves: &str) -> Result<Move, EngineError> {
    engine.choose(&after(moves), TURN, None, &AtomicBool::new(false)).map(Option::unwrap)
}

/// The first `count` reports.
fn analyse(engine: &mut ExternalEngine, count: usize) -> Vec<Report> {
    let stop = AtomicBool::new(false);
    let mut reports = Vec::new();
    let mut report = |report: Report| {
        reports.push(report);
        stop.store(reports.len() >= count, Relaxed);
    };
    engine.analyse(&after("h8"), 2, &stop, &mut report).unwrap();
    reports
}

#[test]
fn an_engine_is_named_by_its_own_account_and_runs_in_its_folder() {
    let mock = Mock::new("'START 15') echo A banner; echo OK;;");
    assert_eq!(mock.program.clone().identify().unwrap().name, "Mock");
    assert_eq!(mock.read("heard"), "START 15\nABOUT\nEND\n");
    mock.await_no_process();
}

#[test]
fn a_file_that_is_no_program_or_has_gone_is_told_apart() {
    let mock = Mock::new("");
    let script = mock.program.arguments[0].clone();
    let program = Program::parse(&script).unwrap();
    assert!(matches!(program.clone().identify().unwrap_err().fault, Fault::CannotStart { .. }));
    fs::remove_file(&script).unwrap();
    assert_eq!(program.identify().unwrap_err().fault, Fault::NotFound(script));
}

#[test]
fn a_game_goes_on_by_turns_and_is_told_anew_after_an_undo() {
    let mock = Mock::new("DONE) echo MESSAGE hm; echo 9,6;; TURN*) echo 0,0;;");
    let mut engine = ExternalEngine::new(&mock.program);
    for (moves, answer) in [("h8", "j9"), ("h8 j9 a1", "a15"), ("g7", "j9")] {
        assert_eq!(choose(&mut engine, moves).unwrap().to_string(), answer);
    }
    let heard = mock.read("heard");
    assert!(heard.contains("INFO timeout_turn 40\n"), "{heard}");
    let commands: Vec<&str> = heard.lines().filter(|line| !line.starts_with("INFO")).collect();
    let expected = "START 15|ABOUT|BOARD|7,7,2|DONE|TURN 0,14|RESTART|BOARD|6,8,2|DONE";
    assert_eq!(commands.join("|"), expected);
}

#[test]
fn an_engine_that_cannot_restart_is_started_anew() {
    let mock = Mock::new("RESTART) echo UNKNOWN;; DONE) echo SUGGEST 9,6;; PLAY*) echo 9,6;;");
    let mut engine = ExternalEngine::new(&mock.program);
    for moves in ["h8", "g7"] {
        assert_eq!(choose(&mut engine, moves).unwrap().to_string(), "j9");
    }
    assert_eq!(mock.read("ids").lines().count(), 2);
}

#[test]
fn a_crash_is_reported_and_the_next_question_starts_it_again() {
    let mock = Mock::moving_by("if [ -e crashed ]; then echo 9,6; else : > crashed; exit 3; fi");
    let mut engine = ExternalEngine::new(&mock.program);
    assert_eq!(choose(&mut engine, "h8").unwrap_err().fault, Fault::Exited);
    assert_eq!(choose(&mut engine, "h8").unwrap().to_string(), "j9");
}

#[test]
fn one_that_hangs_is_killed_with_its_children() {
    let mock = Mock::moving_by("sleep 600 & echo $! >> ids; wait");
    assert!(matches!(mock.fault(), Fault::Silent(_)));
}

#[test]
fn endless_lines_and_an_endless_line_are_floods() {
    assert_eq!(Mock::moving_by("yes MESSAGE again").fault(), Fault::Flooded);
    assert_eq!(Mock::moving_by("yes | tr -d '\\n'").fault(), Fault::Flooded);
}

#[test]
fn only_a_legal_move_is_taken() {
    let taken = IllegalMove::Occupied("h8".parse().unwrap());
    assert_eq!(Mock::moving_by("echo 7,7").fault(), Fault::Illegal(taken));
    assert_eq!(Mock::moving_by("echo -1,-1").fault(), Fault::Illegal(IllegalMove::NoPassing));
    for answer in ["15,0", "resign", "ERROR no weights"] {
        let fault = Mock::moving_by(&format!("echo {answer}")).fault();
        assert_eq!(fault, Fault::Unexpected(answer.into()));
    }
}

#[test]
fn a_size_or_a_rule_that_it_turns_down_is_named_in_its_own_words() {
    let rules = Rules { rule: Rule::Caro, ..Rules::default() };
    for (command, answer) in [("START*", "ERROR bad size"), ("'INFO rule 9'", "ERROR bad rule")] {
        let mock = Mock::new(&format!("{command}) echo {answer};;"));
        let error = ExternalEngine::start(&mock.program, rules).err().unwrap();
        assert_eq!(error.fault, Fault::RefusesRules(answer.into()));
    }
}

#[test]
fn stopping_a_move_ends_the_process() {
    let mock = Mock::moving_by(": > thinks; sleep 600");
    let mut engine = ExternalEngine::new(&mock.program);
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            until(|| mock.folder.path().join("thinks").exists());
            stop.store(true, Relaxed);
        });
        assert_eq!(engine.choose(&after("h8"), Duration::from_secs(600), None, &stop), Ok(None));
    });
    mock.await_no_process();
}

#[test]
fn one_that_hangs_while_it_starts_is_stopped_without_waiting_for_it_to_fail() {
    let mock = Mock::new("START*) : > starts; sleep 600;;");
    let mut engine = ExternalEngine::new(&mock.program);
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            until(|| mock.folder.path().join("starts").exists());
            stop.store(true, Relaxed);
        });
        assert_eq!(engine.analyse(&after("h8"), 1, &stop, &mut |_| {}), Ok(()));
    });
    mock.await_no_process();
}

#[test]
fn a_plain_engine_analyses_by_ever_longer_searches_even_if_the_extensions_crash_it() {
    for unknown in ["echo UNKNOWN", "exit"] {
        let mock = Mock::new(&format!("yx*) {unknown};; DONE) echo 9,6;;"));
        let reports = analyse(&mut ExternalEngine::new(&mock.program), 3);
        assert_eq!(reports.len(), 3);
        assert_eq!(format!("{:?}", reports[2].lines[0].moves), "[j9]");
        let heard = mock.read("heard");
        let times = heard.lines().filter_map(|line| line.strip_prefix("INFO timeout_turn "));
        assert_eq!(times.collect::<Vec<&str>>(), ["250", "500", "1000"]);
    }
}

#[test]
fn an_engine_with_the_extensions_is_stopped_by_a_word_and_lives_on() {
    let mock = Mock::new(
        "yxshowinfo) echo MESSAGE INFO MAX_THREAD_NUM 1;;
         'yxnbest 2') printf 'INFO PV 0\\nINFO DEPTH 4\\nINFO BESTLINE 9,6 0,0\\nINFO PV DONE\\n';;
         yxstop) echo 9,6;;",
    );
    let mut engine = ExternalEngine::start(&mock.program, Rules::default()).unwrap();
    for _ in 0..2 {
        let reports = analyse(&mut engine, 1);
        assert_eq!(format!("{:?}", reports[0].lines[0].moves), "[j9, a15]");
    }
    assert_eq!(mock.read("ids").lines().count(), 1);
    drop(engine);
    mock.await_no_process();
}
