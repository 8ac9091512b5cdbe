//! Who sits at which game: opening a table, sitting down, getting up, and clearing it away.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;

use super::{
    idle,
    lobby::{Lobby, in_lobby},
    referee::{QueuedRequest, RequestQueue},
    store::StoredGame,
    timers::GameTimers,
};
use crate::{
    ai::AiPlayer,
    game::{self, InvalidLog, Log, Outcome, SeatOf},
    protocol::{
        ChallengeEnd, ConnectionId, Fact, GameId, HostMessage, Participant, Seat, Setup, name_key,
    },
    runtime::seconds_since_1970,
};

/// An answer within 400 ms feels like a reflex. The rest allows for the player's own stone, which
/// reaches the screen only after it is stored.
const AI_PACE: Duration = Duration::from_millis(500);

pub struct Subscriber {
    pub player: ConnectionId,
    /// None for a watcher.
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
    pub subscribers: Vec<Subscriber>,
}

impl Table {
    pub fn holder(&self, seat: Seat) -> Option<ConnectionId> {
        self.subscribers.iter().find(|it| it.seats.contains(&seat)).map(|it| it.player)
    }

    pub fn seats_of(&self, player: ConnectionId) -> &[Seat] {
        self.subscribers.iter().find(|it| it.player == player).map_or(&[], |it| &it.seats)
    }

    pub fn is_kept_for(&self, key: &str) -> bool {
        self.keys.iter().flatten().any(|kept| kept == key)
    }
}

#[derive(Resource)]
pub struct Tables {
    next_game: u64,
    games: HashMap<GameId, Entity>,
    places: HashMap<ConnectionId, (GameId, Entity)>,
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

    pub fn find(&self, game: GameId) -> Option<Entity> {
        self.games.get(&game).copied()
    }

    /// The tables that keep a seat for a name, idle and finished ones included.
    pub fn kept_for(&self, key: &str) -> &[Entity] {
        self.kept_for.get(key).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, id: GameId, game: Entity, table: &Table) {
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

    pub fn place_of(&self, player: ConnectionId) -> Option<(GameId, Entity)> {
        self.places.get(&player).copied()
    }
}

/// A game with named players is a networked one.
pub fn start(world: &mut World, setup: Setup, people: &[ConnectionId]) {
    let mut tables = world.resource_mut::<Tables>();
    let (game, played_at) = (GameId(tables.next_game), seconds_since_1970());
    tables.next_game += 1;
    let fresh = StoredGame { game, played_at, log: vec![Fact::Started(setup)] };
    let Ok(game) = open(world, fresh, true) else {
        return warn!("a game was asked for that cannot start");
    };
    people.iter().for_each(|&player| sit(world, player, game));
}

/// Does nothing if the game already has a table, which is then newer than the store's copy.
pub fn reopen(world: &mut World, stored: StoredGame) -> Result<Entity, InvalidLog> {
    world.resource::<Tables>().find(stored.game).map_or_else(|| open(world, stored, false), Ok)
}

fn open(
    world: &mut World,
    StoredGame { game: id, played_at, log }: StoredGame,
    is_new: bool,
) -> Result<Entity, InvalidLog> {
    let game = game::spawn(world, id, &log)?;
    let players = world.get::<Log>(game).ok_or(InvalidLog)?.setup().players.clone();
    let mut keys: [Option<String>; 2] = [None, None];
    for (seat, participant) in Seat::BOTH.into_iter().zip(players) {
        let mut entity = world.spawn((seat, SeatOf(game)));
        match participant {
            Participant::Ai(settings) => _ = entity.insert(AiPlayer { settings, pace: AI_PACE }),
            Participant::Named(name) => keys[seat as usize] = Some(name_key(&name)),
            Participant::Local => {}
        }
    }
    let (is_online, published) =
        (keys.iter().any(Option::is_some), if is_new { 0 } else { log.len() });
    let table = Table {
        is_online,
        is_identified: false,
        published,
        played_at,
        keys,
        subscribers: Vec::new(),
    };
    world.resource_mut::<Tables>().add(id, game, &table);
    world.entity_mut(game).insert((table, GameTimers::new(is_online && !is_new)));
    Ok(game)
}

/// Gives a player the seats that are theirs, or else a place to watch from.
pub fn sit(world: &mut World, player: ConnectionId, game: Entity) {
    if world.resource::<Tables>().place_of(player).is_some_and(|place| place.1 == game) {
        return;
    }
    leave_game(world, player);
    idle::enable(world, game);
    let entity = world.entity(game);
    let (&id, log, table) = entity.components::<(&GameId, &Log, &Table)>();
    let key = world.resource::<Lobby>().members.get(&player).map(|member| &member.user.key);
    let is_theirs = |&seat: &Seat| match &log.setup().players[seat as usize] {
        Participant::Local => player == ConnectionId::OWNER,
        Participant::Named(_) => table.keys[seat as usize].as_ref() == key,
        Participant::Ai(_) => false,
    };
    let seats: Vec<Seat> = Seat::BOTH.into_iter().filter(is_theirs).collect();
    let opponent = seats.first().map(|seat| log.setup().players[seat.other() as usize].clone());
    let playing = opponent
        .filter(|_| table.is_online && !entity.contains::<Outcome>())
        .map(|other| (id, other));
    let seated = HostMessage::Seated {
        game: id,
        seats: seats.clone(),
        log: log[..table.published.max(1)].to_vec(),
    };
    in_lobby(world, |lobby, outbox| {
        outbox.tell(player, seated);
        if playing.is_some() {
            lobby.challenges.end_all_of(player, ChallengeEnd::Busy, outbox);
            lobby.set_playing(player, playing);
        }
    });
    world.resource_mut::<Tables>().places.insert(player, (id, game));
    if let Some(mut table) = world.get_mut::<Table>(game) {
        table.subscribers.push(Subscriber { player, seats, needs_status: true });
    }
}

/// Leaving loses or aborts a networked game in play, puts an adjourned one by, and suspends any other.
pub fn leave_game(world: &mut World, player: ConnectionId) {
    let Some((game, seats)) = vacate(world, player) else { return };
    if world.get::<Table>(game).is_some_and(|table| table.is_online)
        && let Some(mut queue) = world.get_mut::<RequestQueue>(game)
    {
        queue.extend(seats.into_iter().map(QueuedRequest::Deserted));
    }
}

/// Empties a player's place and decides nothing about the game.
pub fn vacate(world: &mut World, player: ConnectionId) -> Option<(Entity, Vec<Seat>)> {
    let (_, game) = world.resource_mut::<Tables>().places.remove(&player)?;
    world.resource_mut::<Lobby>().set_playing(player, None);
    let subscribers = &mut world.get_mut::<Table>(game)?.into_inner().subscribers;
    let index = subscribers.iter().position(|it| it.player == player)?;
    Some((game, subscribers.remove(index).seats))
}

/// The networked games in play that a name has a seat in, each with whether it has been adjourned.
pub fn games_of(world: &World, key: &str) -> Vec<(Entity, bool)> {
    let mut games = Vec::new();
    for &game in world.resource::<Tables>().kept_for(key) {
        if let (Some(log), None) = (world.get::<Log>(game), world.get::<Outcome>(game)) {
            games.push((game, log.last() == Some(&Fact::Adjourned)));
        }
    }
    games
}

/// A networked game keeps its table until it is over.
pub fn clear_empty_tables(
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
