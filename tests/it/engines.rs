//! Games against other engines, which are small shell scripts here, on a host and through the bot.

use std::{fs, time::Duration};

use bevy::prelude::*;
use tempfile::TempDir;
use tengen::{
    ai::Memory,
    link::{HostCommand, HostEvent, Recovery},
    protocol::*,
    runtime::Waker,
};
use tengen_gomocup::{Fault, Program};
use tengen_rules::{Opening, Rules};

use crate::{
    programs::{Running, assert_fails_with, bot_in, server},
    storage::database_with,
    test_host::{OWNER, TestHost, place},
    until,
};

/// Plays along the top row.
const PLAYS: &str = "echo $column,0; column=$((column + 1))";

struct Mock(TempDir);

impl Mock {
    fn moving_by(commands: &str) -> Mock {
        let mock = Mock(tempfile::tempdir().unwrap());
        let script = format!(
            r#"echo $$ > id; column=0
            while read -r line; do echo "$line" >> heard; case "$line" in
              START*|RESTART) echo OK;;
              ABOUT) echo 'name="Mock"';;
              BEGIN|DONE|TURN*) {commands};;
              END) exit;;
            esac; done"#
        );
        fs::write(mock.0.path().join("engine"), script).unwrap();
        mock
    }

    fn command(&self) -> String {
        format!("sh '{}'", self.0.path().join("engine").display())
    }

    fn add_to(&self, host: &mut TestHost) {
        let program = Program { name: "Mock".into(), ..Program::parse(&self.command()).unwrap() };
        host.command(HostCommand::SetEngines(vec![program]));
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    fn is_running(&self) -> bool {
        let mut probe = std::process::Command::new("sh");
        probe
            .args(["-c", &format!("kill -0 {}", self.read("id"))])
            .output()
            .unwrap()
            .status
            .success()
    }

    /// The player has opened with h8 against it.
    fn host(&self, clock: Option<TimeControl>) -> TestHost {
        let mut host = TestHost::new(None);
        self.add_to(&mut host);
        host.command(HostCommand::Start(Setup { clock, ..against_mock(default(), 3_600_000) }));
        host.act(OWNER, place("h8"));
        host
    }
}

fn against_mock(rules: Rules, think_ms: u32) -> Setup {
    let engine = Participant::Engine(EngineSettings { name: "Mock".into(), think_ms });
    Setup::new(rules, [Participant::Local, engine])
}

fn await_moves(host: &mut TestHost, count: usize) -> String {
    until("the engine moves", || {
        host.pass_time(Duration::from_millis(20));
        Some(host.moves(OWNER)).filter(|moves| moves.split_whitespace().count() == count)
    })
}

fn await_failure(host: &mut TestHost) -> Fault {
    until("the engine fails", || {
        host.settle();
        host.host_events.drain(..).find_map(|event| match event {
            HostEvent::EngineFailed(failure) => Some(failure.error.fault),
            _ => None,
        })
    })
}

#[test]
fn an_engine_plays_within_its_clock_follows_an_undo_and_ends_when_the_player_leaves() {
    let mock = Mock::moving_by(PLAYS);
    let mut host = mock.host("10".parse().ok());
    assert_eq!(await_moves(&mut host, 2), "h8 a15");
    host.act(OWNER, Action::Undo);
    host.act(OWNER, place("j9"));
    assert_eq!(await_moves(&mut host, 2), "j9 b15");
    let heard = mock.read("heard");
    assert!(heard.contains("RESTART") && !heard.contains("time_left 2147483647"), "{heard}");
    assert!(mock.is_running());
    host.leave(OWNER);
    until("the engine has ended", || (!mock.is_running()).then_some(()));
}

#[test]
fn an_undo_ends_an_engine_that_is_thinking() {
    let mock = Mock::moving_by("echo yes > thinks; sleep 600");
    let mut host = mock.host(None);
    until("the engine thinks", || (!mock.read("thinks").is_empty()).then_some(()));
    host.act(OWNER, Action::Undo);
    until("the engine has ended", || (!mock.is_running()).then_some(()));
    assert_eq!(host.moves(OWNER), "");
}

