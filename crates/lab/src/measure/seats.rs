//! The `seats` command: whether an opening rule favours the seat that opens.

use std::{collections::BTreeMap, ops::ControlFlow};

use anyhow::{Result, ensure};
use fastrand::Rng;
use tengen_engine::{Engine, Limits};
use tengen_rules::{Game, Opening, Rules, Seat, Step};

use crate::{
    Setting,
    game::{MAX_MOVES, in_words},
    player::{NEVER, SPEC_HELP, Spec},
    stats::Pairs,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_enum, ignore_case = true, default_value = "swap2")]
    opening: Opening,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Nodes a move [default: 5000]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "PLAYER", default_value = "", help = SPEC_HELP)]
    player: Spec,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let rules = Rules { opening: options.opening, ..setting.rules };
    rules.check().map_err(in_words)?;
    let spec = options.player.limited(options.nodes, None);
    // A game is a trial by itself, which scores as a pair of two like games would.
    let mut results = Pairs::default();
    let mut choices: BTreeMap<(usize, String), u64> = BTreeMap::new();
    setting.run_parallel(
        options.games,
        || Ok([spec.engine()?, spec.engine()?]),
        |engines, number| play(rules, engines, spec.limits, &mut setting.random(number)),
        |game, _| {
            let winner = game.position().outcome().and_then(|outcome| outcome.winner);
            let opener_won = winner.map(|color| game.seat_of(color) == Seat::First);
            results.0[opener_won.map_or(2, |won| 4 * usize::from(won))] += 1;
            for choice in choices_in(&game) {
                *choices.entry(choice).or_default() += 1;
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let [lost, _, drawn, _, won] = results.0;
    let [low, high] = results.interval().map(|score| 100.0 * score.clamp(0.0, 1.0));
    let score = 100.0 * results.score();
    println!("the seat that opens: +{won} ={drawn} -{lost}, {score:.1}% ({low:.1}% to {high:.1}%)");
    for ((stones, choice), count) in choices {
        println!("after stone {stones}, {choice}: {count}");
    }
    Ok(())
}

fn play(rules: Rules, engines: &mut [Engine; 2], limits: Limits, random: &mut Rng) -> Result<Game> {
    for engine in engines.iter_mut() {
        engine.clear();
    }
    let mut game = Game::new(rules);
    while game.position().outcome().is_none() && game.position().moves().len() < MAX_MOVES {
        let engine = &mut engines[game.to_act().seat as usize];
        let steps = engine.play_opening(&game, &limits.with_seed(random.u64(..)), &NEVER);
        ensure!(!steps.is_empty(), "the engine found no step after {:?}", game.steps());
        steps.into_iter().try_for_each(|step| game.take(step)).map_err(in_words)?;
    }
    Ok(game)
}

/// Each with the number of stones that were on the board.
fn choices_in(game: &Game) -> impl Iterator<Item = (usize, String)> {
    let mut stones: usize = 0;
    game.steps().iter().filter_map(move |&(_, step)| {
        stones += usize::from(step.played().is_some());
        let choice = match step {
            Step::Choose(color) => format!("takes {color:?}"),
            Step::Defer => "defers".to_owned(),
            Step::Name(count) => format!("names {count:2}"),
            _ => return None,
        };
        Some((stones, choice))
    })
}
