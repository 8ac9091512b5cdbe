//! The questions that a manager puts to a running engine, and its wait for each answer.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use tengen_rules::{Board, Move, Rules, Size};

use crate::{
    Fault, NO_LIMIT, Pair, Program, error::quote, process::Process, protocol::is_chatter, rule_code,
};

/// An engine may have large weights to load.
const TIME_TO_START: Duration = Duration::from_secs(20);
const TIME_TO_END: Duration = Duration::from_millis(300);
/// How long an answer may be overdue.
const GRACE: Duration = Duration::from_secs(5);
/// Some engines print `ERROR` for a mere warning, and then answer after all.
const TIME_AFTER_ERROR: Duration = Duration::from_secs(2);
/// Some engines print their move just before they stop thinking, and drop a command sent at once.
const REST: Duration = Duration::from_millis(50);
/// How often a wait looks at its stop flag.
const POLL: Duration = Duration::from_millis(20);
/// More lines than this at once, and then so many a second, are a flood. Rapfi prints 13 for each
/// line of play at each depth.
const MAX_LINES_AT_ONCE: u64 = 100_000;
const MAX_LINES_A_SECOND: u64 = 5000;
/// As at Gomocup.
const MEMORY_BYTES: u32 = 350 << 20;
const ANALYSIS_HASH_KIB: u32 = 128 << 10;

pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

/// Why a wait ended with no answer.
pub(crate) enum Halt {
    /// Nobody wants the answer any more.
    Stopped,
    Failed(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Failed(fault)
    }
}

/// The time for one search.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub turn: Duration,
    /// What is on its clock, if the game has one.
    pub left: Option<Duration>,
}

/// A running engine that has been given a board and a rule.
pub(crate) struct Conversation {
    process: Process,
    pub rules: Rules,
    /// Whether its board is still empty.
    pub is_fresh: bool,
    /// Its board after its last move, where that is known.
    pub told: Option<Board>,
    /// Whether it has shown that it knows Yixin's extensions.
    pub is_extended: bool,
    moved_at: Option<Instant>,
}

/// Starts an engine, and returns its answer to `ABOUT`.
pub(crate) fn ask_about(program: &Program) -> Result<String, Fault> {
    let ask = || -> Result<String, Halt> {
        let mut conversation = Conversation::launch(program, Rules::default())?;
        // The protocol promises only 20 lines, though most engines play on 15.
        match conversation.start(Size::default().lines(), &NEVER) {
            Err(Halt::Failed(Fault::RefusesRules(_))) => conversation.start(20, &NEVER)?,
            other => other?,
        }
        conversation.about("", &NEVER)
    };
    ask().map_err(|halt| match halt {
        Halt::Failed(fault) => fault,
        Halt::Stopped => Fault::Exited,
    })
}

impl Conversation {
    pub fn open(program: &Program, rules: Rules, stop: &AtomicBool) -> Result<Conversation, Halt> {
        let mut conversation = Conversation::launch(program, rules)?;
        conversation.start(rules.size.lines(), stop)?;
        conversation.set_rule("", stop)?;
        Ok(conversation)
    }

    fn launch(program: &Program, rules: Rules) -> Result<Conversation, Fault> {
        Ok(Conversation {
            process: Process::start(program.command()?, TIME_TO_END)?,
            rules,
            is_fresh: true,
            told: None,
            is_extended: false,
            moved_at: None,
        })
    }

    fn start(&mut self, lines: i32, stop: &AtomicBool) -> Result<(), Halt> {
        self.send(&format!("START {lines}\n"))?;
        match self.wait(TIME_TO_START, TIME_AFTER_ERROR, stop, |line| is_ok(line).then_some(())) {
            Err(Halt::Failed(Fault::Unexpected(text))) => Err(Fault::RefusesRules(text).into()),
            other => other,
        }
    }