#[test]
fn a_failure_stops_the_clock_until_the_player_chooses_a_way_on() {
    let mock = Mock::moving_by("echo 7,7");
    let mut host = mock.host("10".parse().ok());
    assert!(matches!(await_failure(&mut host), Fault::Illegal(_)));
    host.pass_seconds(700);
    assert_eq!((host.outcome(OWNER), host.status(OWNER).is_running), (None, false));

    host.command(HostCommand::Recover(Recovery::StartAgain));
    assert!(matches!(await_failure(&mut host), Fault::Illegal(_)));
    host.act(OWNER, Action::Undo);
    host.act(OWNER, place("j9"));
    assert_eq!(await_moves(&mut host, 2), "j9 h8");
    assert!(host.status(OWNER).is_running);
}

#[test]
fn a_saved_game_runs_nothing_until_the_settings_name_its_engine() {
    let mock = Mock::moving_by(PLAYS);
    let setup = against_mock(default(), 10);
    let log = [Fact::Started(setup), Fact::Placed("h8".parse().unwrap())];
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(Some(database_with(folder.path(), &log)));
    host.command(HostCommand::Resume(GameId(1)));
    assert_eq!(await_failure(&mut host), Fault::NotAdded);
    mock.add_to(&mut host);
    host.command(HostCommand::Recover(Recovery::StartAgain));
    assert_eq!(await_moves(&mut host, 2), "h8 a15");
}

#[test]
fn our_ai_can_finish_the_game_and_learns_nothing_from_it() {
    let setup = against_mock(default(), 10);
    let moves = "g8 f9 i8 j7 h7 g10 h9 i10 h8 f8 h6".split(' ');
    let moves = moves.map(|name| Fact::Placed(name.parse().unwrap()));
    let log: Vec<Fact> = [Fact::Started(setup)].into_iter().chain(moves).collect();
    let folder = tempfile::tempdir().unwrap();
    let (memory, _) = Memory::open(folder.path().join("lessons.json"), true, Waker::new(|| ()));
    let mut host = TestHost::new(Some(database_with(folder.path(), &log)));
    host.app.insert_resource(memory.clone());
    host.command(HostCommand::Resume(GameId(1)));
    await_failure(&mut host);
    host.command(HostCommand::Recover(Recovery::UseOwnAi));
    let five = if await_moves(&mut host, 12).ends_with("h5") { "h10" } else { "h5" };
    host.act(OWNER, place(five));
    assert!(host.outcome(OWNER).is_some());
    memory.finish_learning(Duration::from_secs(60));
    assert_eq!(memory.lessons(), 0);
}

#[test]
fn our_engine_takes_the_steps_of_an_opening_and_the_other_plays_from_there() {
    let mock = Mock::moving_by(PLAYS);
    let mut host = TestHost::new(None);
    mock.add_to(&mut host);
    let mut setup = against_mock(Rules { opening: Opening::Centre, ..default() }, 10);
    setup.players.reverse();
    host.command(HostCommand::Start(setup));
    assert_eq!(await_moves(&mut host, 1), "h8");
    assert_eq!(mock.read("heard"), "");
    host.act(OWNER, place("j9"));
    assert_eq!(await_moves(&mut host, 3), "h8 j9 a15");
}

#[test]
fn the_bot_plays_by_an_engine_and_stops_with_a_sentence_if_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, line) = Running::until_it_speaks(&mut server(folder.path(), "0"));
    let address = line.strip_prefix("listening on ").unwrap();
    let run = |name: &str, mock: &Mock| {
        let home = tempfile::tempdir().unwrap();
        let flags =
            format!("--join {address} --name {name} --clients 2 --games 1 --move-ms 0 --json");
        bot_in(home.path(), &flags).arg("--engine").arg(mock.command()).output().unwrap()
    };
    // Black takes the top row, and White the next.
    let rows = "case $line in BEGIN) row=0;; DONE) row=1;; esac; \
                echo $column,$row; column=$((column + 1))";
    let output = run("Rows", &Mock::moving_by(rows));
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&summary["games"], &summary["moves"], &summary["mismatches"]], [1, 9, 0]);
    assert_fails_with(&run("Crash", &Mock::moving_by("exit")), "Mock has crashed");
}
