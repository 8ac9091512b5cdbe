//! The `match` command.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use serde::Serialize;
use tengen_rules::{Color, Rules};

use crate::{
    Setting,
    files::Journal,
    game::{Game, MAX_MOVES, TimeUsed},
    openings::Book,
    player::{SPEC_HELP, Spec},
    shard::Recorder,
    stats::{Pairs, Sprt},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = SPEC_HELP)]
    first: Spec,
    /// Its opponent, described the same way
    second: Spec,
    /// The most games to play, rounded up to a whole pair
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Nodes a move [default: 5000, or no limit with --time-ms]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Time a move
    #[arg(long, value_name = "T")]
    time_ms: Option<u32>,
    /// One opening a line, as moves [default: fresh balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once it is clear which of two Elo gains the first player has, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// A game that is still open after so many moves is a draw
    #[arg(long, value_name = "N", default_value_t = MAX_MOVES)]
    draw_after: usize,
    /// Append each game to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Keep the games between our own engines in this folder, to train on
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
}

/// When a match ends, and each of its games.
#[derive(Clone, Copy)]
pub struct Length {
    pub games: u64,
    pub sprt: Option<Sprt>,
    pub max_moves: usize,
}

impl Length {
    pub fn of(games: u64) -> Length {
        Length { games, sprt: None, max_moves: MAX_MOVES }
    }
}

/// Where a match keeps its games.
#[derive(Default)]
pub struct Archives {
    journal: Option<Journal>,
    recorder: Option<Recorder>,
}

/// From the first player's side.
#[derive(Default)]
pub struct MatchResult {
    pub pairs: Pairs,
    /// Losses, draws and wins.
    results: [u32; 3],
    spent: [TimeUsed; 2],
    forfeits: [u32; 2],
}

#[derive(Serialize)]
struct Saved<'a> {
    version: u32,
    black: &'a str,
    white: &'a str,
    #[serde(flatten)]
    game: &'a Game,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let specs =
        [options.first, options.second].map(|spec| spec.limited(options.nodes, options.time_ms));
    let book = Book::open(options.openings.as_deref(), setting)?.suited_to(&specs[0].limits);
    let name = format!("{}-match", setting.seed);
    let archives = Archives {
        journal: options.save.as_deref().map(Journal::open).transpose()?,
        recorder: options.record.as_deref().map(|folder| Recorder::new(folder, name)),
    };
    let length = Length { games: options.games, sprt: options.sprt, max_moves: options.draw_after };
    let result = play(setting, &specs, &book, length, archives)?;
    let [losses, draws, wins] = result.results;
    println!(
        "{} against {}: +{wins} ={draws} -{losses}, {}",
        specs[0].name, specs[1].name, result.pairs
    );
    for ((spec, spent), forfeits) in specs.iter().zip(result.spent).zip(result.forfeits) {
        let [mean, longest] =
            [spent.total / spent.moves.max(1), spent.longest].map(|t| t.as_secs_f64() * 1000.0);
        println!(
            "{}: {mean:.1} ms a move, {longest:.1} ms at most, {forfeits} forfeits",
            spec.name
        );
    }
    if let Some(sprt) = options.sprt {
        let word = sprt
            .decision(&result.pairs)
            .map_or("undecided", |gains| if gains { "accepted" } else { "rejected" });
        println!(
            "SPRT: {word} (ratio {:+.2}, bounds ±{:.2})",
            sprt.ratio(&result.pairs),
            Sprt::BOUND
        );
    }
    Ok(())
}

pub fn play(
    setting: Setting,
    specs: &[Spec; 2],
    book: &Book,
    Length { games, sprt, max_moves }: Length,
    Archives { mut journal, mut recorder }: Archives,
) -> Result<MatchResult> {
    let mut result = MatchResult::default();
    setting.run_parallel(
        games.div_ceil(2),
        || Ok((specs[0].build()?, specs[1].build()?)),
        |(first, second), number| {
            let mut random = setting.random(number);
            let opening = book.opening(number, &mut random);
            Ok(Game::pair(&opening, first.as_mut(), second.as_mut(), max_moves, &mut random))
        },
        |pair, progress| {
            for (game, first) in pair.iter().zip(Color::BOTH) {
                let seat = |color: Color| usize::from(color != first);
                result.results[game.half_points(first)] += 1;
                for color in Color::BOTH {
                    result.spent[seat(color)].add(game.spent[color as usize]);
                }
                if let (Some(why), Some(winner)) = (&game.forfeit, game.winner) {
                    let loser = seat(winner.opponent());
                    result.forfeits[loser] += 1;
                    progress.suspend(|| eprintln!("{} forfeits: {why}", specs[loser].name));
                }
                let [black, white] = Color::BOTH.map(|color| specs[seat(color)].name.as_str());
                if let Some(journal) = &mut journal {
                    journal.add(&Saved { version: 1, black, white, game })?;
                }
                if let Some(recorder) = &mut recorder
                    && let Some(record) = game.record()
                {
                    recorder
                        .add(Rules { rule: game.rule, size: game.size, ..setting.rules }, record)?;
                }
            }
            result.pairs.0
                [pair[0].half_points(Color::Black) + pair[1].half_points(Color::White)] += 1;
            progress.set_message(result.pairs.to_string());
            let is_decided = sprt.is_some_and(|sprt| sprt.decision(&result.pairs).is_some());
            Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;
    recorder.map(Recorder::finish).transpose()?;
    Ok(result)
}
