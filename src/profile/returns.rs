//! What a player can return to after a restart: the links that they have handed out, and a game in play.

use serde::{Deserialize, Serialize};

use crate::{
    disk::Stored,
    hosting::Invitation,
    net::Destination,
    protocol::{GameId, Participant},
};

/// The contents of `returns.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Returns {
    /// The link for a friend, until it is withdrawn or another is made.
    pub friend_link: Option<FriendLink>,
    /// The link to the player's own lobby, until it is withdrawn.
    pub lobby_link: Option<Invitation>,
    /// The last networked game, until it ends. One on `friend_link` needs no entry.
    pub game: Option<UnfinishedGame>,
}

impl Stored for Returns {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 1;
    const IS_PRETTY: bool = true;
    const IS_PRIVATE: bool = true;
}

/// All that it takes to honour the same link again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendLink {
    /// Its secret, terms and relay.
    pub invitation: Invitation,
    /// The name under which the player invites.
    pub name: String,
    /// The port that the link names for the local network.
    pub port: u16,
}

/// A networked game in which the player has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnfinishedGame {
    /// Who holds the game.
    pub host: GameHost,
    /// Its number there.
    pub id: GameId,
    /// The name under which the player sits.
    pub name: String,
    /// Who has the other seat.
    pub opponent: Participant,
}

/// Where an unfinished game is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameHost {
    /// In the player's own lobby.
    OwnLobby {
        /// The password itself is never stored, so the player must type it again.
        has_password: bool,
    },
    /// On a host that the player joined.
    Joined(Destination),
}

impl GameHost {
    /// Whether both are one host, by whatever address or link it was reached.
    pub fn is_same(&self, other: &GameHost) -> bool {
        match (self, other) {
            (GameHost::OwnLobby { .. }, GameHost::OwnLobby { .. }) => true,
            (GameHost::Joined(one), GameHost::Joined(other)) => {
                one.fingerprint() == other.fingerprint()
            }
            _ => false,
        }
    }
}
