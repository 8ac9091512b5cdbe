//! A game is its log of facts. The first of them holds its set-up.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use tengen_engine::Level;
use tengen_rules::{Color, Move, Outcome, Point, Rules, Seat, Step};

use super::{GameIdentity, Terms, TimeControl, TournamentGame};

/// A game's number on its host.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameId(pub u64);

/// How an AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AiSettings {
    /// Its strength.
    pub level: Level,
    /// The most time that it thinks about a move.
    pub think_ms: u32,
}

/// How another engine plays. Only the player's own settings say which program has this name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineSettings {
    /// What the engine is called.
    pub name: String,
    /// The most time that it thinks about a move.
    pub think_ms: u32,
}

/// Who fills a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Participant {
    /// Somebody at this screen, in a game with no network.
    Local,
    /// A member of a lobby.
    Named(String),
    /// The host's engine.
    Ai(AiSettings),
    /// A Gomocup engine that the player has added, in a game with no network.
    Engine(EngineSettings),
}

impl Participant {
    /// Whether the host plays this seat, by its own engine or another.
    pub fn is_computer(&self) -> bool {
        matches!(self, Participant::Ai(_) | Participant::Engine(_))
    }
}

/// All that is settled before a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rule, the board's size and the opening.
    pub rules: Rules,
    /// Who plays, by seat.
    pub players: [Participant; 2],
    /// `None` for an untimed game.
    #[serde(default)]
    pub clock: Option<TimeControl>,
    /// Whether the result changes the players' ratings.
    #[serde(default)]
    pub rated: bool,
    /// Half points from the games before this one in a run of rematches, by seat.
    #[serde(default)]
    pub score: [u16; 2],
    /// For a game that goes on from a record. It has no opening, and cannot be undone past this.
    #[serde(default)]
    pub start: Option<Start>,
}

/// A position to play on from: stones that are set up, and then moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The black stones that are set up.
    pub black: Vec<Point>,
    /// The white stones that are set up.
    pub white: Vec<Point>,
    /// Who moves first once they are set up.
    pub to_move: Color,
    /// The moves that have been played since.
    pub moves: Vec<Move>,
}

impl Setup {
    /// A first game, with no clock and no rating at stake.
    pub fn new(rules: Rules, players: [Participant; 2]) -> Setup {
        Setup { rules, players, clock: None, rated: false, score: [0; 2], start: None }
    }

    /// What is played. They name no colour.
    pub fn terms(&self) -> Terms {
        Terms { rules: self.rules, color: None, clock: self.clock, rated: self.rated }
    }

    /// The running score once this game is won by a seat, or drawn.
    pub fn score_after(&self, winner: Option<Seat>) -> [u16; 2] {
        let gain = |seat: Seat| winner.map_or(1, |winner| 2 * u16::from(winner == seat));
        Seat::BOTH.map(|seat| self.score[seat as usize].saturating_add(gain(seat)))
    }
}

/// Something that has happened in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The first fact of every log, and only the first.
    Started(Setup),
    /// A stone is placed, of the colour that the rules ask for.
    Placed(Point),
    /// This many steps are undone, and a finished game goes on.
    TakenBack(u16),
    /// The game is over. Only a take-back can follow.
    Ended(Outcome),
    /// Milliseconds left, by seat. In a timed game it comes before each move, and before the end.
    Clocked([u32; 2]),
    /// The game is adjourned, and nobody is seated at it unless they ask.
    Adjourned,
    /// An adjourned game goes on.
    Resumed,
    /// Any step but the placing of a stone.
    Took(Step),
    /// The game's identity from here on. A host draws one before the first fact that it adds to a
    /// game, so two copies of a stored game that go on apart never share one.
    Identified(GameIdentity),
    /// The AI's opponent has had a hint or the coach's warning, so the game is unrated.
    Aided,
    /// The game belongs to a tournament. It is the second fact of such a log.
    Paired(TournamentGame),
    /// An organiser has added time to a clock.
    TimeAdded {
        /// Whose clock.
        seat: Seat,
        /// How much.
        seconds: u32,
    },
}

impl Fact {
    /// The fact that records a step.
    pub fn of(step: Step) -> Fact {
        if let Step::Place(point) = step { Fact::Placed(point) } else { Fact::Took(step) }
    }

    /// The step that this fact records, if it records one.
    pub fn step(&self) -> Option<Step> {
        match *self {
            Fact::Placed(point) => Some(Step::Place(point)),
            Fact::Took(step) => Some(step),
            _ => None,
        }
    }
}
