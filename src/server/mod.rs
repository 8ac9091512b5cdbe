//! `tengen-server`: the game's own host, with no window and no player of its own.

mod commands;
mod config;
mod export;
mod invite;
mod orders;
mod relay;
mod status;
mod tournament;
mod web;

use std::{
    io::IsTerminal,
    net::IpAddr,
    path::{Path, PathBuf},
};

use bevy::log::{LogPlugin, info, tracing_subscriber::fmt};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use crate::{
    disk::StorageError,
    host::{self, Database, Shutdown},
    hosting::{Admin, Bind, HostConfig, Invitation, ListenError, Relay, RelayAddress},
    net::{self, Invite, ToNet},
    options::{CommonOptions, cannot_start, print_line, read_password},
    protocol::{DEFAULT_PORT, clean_name},
    runtime::{Runner, allow_many_sockets},
};
use commands::{Command, DATABASE};
use config::Config;
use relay::RelayOptions;
use web::WebOptions;

/// renetcode logs every bad datagram as an error, which would let a stranger fill the log. iroh
/// and its parts log each failed attempt, which we tell once and in our own words.
pub const QUIET_LIBRARIES: &str =
    "renetcode=off,renet=off,rusqlite_migration=warn,iroh=off,noq=off,netwatch=off,n0_=off";

/// Host Tengen games with no window
#[derive(clap::Parser)]
#[command(name = "tengen-server", version)]
pub struct Options {
    #[command(subcommand)]
    task: Option<Task>,
    /// A TOML file of settings and limits; flags win over it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The address to listen on [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// The TCP and UDP port; 0 takes a free one [default: 15150]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// What players see in their lists of hosts [default: Tengen]
    #[arg(long)]
    title: Option<String>,
    /// A file whose first line is the password for joining
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
    /// Do not announce the server on the local network
    #[arg(long)]
    no_discovery: bool,
    /// Ask the router to forward the ports
    #[arg(long)]
    upnp: bool,
    /// Be reachable from anywhere by a link, through this relay or else a public one
    #[arg(long, value_name = "URL")]
    relay: Option<Option<String>>,
    /// Turn chat off
    #[arg(long)]
    no_chat: bool,
    /// Seat AI players of these levels
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    ai: Vec<Level>,
    #[command(flatten)]
    web: WebOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

#[derive(clap::Subcommand)]
enum Task {
    #[command(flatten)]
    Admin(Command),
    /// Run a relay for a club's players and servers, and no lobby
    Relay(RelayOptions),
}

pub fn run(options: &Options) -> Result<(), Phrase> {
    match &options.task {
        Some(Task::Admin(command)) => command.run(&options.common),
        Some(Task::Relay(own)) => relay::run(Bind {
            ip: own.bind.or(options.bind),
            port: own.port.or(options.port).unwrap_or(net::DEFAULT_RELAY_PORT),
        }),
        None => serve(options, &options.common.data_folder()?),
    }
}

fn serve(options: &Options, folder: &Path) -> Result<(), Phrase> {
    let config = options.config.as_deref().map_or_else(|| Ok(Config::default()), Config::read)?;
    let hosting = hosting(options, &config)?;
    let relay = chosen_relay(options, &config)?;
    let public_url = hosting.web.as_ref().and_then(|web| web.public_url.clone());
    allow_many_sockets();
    let runner = Runner::new().map_err(cannot_start)?;
    let lock = orders::lock_folder(folder);
    let stored = lock
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|_| open_database(&folder.join(DATABASE), relay.clone()));
    let (database, invitation, storage_error) = match stored {
        Ok((database, invitation)) => (Some(database), invitation, None),
        Err(storage_error) => (None, None, Some(storage_error)),
    };
    let mut app = host::app(&runner, database).map_err(cannot_start)?;
    app.add_plugins((net::server_plugin, log_plugin()));
    let world = app.world_mut();
    if let Some(relay) = relay {
        invite::announce_link(world, relay, options.common.clone());
    }
    let is_announced = hosting.is_announced && storage_error.is_none();
    let opened = host::open(world, HostConfig { is_announced, invitation, ..hosting })
        .and_then(|listen_config| net::listen(world, &listen_config));
    // The port comes first: it is the likelier cause when the same command is run twice.
    let opened = match (opened, storage_error) {
        (Err(why @ ListenError::NotOurAddress(_)), None) if options.bind.is_none() => {
            return Err(config.blame_bind(why.into()));
        }
        (Err(why @ ListenError::PortInUse(_)), _) | (Err(why), None) => return Err(why.into()),
        (_, Some(storage_error)) => return Err(storage_error.into()),
        (Ok(opened), None) => opened,
    };
    let web_address = opened.web.transpose()?;
    let levels = if options.ai.is_empty() { &config.ai_levels } else { &options.ai };
    for &level in levels {
        host::apply_admin(world, Admin::SeatAi(level, true));
    }
    if options.no_chat || config.chat == Some(false) {
        host::apply_admin(world, Admin::Chat(false));
    }
    if options.upnp || config.upnp {
        world.write_message(ToNet::OpenRouter);
    }
    world.resource::<Shutdown>().asked.raise_on_signal(runner.waker()).map_err(cannot_start)?;
    // The players are served whether or not this can be written.
    let _ = print_line(&format!("listening on {}", opened.address));
    if let Some(address) = web_address {
        info!("serving the browser game on {address}");
        let _ = print_line(&format!("web: {}", web::page_url(public_url, address)));
    }
    for address in net::shareable_addresses(opened.address) {
        info!("invite: {}", Invite::to(address, opened.fingerprint));
    }
    runner.run(&mut app);
    info!("stopped");
    Ok(())
}

fn open_database(
    path: &Path,
    relay: Option<Relay>,
) -> Result<(Database, Option<Invitation>), StorageError> {
    let mut database = Database::open(path)?;
    database.takes_commands = true;
    let invitation = relay.map(|relay| database.invitation(relay)).transpose()?;
    Ok((database, invitation))
}

fn chosen_relay(options: &Options, config: &Config) -> Result<Option<Relay>, Phrase> {
    match &options.relay {
        None => config.relay(),
        Some(None) => Ok(Some(Relay::Public)),
        Some(Some(url)) => match url.parse::<RelayAddress>() {
            Ok(address) => Ok(Some(Relay::Own(address))),
            Err(why) => Err(phrase!("option-bad", option = "--relay", why = phrase!(why))),
        },
    }
}

fn hosting(options: &Options, config: &Config) -> Result<HostConfig, Phrase> {
    let title = match &options.title {
        Some(title) => clean_name(title)
            .map_err(|why| phrase!("option-bad", option = "--title", why = phrase!(why)))?,
        None => config.title()?.unwrap_or_else(|| "Tengen".to_owned()),
    };
    let password = match &options.password_file {
        Some(file) => read_password(Some(file))?,
        None => config.password()?,
    };
    Ok(HostConfig {
        bind: Bind {
            ip: options.bind.or(config.bind()),
            port: options.port.or(config.port).unwrap_or(DEFAULT_PORT),
        },
        title,
        password,
        is_announced: !options.no_discovery && config.discovery != Some(false),
        is_public: true,
        limits: config.limits,
        invitation: None,
        web: options.web.web_config(config)?,
    })
}

fn log_plugin() -> LogPlugin {
    LogPlugin {
        filter: QUIET_LIBRARIES.into(),
        fmt_layer: |_| {
            let layer = fmt::layer().with_target(false).with_ansi(std::io::stderr().is_terminal());
            Some(Box::new(layer.with_writer(std::io::stderr)))
        },
        ..LogPlugin::default()
    }
}
