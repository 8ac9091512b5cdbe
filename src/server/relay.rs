//! `tengen-server relay`: a club's own relay.

use std::net::{IpAddr, SocketAddr};

use tengen_text::Phrase;

use crate::{
    hosting::Bind,
    net,
    options::{cannot_start, print_line},
    runtime::{StopFlag, Waker, allow_many_sockets},
};

#[derive(clap::Args)]
pub struct RelayOptions {
    /// The address to listen on [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub bind: Option<IpAddr>,
    /// The TCP and UDP port; 0 takes a free one [default: 3340]
    #[arg(long, value_name = "P")]
    pub port: Option<u16>,
}

/// Runs until Ctrl+C or SIGTERM.
pub fn run(bind: Bind) -> Result<(), Phrase> {
    allow_many_sockets();
    let stop = StopFlag::default();
    stop.raise_on_signal(Waker::new(|| ())).map_err(cannot_start)?;
    net::run_relay(bind, &stop, |listening: SocketAddr| {
        let address = net::shareable_addresses(listening).first().copied().unwrap_or(listening);
        // The relay serves whether or not this can be written.
        let _ = print_line(&format!("relay: http://{address}"));
    })?;
    Ok(())
}
