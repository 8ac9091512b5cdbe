//! The real programs, run as a script would run them.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

/// Killed when dropped, so that a failing test leaves nothing running.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    /// Starts a program, and waits for the first line that it prints.
    pub fn until_it_speaks(command: &mut Command) -> (Running, String) {
        let mut running =
            Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let line = BufReader::new(running.0.stdout.as_mut().unwrap()).lines().next();
        (running, line.unwrap().unwrap())
    }
}

fn server(folder: &Path, port: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-server"));
    command
        .args([
            "--lang",
            "en",
            "--bind",
            "127.0.0.1",
            "--no-discovery",
            "--port",
            port,
            "--data-dir",
        ])
        .arg(folder);
    command
}

fn start_server(folder: &Path) -> (Running, String) {
    let (server, line) = Running::until_it_speaks(&mut server(folder, "0"));
    (server, line.strip_prefix("listening on ").unwrap().to_owned())
}

fn bot(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tengen-bot"))
        .args(["--lang", "en"])
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[track_caller]
pub fn assert_fails_with(output: &Output, cause: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && error.contains(cause) && !error.contains("panicked"),
        "{output:?}"
    );
}

#[test]
fn twenty_bots_play_fifty_games_on_a_server_which_stores_every_move() {
    let folder = tempfile::tempdir().unwrap();
    let (server, address) = start_server(folder.path());
    let output = bot(&format!("--join {address} --clients 20 --games 50 --move-ms 10 --json"));
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!([&summary["games"], &summary["mismatches"], &summary["disconnects"]], [50, 0, 0]);
    assert!(summary["p50_ms"].as_f64().unwrap() <= summary["p99_ms"].as_f64().unwrap());

    drop(server);
    let database = rusqlite::Connection::open(folder.path().join("server.sqlite")).unwrap();
    let query = "SELECT count(*) FROM facts WHERE fact LIKE '%placed%'";
    assert_eq!(
        summary["moves"],
        database.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap()
    );
}

#[test]
fn a_second_server_says_whether_the_port_or_the_folder_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let (_first, address) = start_server(folder.path());
    let port = address.rsplit(':').next().unwrap();
    assert_fails_with(
        &server(folder.path(), port).output().unwrap(),
        &format!("Port {port} is in use"),
    );
    assert_fails_with(&server(folder.path(), "0").output().unwrap(), "is using the data folder");
}

#[test]
fn the_bot_names_what_is_wrong_with_its_command() {
    assert_fails_with(&bot("--join 127.0.0.1:99999"), "is not an address");
    assert_fails_with(&bot("--join 127.0.0.1:1 --name="), "The name is empty");
    assert_eq!(bot("--clients 2").status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_server_ends_cleanly_on_sigterm() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, _) = start_server(folder.path());
    Command::new("sh").args(["-c", &format!("kill {}", server.0.id())]).status().unwrap();
    assert!(crate::until("the server ends", || server.0.try_wait().unwrap()).success());
}
