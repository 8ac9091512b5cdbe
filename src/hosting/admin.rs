//! The commands of a host's administrator.

use serde::{Deserialize, Serialize};
use tengen_engine::Level;

use crate::protocol::{
    GameId, Organised, OrganiserAct, Participant, Refusal, Terms, TournamentGame, TournamentSummary,
};

/// From the host's window, or from the server's commands through its database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admin {
    Kick(String),
    /// A name or an IP address. With a name, the address that it is connected from may go too.
    Ban {
        target: String,
        with_address: bool,
    },
    Unban(String),
    /// The next player to join under this name gets it, with its ratings and its games.
    Release(String),
    SeatAi(Level, bool),
    Chat(bool),
    /// Gives a name the organiser's role, or takes it away.
    SetOrganiser(String, bool),
    /// An organiser's act, by a server's owner.
    Organise(OrganiserAct),
    /// Asks for `AdminReply::Status`.
    Status,
}

impl Admin {
    /// Whether it is dropped if no running server takes it in time. Any other waits for the next start.
    pub fn needs_running_server(&self) -> bool {
        matches!(self, Admin::Organise(_) | Admin::Status)
    }
}

/// A server stores one for each command, together with whatever the command has changed.
pub type AdminAnswer = Result<AdminReply, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AdminReply {
    /// For a command that has nothing to tell.
    Done,
    Organised(Organised),
    Status(HostStatus),
}

/// What is going on at a running host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostStatus {
    /// The names in the lobby, in the order of their keys.
    pub online: Vec<String>,
    /// The names that have the role, online or not.
    pub organisers: Vec<String>,
    /// The networked games that are neither over nor adjourned, oldest first.
    pub games: Vec<GameInPlay>,
    /// Those that are not over, oldest first.
    pub tournaments: Vec<TournamentSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameInPlay {
    pub game: GameId,
    /// By seat.
    pub players: [Participant; 2],
    pub terms: Terms,
    pub moves: u16,
    pub tournament: Option<TournamentGame>,
}
