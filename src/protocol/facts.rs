//! A game is its log of facts. Players only make requests, which the host turns into facts or refuses.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use tengen_engine::Level;
use tengen_rules::{Color, IllegalMove, Move, Outcome, Point, Rules, RulesError, Side, Step};

use super::{GameIdentity, Offer, TimeControl};

/// A game's number on its host.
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

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        if side == Side::First { Seat::First } else { Seat::Second }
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
    #[serde(default)]
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub rated: bool,
    /// Half points from the games before this one in a run of rematches, by seat.
    #[serde(default)]
    pub score: [u16; 2],
    /// For a game that goes on from a record. It has no opening, and cannot be undone past this.
    #[serde(default)]
    pub start: Option<Start>,
}

/// Stones that are set up, and then moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub to_move: Color,
    pub moves: Vec<Move>,
}

impl Setup {
    /// A first game, with no clock and no rating at stake.
    pub fn new(rules: Rules, players: [Participant; 2]) -> Setup {
        Setup { rules, players, clock: None, rated: false, score: [0; 2], start: None }
    }

    /// The running score once this game is won by a seat, or drawn.
    pub fn score_after(&self, winner: Option<Seat>) -> [u16; 2] {
        let gain = |seat: Seat| winner.map_or(1, |winner| 2 * u16::from(winner == seat));
        Seat::BOTH.map(|seat| self.score[seat as usize].saturating_add(gain(seat)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The first fact of every log, and only the first.
    Started(Setup),
    Placed(Point),
    /// This many steps are undone, and a finished game goes on.
    TakenBack(u16),
    Ended(Outcome),
    /// Milliseconds left, by seat. In a timed game it comes before each move, and before the end.
    Clocked([u32; 2]),
    /// The game is adjourned, and nobody is seated at it unless they ask.
    Adjourned,
    Resumed,
    /// Any step but the placing of a stone.
    Took(Step),
    /// The game's identity from here on. A host draws one before the first fact that it adds to a
    /// game, so two copies of a stored game that go on apart never share one.
    Identified(GameIdentity),
    /// The AI's opponent has had a hint or the coach's warning, so the game is unrated.
    Aided,
}

impl Fact {
    pub fn of(step: Step) -> Fact {
        if let Step::Place(point) = step { Fact::Placed(point) } else { Fact::Took(step) }
    }

    pub fn step(&self) -> Option<Step> {
        match *self {
            Fact::Placed(point) => Some(Step::Place(point)),
            Fact::Took(step) => Some(step),
            _ => None,
        }
    }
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
    Take(Step),
    Undo,
    Resign,
    ClaimFoul,
    /// Against an opponent whose seat is no longer held.
    ClaimWin,
    Offer(Offer),
    Accept(Offer),
    /// Refuses the opponent's offer.
    Decline,
    /// Ends a networked game with no result, until both players have acted.
    Abort,
    /// Tells of a hint or a warning in a game against the AI, which the host could not know of.
    DeclareAid,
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
    BadClock,
    /// The game is adjourned, or the host cannot store anything.
    Paused,
    SeatIsHeld,
    OfferGone,
    /// One offer a move.
    AlreadyOffered,
    NotInRatedGame,
    GameGone,
    TooManyAdjourned,
    ChatIsOff,
    /// With the most characters that this host takes.
    ChatTooLong(u16),
    TooLateToAbort,
}
