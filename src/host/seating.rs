//! Opening a table for a game, and players taking and leaving their places at it.

use std::time::Duration;

use bevy::prelude::*;
use tengen_engine::Level;
use tengen_rules::Seat;

use super::{
    accounts::Accounts,
    idle,
    lobby::{Lobby, in_lobby},
    request_queue::{QueuedRequest, RequestQueue},
    store::StoredGame,
    tables::{Place, Subscriber, Table, Tables},
    timers::GameTimers,
};
use crate::{
    ai::{AiPlayer, EngineSeat},
    game::{self, InvalidLog, Log, Outcome, SeatId, SeatOf},
    net::ConnectionId,
    protocol::{
        AiSettings, ChallengeEnd, Fact, GameId, HostMessage, Participant, Rating, SeatRating,
        Setup, TournamentGame, name_key,
    },
    runtime::seconds_since_1970,
};

/// An answer within 400 ms feels like a reflex. The rest allows for the player's own stone, which
/// reaches the screen only after it is stored.
const AI_PACE: Duration = Duration::from_millis(500);

/// A game with named players is a networked one.
pub fn start(world: &mut World, setup: Setup, people: &[ConnectionId]) {
    let game = world.resource_mut::<Tables>().next_id();
    let played_at = seconds_since_1970();
    let fresh = StoredGame { game, played_at, log: vec![Fact::Started(setup)] };
    let Ok(game) = open(world, fresh, true) else {
        warn!("a game was asked for that cannot start");
        return;
    };
    for &player in people {
        sit(world, player, game);
    }
}

/// Opens the table of a tournament's new game. Its players are then called to it.
pub fn open_paired(world: &mut World, game: GameId, setup: Setup, place: TournamentGame) {
    let log = vec![Fact::Started(setup), Fact::Paired(place)];
    if open(world, StoredGame { game, played_at: seconds_since_1970(), log }, true).is_err() {
        warn!("game {} of a tournament cannot start", game.0);
    }
}

/// Takes the name with this key to its tournament game, if it has one. Its other games give way.
pub fn call_to_tournament_game(world: &mut World, key: &str) {
    let Some(game) = tournament_game_of(world, key) else { return };
    for (other, is_adjourned) in casual_games_of(world, key) {
        if is_adjourned {
            continue;
        }
        idle::enable(world, other);
        if let Some(mut queue) = world.get_mut::<RequestQueue>(other) {
            queue.push_back(QueuedRequest::CalledAway);
        }
    }
    let Some(player) = world.resource::<Lobby>().find(key) else { return };
    if world.resource::<Tables>().place_of(player).is_none_or(|place| place.game != game) {
        vacate(world, player);
        sit(world, player, game);
    }
    world.resource_mut::<Lobby>().set_paired(player, true);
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
        let mut entity = world.spawn((SeatId(seat), SeatOf(game)));
        match participant {
            Participant::Ai(settings) => {
                entity.insert(AiPlayer { settings, pace: AI_PACE });
            }
            Participant::Engine(engine) => {
                let settings = AiSettings { level: Level::HARD, think_ms: engine.think_ms };
                entity.insert((AiPlayer { settings, pace: AI_PACE }, EngineSeat::new(engine.name)));
            }
            Participant::Named(name) => keys[seat as usize] = Some(name_key(&name)),
            Participant::Local => {}
        }
    }
    let is_online = keys.iter().any(Option::is_some);
    let published = if is_new { 0 } else { log.len() };
    let table = Table {
        is_online,
        is_identified: false,
        published,
        played_at,
        keys,
        ratings: [None; 2],
        subscribers: Vec::new(),
    };
    world.resource_mut::<Tables>().add(id, game, &table);
    world.entity_mut(game).insert((table, GameTimers::new(is_online && !is_new)));
    Ok(game)
}

