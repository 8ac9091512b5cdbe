//! Even positions to lay under an opening rule: the engine lays many, and long searches keep a few.

use std::{io::Write, ops::ControlFlow};

use anyhow::Result;
use tengen_engine::{Engine, Level, Limits, internals::BookEntry};
use tengen_rules::{Color, Game, NamedOpening, Opening, Point, RequiredAction, Rules, Step};

use super::{LINES, Options};
use crate::{Setting, game::in_words, player::NEVER};

/// Ever longer searches, each with its fraction of the nodes and the score that it still calls even.
const SIEVES: [(u64, i32); 2] = [(6, 60), (1, 40)];
/// Each task of the opening gets about a third of the nodes, as it counts them tenfold.
const TASK_FRACTION: u64 = 30;
const TRIES_FOR_EACH: u64 = 10;

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let starts = starts(Rules { opening: options.opening, ..setting.rules })?;
    let mut book: Vec<BookEntry> = Vec::new();
    setting.run_parallel(
        TRIES_FOR_EACH * options.positions as u64,
        || Ok(Engine::new(64 << 20)),
        |engine, number| {
            let mut limits = Limits::of(Level::HARD).with_nodes(options.nodes / TASK_FRACTION);
            limits.seed = Some(setting.random(number).u64(..));
            // A search for several lines does not follow the present book.
            limits.lines = LINES;
            let laid = lay(engine, starts[number as usize % starts.len()].clone(), &limits)?;
            Ok(laid.and_then(|game| entry_if_even(engine, &game, options.nodes)))
        },
        |entry, progress| {
            let is_new = |entry: &BookEntry| {
                book.iter().all(|known| known.turns_into(&entry.position).is_empty())
            };
            if let Some(entry) = entry.filter(is_new) {
                progress.suspend(|| writeln!(std::io::stdout(), "{entry}"))?;
                book.push(entry);
            }
            let is_full = book.len() >= options.positions;
            Ok(if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )
}

/// In Taraguchi-10 the opponent may lay any of the 26 openings, so each is a start.
fn starts(rules: Rules) -> Result<Vec<Game>> {
    if rules.opening != Opening::Taraguchi10 {
        return Ok(vec![Game::new(rules)]);
    }
    let centre = rules.size.centre();
    let near = |reach: u8| rules.size.points().filter(move |it| it.distance(centre) <= reach);
    let triples: Vec<[Point; 3]> =
        near(1).flat_map(|second| near(2).map(move |third| [centre, second, third])).collect();
    let named = NamedOpening::all().filter_map(|name| {
        triples.iter().find(|&&stones| NamedOpening::of(rules.size, stones) == Some(name))
    });
    named
        .map(|stones| {
            let mut game = Game::new(rules);
            for &stone in stones {
                game.take(Step::Place(stone)).map_err(in_words)?;
                game.take(Step::Choose(Color::White)).map_err(in_words)?;
            }
            Ok(game)
        })
        .collect()
}

/// The game at its last swap. `None` if Black would do better to offer ten fifth moves.
fn lay(engine: &mut Engine, mut game: Game, limits: &Limits) -> Result<Option<Game>> {
    let stones: usize = if game.position().rules().opening == Opening::Swap2 { 3 } else { 5 };
    while game.position().moves().len() < stones {
        if matches!(game.to_act().action, RequiredAction::Offer { .. }) {
            return Ok(None);
        }
        for step in engine.play_opening(&game, limits, &NEVER) {
            game.take(step).map_err(in_words)?;
        }
    }
    Ok(Some(game))
}

fn entry_if_even(engine: &mut Engine, game: &Game, nodes: u64) -> Option<BookEntry> {
    let mut moves: Vec<(Point, i32)> = Vec::new();
    for (fraction, margin) in SIEVES {
        let limits = Limits::of(Level::HARD).with_nodes(nodes / fraction);
        let result = engine.think(game.position(), &limits, &NEVER);
        moves = vec![(result.point().filter(|_| result.score().abs() <= margin)?, result.score())];
    }
    Some(BookEntry { position: game.position().clone(), moves })
}
