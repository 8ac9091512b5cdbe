//! Who plays a match: our engine as the command line describes it, or another program.

use std::{fs, str::FromStr, sync::atomic::AtomicBool, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use tengen_engine::{
    Engine, Level, Limits,
    internals::{EngineConfig, Evaluation, SimdBackend, Weights},
};
use tengen_gomocup::{MatchEngine, MatchLimits};
use tengen_rules::{Point, Position, Rules};

use crate::{files::read_net, turn::Turn};

pub const SPEC_HELP: &str = "\
Settings joined by commas: level=N, nodes=N, ms=N, threads=N, hash=MB, name=TEXT, \
net=FILE or net=none, portable, weights=FILE or weights=classic, and any number that `tune` prints. \
cmd=PROGRAM plays a Gomocup engine instead, and `longest-line` a novice";

pub static NEVER: AtomicBool = AtomicBool::new(false);
const DEFAULT_NODES: u64 = 5000;

pub trait Player {
    fn start_game(&mut self, rules: Rules) -> Result<()>;

    /// Called before its clock starts.
    fn get_ready(&mut self) {}

    /// An error forfeits the game.
    fn choose(&mut self, position: &Position, random: &mut Rng) -> Result<Point>;

    /// What the search for its last move found. Only our engine tells.
    fn take_turn(&mut self) -> Option<Turn> {
        None
    }
}

#[derive(Clone)]
enum Kind {
    Tengen,
    Program(Vec<String>),
    LongestLine,
}

#[derive(Clone)]
pub struct Spec {
    pub name: String,
    kind: Kind,
    pub limits: Limits,
    hash_mb: Option<usize>,
    pub config: EngineConfig,
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        let mut spec = Spec {
            name: text.to_owned(),
            kind: Kind::Tengen,
            limits: Limits::of(Level::HARD),
            hash_mb: None,
            config: EngineConfig::default(),
        };
        for setting in text.split(',').map(str::trim).filter(|setting| !setting.is_empty()) {
            spec.set(setting).map_err(|error| format!("{setting}: {error:#}"))?;
        }
        Ok(spec)
    }
}

impl Spec {
    fn set(&mut self, setting: &str) -> Result<()> {
        match setting.split_once('=').unwrap_or((setting, "")) {
            ("longest-line", "") => self.kind = Kind::LongestLine,
            ("cmd", line) => {
                let words = shlex::split(line).filter(|words| !words.is_empty());
                self.kind = Kind::Program(words.context("this is no command line")?);
            }
            ("name", name) => self.name = name.to_owned(),
            ("level", level) => self.limits.level = level.parse()?,
            ("nodes", nodes) => self.limits.nodes = Some(nodes.parse()?),
            ("ms", ms) => self.limits.time = Some(Duration::from_millis(ms.parse::<u32>()?.into())),
            ("threads", threads) => {
                self.limits.threads = threads.parse::<std::num::NonZeroU8>()?.get().into()
            }
            ("hash", megabytes) => self.hash_mb = Some(megabytes.parse::<u16>()?.into()),
            ("weights", "classic") => self.config.evaluation = Evaluation::keep(Weights::classic()),
            ("weights", path) => {
                self.config.evaluation = Evaluation::keep(Weights::from_bytes(&fs::read(path)?)?)
            }
            ("net", "none") => self.config.net = None,
            ("net", path) => self.config.net = Some(read_net(path.as_ref())?),
            ("portable", "") => self.config.backend = SimdBackend::PORTABLE,
            (name, value) => {
                let parameters = self.config.tuning().parameters();
                let (_, parameter, _) = parameters
                    .into_iter()
                    .find(|&(known, ..)| known == name)
                    .context("there is no such setting")?;
                *parameter = value.parse::<i16>()?.into();
            }
        }
        Ok(())
    }

