//! Where a host listens, and whom it admits.

use std::net::IpAddr;

use super::{HostKey, Invitation, Limits, WebConfig};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bind {
    /// `None` is every address, IPv4 and IPv6.
    pub ip: Option<IpAddr>,
    /// For TCP and UDP alike.
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HostConfig {
    pub bind: Bind,
    /// What players see in their lists of hosts.
    pub title: String,
    /// Empty for none.
    pub password: String,
    /// Whether it is announced on the local network.
    pub is_announced: bool,
    /// Whether it admits the internet, and not only this machine's own networks and VPNs.
    pub is_public: bool,
    pub limits: Limits,
    /// The link that it hands out, if any.
    pub invitation: Option<Invitation>,
    /// How it serves the browser game, if it does.
    pub web: Option<Box<WebConfig>>,
}

impl HostConfig {
    pub fn at(bind: Bind, title: &str) -> HostConfig {
        HostConfig {
            bind,
            title: title.to_owned(),
            password: String::new(),
            is_announced: false,
            is_public: false,
            limits: Limits::default(),
            invitation: None,
            web: None,
        }
    }
}

/// All that it takes to open the ports.
#[derive(Clone, Debug, PartialEq)]
pub struct ListenConfig {
    pub hosting: HostConfig,
    pub key: HostKey,
}
