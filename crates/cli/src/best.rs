//! The `best` command.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use serde::Serialize;
use tengen_engine::{Engine, Level, Limits, MAX_LINES, MoveFilter, Nnue, NnueError, Twins};
use tengen_rules::{IllegalMove, Point, Position};
use tengen_text::{Phrase, phrase};

use crate::positions::{Answer, spelled};

const DEFAULT_TIME_MS: u64 = 1000;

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
    /// Show this many of the best moves, each with its line: up to 32, and no two alike by symmetry
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_LINES as i64))]
    lines: u16,
    /// Leave out these moves, and those that are the same by symmetry
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    exclude: Vec<Point>,
    /// Search only these moves
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    only: Vec<Point>,
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    hash_mb: u16,
    /// An NNUE network from tengen-lab to replace the built-in one, which serves level 10, and level 9 except in Caro
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl Options {
    pub fn engine(&self) -> Result<Engine, Phrase> {
        let net = self.net.as_deref().map_or(Ok(Nnue::built_in()), read_network)?;
        Ok(Engine::with_nnue(usize::from(self.hash_mb).saturating_mul(1 << 20), net))
    }

    /// The moves to rank, or `None` if the engine is simply to play.
    fn moves(&self, position: &Position) -> Result<Option<Vec<Point>>, Phrase> {
        let filter = MoveFilter { excluded: self.exclude.clone(), only: self.only.clone() };
        let has_no_move = position.outcome().is_some() || position.must_pass();
        if has_no_move || (self.lines == 1 && filter.is_empty()) {
            return Ok(None);
        }
        let size = position.rules().size;
        if let Some(&point) = self.exclude.iter().find(|&&point| !size.contains(point)) {
            return Err(IllegalMove::OffBoard(point).into());
        }
        for &point in &self.only {
            position.check(point)?;
            if let Some(foul) = position.foul_at(point) {
                return Err(IllegalMove::Forbidden(point, foul).into());
            }
        }
        let board = position.board();
        let is_offer = position.rules().opening.has_offers() && board.stone_count() == 4;
        let twins = if is_offer { Twins::of_offers(board) } else { Twins::of_board(board) };
        let moves = filter.moves(position, &twins);
        if moves.is_empty() { Err(phrase!("cli-all-excluded")) } else { Ok(Some(moves)) }
    }
}

fn read_network(path: &Path) -> Result<Nnue, Phrase> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Nnue::MAX_BYTES as u64).read_to_end(&mut bytes))
        .map_err(|error| phrase!("file-unreadable", path = path, cause = error.to_string()))?;
    Nnue::from_bytes(&bytes).map_err(|error| match error {
        NnueError::NotANet => phrase!("net-foreign", path = path),
        NnueError::OtherVersion => phrase!("net-other-version", path = path),
        NnueError::OtherSize => phrase!("net-other-size", path = path),
        _ => phrase!("net-damaged", path = path),
    })
}

#[derive(Default, Serialize)]
struct Line {
    #[serde(rename = "move")]
    point: Option<Point>,
    score: i32,
    mate: Option<i32>,
    pv: Vec<Point>,
}

impl Line {
    fn verdict(&self) -> Phrase {
        match self.mate {
            Some(plies @ 1..) => phrase!("cli-wins-in", plies = plies),
            Some(plies) => phrase!("cli-loses-in", plies = -plies),
            None => phrase!("cli-score", score = self.score),
        }
    }
}

#[derive(Serialize)]
pub struct Best {
    #[serde(flatten)]
    best: Line,
    depth: i32,
    nodes: u64,
    time_ms: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Line>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    must_pass: bool,
}

pub fn best(engine: &mut Engine, position: &Position, options: &Options) -> Result<Best, Phrase> {
    let moves = options.moves(position)?;
    let time_ms = options.time_ms.or(options.nodes.is_none().then_some(DEFAULT_TIME_MS));
    let mut limits = Limits::of(options.level).with_seed(options.seed);
    limits.time = time_ms.map(Duration::from_millis);
    limits.nodes = options.nodes;
    limits.threads = options.threads.into();
    limits.lines = options.lines.into();
    // An answer must not depend on the positions before it.
    engine.clear();
    engine.prepare(position.rules());
    let start = Instant::now();
    let stop = AtomicBool::new(false);
    let choice = match moves {
        Some(moves) => engine.analyse_among(position, &limits, &moves, &stop, None),
        None => engine.think(position, &limits, &stop),
    };
    let time_ms = start.elapsed().as_millis() as u64;
    let mut lines = choice.lines.into_iter().map(|line| Line {
        point: line.moves.first().copied(),
        score: line.score,
        mate: line.mate,
        pv: line.moves,
    });
    let best = lines.next().unwrap_or_default();
    let others = lines.collect();
    Ok(Best {
        best,
        depth: choice.depth,
        nodes: choice.nodes,
        time_ms,
        others,
        must_pass: position.must_pass(),
    })
}

impl Answer for Best {
    fn describe(&self) -> Vec<Phrase> {
        if self.must_pass {
            return vec![phrase!("cli-best-must-pass", verdict = self.best.verdict())];
        }
        let Some(point) = self.best.point else { return vec![phrase!("cli-no-move")] };
        let best = phrase!(
            "cli-best",
            point = point,
            verdict = self.best.verdict(),
            depth = self.depth,
            nodes = self.nodes,
            time = self.time_ms,
            line = spelled(&self.best.pv),
        );
        let others = (self.others.iter())
            .map(|line| phrase!("cli-other", verdict = line.verdict(), line = spelled(&line.pv)));
        [best].into_iter().chain(others).collect()
    }
}
