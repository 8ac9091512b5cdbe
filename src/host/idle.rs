//! An adjourned game with nobody at its table is disabled, so that no system visits it.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use super::{
    request_queue::RequestQueue, schedule::HostSystems, tables::Table, timers::GameTimers,
};
use crate::game::{Log, Outcome, Seats};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, disable_idle_games.in_set(HostSystems::DisableIdleGames));
}

fn disable_idle_games(
    games: Query<(Entity, &Log, &Table, &GameTimers, &RequestQueue, &Seats), Without<Outcome>>,
    mut commands: Commands,
) {
    for (game, log, table, timers, queue, seats) in &games {
        let is_idle = timers.is_adjourned && table.subscribers.is_empty() && queue.is_empty();
        // A tournament game goes on by itself, whether or not anybody comes back to it.
        if is_idle && log.tournament().is_none() {
            for entity in seats.iter().chain([game]) {
                commands.entity(entity).insert(Disabled);
            }
        }
    }
}

/// Must come before anybody sits at a game, and before any fact is added to it.
pub fn enable(world: &mut World, game: Entity) {
    if world.get::<Disabled>(game).is_none() {
        return;
    }
    let seats = world.get::<Seats>(game).map(|seats| seats.to_vec()).unwrap_or_default();
    for entity in seats.into_iter().chain([game]) {
        world.entity_mut(entity).remove::<Disabled>();
    }
}
