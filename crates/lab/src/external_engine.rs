//! Another program as a player, over the Gomocup protocol.

use std::{
    fmt::Write as _,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use tengen_engine::Limits;
use tengen_rules::{Point, Position, Rule, Rules};

use crate::{game::stones, player::Player};

/// How long an answer may be overdue, and how long one with no time limit may take.
const GRACE: Duration = Duration::from_secs(5);
const UNTIMED: Duration = Duration::from_secs(30);
const MAX_LINE_BYTES: u64 = 65_536;
/// Some engines print their move just before they stop thinking, and drop a command sent at once.
const REST: Duration = Duration::from_millis(6);

pub struct ExternalEngine {
    command: Vec<String>,
    limits: Limits,
    hash_bytes: usize,
    /// `None` after it has failed, until the next game starts it again.
    process: Option<Process>,
    /// How many moves of this game it has been told.
    told: Option<usize>,
    answered: Instant,
}

impl ExternalEngine {
    pub fn new(command: Vec<String>, limits: Limits, hash_bytes: usize) -> Result<ExternalEngine> {
        let process = Some(Process::start(&command)?);
        Ok(ExternalEngine {
            command,
            limits,
            hash_bytes,
            process,
            told: None,
            answered: Instant::now(),
        })
    }

    fn ask(&mut self, request: &str, timeout: Duration) -> Result<String> {
        let mut process = self.process.take().map_or_else(|| Process::start(&self.command), Ok)?;
        let answer = process.ask(request, timeout)?;
        self.process = Some(process);
        self.answered = Instant::now();
        Ok(answer)
    }
}

impl Player for ExternalEngine {
    fn start_game(&mut self, rules: Rules) -> Result<()> {
        self.get_ready();
        self.told = None;
        let answer = self.ask(&format!("START {}\n", rules.size.lines()), GRACE)?;
        ensure!(answer == "OK", "it answered START with {answer:?}");
        let rule = match rules.rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::Caro => 9,
            Rule::CaroOverline => 8,
        };
        let mut settings = format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {}\nINFO max_memory {}\nINFO thread_num {}\n",
            self.limits.time.unwrap_or(UNTIMED).as_millis(),
            self.hash_bytes.max(32 << 20),
            self.limits.threads,
        );
        if let Some(nodes) = self.limits.nodes {
            writeln!(settings, "INFO max_node {nodes}")?;
        }
        // Its answer shows that the settings are applied, so they do not count towards a move.
        self.ask(&(settings + "ABOUT\n"), GRACE).map(drop)
    }

    fn get_ready(&mut self) {
        thread::sleep(REST.saturating_sub(self.answered.elapsed()));
    }

    fn choose(&mut self, position: &Position, _: &mut Rng) -> Result<Point> {
        let moves = &stones(position)[..];
        let top = position.rules().size.lines() - 1;
        let name = |point: &Point| format!("{},{}", point.column(), top - point.row());
        let request = match (self.told.replace(moves.len() + 1), moves) {
            (_, []) => "BEGIN\n".to_owned(),
            (Some(told), [.., last]) if told + 1 == moves.len() => format!("TURN {}\n", name(last)),
            _ => {
                let owner = |index: usize| 1 + (moves.len() - index) % 2;
                let lines = moves
                    .iter()
                    .enumerate()
                    .map(|(at, point)| format!("{},{}\n", name(point), owner(at)));
                format!("BOARD\n{}DONE\n", lines.collect::<String>())
            }
        };
        let answer = self.ask(&request, self.limits.time.unwrap_or(UNTIMED) + GRACE)?;
        let point = answer.split_once(',').and_then(|(x, y)| {
            Point::new(x.trim().parse().ok()?, top.checked_sub(y.trim().parse().ok()?)?)
        });
        point.with_context(|| format!("it answered {answer:?} instead of a move"))
    }
}

struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(command: &[String]) -> Result<Process> {
        let mut program = Command::new(&command[0]);
        program
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = program.spawn().with_context(|| format!("cannot start {}", command[0]))?;
        let mut output = BufReader::new(child.stdout.take().context("it has no output")?);
        let (sender, lines) = mpsc::sync_channel::<String>(256);
        thread::spawn(move || {
            let mut line: Vec<u8> = Vec::new();
            while let Ok(1..) = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { child, lines })
    }

    fn ask(&mut self, request: &str, timeout: Duration) -> Result<String> {
        let deadline = Instant::now() + timeout;
        let input = self.child.stdin.as_mut().context("it has no input")?;
        input.write_all(request.as_bytes()).context("it has exited")?;
        let is_chatter = |line: &str| {
            line.is_empty() || ["MESSAGE", "DEBUG"].iter().any(|w| line.starts_with(w))
        };
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) if !is_chatter(&line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => bail!("it has exited"),
                _ => {}
            }
        }
        bail!("it gave no answer in {} ms", timeout.as_millis())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Whatever it answers, the error that follows is its exit or the timeout.
        let _ = self.ask("END\n", Duration::from_secs(1));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
