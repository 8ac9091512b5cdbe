//! What a window exchanges with the threads that it runs. Commands and events never cross the network.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Admin, ClientMessage, Fact, Fingerprint, GameId, HostConfig, HostMessage, Rejection, Setup,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Upstream {
    Message(ClientMessage),
    Command(HostCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Downstream {
    Message(HostMessage),
    Event(HostEvent),
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    /// Starts a game with no network: solo, or two at one screen.
    Start(Setup),
    ListSaves,
    Resume(GameId),
    Delete(GameId),
    Listen(HostConfig),
    /// Joins our own lobby under this name.
    Enter(String),
    /// Admits the internet until the host closes, and asks the router to forward the ports.
    OpenRouter,
    /// Changes `HostConfig::is_public`.
    SetPublic(bool),
    Admin(Admin),
    StopListening,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostEvent {
    /// Newest first.
    Saves(Vec<(GameId, Result<SavedGame, Unreadable>)>),
    CannotResume(Unreadable),
    Storage(StorageError),
    /// Writing works again, and what had failed is now stored.
    StorageRecovered,
    Listening(Result<Opened, ListenError>),
    /// The address that the router has on the internet.
    Router(Result<IpAddr, RouterError>),
    /// The names and addresses that are banned.
    Bans(Vec<String>),
    /// A host has let us in, and this is who it is.
    Admitted(Fingerprint),
    /// The host is out of reach (true), and we keep trying; or it is heard again.
    Reconnecting(bool),
    Disconnected(Disconnect),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub setup: Setup,
    pub moves: usize,
    pub log: Vec<Fact>,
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
pub enum StorageError {
    InUse(PathBuf),
    Newer(PathBuf),
    Damaged { path: PathBuf, cause: String },
    SetAside { kept: PathBuf, cause: String },
    Unwritable { path: PathBuf, cause: DiskFault },
}

impl StorageError {
    pub fn unwritable(path: &Path, cause: impl Into<DiskFault>) -> StorageError {
        StorageError::Unwritable { path: path.to_owned(), cause: cause.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
pub struct Opened {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouterError {
    NotFound,
    Refused(String),
    /// The router is itself behind another, at this address.
    NotPublic(IpAddr),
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
pub enum Disconnect {
    BadAddress(String),
    UnknownHost(String),
    NoAnswer(String),
    /// It hung up before it had heard us, as a host does when too many knock at once.
    Busy,
    /// It admitted us over TCP, and then no datagram got through to this port.
    UdpBlocked(u16),
    /// It is not the host that we expected at this address, but this one.
    Changed(Fingerprint),
    Rejected(Rejection),
    /// It has been out of reach for too long.
    Lost,
    /// The host sent what no host should.
    ProtocolError,
    Socket(String),
}
