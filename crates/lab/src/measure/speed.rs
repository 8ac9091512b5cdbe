//! The `speed` command: nodes a second by the patterns, by the net on each SIMD backend, and by another program.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tengen_engine::{
    Engine, Level, Limits,
    internals::{EngineConfig, SimdBackend},
};
use tengen_gomocup::MatchEngine;
use tengen_rules::Position;

use crate::{
    Setting,
    game::play_on,
    openings::balanced,
    player::{NEVER, SPEC_HELP, Spec},
};

/// Each opening is played on for up to so many moves, so that full boards are timed as well as bare ones.
const MAX_EXTRA_MOVES: usize = 30;
const HASH_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "", help = SPEC_HELP)]
    player: Spec,
    #[arg(long, value_name = "N", default_value_t = 40)]
    positions: u64,
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    nodes: u64,
    /// Also time a Gomocup engine that reports its nodes, given as cmd=PROGRAM
    #[arg(long, value_name = "PLAYER")]
    beside: Option<Spec>,
}

enum Searcher {
    Ours(Box<Engine>),
    Program(Box<MatchEngine>),
}

struct Meter {
    name: String,
    searcher: Searcher,
    nodes: u64,
    time: Duration,
}

impl Meter {
    fn new(name: String, searcher: Searcher) -> Meter {
        Meter { name, searcher, nodes: 0, time: Duration::ZERO }
    }

    fn search(&mut self, position: &Position, limits: &Limits) -> Result<()> {
        let start: Instant;
        let nodes = match &mut self.searcher {
            Searcher::Ours(engine) => {
                engine.clear();
                engine.prepare(position.rules());
                start = Instant::now();
                engine.think(position, limits, &NEVER).nodes
            }
            Searcher::Program(program) => {
                program.start_game(position.rules())?;
                start = Instant::now();
                program.choose(position)?;
                program.nodes().unwrap_or(0)
            }
        };
        self.time += start.elapsed();
        self.nodes += nodes;
        Ok(())
    }

    fn nodes_a_second(&self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64()
    }
}

/// The first is for the patterns, which the others are set against.
fn meters(options: &Options) -> Result<Vec<Meter>> {
    let ours = |name: String, config: EngineConfig| {
        Meter::new(name, Searcher::Ours(Box::new(Engine::with_config(HASH_BYTES, config))))
    };
    let mut meters = vec![ours("patterns".into(), patterns())];
    for backend in SimdBackend::supported() {
        let config = EngineConfig { backend, ..options.player.config.clone() };
        meters.push(ours(format!("net, {}", backend.name()), config));
    }
    if let Some(spec) = &options.beside {
        let program = spec.clone().limited(Some(options.nodes), None).program()?;
        meters.push(Meter::new(spec.name.clone(), Searcher::Program(Box::new(program))));
    }
    Ok(meters)
}

fn patterns() -> EngineConfig {
    EngineConfig { net: None, ..EngineConfig::default() }
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let limits = Limits::of(Level::HARD);
    let mut meters = meters(&options)?;
    let mut mover = Engine::with_config(HASH_BYTES, patterns());
    for number in 0..options.positions {
        let random = &mut setting.random(number);
        let mut position = balanced(setting.rules, random);
        let stones = position.moves().len() + random.usize(..MAX_EXTRA_MOVES);
        play_on(&mut position, &mut mover, limits.with_nodes(2000), stones, random);
        // Another program would refuse a game that is over.
        if position.outcome().is_some() {
            continue;
        }
        // In turns, so that a change in the machine's speed falls on all alike.
        for meter in &mut meters {
            meter.search(&position, &limits.with_nodes(options.nodes))?;
        }
    }
    for meter in &meters {
        let Meter { name, nodes, .. } = meter;
        ensure!(*nodes > 0, "{name} reported no nodes");
        let speed = meter.nodes_a_second();
        let ratio = speed / meters[0].nodes_a_second();
        println!("{name}: {nodes} nodes, {speed:.0} a second, {ratio:.2} of the patterns'");
    }
    Ok(())
}
