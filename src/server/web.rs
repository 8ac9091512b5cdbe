//! `tengen-server --web`: its flags, and the address that it prints.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use tengen_text::{Phrase, phrase};

use super::config::Config;
use crate::{
    hosting::{PublicUrl, WebConfig},
    net,
};

#[derive(clap::Args)]
pub struct WebOptions {
    /// Serve the game to browsers too
    #[arg(long)]
    web: bool,
    /// The address to serve it on [default: that of --bind]
    #[arg(long, value_name = "IP")]
    web_bind: Option<IpAddr>,
    /// The TCP port to serve it on; 0 takes a free one [default: the one after --port]
    #[arg(long, value_name = "P")]
    web_port: Option<u16>,
    /// The folder of the browser game [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    web_dir: Option<PathBuf>,
    /// The page's public address, such as that of a reverse proxy
    #[arg(long, value_name = "URL")]
    web_url: Option<String>,
    /// Believe these proxies about a guest's address
    #[arg(long, value_name = "IP,IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
}

impl WebOptions {
    /// `None` unless the flag or the file asks for the browser game.
    pub fn web_config(&self, config: &Config) -> Result<Option<Box<WebConfig>>, Phrase> {
        if !self.web && !config.web {
            return Ok(None);
        }
        let public_url =
            match &self.web_url {
                Some(url) => Some(url.parse::<PublicUrl>().map_err(|why| {
                    phrase!("option-bad", option = "--web-url", why = phrase!(why))
                })?),
                None => config.web_url()?,
            };
        let folder = match &self.web_dir {
            Some(folder) => Some(folder.clone()),
            None => config.web_dir()?,
        };
        let proxies = if self.trusted_proxy.is_empty() {
            &config.trusted_proxies
        } else {
            &self.trusted_proxy
        };
        Ok(Some(Box::new(WebConfig {
            ip: self.web_bind.or(config.web_bind),
            port: self.web_port.or(config.web_port),
            folder,
            trusted_proxies: proxies.clone(),
            public_url,
        })))
    }
}

/// The URL to give to players.
pub fn page_url(public_url: Option<PublicUrl>, bound: SocketAddr) -> String {
    match public_url {
        Some(url) => url.to_string(),
        None => format!("http://{}/", net::shareable_addresses(bound).first().unwrap_or(&bound)),
    }
}
