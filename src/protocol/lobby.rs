//! What a lobby shows. Players are known by their names, which are theirs on one host for good.

use serde::{Deserialize, Serialize};
use tengen_engine::Level;
use tengen_rules::{Color, Outcome, Rule, Rules, Seat};

use super::{GameId, Participant, Setup, Snapshot, TimeControl};

/// The most players or seeks on a page.
pub const PAGE_LENGTH: usize = 40;

/// A player's rating under one rule, as others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The Glicko-2 rating, rounded.
    pub rating: u16,
    /// Whether too few recent games stand behind it to mean much.
    pub is_provisional: bool,
    /// How many rated games the player has finished.
    pub games: u32,
}

impl Rating {
    /// Of a player's ratings, the one that stands for them: that of the rule that they play most.
    pub fn most_played(ratings: &[(Rule, Rating)]) -> Option<(Rule, Rating)> {
        ratings.iter().copied().max_by_key(|(_, rating)| rating.games)
    }
}

/// A player who is in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerInfo {
    /// Their name, as it was first written.
    pub name: String,
    /// One for each rule under which they have played a rated game.
    pub ratings: Vec<(Rule, Rating)>,
    /// Their game in play, and their opponent.
    pub playing: Option<(GameId, Participant)>,
}

/// What the lobby's players are sorted by, before they are cut into pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PlayerOrder {
    /// As they came, so that a row does not move under the pointer.
    #[default]
    Arrival,
    /// By the keys of their names.
    Name,
    /// By [`Rating::most_played`], with the unrated lowest.
    Rating,
    /// Those who are free come before those who are playing.
    Status,
}

/// Which page of the lobby a player wants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Browsing {
    /// Only players whose names contain this are listed.
    pub search: String,
    /// The page's number, from 0.
    pub page: u16,
    /// The order of the players.
    pub order: PlayerOrder,
    /// Whether that order is reversed.
    pub is_descending: bool,
}

/// One page of the lobby. It is sent whole, at a cost that does not grow with the lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyPage {
    /// How many players are in the lobby.
    pub online: u32,
    /// How many games are in play.
    pub games: u32,
    /// This page's number, from 0.
    pub page: u16,
    /// How many pages the search fills; at least 1.
    pub pages: u16,
    /// This page's players, in the order that was asked for.
    pub players: Vec<PlayerInfo>,
    /// The oldest open seeks.
    pub seeks: Vec<Challenge>,
    /// The levels of the host's AI that can be challenged.
    pub ai_levels: Vec<Level>,
    /// The receiver's own adjourned games.
    pub adjourned: Vec<AdjournedGame>,
    /// Whether chat is on.
    pub has_chat: bool,
}

/// A game that waits for its players to come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdjournedGame {
    /// The game to sit at.
    pub game: GameId,
    /// Who has the other seat.
    pub opponent: Participant,
    /// The rules that it is played under.
    pub rules: Rules,
    /// How many moves have been played.
    pub moves: u16,
    /// Whether the opponent sits at the table.
    pub is_awaited: bool,
}

/// A finished game in a player's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// The game to sit at, to see its moves.
    pub game: GameId,
    /// Its rules and players.
    pub setup: Setup,
    /// How it ended.
    pub outcome: Outcome,
    /// Who held Black at the end.
    pub black: Seat,
    /// When it ended, in seconds since 1970.
    pub played_at: i64,
    /// How many moves were played.
    pub moves: u16,
    /// Its last position.
    pub board: Snapshot,
}

/// A challenge's number on its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeId(pub u64);

/// The game that a challenge proposes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rule, the board's size and the opening.
    pub rules: Rules,
    /// The challenger's colour before any swap; `None` leaves it to chance.
    pub color: Option<Color>,
    /// `None` for an untimed game.
    pub clock: Option<TimeControl>,
    /// Whether the result changes the players' ratings.
    pub rated: bool,
}

/// Whom a challenge is to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// The player of this name.
    Named(String),
    /// One of the host's own AI players, which accepts at once.
    Ai(Level),
    /// An open seek.
    Anybody,
}

/// An open challenge or seek.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The number by which it is accepted or declined.
    pub id: ChallengeId,
    /// The challenger's name.
    pub from: String,
    /// The challenger's rating under the rule of these terms, if they have one.
    pub rating: Option<Rating>,
    /// Who may accept it.
    pub to: Opponent,
    /// The game that it proposes.
    pub terms: Terms,
}

/// Why a challenge has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChallengeEnd {
    /// Its game starts.
    Accepted,
    /// The challenged player has refused it.
    Declined,
    /// The challenger has taken it back.
    Withdrawn,
    /// It was not answered in time.
    Expired,
    /// The player who hears this has started a game, or has sent new terms.
    Superseded,
    /// The other player has started another game.
    Busy,
    /// The other player has left the lobby.
    Left,
}

/// Where a line of chat is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    /// To everybody who browses the lobby.
    Lobby,
    /// At the speaker's game. While it is in play, its players do not hear its spectators.
    Table,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Where it was said.
    pub room: Room,
    /// The speaker's name.
    pub from: String,
    /// What they said, cleaned by the host.
    pub text: String,
}
