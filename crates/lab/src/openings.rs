//! Openings for games: from a file, or made at random and kept if the engine finds them even.

use std::{collections::HashSet, io::Write, ops::ControlFlow, path::Path, time::Duration};

use anyhow::{Result, ensure};
use fastrand::Rng;
use tengen_engine::{
    Engine, Level, Limits,
    internals::{Cell, Evaluation, Threat},
};
use tengen_rules::{Move, Point, Position, Rules};

use crate::{Setting, files::read_lines, game::in_words, player::NEVER};

/// Ever longer searches, each with the score that it still calls even.
const SIEVES: [(u64, i32); 3] = [(300, 220), (2500, 130), (20_000, 90)];
const FEW_NODES: u64 = 5000;
const LITTLE_TIME: Duration = Duration::from_millis(8);
/// A scattered position is kept unless so short a search finds a forced five.
const SCATTERED_NODES: u64 = 150;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 200)]
    count: usize,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let mut seen: HashSet<Vec<Move>> = HashSet::new();
    setting.run_parallel(
        2 * options.count as u64 + 8,
        || Ok(()),
        |(), number| Ok(balanced(setting.rules, &mut setting.random(number))),
        |opening, progress| {
            if seen.len() < options.count && seen.insert(opening.moves().to_vec()) {
                let line: String = opening.moves().iter().map(Move::to_string).collect();
                progress.suspend(|| writeln!(std::io::stdout(), "{line}"))?;
            }
            Ok(if seen.len() < options.count {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        },
    )
}

pub enum Book {
    Listed(Vec<Position>),
    /// Made at random under each of these rules in turn, until one passes every sieve.
    Fresh {
        mix: Vec<Rules>,
        sieves: &'static [(u64, i32)],
    },
}

impl Book {
    pub fn fresh(mix: Vec<Rules>) -> Book {
        Book::Fresh { mix, sieves: &SIEVES }
    }

    pub fn open(path: Option<&Path>, setting: Setting) -> Result<Book> {
        let Some(path) = path else { return Ok(Book::fresh(setting.rules_in_turn())) };
        ensure!(!setting.is_mixed, "a file of openings is for one rule, so leave out --mix");
        let parse = |line: &str| {
            let opening = Position::parse(setting.rules, line).map_err(in_words)?;
            ensure!(
                opening.moves().len() == opening.board().stone_count(),
                "an opening is a list of moves, with no pass"
            );
            ensure!(opening.outcome().is_none(), "this game is already over");
            Ok(opening)
        };
        read_lines(path, parse).map(Book::Listed)
    }

    /// Leaves out the last sieve for quick players, as it would take longer than their games.
    pub fn suited_to(self, limits: &Limits) -> Book {
        let is_quick = limits.nodes.is_some_and(|nodes| nodes < FEW_NODES)
            || limits.time.is_some_and(|time| time < LITTLE_TIME);
        match self {
            Book::Fresh { mix, .. } if is_quick => {
                Book::Fresh { mix, sieves: &SIEVES[..SIEVES.len() - 1] }
            }
            book => book,
        }
    }

    pub fn opening(&self, number: u64, random: &mut Rng) -> Position {
        match self {
            Book::Listed(openings) => openings[(number % openings.len() as u64) as usize].clone(),
            Book::Fresh { mix, sieves } => {
                let rules = mix[number as usize % mix.len()];
                sifted(&mut Engine::new(1 << 18), rules, sieves, random)
            }
        }
    }
}

pub fn balanced(rules: Rules, random: &mut Rng) -> Position {
    sifted(&mut Engine::new(1 << 18), rules, &SIEVES, random)
}

/// Two to eight stones in a cluster anywhere on the board, which pass every sieve.
pub fn sifted(
    engine: &mut Engine,
    rules: Rules,
    sieves: &[(u64, i32)],
    random: &mut Rng,
) -> Position {
    engine.clear();
    loop {
        let mut opening = Position::new(rules);
        let stones = random.usize(2..=8);
        let spread = random.i32(2..=4);
        let [column, row] = [(); 2].map(|()| random.i32(1..rules.size.lines() - 1));
        while opening.moves().len() < stones && opening.outcome().is_none() {
            let point = Point::new(
                column + random.i32(-spread..=spread),
                row + random.i32(-spread..=spread),
            );
            // A point that is taken or off the board is drawn again.
            if let Some(point) = point {
                let _ = opening.play(point);
            }
        }
        let is_even = |&(nodes, margin): &(u64, i32)| {
            engine.think(&opening, &Limits::of(Level::HARD).with_nodes(nodes), &NEVER).score().abs()
                <= margin
        };
        if opening.outcome().is_none() && sieves.iter().all(is_even) {
            return opening;
        }
    }
}

/// Stones strewn at random, none of which makes a three or a four. As in a composed problem, much
/// is left to attack with, which the positions of a sound game never show.
pub fn scattered(engine: &mut Engine, rules: Rules, random: &mut Rng) -> Position {
    engine.clear();
    loop {
        let mut position = Position::new(rules);
        let mut state = Evaluation::built_in().state(&position);
        let side = random.i32(7..=rules.size.lines().min(15));
        let corner = [(); 2].map(|()| random.i32(0..=rules.size.lines() - side));
        for _ in 0..side * side * random.i32(15..=40) / 100 {
            let [column, row] = corner.map(|first| first + random.i32(0..side));
            let Some(point) = Point::new(column, row) else { continue };
            let is_quiet = state.threat(state.to_move(), Cell::of(point)) < Threat::Three;
            if is_quiet && position.foul_at(point).is_none() && position.play(point).is_ok() {
                state.place(Cell::of(point));
            }
        }
        let limits = Limits::of(Level::HARD).with_nodes(SCATTERED_NODES);
        if engine.think(&position, &limits, &NEVER).mate().is_none() {
            return position;
        }
    }
}
