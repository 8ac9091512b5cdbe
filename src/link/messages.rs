//! What travels over a link. Commands and events never cross the network.

use std::net::IpAddr;

use tengen_gomocup::{EngineError, Program};
use tengen_text::{Phrase, phrase};

use super::Disconnect;
use crate::{
    disk::StorageError,
    hosting::{Admin, HostConfig, Invitation, ListenError, Opened, RouterError},
    net::{InvitationStatus, PathInfo},
    protocol::{ClientMessage, Fact, Fingerprint, GameId, HostMessage, Setup},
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
    /// Adds, replaces or withdraws the link while listening. Those who are in stay in.
    Invite(Option<Invitation>),
    Admin(Admin),
    StopListening,
    /// The programs in the player's settings. The host runs no others.
    SetEngines(Vec<Program>),
    /// Goes on with the player's game after its engine has failed.
    Recover(Recovery),
}

/// A way to go on with a game whose engine has failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    StartAgain,
    /// Our own AI plays the seat until the player leaves the table.
    UseOwnAi,
}

/// A game waits, with its clocks stopped, for a `Recovery` or an undo.
#[derive(Clone, Debug, PartialEq)]
pub struct EngineFailure {
    pub game: GameId,
    /// That of the turn on which the engine failed.
    pub revision: u32,
    pub error: EngineError,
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
    /// Our own host's link or its relay has changed.
    Invitation(InvitationStatus),
    /// A guest's path to our own host or, with no name, our path to the host that we joined.
    Path {
        guest: Option<String>,
        path: PathInfo,
    },
    EngineFailed(EngineFailure),
    /// The keys of the names that have the organiser's role.
    Organisers(Vec<String>),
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

impl From<Unreadable> for Phrase {
    fn from(why: Unreadable) -> Phrase {
        match why {
            Unreadable::Damaged => phrase!("save-damaged"),
            Unreadable::Newer => phrase!("save-newer"),
        }
    }
}
