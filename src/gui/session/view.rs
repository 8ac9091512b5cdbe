//! What features may know of the session, and how they speak to its host.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_rules::Seat;
use tengen_text::{Phrase, phrase};
use tengen_tournament::Phase;

use super::{connection::Connection, hosts::Hosts};
use crate::{
    client::{CurrentGame, Session, Tournaments},
    game::{Board, LiveStatus, Log, Outcome, Players, Turn},
    protocol::{Action, SeatRating},
};

/// The player's picture of the host.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Client(pub Session);

impl Client {
    /// Whether the player is in a tournament that is not over.
    pub fn is_in_tournament(&self) -> bool {
        let mut open =
            self.tournaments.list.iter().filter(|it| !matches!(it.phase, Phase::Over(_)));
        open.any(|it| it.own.is_some_and(|own| own.attendance.is_in()))
    }
}

type GameParts = (
    &'static Board,
    &'static Turn,
    &'static Players,
    &'static Log,
    &'static LiveStatus,
    Option<&'static Outcome>,
);

#[derive(SystemParam)]
pub struct SessionView<'w, 's> {
    pub client: Res<'w, Client>,
    pub connection: Res<'w, Connection>,
    pub hosts: Res<'w, Hosts>,
    games: Query<'w, 's, GameParts>,
}

/// The game that the player sits at, or watches.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub current: &'a CurrentGame,
    /// The player's own: none for a spectator, and both for two at one screen.
    pub seats: &'a [Seat],
    pub board: &'a Board,
    pub turn: &'a Turn,
    pub players: &'a Players,
    pub log: &'a Log,
    pub live: &'a LiveStatus,
    pub outcome: Option<&'a Outcome>,
}

impl GameView<'_> {
    /// Whether the player has a seat, and the game is not over.
    pub fn is_playing(&self) -> bool {
        !self.seats.is_empty() && self.outcome.is_none()
    }

    /// Whether the game waits for the player.
    pub fn is_our_turn(&self) -> bool {
        self.outcome.is_none()
            && !self.live.status.is_adjourned
            && self.current.is_to_act(self.turn)
    }

    /// Whether the player has a step to take back.
    pub fn has_moved(&self) -> bool {
        self.board.game().steps().iter().any(|(seat, _)| self.seats.contains(seat))
    }

    /// The players' ratings on the host, by seat, with their changes once a rated game has ended.
    pub fn ratings(&self) -> [Option<SeatRating>; 2] {
        self.current.ratings
    }

    /// Tells this moment of this game from any other.
    pub fn moment(&self) -> GameMoment {
        GameMoment { game: self.current.game, revision: self.turn.revision }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct GameMoment {
    game: Entity,
    revision: u32,
}

impl SessionView<'_, '_> {
    pub fn game(&self) -> Option<GameView<'_>> {
        let current = self.client.current_game.as_ref()?;
        let (board, turn, players, log, live, outcome) = self.games.get(current.game).ok()?;
        Some(GameView { current, seats: &current.seats, board, turn, players, log, live, outcome })
    }

    pub fn tournaments(&self) -> &Tournaments {
        &self.client.tournaments
    }

    pub fn is_online(&self) -> bool {
        self.connection.is_online()
    }

    /// Whether leaving would lose a game.
    pub fn plays_online(&self) -> bool {
        let is_at_stake = |game: GameView| {
            game.is_playing() && !game.live.status.is_adjourned && !game.live.status.may_abort
        };
        self.is_online() && self.game().is_some_and(is_at_stake)
    }

    /// What closing our lobby would do to those in it. `None` if there is nobody else, and no game.
    pub fn cost_of_closing(&self) -> Option<Phrase> {
        let lobby = &self.client.lobby;
        match (lobby.games, lobby.online) {
            _ if !self.connection.is_hosting() => None,
            _ if self.connection.is_friend_game() => self.cost_of_closing_link(),
            (0, 0 | 1) => None,
            (0, online) => Some(phrase!("ask-guests-leave", count = online - 1)),
            (games, _) => Some(phrase!("ask-games-end", count = games)),
        }
    }

    fn cost_of_closing_link(&self) -> Option<Phrase> {
        match self.game() {
            Some(game) if game.is_playing() => Some(phrase!("friend-ask-adjourns")),
            _ if self.client.lobby.online > 1 => Some(phrase!("friend-ask-disconnects")),
            None if self.connection.invitation().is_some() => Some(phrase!("friend-ask-closes")),
            _ => None,
        }
    }

    /// What going offline would do, to others or to our own seat.
    pub fn cost_of_leaving(&self) -> Option<Phrase> {
        let to_seat = match self.game().and_then(|game| game.log.tournament()) {
            Some(_) => phrase!("tourney-clock-runs-on"),
            None => phrase!("ask-seat-held"),
        };
        self.cost_of_closing().or(self.plays_online().then_some(to_seat))
    }

    /// Asks the host for something in the current game.
    pub fn request(&self, action: Action) {
        if self.connection.is_reachable()
            && let Some(game) = self.game()
            && let Some(message) = self.client.request_at(game.turn, action)
        {
            self.hosts.send(message);
        }
    }
}
