//! `tengen-bot`: AI players for a host's lobby. Several of them play one another, as a load test.

mod player;
mod tally;

pub use tally::{Summary, Tally};

use std::time::Duration;

use bevy::prelude::*;
use indicatif::ProgressBar;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use crate::{
    ai::{self, AiPlayer},
    game,
    headless::{Runner, SocketWatch},
    net::{self, Connection},
    options::{CommonOptions, RuleOptions, cannot_start},
    protocol::{AiSettings, clean_name},
};
use player::{Bot, Plan, Role};

/// Play on a Tengen host as one or more AI players
#[derive(clap::Parser)]
#[command(name = "tengen-bot", version)]
pub struct Options {
    /// The host: a name or an IP address, with :PORT if it is not 15150
    #[arg(long, value_name = "ADDRESS")]
    pub join: String,
    /// With several clients, each adds its number to this
    #[arg(long, default_value = "Bot")]
    pub name: String,
    /// 1 (a beginner) to 10 (full strength)
    #[arg(long, value_name = "N", default_value = "5")]
    pub level: Level,
    /// One client accepts every challenge; more pair up and challenge each other
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub clients: u16,
    /// End after this many games in all [default: go on until stopped]
    #[arg(long, value_name = "N")]
    pub games: Option<usize>,
    /// Time from the start of a turn to the move
    #[arg(long, value_name = "MS", default_value_t = 500)]
    pub move_ms: u32,
    /// Print the summary as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), Phrase> {
    let runner = Runner::new().map_err(cannot_start)?;
    let mut app = app(&runner, options)?;
    let mut tally = app.world_mut().resource_mut::<Tally>();
    if let Some(games) = options.games {
        tally.progress = ProgressBar::new(games as u64);
    }
    tally.stopped.raise_on_signal(runner.wake()).map_err(cannot_start)?;
    runner.run(&mut app);

    let tally = app.world().resource::<Tally>();
    tally.progress.finish_and_clear();
    let summary = tally.summary();
    if options.json {
        println!("{}", serde_json::to_string(&summary).map_err(cannot_start)?);
    } else if tally.failure.is_none() || summary.moves > 0 {
        println!("{}", options.common.language().say(&summary));
    }
    match (&tally.failure, summary.mismatches) {
        (Some(failure), _) => Err(failure.clone()),
        (None, 0) => Ok(()),
        (None, count) => Err(phrase!("bot-mismatches", count = count)),
    }
}

pub fn app(runner: &Runner, options: &Options) -> Result<App, Phrase> {
    let mut app = runner.app();
    let (rules, addresses) = (options.rules.rules()?, net::resolve(&options.join)?);
    // A fifth of the time is kept back, so that the move is ready when it is due.
    let settings = AiSettings { level: options.level, think_ms: (options.move_ms / 5 * 4).max(5) };
    let pace = Duration::from_millis(options.move_ms.into());
    app.add_plugins((game::plugin, ai::plugin, player::plugin));
    app.insert_resource(Plan { rules, player: AiPlayer { settings, pace } });
    app.insert_resource(Tally::new(options.games));

    let name = |number: u16| match options.clients {
        1 => clean_name(&options.name),
        _ => clean_name(&format!("{}-{number}", options.name)),
    };
    for number in 1..=options.clients {
        let role = match number % 2 {
            0 => Role::Answers(name(number - 1)?),
            _ if number < options.clients => Role::Challenges(name(number + 1)?),
            _ => Role::PlaysAnybody,
        };
        let connection =
            Connection::open(&addresses, &name(number)?, app.world().resource::<SocketWatch>())?;
        app.world_mut().spawn(Bot::new(connection, role));
    }
    Ok(app)
}
