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

pub fn server(folder: &Path, port: &str) -> Command {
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

pub fn bot_in(folder: &Path, arguments: &str) -> Command {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_tengen-bot"));
    bot.current_dir(folder).args(["--lang", "en", "--data-dir", "."]).args(arguments.split(' '));
    bot
}

fn bot(arguments: &str) -> Output {
    bot_in(tempfile::tempdir().unwrap().path(), arguments).output().unwrap()
}

pub fn count(folder: &Path, query: &str) -> i64 {
    rusqlite::Connection::open(folder.join("server.sqlite"))
        .unwrap()
        .query_row(query, [], |row| row.get(0))
        .unwrap()
}

const MOVES: &str = "SELECT count(*) FROM facts WHERE fact LIKE '%placed%'";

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
    assert_eq!(summary["moves"], count(folder.path(), MOVES));
}

/// A bot counts a mismatch if, once it is back, the host lacks any fact that it had announced.
/// `TENGEN_KILLS` sets the number of rounds.
#[cfg(unix)]
#[test]
fn a_server_that_is_killed_under_load_loses_no_acknowledged_move() {
    let rounds: usize = std::env::var("TENGEN_KILLS").map_or(3, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (mut running, address) = start_server(folder.path());
    let line =
        format!("--join {address} --clients 40 --move-ms 50 --level 3 --clock 10+1 --rated --json");
    let mut bots = Running(bot_in(folder.path(), &line).stdout(Stdio::piped()).spawn().unwrap());
    for round in 0..=rounds {
        let enough = count(folder.path(), MOVES) + fastrand::i64(150..300);
        crate::until("the games go on", || {
            std::thread::sleep(std::time::Duration::from_millis(fastrand::u64(20..60)));
            (count(folder.path(), MOVES) >= enough).then_some(())
        });
        if round < rounds {
            drop(running);
            running = Running::until_it_speaks(&mut server(
                folder.path(),
                address.rsplit(':').next().unwrap(),
            ))
            .0;
        }
    }
    terminate(&bots);
    let summary: serde_json::Value =
        serde_json::from_reader(bots.0.stdout.take().unwrap()).unwrap();
    println!("{summary}");
    assert!(
        summary["mismatches"] == 0
            && summary["disconnects"].as_u64().unwrap() >= 20 * rounds as u64,
        "{summary}"
    );
    assert!(summary["moves"].as_i64().unwrap() <= count(folder.path(), MOVES));
}

#[test]
fn a_server_reads_its_config_as_people_save_it_and_names_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let with_config = |text: &str| {
        std::fs::write(folder.path().join("server.toml"), text).unwrap();
        let mut command = server(folder.path(), "0");
        command.arg("--config").arg(folder.path().join("server.toml"));
        command
    };
    assert_fails_with(
        &with_config("port = 1\nprot = 2").output().unwrap(),
        "line 2: unknown field `prot`",
    );
    assert_fails_with(
        &with_config("[limits]\nclients = 2000").output().unwrap(),
        "clients must be from 1 to 1024",
    );
    assert_fails_with(
        &with_config("password_file = 'word'").output().unwrap(),
        "word cannot be read",
    );
    std::fs::write(folder.path().join("word"), "\u{feff}open sesame \r\n").unwrap();
    std::fs::write(folder.path().join("plain"), "open sesame").unwrap();
    let (_server, line) = Running::until_it_speaks(&mut with_config(
        "\u{feff}password_file = 'word'\r\nport = 1\r\n",
    ));
    let join =
        format!("--join {} --clients 2 --games 1 --move-ms 0", line.rsplit(' ').next().unwrap());
    assert_fails_with(&bot(&join), "has a password");
    assert!(
        bot_in(folder.path(), &format!("{join} --password-file plain"))
            .output()
            .unwrap()
            .status
            .success()
    );
}

