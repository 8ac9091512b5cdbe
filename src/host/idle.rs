//! An adjourned game with nobody at its table is disabled, so that no system visits it.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use super::{referee::Docket, tables::Table, tempo::Tempo};
use crate::game::{Outcome, Seats};

pub fn disable_idle_games(
    games: Query<(Entity, &Table, &Tempo, &Docket, &Seats), Without<Outcome>>,
    mut commands: Commands,
) {
    for (game, table, tempo, docket, seats) in &games {
        if tempo.is_adjourned && table.audience.is_empty() && docket.is_empty() {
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
