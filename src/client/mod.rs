//! A player's picture of a host: the lobby as last heard, and the game that they sit at.

mod messages;
mod requests;
mod tournaments;

pub use messages::ClientEvent;
pub use tournaments::{Followed, TournamentEvent, Tournaments, WatchedBoard};

use std::collections::VecDeque;

use bevy::prelude::*;
use tengen_rules::{Rule, Seat};

use crate::{
    game::{LiveStatus, Turn},
    protocol::{
        Challenge, ChatLine, DiskFault, GameId, LiveGame, LobbyPage, PastGame, Rating, SeatRating,
    },
};

#[derive(Clone, Debug)]
pub struct CurrentGame {
    pub game: Entity,
    pub id: GameId,
    /// Empty for a spectator.
    pub seats: Vec<Seat>,
    /// By seat. A player who has played no rated game under this rule has none.
    pub ratings: [Option<SeatRating>; 2],
}

impl CurrentGame {
    /// Whether it is the turn of one of our seats.
    pub fn is_to_act(&self, turn: &Turn) -> bool {
        self.seats.iter().any(|&seat| turn.is_to_act(seat))
    }
}

#[derive(Default, Debug)]
pub struct Session {
    /// Our name, once the host has welcomed us to its lobby.
    pub me: Option<String>,
    pub title: String,
    pub lobby: LobbyPage,
    /// As they were when we last followed them.
    pub live_games: Vec<LiveGame>,
    /// Ours and those to us, oldest first.
    pub challenges: Vec<Challenge>,
    pub current_game: Option<CurrentGame>,
    pub chat: VecDeque<ChatLine>,
    pub leaders: Option<(Rule, Vec<(String, Rating)>)>,
    pub history: Option<(String, Vec<PastGame>)>,
    /// Those of the player whose history we last asked for.
    pub player_ratings: Option<(String, Vec<(Rule, Rating)>)>,
    pub tournaments: Tournaments,
    /// Why the host has paused all play.
    pub fault: Option<DiskFault>,
    /// Set from a welcome that did not seat us until the host says what became of our game.
    pub is_rejoining: bool,
}

impl Session {
    pub fn is_me(&self, name: &str) -> bool {
        self.me.as_deref() == Some(name)
    }

    /// Holds the clocks on show while the host is out of reach.
    pub fn set_stalled(&self, world: &mut World, is_stalled: bool) {
        if let Some(current) = &self.current_game
            && let Some(mut live) = world.get_mut::<LiveStatus>(current.game)
        {
            live.set_stalled(is_stalled);
        }
    }

    /// Stops the clocks on show where they stand.
    pub fn freeze_clocks(&self, world: &mut World) {
        let Some(current) = &self.current_game else { return };
        let Some(&turn) = world.get::<Turn>(current.game) else { return };
        if let Some(mut live) = world.get_mut::<LiveStatus>(current.game) {
            live.freeze(turn.seat);
        }
    }
}
