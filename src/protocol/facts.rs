//! A game is its log of facts. Players only make requests, which the host turns into facts or refuses.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use tengen_engine::Level;
use tengen_rules::{IllegalMove, Outcome, Point, Rules, RulesError};

#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameId(pub u64);

/// A place at the table. The first seat starts as Black; ask the `Turn` for a seat's colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        Seat::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AiSettings {
    pub level: Level,
    pub think_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Participant {
    /// Somebody at this screen, in a game with no network.
    Local,
    Named(String),
    Ai(AiSettings),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// By seat.
    pub players: [Participant; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The first fact of every log, and only the first.
    Started(Setup),
    Placed(Point),
    /// This many moves leave the board, and a finished game goes on.
    TakenBack(u16),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub game: GameId,
    pub seat: Seat,
    /// The revision that the asker saw, which makes a double click or a late AI answer harmless.
    pub revision: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Place(Point),
    Undo,
    Resign,
    ClaimFoul,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotUnderstood,
    NotYourGame,
    NotYourTurn,
    /// The board has changed since the request was made.
    Stale,
    Illegal(IllegalMove),
    NothingToUndo,
    UndoIsOffline,
    FalseClaim,
    TooFast,
    BadRules(RulesError),
    PlayerGone,
    PlayerBusy,
    YouAreBusy,
    OwnChallenge,
    ChallengeGone,
    TooManyChallenges,
}