    /// Gives it the match's limits, unless it has its own. With none at all, it gets 5,000 nodes.
    pub fn limited(mut self, nodes: Option<u64>, time_ms: Option<u32>) -> Spec {
        if self.limits.nodes.is_none() && self.limits.time.is_none() {
            self.limits.time = time_ms.map(|ms| Duration::from_millis(ms.into()));
            self.limits.nodes = nodes.or(time_ms.is_none().then_some(DEFAULT_NODES));
        }
        self
    }

    /// By default no larger than the search can fill, because it is cleared for each game.
    fn hash_bytes(&self) -> usize {
        let fitting = self.limits.nodes.map_or(32, |nodes| (nodes / 20_000).clamp(1, 32) as usize);
        self.hash_mb.unwrap_or(fitting) << 20
    }

    pub fn engine(&self) -> Result<Engine> {
        ensure!(matches!(self.kind, Kind::Tengen), "{} is not our engine", self.name);
        Ok(Engine::with_config(self.hash_bytes(), self.config.clone()))
    }

    pub fn program(&self) -> Result<MatchEngine> {
        let Kind::Program(words) = &self.kind else { bail!("{} has no cmd=PROGRAM", self.name) };
        let Limits { time, nodes, threads, .. } = self.limits;
        let limits = MatchLimits { time, nodes, threads, memory_bytes: self.hash_bytes() };
        Ok(MatchEngine::start(&words[0], &words[1..], limits)?)
    }

    pub fn build(&self) -> Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::Tengen => {
                Box::new(BuiltInEngine { engine: self.engine()?, limits: self.limits, turn: None })
            }
            Kind::Program(_) => Box::new(self.program()?),
            Kind::LongestLine => Box::new(LongestLine),
        })
    }
}

struct BuiltInEngine {
    engine: Engine,
    limits: Limits,
    turn: Option<Turn>,
}

impl Player for BuiltInEngine {
    fn start_game(&mut self, rules: Rules) -> Result<()> {
        self.engine.clear();
        self.engine.prepare(rules);
        Ok(())
    }

    fn choose(&mut self, position: &Position, random: &mut Rng) -> Result<Point> {
        self.turn =
            Turn::search(&mut self.engine, position, &self.limits.with_seed(random.u64(..)));
        self.turn.as_ref().context("it found no move")?.best.point(position.rules().size)
    }

    fn take_turn(&mut self) -> Option<Turn> {
        self.turn.take()
    }
}

impl Player for MatchEngine {
    fn start_game(&mut self, rules: Rules) -> Result<()> {
        Ok(MatchEngine::start_game(self, rules)?)
    }

    fn get_ready(&mut self) {
        self.rest();
    }

    fn choose(&mut self, position: &Position, _: &mut Rng) -> Result<Point> {
        Ok(MatchEngine::choose(self, position)?)
    }
}

/// Only ever extends its longest line that still has room for five, and never defends.
struct LongestLine;

impl Player for LongestLine {
    fn start_game(&mut self, _: Rules) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, position: &Position, random: &mut Rng) -> Result<Point> {
        let board = position.board();
        let own = Some(position.to_move());
        let length = |point: Point, (right, up): (i32, i32)| {
            let reach = |holds: &dyn Fn(Point) -> bool| -> usize {
                let side = |sign: i32| {
                    let step = move |n: i32| point.shifted((sign * n * right, sign * n * up));
                    (1..5).map_while(step).take_while(|&next| holds(next)).count()
                };
                1 + side(1) + side(-1)
            };
            let room = reach(&|next| board.is_empty(next) || board.get(next) == own);
            (if room >= 5 { reach(&|next| board.get(next) == own) } else { 0 }, room)
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        let legal = board.empty_points().filter(|&point| position.foul_at(point).is_none());
        let rated = legal.map(|point| {
            (lines.map(|line| length(point, line)).into_iter().max(), random.u32(..), point)
        });
        match rated.max() {
            Some((.., point)) => Ok(point),
            None => bail!("it found no move"),
        }
    }
}
