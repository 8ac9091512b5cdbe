//! The messages that cross the network.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Rules};

use super::{Fact, GameId, NameError, Refusal, Request, Seat};

/// The protocol versions that this build speaks.
pub const VERSIONS: Versions = Versions { oldest: 1, newest: 1 };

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

/// One connection to a host; never used again for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// The player whose window runs the host.
    pub const OWNER: PlayerId = PlayerId(0);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub id: PlayerId,
    pub name: String,
    /// Set while a game is in play.
    pub opponent: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// The challenger's colour; `None` leaves it to chance.
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub id: ChallengeId,
    pub from: PlayerId,
    pub to: PlayerId,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChallengeEnd {
    Accepted,
    Declined,
    Withdrawn,
    Expired,
    /// The player who hears this has started a game, or has sent new terms.
    Superseded,
    /// The other player has started another game.
    Busy,
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    Hello {
        versions: Versions,
        name: String,
    },
    Challenge {
        to: PlayerId,
        terms: Terms,
    },
    Accept(ChallengeId),
    /// Refuses a challenge, or withdraws one's own.
    Decline(ChallengeId),
    Play(Request),
    /// Gets up from the table, which loses a networked game in play.
    Leave(GameId),
    AskLog(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    /// What the host speaks.
    Version(Versions),
    Name(NameError),
    NameTaken,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostMessage {
    Welcome {
        version: u16,
        you: PlayerId,
        players: Vec<PlayerInfo>,
    },
    Rejected(Rejection),
    /// A player has come, or has started or ended a game.
    Player(PlayerInfo),
    PlayerLeft(PlayerId),
    Challenge(Challenge),
    ChallengeEnded(ChallengeId, ChallengeEnd),
    /// The hearer now holds these seats of a game, and has left any other.
    Seated {
        game: GameId,
        seats: Vec<Seat>,
        log: Vec<Fact>,
    },
    Fact(GameId, Fact),
    Log(GameId, Vec<Fact>),
    Refused(Refusal),
    Closing,
}