/// Gives a player the seats that are theirs, or else a place to watch from.
pub fn sit(world: &mut World, player: ConnectionId, game: Entity) {
    if world.resource::<Tables>().place_of(player).is_some_and(|place| place.game == game) {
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
        Participant::Ai(_) | Participant::Engine(_) => false,
    };
    let seats: Vec<Seat> = Seat::BOTH.into_iter().filter(is_theirs).collect();
    let opponent = seats.first().map(|seat| log.setup().players[seat.other() as usize].clone());
    let playing = opponent
        .filter(|_| table.is_online && !entity.contains::<Outcome>())
        .map(|other| (id, other));
    let is_paired = playing.is_some() && log.tournament().is_some();
    let seated = HostMessage::Seated {
        game: id,
        seats: seats.clone(),
        log: log[..table.published.max(log.header_length())].to_vec(),
    };
    // The players of an adjourned game may have played others since it began.
    let ratings = if entity.contains::<Outcome>() {
        table.ratings
    } else {
        let unchanged = |it: Rating| SeatRating { rating: it.rating.into(), change: None };
        let accounts = world.resource::<Accounts>();
        accounts.ratings_of_seats(&table.keys, log.setup().rules.rule).map(|it| it.map(unchanged))
    };
    in_lobby(world, |lobby, outbox| {
        outbox.tell(player, seated);
        if ratings != [None; 2] {
            outbox.tell(player, HostMessage::SeatRatings(id, ratings));
        }
        if playing.is_some() {
            lobby.challenges.end_all_of(player, ChallengeEnd::Busy, outbox);
            lobby.set_playing(player, playing);
        }
        if is_paired {
            lobby.set_paired(player, true);
        }
    });
    world.resource_mut::<Tables>().set_place(player, Place { id, game });
    if let Some(mut table) = world.get_mut::<Table>(game) {
        table.ratings = ratings;
        table.subscribers.push(Subscriber { player, seats, needs_status: true });
    }
}

/// Leaving loses or aborts a networked game in play, keeps an adjourned one, and suspends any other.
/// A tournament game goes on, with its clock running.
pub fn leave_game(world: &mut World, player: ConnectionId) {
    let Some((game, seats)) = vacate(world, player) else { return };
    if world.get::<Table>(game).is_some_and(|table| table.is_online)
        && !is_in_tournament(world, game)
        && let Some(mut queue) = world.get_mut::<RequestQueue>(game)
    {
        queue.extend(seats.into_iter().map(QueuedRequest::Deserted));
    }
}

/// Empties a player's place and decides nothing about the game.
pub fn vacate(world: &mut World, player: ConnectionId) -> Option<(Entity, Vec<Seat>)> {
    let game = world.resource_mut::<Tables>().take_place(player)?.game;
    world.resource_mut::<Lobby>().set_playing(player, None);
    let subscribers = &mut world.get_mut::<Table>(game)?.into_inner().subscribers;
    let index = subscribers.iter().position(|it| it.player == player)?;
    Some((game, subscribers.remove(index).seats))
}

/// The networked games in play that a name has a seat in, each with whether it has been adjourned.
pub fn games_of(world: &World, key: &str) -> Vec<(Entity, bool)> {
    let mut games = Vec::new();
    for &game in world.resource::<Tables>().kept_for(key) {
        if let Some(log) = world.get::<Log>(game)
            && world.get::<Outcome>(game).is_none()
        {
            games.push((game, log.last() == Some(&Fact::Adjourned)));
        }
    }
    games
}

/// Those of them that belong to no tournament.
pub fn casual_games_of(world: &World, key: &str) -> Vec<(Entity, bool)> {
    let mut games = games_of(world, key);
    games.retain(|&(game, _)| !is_in_tournament(world, game));
    games
}

/// A name's tournament game in play. Of two, as after a tournament was stopped, it is the older.
pub fn tournament_game_of(world: &World, key: &str) -> Option<Entity> {
    let games = games_of(world, key).into_iter().map(|(game, _)| game);
    games
        .filter(|&game| is_in_tournament(world, game))
        .min_by_key(|&game| world.get::<GameId>(game).copied())
}

fn is_in_tournament(world: &World, game: Entity) -> bool {
    world.get::<Log>(game).is_some_and(|log| log.tournament().is_some())
}
