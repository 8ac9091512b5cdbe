//! The `best` command.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tengen_engine::{Level, Limits, think};
use tengen_rules::{Point, Position};
use tengen_text::{Phrase, phrase};

use crate::positions::Answer;

const USUAL_TIME_MS: u64 = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// 1 (a beginner) to 10 (full strength)
    #[arg(long, value_name = "N", default_value = "10")]
    level: Level,
    /// Time to think [default: 1000, or no limit with --nodes]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    /// Stop after this many nodes on the main thread; with one thread the answer is repeatable
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Varies the choice between moves of about equal worth
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
pub struct Best {
    #[serde(rename = "move")]
    point: Option<Point>,
    score: i32,
    mate: Option<i32>,
    depth: i32,
    nodes: u64,
    time_ms: u64,
    pv: Vec<Point>,
}

pub fn best(position: &Position, options: &Options) -> Best {
    let time_ms = options.time_ms.or(options.nodes.is_none().then_some(USUAL_TIME_MS));
    let limits = Limits {
        level: options.level,
        time: time_ms.map(Duration::from_millis),
        nodes: options.nodes,
        threads: options.threads.into(),
        seed: options.seed,
    };
    // Drawn only on a terminal.
    let style = ProgressStyle::with_template("{spinner} {elapsed}").expect("the template is valid");
    let progress = ProgressBar::new_spinner().with_style(style);
    progress.enable_steady_tick(Duration::from_millis(200));
    let start = Instant::now();
    let choice = think(position, &limits, &AtomicBool::new(false));
    let time_ms = start.elapsed().as_millis() as u64;
    progress.finish_and_clear();
    Best {
        point: choice.point(),
        score: choice.score,
        mate: choice.mate,
        depth: choice.depth,
        nodes: choice.nodes,
        time_ms,
        pv: choice.line,
    }
}

impl Answer for Best {
    fn describe(&self) -> Vec<Phrase> {
        let Some(point) = self.point else { return vec![phrase!("cli-no-move")] };
        let verdict = match self.mate {
            Some(plies @ 1..) => phrase!("cli-wins-in", plies = plies),
            Some(plies) => phrase!("cli-loses-in", plies = -plies),
            None => phrase!("cli-score", score = self.score),
        };
        let line: Vec<String> = self.pv.iter().map(Point::to_string).collect();
        vec![phrase!(
            "cli-best",
            point = point,
            verdict = verdict,
            depth = self.depth,
            nodes = self.nodes,
            time = self.time_ms,
            line = line.join(" "),
        )]
    }
}