    fn set_rule(&mut self, more: &str, stop: &AtomicBool) -> Result<(), Halt> {
        let rule = rule_code(self.rules.rule);
        let settings = format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO max_memory {MEMORY_BYTES}\n{more}"
        );
        self.about(&settings, stop).map(drop)
    }

    /// `INFO` has no answer, so the one to `ABOUT` shows that the settings before it are applied.
    fn about(&mut self, settings: &str, stop: &AtomicBool) -> Result<String, Halt> {
        self.send(&format!("{settings}ABOUT\n"))?;
        let answer = self.wait(TIME_TO_START, TIME_AFTER_ERROR, stop, |line| {
            if line.starts_with("ERROR") {
                let is_of_rule = line.to_lowercase().contains("rule");
                return is_of_rule.then(|| Err(Fault::RefusesRules(quote(line))));
            }
            (!is_remark(line)).then(|| Ok(line.to_owned()))
        });
        match answer {
            // It takes `ABOUT` for an error.
            Err(Halt::Failed(Fault::Unexpected(_))) => Ok(String::new()),
            answer => Ok(answer??),
        }
    }

    /// Finds out whether it knows Yixin's extensions, and if so asks it to show its lines.
    pub fn extend(&mut self, stop: &AtomicBool) -> Result<(), Halt> {
        // Other engines refuse the first command or ignore it. All answer the second.
        self.send(&format!("yxshowinfo\nSTART {}\n", self.rules.size.lines()))?;
        let mut is_extended = false;
        self.wait(GRACE, GRACE, stop, |line| {
            is_extended |= line.starts_with("MESSAGE INFO MAX_");
            is_ok(line).then_some(())
        })?;
        self.is_extended = is_extended;
        self.is_fresh = true;
        self.told = None;
        let detail = format!("INFO hash_size {ANALYSIS_HASH_KIB}\nINFO show_detail 2\n");
        self.set_rule(if is_extended { &detail } else { "" }, stop)
    }

    /// Empties its board, because many engines add the stones of `BOARD` to those that they have.
    /// Returns whether it did so: the command is optional.
    pub fn restart(&mut self, stop: &AtomicBool) -> bool {
        self.told = None;
        let read = |line: &str| (!is_remark(line)).then(|| is_ok(line));
        self.is_fresh = self.send("RESTART\n").is_ok()
            && matches!(self.wait(GRACE, GRACE, stop, read), Ok(true));
        self.is_fresh
    }

    /// Sends a request for a move, and returns that move unchecked. `hear` gets the remarks.
    pub fn search(
        &mut self,
        request: &str,
        time: Allowance,
        stop: &AtomicBool,
        hear: &mut dyn FnMut(&str),
    ) -> Result<Move, Halt> {
        // To some engines a time of 0 means no limit.
        let turn = time.turn.as_millis().max(1);
        let left = time.left.map_or(NO_LIMIT as u128, |left| left.as_millis().max(1));
        self.is_fresh = false;
        self.told = None;
        self.send(&format!("INFO timeout_turn {turn}\nINFO time_left {left}\n{request}"))?;
        let mut answer = self.await_answer(time.turn, stop, hear)?;
        if let Some(pair) = answer.strip_prefix("SUGGEST ").and_then(Pair::parse) {
            self.send(&format!("PLAY {pair}\n"))?;
            answer = self.await_answer(Duration::ZERO, stop, hear)?;
        }
        let played = Pair::parse(&answer).and_then(|pair| pair.to_move(self.rules.size));
        played.ok_or_else(|| Fault::Unexpected(quote(&answer)).into())
    }

    /// Ends a search that was given up. Returns whether the engine can be asked again.
    pub fn interrupt(&mut self) -> bool {
        self.is_extended
            && self.send("yxstop\n").is_ok()
            && self.await_answer(Duration::ZERO, &NEVER, &mut |_| {}).is_ok()
    }

    fn await_answer(
        &mut self,
        time: Duration,
        stop: &AtomicBool,
        hear: &mut dyn FnMut(&str),
    ) -> Result<String, Halt> {
        // On a busy machine, a long search overruns by more than a short one.
        let limit = time + time / 4 + GRACE;
        let answer = self.wait(limit, time + TIME_AFTER_ERROR, stop, |line| {
            if is_remark(line) {
                hear(line);
                return None;
            }
            // If a stray line was taken for the answer to `ABOUT`, the real one is still to come.
            (!line.starts_with("ERROR") && !line.starts_with("name=")).then(|| line.to_owned())
        })?;
        self.moved_at = Some(Instant::now());
        Ok(answer)
    }

    fn send(&mut self, lines: &str) -> Result<(), Fault> {
        if let Some(moved_at) = self.moved_at.take() {
            thread::sleep(REST.saturating_sub(moved_at.elapsed()));
        }
        self.process.send(lines)
    }

    /// Reads until `read` makes something of a line. An `ERROR` that it passes over cuts the wait
    /// short, and is the fault if no answer follows.
    fn wait<T>(
        &self,
        mut limit: Duration,
        after_error: Duration,
        stop: &AtomicBool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Halt> {
        let start = Instant::now();
        let mut fault = Fault::Silent(limit);
        let mut count: u64 = 0;
        while start.elapsed() < limit {
            if stop.load(Relaxed) {
                return Err(Halt::Stopped);
            }
            let Some(line) = self.process.next_line(POLL)? else { continue };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            if line.starts_with("ERROR") {
                fault = Fault::Unexpected(quote(&line));
                limit = limit.min(start.elapsed() + after_error);
            }
            count += 1;
            if count > MAX_LINES_AT_ONCE + MAX_LINES_A_SECOND * start.elapsed().as_secs() {
                return Err(Fault::Flooded.into());
            }
        }
        Err(fault.into())
    }
}

fn is_ok(line: &str) -> bool {
    line.split_whitespace().next() == Some("OK")
}

/// Chatter, or the details that engines with Yixin's extensions print.
fn is_remark(line: &str) -> bool {
    is_chatter(line) || ["INFO ", "DETAIL"].iter().any(|word| line.starts_with(word))
}
