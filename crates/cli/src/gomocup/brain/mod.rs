//! Carries out the commands.

mod analysis;
mod soosyrv;
mod swap2;

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use tengen_engine::{Clock, Engine, Limits};
use tengen_gomocup::Pair;
use tengen_rules::{Color, Game, Point, Position, Rule, Rules, Size, Step};

use super::{
    command::{Command, Purpose},
    listener::Request,
    problem::Problem,
    say,
    settings::{MAX_HASH_BITS, MAX_THREADS, Settings},
    stones::Stones,
};

pub struct Brain {
    settings: Settings,
    stones: Option<Stones>,
    /// The moves that `yxblock` bars. They outlast `START`, which precedes each of Yixin-Board's positions.
    blocked: Vec<Pair>,
    engine: Engine,
    hash_bytes: usize,
    /// When the last move went out. A request that waited behind it counts from then.
    answered: Instant,
}

impl Brain {
    pub fn new() -> Brain {
        Brain {
            settings: Settings::new(),
            stones: None,
            blocked: Vec::new(),
            engine: Engine::new(0),
            hash_bytes: 0,
            answered: Instant::now(),
        }
    }

    pub fn answer(&mut self, request: Request) {
        let done = request
            .command
            .as_ref()
            .map_err(Problem::clone)
            .and_then(|command| self.execute(command, &request));
        if let Err(problem) = done {
            say(problem);
        }
    }

