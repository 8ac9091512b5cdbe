//! The `speed` command: nodes a second by the patterns, and by the net on each of its SIMD backends.

use std::time::{Duration, Instant};

use anyhow::Result;
use tengen_engine::{
    Engine, Level, Limits,
    internals::{EngineConfig, SimdBackend},
};

use crate::{
    Setting,
    game::play_on,
    openings::balanced,
    player::{NEVER, SPEC_HELP, Spec},
};

/// Each opening is played on for up to so many moves, so that full boards are timed as well as bare ones.
const MAX_EXTRA_MOVES: usize = 30;

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "", help = SPEC_HELP)]
    player: Spec,
    #[arg(long, value_name = "N", default_value_t = 40)]
    positions: u64,
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    nodes: u64,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let config = options.player.config;
    let limits = Limits::of(Level::HARD);
    let by_backend = |backend: SimdBackend| {
        (format!("net, {}", backend.name()), EngineConfig { backend, ..config.clone() })
    };
    let patterns = ("patterns".to_owned(), EngineConfig { net: None, ..EngineConfig::default() });
    let configs = [patterns].into_iter().chain(SimdBackend::supported().map(by_backend));
    let mut runs: Vec<(String, Engine, u64, Duration)> = configs
        .map(|(name, config)| (name, Engine::with_config(16 << 20, config), 0, Duration::ZERO))
        .collect();
    for number in 0..options.positions {
        let random = &mut setting.random(number);
        let mut position = balanced(setting.rules, random);
        let stones = position.moves().len() + random.usize(..MAX_EXTRA_MOVES);
        play_on(&mut position, &mut runs[0].1, limits.with_nodes(2000), stones, random);
        // In turns, so that a change in the machine's speed falls on all alike.
        for (_, engine, nodes, time) in &mut runs {
            engine.clear();
            engine.prepare(setting.rules);
            let start = Instant::now();
            *nodes += engine.think(&position, &limits.with_nodes(options.nodes), &NEVER).nodes;
            *time += start.elapsed();
        }
    }
    let speeds: Vec<(String, u64, f64)> = runs
        .into_iter()
        .map(|(name, _, nodes, time)| (name, nodes, nodes as f64 / time.as_secs_f64()))
        .collect();
    for (name, nodes, speed) in &speeds {
        println!(
            "{name}: {nodes} nodes, {speed:.0} a second, {:.2} of the patterns'",
            speed / speeds[0].2
        );
    }
    Ok(())
}
