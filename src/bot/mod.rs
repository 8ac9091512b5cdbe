//! `tengen-bot`: AI players for a host's lobby or its tournament. Several make a load test.

mod engine;
mod entry;
mod player;
mod rounds;
mod tally;

pub use rounds::RoundStart;
pub use tally::{Summary, Tally};

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use indicatif::ProgressBar;
use tengen_engine::Level;
use tengen_gomocup::{Program, kill_all_engines};
use tengen_text::{Phrase, phrase};

use crate::{
    ai::{self, AiPlayer, EnginePrograms},
    disk::{StorageError, make_folder},
    game,
    net::{ConnectParams, Connection, Destination, Invite},
    options::{CommonOptions, RuleOptions, cannot_start, print_line, read_password},
    profile::{Identity, KnownHost},
    protocol::{AiSettings, Secret, Terms, TimeControl, TournamentId, clean_name},
    runtime::{Runner, SocketWatch, allow_many_sockets},
};
use entry::Entry;
use player::{Bot, Bots, Plan, Role};

/// Between one client's join request and the next, so that a thousand do not crowd the host.
const STAGGER: Duration = Duration::from_millis(4);

/// Play on a Tengen host as one or more AI players
#[derive(clap::Parser)]
#[command(name = "tengen-bot", version)]
pub struct Options {
    /// The host: a link, an invite, a name or an IP address, with :PORT if it is not 15150
    #[arg(long, value_name = "ADDRESS")]
    pub join: String,
    /// With several clients, each adds its number to this
    #[arg(long, default_value = "Bot")]
    pub name: String,
    /// 1 (a beginner) to 10 (full strength)
    #[arg(long, value_name = "N", default_value = "5")]
    pub level: Level,
    /// Play by this Gomocup engine: its path, and any arguments
    #[arg(long, value_name = "COMMAND")]
    pub engine: Option<String>,
    /// One client accepts every challenge; more pair up and challenge each other
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub clients: u16,
    /// End after this many games in all [default: go on until stopped]
    #[arg(long, value_name = "N")]
    pub games: Option<usize>,
    /// Enter all clients in this tournament, or else the newest that takes entries, and end with it
    #[arg(long, value_name = "ID", conflicts_with = "games")]
    pub tournament: Option<Option<u64>>,
    /// Time from the start of a turn to the move
    #[arg(long, value_name = "MS", default_value_t = 500)]
    pub move_ms: u32,
    /// A file whose first line is the host's password
    #[arg(long, value_name = "FILE")]
    pub password_file: Option<PathBuf>,
    /// The clock that paired clients play with: MINUTES, MINUTES+SECONDS or SECONDS/move
    #[arg(long)]
    pub clock: Option<TimeControl>,
    /// Paired clients play rated games
    #[arg(long)]
    pub rated: bool,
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
    let folder = options.common.data_folder()?;
    let mut destination = options.join.parse::<Destination>()?;
    let warn = |storage_error: StorageError| options.common.warn(storage_error);
    // If the folder cannot be made, writing the file says why.
    let _ = make_folder(&folder);
    let (mut identity, storage_error) = Identity::open(folder.join("bot.json"), true);
    if let Some(storage_error) = storage_error {
        warn(storage_error);
    }
    // A link always names its host's key. Loopback ports pass from one throwaway server to the
    // next, and nobody can sit in between.
    let mut to_remember = None;
    if let Destination::Address(invite) = &mut destination
        && !invite.resolve()?.iter().all(|address| address.ip().is_loopback())
    {
        *invite = identity.expectation(invite.clone());
        to_remember = Some(invite.clone());
    }
    allow_many_sockets();
    let mut app = app(&runner, options, &destination, identity.secret())?;
    let mut tally = app.world_mut().resource_mut::<Tally>();
    if let Some(games) = options.games {
        tally.progress = ProgressBar::new(games as u64);
    }
    tally.stopped.raise_on_signal(runner.waker()).map_err(cannot_start)?;
    runner.run(&mut app);
    kill_all_engines();

    let tally = app.world().resource::<Tally>();
    tally.progress.finish_and_clear();
    if let Some(invite) = to_remember.filter(|_| tally.host.is_some()) {
        let host = KnownHost {
            title: String::new(),
            invite: Invite { fingerprint: tally.host, ..invite },
        };
        identity.remember(host).unwrap_or_else(warn);
    }
    let summary = tally.summary();
    if options.json {
        print_line(&serde_json::to_string(&summary).map_err(cannot_start)?)?;
    } else if tally.first_failure().is_none() || summary.moves > 0 {
        print_line(&options.common.language().say(&summary))?;
    }
    match (tally.first_failure(), summary.mismatches) {
        (Some(failure), _) => Err(failure.clone()),
        (None, 0) => Ok(()),
        (None, count) => Err(phrase!("bot-mismatches", count = count)),
    }
}

pub fn app(
    runner: &Runner,
    options: &Options,
    destination: &Destination,
    identity: Secret,
) -> Result<App, Phrase> {
    if matches!(destination, Destination::Link(link) if link.terms().is_some()) {
        if options.tournament.is_some() {
            return Err(phrase!("bot-friend-link-has-no-tournament"));
        }
        if options.clients > 1 {
            return Err(phrase!("bot-friend-link-has-one-seat"));
        }
    }
    let mut app = runner.app();
    let terms = Terms {
        rules: options.rules.rules()?,
        color: None,
        clock: options.clock,
        rated: options.rated,
    };
    let password = read_password(options.password_file.as_deref())?;
    let program = match &options.engine {
        Some(command) => Some(Program::parse(command)?.identify()?),
        None => None,
    };
    // For another engine, ours takes only the opening's steps.
    let level = if program.is_some() { Level::HARD } else { options.level };
    // A fifth of the time is kept back, so that the move is ready when it is due.
    let settings = AiSettings { level, think_ms: (options.move_ms / 5 * 4).max(5) };
    let pace = Duration::from_millis(options.move_ms.into());
    app.add_plugins((game::plugin, ai::plugin, player::plugin));
    let engine = program.as_ref().map(|program| program.name.clone());
    app.insert_resource(Plan { terms, player: AiPlayer { settings, pace }, engine });
    if let Some(program) = program {
        app.insert_resource(EnginePrograms(vec![program]));
        engine::watch(&mut app, options.common.clone());
    }
    app.insert_resource(match options.tournament {
        Some(id) => Tally::for_tournament(id.map(TournamentId), options.clients.into()),
        None => Tally::new(options.games),
    });

    let name = |number: u16| match options.clients {
        1 => clean_name(&options.name),
        _ => clean_name(&format!("{}-{number}", options.name)),
    };
    let mut bots: Vec<Bot> = Vec::new();
    for number in 1..=options.clients {
        let role = match number % 2 {
            _ if options.tournament.is_some() => Role::Enters(Entry::default()),
            0 => Role::Answers(name(number - 1)?),
            _ if number < options.clients => Role::Challenges(name(number + 1)?),
            _ => Role::PlaysAnybody,
        };
        let params = ConnectParams {
            destination: destination.clone(),
            name: name(number)?,
            password: password.clone(),
            identity,
        };
        let delay = STAGGER * u32::from(number - 1);
        let watch = app.world().resource::<SocketWatch>().clone();
        let connection = Connection::new(params, delay, watch, runner.waker()).numbered(number - 1);
        bots.push(Bot::new(connection, role));
    }
    app.insert_resource(Bots(bots));
    Ok(app)
}
