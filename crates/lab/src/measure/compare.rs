//! The `compare` command: what each technique of the search saves on the way to a fixed depth.

use std::time::{Duration, Instant};

use anyhow::Result;
use tengen_engine::{
    Engine, Level, Limits,
    internals::{CODES, Code, EngineConfig, Evaluation, OFF, PLY, Shape, Tuning, Weights},
};
use tengen_rules::Position;

use super::textbook::{Technique, Textbook};
use crate::{Setting, openings::Book, player::NEVER};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 4)]
    positions: u64,
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "3,5,8", value_parser = clap::value_parser!(i32).range(1..=40))]
    depths: Vec<i32>,
    /// A search that needs more on one position is shown as a dash
    #[arg(long = "most-nodes", value_name = "N", default_value_t = 10_000_000)]
    max_nodes: u64,
}

enum Searcher {
    Textbook(Technique),
    Engine(Box<EngineConfig>),
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let book = Book::fresh(vec![setting.rules]);
    let positions: Vec<Position> =
        (0..options.positions).map(|n| book.opening(n, &mut setting.random(n))).collect();
    let heads: String =
        options.depths.iter().map(|depth| format!(" Nodes to depth {depth} | ms |")).collect();
    println!("| Search |{heads}\n| --- |{}", " ---: | ---: |".repeat(options.depths.len()));
    for (name, searcher) in searchers() {
        let mut has_given_up = false;
        let cells = options.depths.iter().map(|&depth| {
            let total = if has_given_up {
                None
            } else {
                searcher.total_cost(&positions, depth, options.max_nodes)
            };
            has_given_up = total.is_none();
            total.map_or(" – | – |".into(), |Cost { nodes, time }| {
                format!(" {nodes} | {:.1} |", time.as_secs_f64() * 1000.0)
            })
        });
        println!("| {name} |{}", cells.collect::<String>());
    }
    Ok(())
}

#[derive(Default)]
struct Cost {
    nodes: u64,
    time: Duration,
}

impl Searcher {
    /// `None` if there are no positions, or if one needs more than `max_nodes`.
    fn total_cost(&self, positions: &[Position], depth: i32, max_nodes: u64) -> Option<Cost> {
        let mut total = Cost::default();
        for position in positions {
            let cost = self.cost(position, depth, max_nodes)?;
            total.nodes += cost.nodes;
            total.time += cost.time;
        }
        (!positions.is_empty()).then_some(total)
    }

    fn cost(&self, position: &Position, depth: i32, max_nodes: u64) -> Option<Cost> {
        match *self {
            Searcher::Textbook(technique) => {
                let mut textbook =
                    Textbook::new(Evaluation::built_in().state(position), technique, max_nodes);
                let start = Instant::now();
                textbook.score(depth)?;
                Some(Cost { nodes: textbook.state.nodes(), time: start.elapsed() })
            }
            Searcher::Engine(ref config) => {
                let mut engine = Engine::with_config(32 << 20, EngineConfig::clone(config));
                let mut limits = Limits::of(Level::HARD).with_nodes(max_nodes);
                limits.depth = Some(depth);
                limits.seed = None;
                engine.prepare(position.rules());
                let start = Instant::now();
                let nodes = engine.think(position, &limits, &NEVER).nodes;
                (nodes < max_nodes).then(|| Cost { nodes, time: start.elapsed() })
            }
        }
    }
}

fn searchers() -> Vec<(&'static str, Searcher)> {
    let full = Tuning::FOR_PATTERNS;
    let unpruned = Tuning {
        futility_base: OFF,
        razor_base: OFF,
        pass_margin: OFF,
        count_slope: OFF,
        gap_base: OFF,
        ..full
    };
    let mut unreduced = Tuning { singular_depth: OFF, parry_cost: PLY, four_cost: PLY, ..unpruned };
    for (name, value, _) in unreduced.parameters() {
        if name.starts_with("reduce") {
            *value = 0;
        }
    }
    let bare = Tuning { leaf_fours: 0, leaf_parries: 0, ..unreduced };
    let fitted = Evaluation::built_in();
    let classic = Evaluation::keep(Weights::classic());
    let by_patterns = |pattern_tuning: Tuning, evaluation: &'static Evaluation| {
        Searcher::Engine(Box::new(EngineConfig {
            evaluation,
            pattern_tuning,
            net: None,
            ..EngineConfig::default()
        }))
    };
    vec![
        ("Minimax", Searcher::Textbook(Technique::Minimax)),
        ("+ alpha-beta", Searcher::Textbook(Technique::AlphaBeta)),
        ("+ move ordering", Searcher::Textbook(Technique::Ordering)),
        ("+ transposition table", Searcher::Textbook(Technique::Table)),
        ("+ threat search", Searcher::Textbook(Technique::Threats)),
        ("+ PVS, aspiration, history", by_patterns(bare, fitted)),
        ("+ fours and parries at the leaves", by_patterns(unreduced, fitted)),
        ("+ reductions and extensions", by_patterns(unpruned, fitted)),
        ("+ pruning: the engine, with fitted weights", by_patterns(full, fitted)),
        ("The engine, with the classic table", by_patterns(full, classic)),
        (
            "The engine, counting only threes and fours",
            by_patterns(full, Evaluation::keep(coarse())),
        ),
        ("The engine, with the net", Searcher::Engine(Box::default())),
    ]
}

fn coarse() -> Weights {
    let mut weights = Weights::classic();
    for (code, _) in Code::all().filter(|(code, _)| !code.reaches(Shape::BrokenThree)) {
        for role in &mut weights.roles {
            role.value[code.index()] = 0;
            role.value[CODES + code.index()] = 0;
        }
    }
    weights
}