    fn execute(&mut self, command: &Command, request: &Request) -> Result<(), Problem> {
        self.settings.is_yixin |= command.shows_yixin();
        match *command {
            Command::Start { size, .. } => self.start(size),
            Command::Restart => {
                let size = self.stones()?.size;
                self.start(size);
            }
            Command::Begin => self.play(1, &[], request)?,
            Command::BestMoves(count) => self.play(count, &[], request)?,
            Command::Turn(pair) => {
                self.check_pass(pair)?;
                self.stones()?.place(pair)?;
                self.play(1, &[], request)?;
            }
            Command::Play(pair) => {
                self.check_pass(pair)?;
                self.stones()?.place(pair)?;
                say(pair);
            }
            Command::TakeBack(pair) => {
                self.stones()?.lift(pair)?;
                say("OK");
            }
            Command::Stones { is_yixin, ref list } => {
                for &(pair, _) in list {
                    self.check_pass(pair)?;
                }
                self.stones = Some(Stones::listed(self.stones()?.size, is_yixin, list)?);
                if !is_yixin {
                    self.play(1, &[], request)?;
                }
            }
            Command::Points(purpose, ref pairs) => self.use_points(purpose, pairs, request)?,
            Command::YixinSwap2(step) => self.yixin_swap2(step, request)?,
            Command::Balance { stones, score } => self.balance(stones, score, request)?,
            Command::Defend => self.defend(request)?,
            Command::UnblockAll => self.blocked.clear(),
            Command::Info(ref key, ref value) => self.settings.set(key, value),
            Command::About => say(format_args!(
                r#"name="Tengen", version="{}", author="The Tengen developers", country="International""#,
                env!("CARGO_PKG_VERSION")
            )),
            Command::ShowForbidden => self.show_forbidden()?,
            Command::ShowInfo => {
                say(format_args!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"));
                say(format_args!("MESSAGE INFO MAX_HASH_SIZE {MAX_HASH_BITS}"));
            }
            Command::ClearHash => self.engine.clear(),
            Command::Stop | Command::End => {}
        }
        Ok(())
    }

    fn use_points(
        &mut self,
        purpose: Purpose,
        pairs: &[Pair],
        request: &Request,
    ) -> Result<(), Problem> {
        match purpose {
            Purpose::Swap2 => self.swap2_board(pairs, request)?,
            Purpose::Soosyrv(step) => self.soosyrv(step, pairs, request)?,
            Purpose::Block => self.blocked.extend(pairs),
            Purpose::Unblock => self.blocked.retain(|pair| !pairs.contains(pair)),
            // The engine keeps no database, so no point has a tag.
            Purpose::QueryDatabase => {
                say("MESSAGE DATABASE REFRESH");
                say("MESSAGE DATABASE DONE");
            }
        }
        Ok(())
    }

    fn stones(&mut self) -> Result<&mut Stones, Problem> {
        self.stones.as_mut().ok_or(Problem::NotStarted)
    }

    /// Only Renju has passes.
    fn check_pass(&self, pair: Pair) -> Result<(), Problem> {
        if pair == Pair::PASS && self.settings.rule()? != Rule::Renju {
            return Err(Problem::OffBoard(pair));
        }
        Ok(())
    }

    fn start(&mut self, size: Size) {
        self.stones = Some(Stones::new(size));
        self.settings.start_game();
        let rule = self.settings.rule().unwrap_or_default();
        self.engine.prepare(Rules { rule, size, ..Rules::default() });
        say("OK");
    }

    fn show_forbidden(&mut self) -> Result<(), Problem> {
        let has_fouls = self.settings.rule()?.has_fouls(Color::Black);
        let stones = self.stones()?;
        let board = stones.board();
        let pairs = board.forbidden_points().filter(|_| has_fouls).map(|foul| stones.pair(foul.0));
        let mut digits: Vec<String> =
            pairs.map(|Pair(first, second)| format!("{first:02}{second:02}")).collect();
        digits.sort_unstable();
        say(format_args!("FORBID {}.", digits.concat()));
        Ok(())
    }

    /// Gives the engine its hash table, and returns the position to think about.
    fn get_ready(&mut self) -> Result<Position, Problem> {
        if let Some(problem) = self.settings.deferred_problem.take() {
            return Err(problem);
        }
        let rule = self.settings.rule()?;
        let position = self.stones()?.position(rule)?;
        if self.hash_bytes != self.settings.hash_bytes() {
            self.hash_bytes = self.settings.hash_bytes();
            // The old table goes first: both together could pass the limit on memory.
            self.engine = Engine::new(0);
            self.engine = Engine::new(self.hash_bytes);
        }
        Ok(position)
    }

    fn time_spent(&self, request: &Request) -> Duration {
        request.received.max(self.answered).elapsed()
    }

    /// The limits for the first of several searches, which share what is left of the request's time.
    fn limits(&self, searches: u32, request: &Request) -> Limits {
        let mut limits = self.settings.limits(self.time_spent(request));
        limits.time = limits.time.map(|time| time / searches);
        limits.clock = limits.clock.map(|clock| Clock { left: clock.left / searches, ..clock });
        limits
    }

    /// The engine's next steps in an opening, as the first of so many `searches`.
    fn opening_steps(&mut self, game: &Game, searches: u32, request: &Request) -> Vec<Step> {
        let limits = self.limits(searches, request);
        self.engine.play_opening(game, &limits, &request.stop)
    }

    /// Prints the last line of an answer, and charges the clock for it.
    fn reply(&mut self, answer: impl Display, request: &Request) {
        say(answer);
        self.settings.spend(self.time_spent(request));
        self.answered = Instant::now();
    }

    /// Searches for so many `lines`, and plays the best move that is not `barred`.
    fn play(&mut self, lines: usize, barred: &[Point], request: &Request) -> Result<(), Problem> {
        let position = self.get_ready()?;
        let mut limits = self.limits(1, request);
        limits.lines = lines;
        let result = self.think(&position, &limits, barred, &request.stop)?;
        if result.point().is_none() {
            say("MESSAGE Black passes: every empty point is forbidden");
        }
        let pair = self.commit(result.point())?;
        self.reply(pair, request);
        if self.settings.ponders
            && let Ok(position) = self.stones()?.position(position.rules().rule)
        {
            limits.time = None;
            limits.clock = None;
            limits.lines = 1;
            self.engine.think(&position, &limits, &request.followed);
        }
        Ok(())
    }

    /// Makes the engine's move, which is a pass if it has no point.
    fn commit(&mut self, point: Option<Point>) -> Result<Pair, Problem> {
        let stones = self.stones()?;
        let pair = point.map_or(Pair::PASS, |point| stones.pair(point));
        stones.place(pair)?;
        Ok(pair)
    }
}

/// The points that the steps put stones on, or offer.
fn points_of(steps: &[Step]) -> Vec<Point> {
    let point = |step: &Step| match *step {
        Step::Place(point) | Step::Offer(point) | Step::Pick(point) => Some(point),
        _ => None,
    };
    steps.iter().filter_map(point).collect()
}

fn yes_or_no(swaps: bool) -> &'static str {
    if swaps { "YES" } else { "NO" }
}