#[test]
fn a_running_server_can_be_backed_up_and_told_to_ban() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) = start_server(folder.path());
    let keep = |line: &str| {
        server(folder.path(), "0")
            .current_dir(folder.path())
            .args(line.split(' '))
            .output()
            .unwrap()
    };
    let mut guest = bot_in(folder.path(), &format!("--join {address} --name Vandal"));
    let guest = guest.stderr(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    crate::until("the guest is known", || {
        (count(folder.path(), "SELECT count(*) FROM players") == 1).then_some(())
    });
    assert_fails_with(&keep("release Nobody"), "Nobody named Nobody");
    assert!(keep("ban VANDAL").status.success());
    assert_fails_with(&guest.wait_with_output().unwrap(), "banned");
    std::fs::create_dir(folder.path().join("copy")).unwrap();
    assert!(keep("backup copy/server.sqlite").status.success());
    assert_fails_with(&keep("backup copy/server.sqlite"), "already exists");
    let (_restored, address) = start_server(&folder.path().join("copy"));
    assert_fails_with(&bot(&format!("--join {address} --name Vandal")), "banned");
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
pub fn terminate(running: &Running) {
    Command::new("sh").args(["-c", &format!("kill {}", running.0.id())]).status().unwrap();
}

#[cfg(unix)]
#[test]
fn a_server_ends_cleanly_on_sigterm() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, _) = start_server(folder.path());
    terminate(&server);
    assert!(crate::until("the server ends", || server.0.try_wait().unwrap()).success());
}

#[test]
fn a_damaged_private_key_is_named_with_its_file_and_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("server.sqlite");
    std::fs::copy(crate::sample("games-v2.sqlite"), &path).unwrap();
    let damage = "UPDATE host SET private_key = substr(private_key, 1, 20)";
    rusqlite::Connection::open(&path).unwrap().execute(damage, []).unwrap();
    let output = server(folder.path(), "0").output().unwrap();
    assert_fails_with(&output, "private key");
    assert_fails_with(&output, "server.sqlite");
    assert_eq!(count(folder.path(), "SELECT sum(length(private_key)) FROM host"), 20);
}

#[cfg(unix)]
#[test]
fn files_with_secrets_are_private_in_an_open_folder_whether_new_or_old() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = tempfile::tempdir().unwrap();
    let names = ["server.sqlite", "server.sqlite-wal", "bot.json", "identity.json"];
    for _new_then_old in 0..2 {
        let (server, address) = start_server(folder.path());
        let line = format!("--join {address} --clients 2 --games 1 --move-ms 0 --level 3");
        assert!(bot_in(folder.path(), &line).output().unwrap().status.success());
        drop(tengen::profile::Profile::open(folder.path().into()));
        drop(server);
        for path in names.map(|name| folder.path().join(name)) {
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{path:?}");
            fs::set_permissions(path, fs::Permissions::from_mode(0o644)).unwrap();
        }
    }
}

/// A pipe whose reader has gone.
fn closed() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn closed_output_and_errors_change_no_status_and_stop_no_server() {
    let folder = tempfile::tempdir().unwrap();
    let status =
        |command: &mut Command| command.stdout(closed()).stderr(closed()).status().unwrap().code();
    assert_eq!(status(server(folder.path(), "0").arg("--title=")), Some(1));
    assert_eq!(status(&mut bot_in(folder.path(), "--join 127.0.0.1:99999")), Some(1));
    #[cfg(all(feature = "gui", target_os = "linux"))]
    assert_eq!(status(Command::new(env!("CARGO_BIN_EXE_tengen")).arg("--name=")), Some(1));

    let (first, address) = start_server(folder.path());
    drop(first);
    let mut again = server(folder.path(), address.rsplit(':').next().unwrap());
    let mut running = Running(again.stdout(closed()).stderr(closed()).spawn().unwrap());
    crate::until("the server listens", || {
        assert_eq!(running.0.try_wait().unwrap(), None);
        std::net::TcpStream::connect(&address).ok()
    });
    let line = format!("--join {address} --clients 2 --games 1 --move-ms 0 --level 3 --json");
    assert_eq!(status(&mut bot_in(folder.path(), &line)), Some(0));
    assert_eq!(status(server(folder.path(), "0").args(["ban", "Vandal"])), Some(0));
}
