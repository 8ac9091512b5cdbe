//! `tengen-server`: the game's own host, with no window and no player of its own.

use std::{io::IsTerminal, net::IpAddr};

use bevy::log::{LogPlugin, tracing_subscriber::fmt, warn};
use tengen_text::Phrase;

use crate::{
    disk::Lock,
    headless::Runner,
    host::{self, Database, Shutdown},
    net,
    options::{CommonOptions, cannot_start},
    protocol::{Bind, DEFAULT_PORT, StorageTrouble},
};

/// renetcode logs every bad datagram as an error, which would let a stranger fill the log.
pub const QUIET_LIBRARIES: &str = "renetcode=off,renet=off,rusqlite_migration=warn";

/// Host Tengen games with no window
#[derive(clap::Parser)]
#[command(name = "tengen-server", version)]
pub struct Options {
    /// The address to listen on [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub bind: Option<IpAddr>,
    /// The UDP port; 0 takes a free one
    #[arg(long, value_name = "P", default_value_t = DEFAULT_PORT)]
    pub port: u16,
    /// Do not announce the server on the local network (this version never does)
    #[arg(long)]
    pub no_discovery: bool,
    #[command(flatten)]
    pub common: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), Phrase> {
    let runner = Runner::new().map_err(cannot_start)?;
    let folder = options.common.data_folder()?;
    let (lock, path) = (Lock::take(&folder, "server.lock"), folder.join("server.sqlite"));
    let (database, trouble) = match &lock {
        Ok(_) => Database::open_or_wait(&path),
        Err(trouble) => (None, Some(trouble.clone())),
    };

    let mut app = host::app(&runner, database).map_err(cannot_start)?;
    app.add_plugins((net::server_plugin, log_plugin()));
    // The port comes first: it is the likelier cause when the same command is run twice.
    let address = net::listen(app.world_mut(), Bind { ip: options.bind, port: options.port })?;
    match trouble {
        Some(trouble @ StorageTrouble::Unwritable { .. }) => {
            warn!("{}", options.common.language().say(trouble))
        }
        Some(trouble) => return Err(trouble.into()),
        None => {}
    }
    app.world()
        .resource::<Shutdown>()
        .asked
        .raise_on_signal(runner.wake())
        .map_err(cannot_start)?;
    println!("listening on {address}");
    runner.run(&mut app);
    Ok(())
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
