//! An engine under the strict terms of a match, where anything but the answer that is due forfeits.

use std::{
    fmt::Write as _,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use tengen_rules::{Board, Point, Position, Rules};

use crate::{
    Fault, Pair, error::quote, output::read_nodes, process::Process, protocol::is_chatter, request,
    rule_code,
};

/// How long an answer may be overdue, and how long one with no time limit may take.
const GRACE: Duration = Duration::from_secs(5);
const UNTIMED: Duration = Duration::from_secs(30);
const TIME_TO_END: Duration = Duration::from_secs(1);
/// Some engines print their move just before they stop thinking, and drop a command sent at once.
const REST: Duration = Duration::from_millis(6);
const MIN_MEMORY: usize = 32 << 20;

/// What an engine may spend on a move.
#[derive(Clone, Copy, Debug)]
pub struct MatchLimits {
    /// With `None`, it has 30 seconds.
    pub time: Option<Duration>,
    /// Only engines with Yixin's extensions heed it.
    pub nodes: Option<u64>,
    /// Only engines with Yixin's extensions heed it.
    pub threads: usize,
    /// It gets at least 32 MiB.
    pub memory_bytes: usize,
}

/// Plays one game after another. It runs in the manager's folder and process group, as a command
/// typed in the same shell would.
pub struct MatchEngine {
    program: String,
    arguments: Vec<String>,
    limits: MatchLimits,
    /// `None` after it has failed, until the next game starts it again.
    process: Option<Process>,
    /// The board after its last move of this game.
    told: Option<Board>,
    answered: Instant,
    nodes: Option<u64>,
}

impl MatchEngine {
    /// Starts the process.
    pub fn start(
        program: &str,
        arguments: &[String],
        limits: MatchLimits,
    ) -> Result<MatchEngine, Fault> {
        Ok(MatchEngine {
            program: program.to_owned(),
            arguments: arguments.to_vec(),
            limits,
            process: Some(launch(program, arguments)?),
            told: None,
            answered: Instant::now(),
            nodes: None,
        })
    }

    /// Gives it an empty board, the rule and its limits.
    pub fn start_game(&mut self, rules: Rules) -> Result<(), Fault> {
        self.rest();
        self.told = None;
        let answer = self.ask(&format!("START {}\n", rules.size.lines()), GRACE)?;
        if answer != "OK" {
            return Err(Fault::RefusesRules(quote(&answer)));
        }
        let mut settings = format!(
            "INFO rule {}\nINFO timeout_match 0\nINFO timeout_turn {}\nINFO max_memory {}\nINFO thread_num {}\n",
            rule_code(rules.rule),
            self.limits.time.unwrap_or(UNTIMED).as_millis(),
            self.limits.memory_bytes.max(MIN_MEMORY),
            self.limits.threads,
        );
        if let Some(nodes) = self.limits.nodes {
            let _ = writeln!(settings, "INFO max_node {nodes}");
        }
        // Its answer shows that the settings are applied, so they do not count towards a move.
        self.ask(&(settings + "ABOUT\n"), GRACE).map(drop)
    }

    /// Waits until it listens again. Call it before its clock starts.
    pub fn rest(&self) {
        thread::sleep(REST.saturating_sub(self.answered.elapsed()));
    }

    /// Its move, which lies on the board but may be illegal.
    pub fn choose(&mut self, position: &Position) -> Result<Point, Fault> {
        let request =
            request::turn(position, self.told.as_ref()).unwrap_or_else(|| request::board(position));
        let answer = self.ask(&request, self.limits.time.unwrap_or(UNTIMED) + GRACE)?;
        let point = Pair::parse(&answer).and_then(|pair| pair.point(position.rules().size));
        let point = point.ok_or_else(|| Fault::Unexpected(quote(&answer)))?;
        self.told.insert(position.board().clone()).place(point, position.to_move());
        Ok(point)
    }

    /// The nodes that it searched for its last move, if it said.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    fn ask(&mut self, request: &str, timeout: Duration) -> Result<String, Fault> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => launch(&self.program, &self.arguments)?,
        };
        let deadline = Instant::now() + timeout;
        self.nodes = None;
        process.send(request)?;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let Some(line) = process.next_line(left)? else { continue };
            if is_chatter(&line) {
                self.nodes = read_nodes(&line).or(self.nodes);
            } else {
                self.process = Some(process);
                self.answered = Instant::now();
                return Ok(line);
            }
        }
        Err(Fault::Silent(timeout))
    }
}

fn launch(program: &str, arguments: &[String]) -> Result<Process, Fault> {
    let mut command = Command::new(program);
    command.args(arguments);
    Process::start(command, TIME_TO_END)
}
