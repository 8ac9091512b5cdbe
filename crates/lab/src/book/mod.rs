//! The `book` command: analyses the positions that a game from the centre is likeliest to reach.

mod prepared;

use std::{cmp::Reverse, io::Write, ops::ControlFlow};

use anyhow::{Result, bail, ensure};
use tengen_engine::{Engine, Level, Limits, SearchResult, Variation, internals::BookEntry};
use tengen_rules::{Opening, Point, Position, Size};

use crate::{Setting, player::NEVER};

/// A move within so much of the best is played as well.
const VARIETY: i32 = 12;
/// What each further move costs a line, beside what its players gave away.
const PLY_COST: i32 = 45;
/// Past this score a game needs no book.
const DECIDED: i32 = 1000;
const LINES: usize = 3;
/// Whatever their scores, the neighbours of the first stone are what people answer it with.
const SECOND_MOVES: [(i32, i32); 5] = [(0, 1), (1, 1), (0, 2), (1, 2), (2, 2)];

#[derive(clap::Args)]
pub struct Options {
    /// With swap2 or taraguchi10, find even positions to lay under that rule
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    opening: Opening,
    #[arg(long, value_name = "N", default_value_t = 80)]
    positions: usize,
    /// For each position
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    nodes: u64,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    ensure!(setting.rules.size == Size::default(), "the book is for 15 lines");
    match options.opening {
        Opening::Free => from_the_centre(setting, options),
        Opening::Swap2 | Opening::Taraguchi10 => prepared::run(setting, options),
        _ => bail!("the book holds no stones to lay under that opening rule"),
    }
}

fn from_the_centre(setting: Setting, options: Options) -> Result<()> {
    let centre = setting.rules.size.centre();
    let first = after(&Position::new(setting.rules), centre)?;
    let mut waiting: Vec<(i32, Position)> = vec![(0, first.clone())];
    for point in SECOND_MOVES.into_iter().filter_map(|step| centre.shifted(step)) {
        waiting.push((PLY_COST, after(&first, point)?));
    }
    let mut book: Vec<BookEntry> = Vec::new();
    let mut limits = Limits::of(Level::HARD).with_nodes(options.nodes);
    limits.lines = LINES;
    limits.seed = None;
    while book.len() < options.positions && !waiting.is_empty() {
        waiting.sort_by_key(|&(cost, _)| Reverse(cost));
        let mut batch: Vec<i32> = Vec::new();
        let start: usize = book.len();
        while batch.len() < setting.jobs
            && book.len() < options.positions
            && let Some((cost, position)) = waiting.pop()
        {
            if book.iter().all(|known| known.turns_into(&position).is_empty()) {
                batch.push(cost);
                book.push(BookEntry { position, moves: Vec::new() });
            }
        }
        let mut found: Vec<Vec<Variation>> = vec![Vec::new(); batch.len()];
        setting.run_parallel(
            batch.len() as u64,
            || Ok(Engine::new(64 << 20)),
            |engine, at| {
                // Only the lines of a finished depth compare.
                let position = &book[start + at as usize].position;
                let mut lines = Vec::new();
                let mut keep = |result: &SearchResult| lines.clone_from(&result.lines);
                engine.analyse(position, &limits, &[], &NEVER, Some(&mut keep));
                Ok((at as usize, lines))
            },
            |(at, lines), _| {
                found[at] = lines;
                Ok(ControlFlow::Continue(()))
            },
        )?;
        for ((entry, cost), lines) in book[start..].iter_mut().zip(batch).zip(found) {
            for line in &lines {
                let loss = (lines[0].score - line.score).max(0);
                let point = line.moves[0];
                if loss <= VARIETY {
                    entry.moves.push((point, line.score));
                }
                if line.score.abs() < DECIDED {
                    waiting.push((cost + PLY_COST + loss, after(&entry.position, point)?));
                }
            }
            writeln!(std::io::stdout(), "{entry}")?;
        }
    }
    Ok(())
}

fn after(position: &Position, point: Point) -> Result<Position> {
    let mut next = position.clone();
    next.play(point).map_err(crate::game::in_words)?;
    Ok(next)
}
