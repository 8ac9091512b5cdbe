//! What a window exchanges with the threads that it runs. Orders and reports never cross the network.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use super::{ClientMessage, GameId, HostMessage, Setup};

pub const DEFAULT_PORT: u16 = 15150;

#[derive(Clone, Debug, PartialEq)]
pub enum Upstream {
    Say(ClientMessage),
    Order(Order),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Downstream {
    Hear(HostMessage),
    Report(Report),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Starts a game with no network: solo, or two at one screen.
    Start(Setup),
    ListSaves,
    Resume(GameId),
    Delete(GameId),
    Listen(Bind),
    StopListening,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// Newest first.
    Saves(Vec<(GameId, Result<SavedGame, Unreadable>)>),
    CannotResume(Unreadable),
    Storage(StorageTrouble),
    /// Writing works again, and what had failed is now stored.
    StorageRecovered,
    Listening(Result<SocketAddr, ListenError>),
    /// The host has fallen silent (true), or is heard again.
    Silence(bool),
    Disconnected(Disconnect),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub setup: Setup,
    pub moves: Vec<tengen_rules::Point>,
    /// Seconds since 1970.
    pub played_at: i64,
}

/// Why one saved game cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageTrouble {
    InUse(PathBuf),
    Newer(PathBuf),
    Damaged { path: PathBuf, cause: String },
    SetAside { kept: PathBuf, cause: String },
    Unwritable { path: PathBuf, cause: DiskFault },
}

impl StorageTrouble {
    pub fn unwritable(path: &Path, cause: impl Into<DiskFault>) -> StorageTrouble {
        StorageTrouble::Unwritable { path: path.to_owned(), cause: cause.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiskFault {
    Full,
    ReadOnly,
    Other(String),
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> DiskFault {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => DiskFault::Full,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => {
                DiskFault::ReadOnly
            }
            _ => DiskFault::Other(error.to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bind {
    /// `None` is every address, IPv4 and IPv6.
    pub ip: Option<IpAddr>,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListenError {
    PortInUse(u16),
    PortDenied(u16),
    NotOurAddress(IpAddr),
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disconnect {
    BadAddress(String),
    UnknownHost(String),
    NoAnswer(String),
    Full,
    /// The host has been silent for too long.
    Lost,
    Dropped,
    /// The host sent what no host should.
    Nonsense,
    Socket(String),
}
