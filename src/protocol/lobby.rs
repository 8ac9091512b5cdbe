//! What a lobby shows. Players are known by their names, which are theirs on one host for good.

use serde::{Deserialize, Serialize};
use tengen_engine::Level;
use tengen_rules::{Color, Outcome, Rule, Rules};

use super::{GameId, Participant, Seat, Setup, TimeControl};

/// The most players or seeks on a page.
pub const PAGE_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: u16,
    /// Too few games stand behind it to mean much.
    pub is_provisional: bool,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub name: String,
    pub ratings: Vec<(Rule, Rating)>,
    /// Their game in play, and their opponent.
    pub playing: Option<(GameId, Participant)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Browsing {
    /// A part of a name.
    pub search: String,
    pub page: u16,
}

/// Sent whole whenever it changes, so that its cost does not grow with the lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyPage {
    pub online: u32,
    /// Games in play.
    pub games: u32,
    pub page: u16,
    pub pages: u16,
    /// In order of arrival, so that a row does not move from under the pointer.
    pub players: Vec<PlayerInfo>,
    pub seeks: Vec<Challenge>,
    pub ai_levels: Vec<Level>,
    /// The hearer's own.
    pub adjourned: Vec<AdjournedGame>,
    pub has_chat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdjournedGame {
    pub game: GameId,
    pub opponent: Participant,
    pub rules: Rules,
    pub moves: u16,
    /// The opponent sits at the table.
    pub is_awaited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub game: GameId,
    pub setup: Setup,
    pub outcome: Outcome,
    /// Who held Black at the end.
    pub black: Seat,
    /// Seconds since 1970.
    pub played_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeId(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// The challenger's colour before any swap; `None` leaves it to chance.
    pub color: Option<Color>,
    pub clock: Option<TimeControl>,
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    Named(String),
    /// One of the host's own, which accepts at once.
    Ai(Level),
    /// An open seek.
    Anybody,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub id: ChallengeId,
    pub from: String,
    /// The challenger's, under the rule of these terms.
    pub rating: Option<Rating>,
    pub to: Opponent,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    Lobby,
    /// The game that the player is at. While it is in play, its players do not hear its watchers.
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub room: Room,
    pub from: String,
    pub text: String,
}
