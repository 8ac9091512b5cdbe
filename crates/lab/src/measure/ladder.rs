//! The `ladder` command: each level against the one below it.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use tengen_engine::Level;

use crate::{Setting, arena, openings::Book, player::Spec};

#[derive(clap::Args)]
pub struct Options {
    /// Games on each rung
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,
    /// Time a move, which only level 10 uses up
    #[arg(long, value_name = "T", default_value_t = 500)]
    time_ms: u32,
    /// The highest level to play
    #[arg(long, value_name = "N", default_value = "10")]
    top: Level,
    /// One opening a line, as moves [default: fresh balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let book = Book::open(options.openings.as_deref(), setting)?;
    let levels = Level::all()
        .filter(|&level| level <= options.top)
        .map(|level| format!("level={}", u8::from(level)));
    let players = ["longest-line".to_owned()].into_iter().chain(levels).map(|name| {
        Ok(name.parse::<Spec>().map_err(|why| anyhow!(why))?.limited(None, Some(options.time_ms)))
    });
    for rung in players.collect::<Result<Vec<Spec>>>()?.windows(2) {
        let specs = [rung[1].clone(), rung[0].clone()];
        let result = arena::play(
            setting,
            &specs,
            &book,
            arena::Length::of(options.games),
            arena::Archives::default(),
        )?;
        println!("{} against {}: {}", specs[0].name, specs[1].name, result.pairs);
    }
    Ok(())
}
