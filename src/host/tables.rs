//! Who sits at which game: opening a table, getting up from it, and clearing it away.

use std::{collections::HashMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    lobby::in_lobby,
    outbox::Outbox,
    referee::{Case, Docket},
};
use crate::{
    ai::AiPlayer,
    game::{self, Misfit, Players, SeatOf, Seats},
    protocol::{Fact, GameId, HostMessage, Participant, PlayerId, Seat, Setup},
};

/// A stone that comes sooner feels like a reflex. This is a little over 400 ms, because the
/// player's own stone reaches the screen only after it is stored.
const AI_PACE: Duration = Duration::from_millis(500);

/// What the host knows of a game, beyond what its clients do.
#[derive(Component)]
#[require(Docket)]
pub struct Table {
    pub is_online: bool,
    /// How many facts of the log have gone to the store and the players.
    pub published: usize,
}

/// On a seat, while its player is at the table.
#[derive(Component)]
pub struct Occupant(PlayerId);

#[derive(SystemParam)]
pub struct Occupants<'w, 's>(Query<'w, 's, &'static Occupant>);

impl Occupants<'_, '_> {
    pub fn of(&self, seats: &Seats) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> =
            self.0.iter_many(seats.iter()).map(|seat| seat.0).collect();
        players.dedup();
        players
    }
}

#[derive(Clone)]
pub struct Place {
    pub game: Entity,
    pub id: GameId,
    pub seats: Vec<Seat>,
}

#[derive(Resource)]
pub struct Tables {
    next_game: u64,
    places: HashMap<PlayerId, Place>,
}

impl Tables {
    pub fn starting_at(next_game: u64) -> Tables {
        Tables { next_game, places: HashMap::new() }
    }

    pub fn place_of(&self, player: PlayerId, game: GameId) -> Option<&Place> {
        self.places.get(&player).filter(|place| place.id == game)
    }
}

/// `people` names who fills each seat that the AI does not.
pub fn start(world: &mut World, setup: Setup, people: [PlayerId; 2]) {
    let mut tables = world.resource_mut::<Tables>();
    let id = GameId(tables.next_game);
    tables.next_game += 1;
    let table = Table { is_online: people[0] != people[1], published: 0 };
    open(world, id, vec![Fact::Started(setup)], people, table).expect("a set-up alone always fits");
}

pub fn resume(world: &mut World, id: GameId, log: Vec<Fact>) -> Result<(), Misfit> {
    if world.resource::<Tables>().place_of(PlayerId::OWNER, id).is_some() {
        return Ok(());
    }
    let table = Table { is_online: false, published: log.len() };
    open(world, id, log, [PlayerId::OWNER; 2], table)
}

fn open(
    world: &mut World,
    id: GameId,
    log: Vec<Fact>,
    people: [PlayerId; 2],
    table: Table,
) -> Result<(), Misfit> {
    let game = game::spawn(world, id, &log)?;
    let participants =
        world.entity_mut(game).insert(table).get::<Players>().map(|all| (**all).clone());
    let mut held: HashMap<PlayerId, Vec<Seat>> = HashMap::new();
    for (seat, participant) in Seat::BOTH.into_iter().zip(participants.ok_or(Misfit)?) {
        let mut entity = world.spawn((seat, SeatOf(game)));
        if let Participant::Ai(settings) = participant {
            entity.insert(AiPlayer { settings, pace: AI_PACE });
        } else {
            entity.insert(Occupant(people[seat as usize]));
            held.entry(people[seat as usize]).or_default().push(seat);
        }
    }
    for (player, seats) in held {
        get_up(world, player);
        let seated = HostMessage::Seated { game: id, seats: seats.clone(), log: log.clone() };
        world.resource_mut::<Outbox>().tell(player, seated);
        world.resource_mut::<Tables>().places.insert(player, Place { game, id, seats });
    }
    Ok(())
}

/// Leaving loses a networked game in play, and suspends any other.
pub fn get_up(world: &mut World, player: PlayerId) {
    let Some(place) = vacate(world, player) else { return };
    let mut game = world.entity_mut(place.game);
    if game.get::<Table>().is_some_and(|table| table.is_online)
        && let Some(mut docket) = game.get_mut::<Docket>()
    {
        docket.extend(place.seats.into_iter().map(Case::Deserted));
        in_lobby(world, |lobby, outbox| lobby.set_opponent(player, None, outbox));
    }
}

/// Empties a player's seats and decides nothing about the game.
pub fn vacate(world: &mut World, player: PlayerId) -> Option<Place> {
    let place = world.resource_mut::<Tables>().places.remove(&player)?;
    for seat in world.get::<Seats>(place.game)?.to_vec() {
        if world.get::<Occupant>(seat).is_some_and(|occupant| occupant.0 == player) {
            world.entity_mut(seat).remove::<Occupant>();
        }
    }
    Some(place)
}

pub fn clear_empty_tables(
    games: Query<(Entity, &Table, &Seats, &Docket)>,
    occupants: Occupants,
    mut commands: Commands,
) {
    for (game, table, seats, docket) in &games {
        // A networked game first hears that its last player has deserted.
        if occupants.0.iter_many(seats.iter()).next().is_none()
            && (docket.is_empty() || !table.is_online)
        {
            commands.entity(game).despawn();
        }
    }
}
