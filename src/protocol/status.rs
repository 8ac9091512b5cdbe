//! What is true of a game just now, and is not worth a place in its log.

use serde::{Deserialize, Serialize};

use super::Seat;

/// It takes effect if the opponent accepts, and lapses when they move instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    /// The asker's last move, and any answer to it.
    TakeBack,
    /// Needs no consent from an opponent whose seat is no longer held.
    Adjourn,
    /// For both players, in an unrated game.
    Hints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub seat: Seat,
    /// At zero, the other player may claim the win or adjourn.
    pub held_ms: u32,
    /// The hold runs down only on the absent player's turn.
    pub is_counting: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// By seat, if the game has a clock.
    pub left_ms: Option<[u32; 2]>,
    /// Whether the clock of the player to move is running.
    pub is_running: bool,
    /// Play goes on once both players are at the table.
    pub is_adjourned: bool,
    pub absence: Option<Absence>,
    pub offer: Option<(Seat, Offer)>,
    pub allows_hints: bool,
    /// A networked game in which somebody has yet to act. Leaving it aborts it too.
    pub may_abort: bool,
    /// When such a game aborts itself, if it is timed and not paused.
    pub aborts_in_ms: Option<u32>,
}
