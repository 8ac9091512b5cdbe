//! How opening the ports, and asking the router to forward them, can turn out.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use tengen_text::{Phrase, phrase};

use super::WebError;
use crate::protocol::{DiskFault, Fingerprint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    /// Where the browser game is served, if that was asked for. The host is open either way.
    pub web: Option<Result<SocketAddr, WebError>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListenError {
    PortInUse(u16),
    PortDenied(u16),
    NotOurAddress(IpAddr),
    /// The host's key, in this database, cannot be used.
    DamagedKey(PathBuf),
    Storage(DiskFault),
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouterError {
    NotFound,
    Refused(String),
    /// The router is itself behind another, at this address.
    NotPublic(IpAddr),
}

impl From<ListenError> for Phrase {
    fn from(error: ListenError) -> Phrase {
        match error {
            ListenError::PortInUse(port) => phrase!("listen-port-in-use", port = port),
            ListenError::PortDenied(port) => phrase!("listen-port-denied", port = port),
            ListenError::NotOurAddress(ip) => phrase!("listen-not-ours", address = ip.to_string()),
            ListenError::Storage(fault) => phrase!("listen-storage", why = phrase!(fault)),
            ListenError::DamagedKey(path) => phrase!("listen-damaged-key", path = path.as_path()),
            ListenError::Other(cause) => phrase!("socket-failed", cause = cause),
        }
    }
}

impl From<RouterError> for Phrase {
    fn from(error: RouterError) -> Phrase {
        match error {
            RouterError::NotFound => phrase!("router-not-found"),
            RouterError::Refused(cause) => phrase!("router-refused", cause = cause),
            RouterError::NotPublic(ip) => phrase!("router-not-public", address = ip.to_string()),
        }
    }
}
