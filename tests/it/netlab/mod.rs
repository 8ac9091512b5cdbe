//! Two homes behind masquerading routers, and a relay between them. `scripts/netlab/enter` has the map.

#[cfg(feature = "gui")]
mod capture;
mod faults;
#[cfg(feature = "gui")]
mod privacy;
#[cfg(feature = "gui")]
mod two_windows;

use std::{
    ffi::OsStr,
    fs::{self, File},
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;
use tengen::protocol::Fact;

use crate::{namespace::cut_off, programs::Running, until};

/// How both routers choose the outer port for a socket.
#[derive(Clone, Copy)]
pub enum Nat {
    /// The same for every peer, so that a hole can be punched.
    Punchable,
    /// A new one for each peer, so that none can.
    Random,
}

/// Runs the test again at `HOME_1`.
pub fn in_lab(nat: Nat, test: impl FnOnce()) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/netlab/enter");
    let script = script.replace('\'', r"'\''");
    let mapping = match nat {
        Nat::Punchable => "punchable",
        Nat::Random => "random",
    };
    cut_off(&format!("set -- '{script}' {mapping} \"$@\""), test);
}

/// A computer or a router, by the name of its network namespace.
#[derive(Clone, Copy)]
pub struct Machine(&'static str);

pub const INTERNET: Machine = Machine("internet");
pub const ROUTER_1: Machine = Machine("router1");
pub const ROUTER_2: Machine = Machine("router2");
pub const HOME_1: Machine = Machine("home1");
pub const HOME_2: Machine = Machine("home2");
/// On the same network as `HOME_1`.
pub const NEIGHBOUR: Machine = Machine("neighbour");

impl Machine {
    pub fn command(self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--net=/run/netns/{}", self.0)).arg(program);
        command
    }

    /// Starts a command here, with its arguments and environment.
    #[cfg(feature = "gui")]
    pub fn start(self, elsewhere: &Command) -> Running {
        let mut command = self.command(elsewhere.get_program());
        command.args(elsewhere.get_args());
        for (name, value) in elsewhere.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        Running(command.spawn().unwrap())
    }

    /// Returns what the line prints.
    #[track_caller]
    pub fn shell(self, line: &str) -> String {
        let output = self.command("sh").args(["-ec", line]).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// How many datagrams this router has let in straight from the other home.
    pub fn direct_datagrams(self) -> u64 {
        let listing = self.shell("nft --json list counter ip router direct");
        let listing: serde_json::Value = serde_json::from_str(&listing).unwrap();
        listing["nftables"][1]["counter"]["packets"].as_u64().unwrap()
    }
}

/// Whether datagrams have passed both ways between the homes, with no relay in between.
pub fn is_hole_punched() -> bool {
    [ROUTER_1, ROUTER_2].iter().all(|router| router.direct_datagrams() > 0)
}

/// As `until`, for a state that is costly to read.
#[track_caller]
pub fn poll<T>(what: &str, mut reached: impl FnMut() -> Option<T>) -> T {
    until(what, || {
        thread::sleep(Duration::from_millis(40));
        reached()
    })
}

/// A program of ours, with a data folder of its own.
pub struct Program {
    pub running: Running,
    pub folder: TempDir,
    machine: Machine,
    path: &'static str,
    arguments: String,
}

impl Program {
    pub fn server(machine: Machine, arguments: &str) -> Program {
        Program::start(machine, env!("CARGO_BIN_EXE_tengen-server"), arguments)
    }

    pub fn bot(machine: Machine, arguments: &str) -> Program {
        Program::start(machine, env!("CARGO_BIN_EXE_tengen-bot"), arguments)
    }

    fn start(machine: Machine, path: &'static str, arguments: &str) -> Program {
        let folder = tempfile::tempdir().unwrap();
        let running = spawn(machine, path, arguments, folder.path());
        Program { running, folder, machine, path, arguments: arguments.to_owned() }
    }

    pub fn kill(&mut self) {
        self.running.0.kill().unwrap();
        self.running.0.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        self.running = spawn(self.machine, self.path, &self.arguments, self.folder.path());
    }

    pub fn output(&self) -> String {
        fs::read_to_string(self.folder.path().join("output")).unwrap()
    }

    /// Waits for a whole line that starts with these words, and returns the rest of it.
    #[track_caller]
    pub fn says(&mut self, start: &str) -> String {
        poll(&format!("`{}` prints `{start}`", self.arguments), || {
            assert_eq!(self.running.0.try_wait().unwrap(), None, "{}", self.arguments);
            let output = self.output();
            let mut lines = output.split_inclusive('\n');
            lines.find_map(|line| Some(line.strip_prefix(start)?.strip_suffix('\n')?.to_owned()))
        })
    }
}

fn spawn(machine: Machine, path: &str, arguments: &str, folder: &Path) -> Running {
    let mut command = machine.command(path);
    command.args(arguments.split(' ')).args(["--lang", "en", "--data-dir"]).arg(folder);
    Running(command.stdout(File::create(folder.join("output")).unwrap()).spawn().unwrap())
}

/// A club's relay on the internet, and its URL.
pub fn start_relay() -> (Program, String) {
    let mut relay = Program::server(INTERNET, "relay --bind 203.0.113.1 --port 3340");
    let url = relay.says("relay: ");
    (relay, url)
}

/// The log of each game in a host's database, oldest first. `None` while it cannot be read.
pub fn stored_games(path: &Path) -> Option<Vec<Vec<Fact>>> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
    let mut select = database.prepare("SELECT fact FROM facts ORDER BY game, position").ok()?;
    let mut games: Vec<Vec<Fact>> = Vec::new();
    for row in select.query_map([], |row| row.get::<_, String>(0)).ok()? {
        match serde_json::from_str::<Fact>(&row.ok()?).unwrap() {
            first @ Fact::Started(_) => games.push(vec![first]),
            fact => games.last_mut()?.push(fact),
        }
    }
    Some(games)
}

pub fn count_moves(log: &[Fact]) -> usize {
    log.iter().filter(|fact| matches!(fact, Fact::Placed(_))).count()
}
