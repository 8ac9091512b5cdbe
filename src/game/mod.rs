//! Games as entities. A host holds hundreds, a window one, and both change them only by facts.

mod apply;
mod board;
mod clocks;
mod replay;
mod stone;
mod turn;

pub use apply::{InvalidLog, Log, apply_fact, numbered_stones, spawn, spawn_static_board};
pub use board::{Board, Outcome, Players};
pub use clocks::{Clocks, LiveStatus};
pub use replay::{begin, logged_outcome, replay};
pub use stone::{MoveNumber, StoneColor, StoneOf, StonePoint, Stones};
pub use turn::{SeatId, SeatOf, Seats, Turn};

use bevy::prelude::*;

/// The path of one move through a headless app's `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Finished searches become requests.
    Answer,
    /// Messages are read, and requests queue at their games.
    Listen,
    /// Clocks run, and flags fall.
    Tick,
    Referee,
    DetectWin,
    /// Each game's `LiveStatus` is brought up to date.
    Review,
    /// Searches start for the seats whose turn it now is, and stale ones stop.
    Think,
    /// New facts are stored, then sent.
    Publish,
}

pub fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(
        Update,
        (Answer, Listen, Tick, Referee, DetectWin, Review, Think, Publish).chain(),
    );
    app.add_observer(apply::on_fact);
}
