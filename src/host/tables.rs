//! A table is a game with the players who are at it. This module keeps and finds them.

use std::collections::HashMap;

use bevy::prelude::*;
use tengen_rules::Seat;

use super::{request_queue::RequestQueue, schedule::HostSystems};
use crate::{
    game::Outcome,
    net::ConnectionId,
    protocol::{GameId, SeatRating},
};

pub struct Subscriber {
    pub player: ConnectionId,
    /// Empty for a spectator.
    pub seats: Vec<Seat>,
    pub needs_status: bool,
}

/// What the host knows of a game, beyond what its clients do.
#[derive(Component)]
#[require(RequestQueue)]
pub struct Table {
    pub is_online: bool,
    /// Whether the game has been given an identity since this table was opened.
    pub is_identified: bool,
    /// How many facts of the log have gone to the store and the players.
    pub published: usize,
    /// When the last of them did, in seconds since 1970.
    pub played_at: i64,
    /// The key of the name that each seat is kept for.
    pub keys: [Option<String>; 2],
    /// By seat, as those at the table were last told them. They are not stored.
    pub ratings: [Option<SeatRating>; 2],
    pub subscribers: Vec<Subscriber>,
}

impl Table {
    pub fn holder(&self, seat: Seat) -> Option<ConnectionId> {
        self.subscribers.iter().find(|it| it.seats.contains(&seat)).map(|it| it.player)
    }

    /// The players who hold a seat, by seat.
    pub fn holders(&self) -> impl Iterator<Item = ConnectionId> {
        Seat::BOTH.into_iter().filter_map(|seat| self.holder(seat))
    }

    pub fn seats_of(&self, player: ConnectionId) -> &[Seat] {
        self.subscribers.iter().find(|it| it.player == player).map_or(&[], |it| &it.seats)
    }

    pub fn is_kept_for(&self, key: &str) -> bool {
        self.keys.iter().flatten().any(|kept| kept == key)
    }
}

/// The game that a player is at.
#[derive(Clone, Copy)]
pub struct Place {
    pub id: GameId,
    pub game: Entity,
}

#[derive(Resource)]
pub struct Tables {
    next_game: u64,
    games: HashMap<GameId, Entity>,
    places: HashMap<ConnectionId, Place>,
    /// By the key of a name, the tables that keep a seat for it.
    kept_for: HashMap<String, Vec<Entity>>,
}

impl Tables {
    pub fn starting_at(next_game: u64) -> Tables {
        Tables {
            next_game,
            games: HashMap::new(),
            places: HashMap::new(),
            kept_for: HashMap::new(),
        }
    }

    pub fn next_id(&mut self) -> GameId {
        let id = GameId(self.next_game);
        self.next_game += 1;
        id
    }

    /// Makes sure that no new game gets this number, or an earlier one.
    pub fn reserve(&mut self, game: GameId) {
        self.next_game = self.next_game.max(game.0.saturating_add(1));
    }

    pub fn find(&self, game: GameId) -> Option<Entity> {
        self.games.get(&game).copied()
    }

    /// The tables that keep a seat for a name, idle and finished ones included.
    pub fn kept_for(&self, key: &str) -> &[Entity] {
        self.kept_for.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, id: GameId, game: Entity, table: &Table) {
        self.games.insert(id, game);
        for key in table.keys.iter().flatten() {
            self.kept_for.entry(key.clone()).or_default().push(game);
        }
    }

    fn remove(&mut self, id: GameId, game: Entity, table: &Table) {
        self.games.remove(&id);
        for key in table.keys.iter().flatten() {
            let Some(games) = self.kept_for.get_mut(key) else { continue };
            games.retain(|&other| other != game);
            if games.is_empty() {
                self.kept_for.remove(key);
            }
        }
    }

    pub fn place_of(&self, player: ConnectionId) -> Option<Place> {
        self.places.get(&player).copied()
    }

    pub fn set_place(&mut self, player: ConnectionId, place: Place) {
        self.places.insert(player, place);
    }

    pub fn take_place(&mut self, player: ConnectionId) -> Option<Place> {
        self.places.remove(&player)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, clear_empty_tables.in_set(HostSystems::ClearTables));
}

/// A networked game keeps its table until it is over.
fn clear_empty_tables(
    games: Query<(Entity, &GameId, &Table, Has<Outcome>)>,
    mut tables: ResMut<Tables>,
    mut commands: Commands,
) {
    for (game, id, table, has_ended) in &games {
        if table.subscribers.is_empty() && (has_ended || !table.is_online) {
            tables.remove(*id, game, table);
            commands.entity(game).despawn();
        }
    }
}
