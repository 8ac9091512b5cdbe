//! Even positions to lay under an opening rule: the engine lays many, and long searches keep a few.

use std::{io::Write, ops::ControlFlow};

use anyhow::{Context, Result, ensure};
use tengen_engine::{
    Engine, Level, Limits,
    internals::{BookEntry, EngineConfig},
};
use tengen_rules::{Color, Game, NamedOpening, Opening, Point, RequiredAction, Rules, Step};

use super::Options;
use crate::{Setting, game::in_words, player::NEVER};

/// Ever longer searches, each with its fraction of the nodes and the score that it still calls even.
const SIEVES: [(u64, i32); 2] = [(6, 60), (1, 40)];
/// Each task of the opening gets about a third of the nodes, as it counts them tenfold.
const TASK_FRACTION: u64 = 30;
/// In Taraguchi-10, short searches may keep fewer than one position in ten.
const TRIES_FOR_EACH: u64 = 50;

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let starts = starts(Rules { opening: options.opening, ..setting.rules })?;
    let config = EngineConfig { lays_from_book: false, ..EngineConfig::default() };
    let mut book: Vec<BookEntry> = Vec::new();
    setting.run_parallel(
        TRIES_FOR_EACH * options.positions as u64,
        || Ok(Engine::with_config(64 << 20, config.clone())),
        |engine, number| {
            let mut limits = Limits::of(Level::HARD).with_nodes(options.nodes / TASK_FRACTION);
            limits.seed = Some(setting.random(number).u64(..));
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
    )?;
    ensure!(
        book.len() >= options.positions,
        "only {} of {} even positions were found in {TRIES_FOR_EACH} tries for each",
        book.len(),
        options.positions
    );
    Ok(())
}

/// In Taraguchi-10 the opponent may lay any of the 26 openings, so each is a start.
fn starts(rules: Rules) -> Result<Vec<Game>> {
    if rules.opening != Opening::Taraguchi10 {
        return Ok(vec![Game::new(rules)]);
    }
    NamedOpening::all()
        .map(|name| {
            let mut game = Game::new(rules);
            for offset in name.offsets() {
                let stone =
                    rules.size.centre().shifted(offset).context("the board is too small")?;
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
