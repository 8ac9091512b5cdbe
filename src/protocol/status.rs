//! What is true of a game just now, and is not worth a place in its log.

use serde::{Deserialize, Serialize};
use tengen_rules::Seat;

/// A proposal that takes effect if the opponent accepts, and lapses when they move instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// To end the game as a draw.
    Draw,
    /// To undo the asker's last move, and any answer to it.
    TakeBack,
    /// To go on later. It needs no consent from an opponent whose seat is no longer held.
    Adjourn,
    /// To allow both players hints, in an unrated game.
    Hints,
}

/// A player who is away from a networked game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    /// The absent player's seat.
    pub seat: Seat,
    /// How much longer the seat is held. At zero, the other player may claim the win or adjourn.
    pub held_ms: u32,
    /// The hold runs down only on the absent player's turn.
    pub is_counting: bool,
}

/// A game's clocks, countdowns and open offer. It is sent when more than the time has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The time left by seat, if the game has a clock.
    pub left_ms: Option<[u32; 2]>,
    /// Whether the clock of the player to move is running.
    pub is_running: bool,
    /// Whether play waits until both players are at the table.
    pub is_adjourned: bool,
    /// Who is away. If both are, it is the player to move.
    pub absence: Option<Absence>,
    /// The open offer, and the seat that made it.
    pub offer: Option<(Seat, Offer)>,
    /// Whether the players may ask for hints.
    pub allows_hints: bool,
    /// Whether it is a networked game in which somebody has yet to act. Leaving aborts it too.
    pub may_abort: bool,
    /// When such a game aborts itself, if it is timed and not paused.
    pub aborts_in_ms: Option<u32>,
}
