//! The messages that cross the network.

use serde::{Deserialize, Serialize};
use tengen_rules::Rule;

use super::{
    Browsing, Challenge, ChallengeEnd, ChallengeId, ChatLine, DiskFault, Fact, GameId, LobbyPage,
    NameError, Opponent, PastGame, Rating, Refusal, Request, Room, Seat, Secret, Status, Terms,
};

/// A build speaks one version of the protocol. The range is part of a frame that never changes.
pub const VERSIONS: Versions = Versions { oldest: 2, newest: 2 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    pub oldest: u16,
    pub newest: u16,
}

impl Versions {
    pub fn newest_shared_with(self, other: Versions) -> Option<u16> {
        Some(self.newest.min(other.newest))
            .filter(|&newest| newest >= self.oldest.max(other.oldest))
    }
}

/// Travels only inside TLS, after the client's `Versions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub secret: Secret,
    /// Empty for none.
    pub password: String,
}

/// The answer to `Hello`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Admission {
    /// A netcode connect token.
    Token(Vec<u8>),
    Rejected(Rejection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    /// What the host speaks.
    Version(Versions),
    Name(NameError),
    NameTaken,
    /// This host allows only so many characters.
    NameOverLimit(u16),
    NeedsPassword,
    WrongPassword,
    Full,
    Banned,
    TooManyTries,
    TooManyFromAddress,
    /// The host cannot store anything just now.
    Storage,
    Kicked,
    /// The same player has joined again, from elsewhere.
    Replaced,
    /// The host admits only its own networks and VPNs.
    LocalOnly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    Challenge {
        to: Opponent,
        terms: Terms,
    },
    /// A challenge to us, or a seek.
    Accept(ChallengeId),
    /// Refuses a challenge, or withdraws one's own.
    Decline(ChallengeId),
    Play(Request),
    /// Gets up from the table, which loses a networked game in play, or aborts it if it may be.
    Leave(GameId),
    AskLog(GameId),
    /// Takes our seat in a game, or else watches it. It may be over.
    Sit(GameId),
    /// Asks for a page of the lobby and its changes, and for the lobby's chat.
    Browse(Browsing),
    Chat(Room, String),
    AskLeaders(Rule),
    AskHistory(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostMessage {
    Welcome {
        version: u16,
        /// The hearer's name, as it was first written.
        you: String,
        title: String,
        /// Whether `Seated` follows, for a game of theirs that is still in play.
        has_game: bool,
    },
    /// The host is about to hang up, and trying again would not help.
    Rejected(Rejection),
    Lobby(LobbyPage),
    Challenge(Challenge),
    ChallengeEnded(ChallengeId, ChallengeEnd),
    /// The hearer now holds these seats of a game, or none to watch it, and has left any other.
    Seated {
        game: GameId,
        seats: Vec<Seat>,
        log: Vec<Fact>,
    },
    Fact(GameId, Fact),
    Status(GameId, Status),
    Log(GameId, Vec<Fact>),
    Refused(Refusal),
    Chat(ChatLine),
    Leaders(Rule, Vec<(String, Rating)>),
    /// Newest first.
    History(String, Vec<PastGame>),
    /// All play is paused for this reason, or goes on again.
    Storage(Option<DiskFault>),
    /// Games in play are adjourned until the host is back.
    Closing,
}
