//! What `INFO` has set, and the limits that follow from it.

use std::time::Duration;

use tengen_engine::{Clock, Level, Limits};
use tengen_gomocup::{NO_LIMIT, rule_of_code};
use tengen_rules::Rule;

use super::problem::{Problem, quote};

pub const MAX_THREADS: i64 = 64;
/// As a power of two, in KiB: 4 GiB.
pub const MAX_HASH_BITS: u32 = 22;
const MEGABYTE: i64 = 1 << 20;
/// The program and its tables, and then each thread.
const OVERHEAD: i64 = 14 * MEGABYTE;
const THREAD_OVERHEAD: i64 = 2 * MEGABYTE;
/// A table larger than the search can fill only takes time to clear.
const HASH_BYTES_PER_MS: i64 = 24 * 1024;
/// So many nodes take seconds. A higher `max_node` is rather a manager's way to set no limit.
const FEW_NODES: i64 = 10_000_000;
const MAX_RESERVE_MS: i64 = 2000;

pub struct Settings {
    turn_ms: i64,
    match_ms: Option<i64>,
    left_ms: Option<i64>,
    increment_ms: i64,
    memory: i64,
    hash_kib: i64,
    depth: i64,
    nodes: i64,
    threads: i64,
    rule: i64,
    pub ponders: bool,
    pub shows_detail: bool,
    pub is_yixin: bool,
    /// Nobody reads after an `INFO`, so this waits for the next move request.
    pub deferred_problem: Option<Problem>,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            turn_ms: 5000,
            match_ms: None,
            left_ms: None,
            increment_ms: 0,
            memory: 0,
            hash_kib: 0,
            depth: 0,
            nodes: 0,
            threads: 1,
            rule: 0,
            ponders: false,
            shows_detail: false,
            is_yixin: false,
            deferred_problem: None,
        }
    }

    pub fn set(&mut self, key: &str, text: &str) {
        let apply: fn(&mut Settings, i64) = match key {
            "timeout_turn" => |all, value| all.turn_ms = value.clamp(0, NO_LIMIT),
            "timeout_match" => |all, value| all.match_ms = Some(value.clamp(0, NO_LIMIT)),
            "time_left" => |all, value| all.left_ms = Some(value.clamp(0, NO_LIMIT)),
            "time_increment" => |all, value| all.increment_ms = value.clamp(0, NO_LIMIT),
            "max_memory" => |all, value| all.memory = value,
            "hash_size" => |all, value| all.hash_kib = value.min(1 << MAX_HASH_BITS),
            "max_depth" => |all, value| all.depth = value.min(NO_LIMIT),
            "max_node" => |all, value| all.nodes = value,
            "thread_num" => |all, value| all.threads = value.clamp(1, MAX_THREADS),
            "rule" => |all, value| all.rule = value,
            "pondering" => |all, value| all.ponders = value > 0,
            "show_detail" => |all, value| all.shows_detail = value > 0,
            _ => return,
        };
        match text.parse::<i128>() {
            Ok(value) => apply(self, value.clamp(i64::MIN.into(), i64::MAX.into()) as i64),
            Err(_) => {
                self.deferred_problem =
                    Some(Problem::Expected("a number in INFO", quote(&format!("{key} {text}"))))
            }
        }
    }

    pub fn rule(&self) -> Result<Rule, Problem> {
        match self.rule {
            2 if self.is_yixin => Ok(Rule::Renju),
            5 if !self.is_yixin => Ok(Rule::Renju),
            code => rule_of_code(code).ok_or(Problem::Rule(code)),
        }
    }

    /// Whether `max_node` ends each search soon.
    pub fn has_few_nodes(&self) -> bool {
        (1..=FEW_NODES).contains(&self.nodes)
    }

    pub fn hash_bytes(&self) -> usize {
        let fitting =
            (self.turn_ms * HASH_BYTES_PER_MS * self.threads).clamp(4 * MEGABYTE, 256 * MEGABYTE);
        let wanted = if self.hash_kib > 0 { self.hash_kib * 1024 } else { fitting };
        let room = if self.memory > 0 {
            self.memory - OVERHEAD - self.threads() * THREAD_OVERHEAD
        } else {
            wanted
        };
        usize::try_from(wanted.min(room).max(MEGABYTE / 16)).unwrap_or(1 << 30)
    }

    fn threads(&self) -> i64 {
        let affordable = if self.memory > 0 {
            (self.memory - OVERHEAD) / (2 * THREAD_OVERHEAD)
        } else {
            MAX_THREADS
        };
        self.threads.min(affordable).max(1)
    }

    /// The limits for a move, given the time that has passed since it was asked for.
    pub fn limits(&self, waited: Duration) -> Limits {
        // What is held back covers the pipe, and a manager or a machine that is busy.
        let usable = |ms: i64| {
            Duration::from_millis((ms - 2 - (ms / 50).min(100)).max(0) as u64)
                .saturating_sub(waited)
        };
        let left = self.left_ms.or(self.match_ms).filter(|&left| left < NO_LIMIT);
        let mut limits = Limits::of(Level::HARD).with_seed(fastrand::u64(..));
        if self.match_ms == Some(0) {
            limits.time = Some(usable(
                left.filter(|&left| left > 0).map_or(self.turn_ms, |left| left.min(self.turn_ms)),
            ));
        } else {
            let increment = Duration::from_millis(self.increment_ms as u64);
            limits.time = Some(usable(self.turn_ms));
            limits.clock =
                left.map(|left| Clock { left: usable(left - self.reserve_ms()), increment });
        }
        if self.turn_ms == 0 {
            // As fast as possible, but still with a search.
            limits.time = Some(Duration::from_millis(1));
        }
        limits.depth = (self.depth > 0).then_some(self.depth as i32);
        limits.nodes = (self.nodes > 0).then_some(self.nodes as u64);
        limits.threads = self.threads() as usize;
        limits
    }

    /// The end of the game's time, which is never spent on thought. A long game would otherwise
    /// run the clock so low that one stall of the machine loses it.
    fn reserve_ms(&self) -> i64 {
        self.match_ms.filter(|&ms| ms < NO_LIMIT).map_or(0, |ms| (ms / 10).min(MAX_RESERVE_MS))
    }

    /// Keeps the game clock for a manager that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let left = self
            .left_ms
            .or(self.match_ms)
            .filter(|&left| left < NO_LIMIT && self.match_ms != Some(0));
        let spent = time.as_millis() as i64 + 1;
        self.left_ms = left.map(|left| (left - spent).max(0) + self.increment_ms).or(self.left_ms);
    }

    /// Yixin-Board starts a game anew before each position, just after it has told the time.
    pub fn start_game(&mut self) {
        self.left_ms = self.left_ms.filter(|_| self.is_yixin);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_the_games_time_is_not_spent_on_thought() {
        let thinks = |match_ms: i64, left_ms: i64| {
            let mut settings = Settings::new();
            settings.set("timeout_match", &match_ms.to_string());
            settings.set("time_left", &left_ms.to_string());
            !settings.limits(Duration::ZERO).clock.unwrap().left.is_zero()
        };
        assert!(thinks(180_000, 2100) && !thinks(180_000, 2000));
        assert!(thinks(1000, 110) && !thinks(1000, 100) && !thinks(1000, 0));
        assert!(thinks(NO_LIMIT, 100));
    }
}
