//! Holds a game still while its engine has failed, and goes on with it as the player says.

use bevy::prelude::*;

use super::{outbox::Outbox, schedule::HostSystems, tables::Tables, timers::GameTimers};
use crate::{
    ai::{AiPlayer, EngineSeat, Thinking},
    game::{SeatOf, Seats, Turn},
    link::{EngineFailure, HostEvent, Recovery},
    net::ConnectionId,
    protocol::GameId,
    runtime::NextWakeup,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_failures.in_set(HostSystems::FollowEngines));
}

/// A failure lasts as long as the turn's `Thinking`, so an undo ends it too.
fn follow_failures(
    seats: Query<(&SeatOf, Option<&Thinking>), With<AiPlayer>>,
    mut games: Query<(&GameId, &Turn, &mut GameTimers)>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
) {
    for (seat_of, thinking) in &seats {
        let Ok((&game, turn, mut timers)) = games.get_mut(seat_of.0) else { continue };
        let error = thinking.and_then(Thinking::failure);
        if timers.awaits_engine == error.is_some() {
            continue;
        }
        timers.awaits_engine = error.is_some();
        if let Some(error) = error.cloned() {
            // Whoever plays the turn after all has the whole of it.
            timers.start_turn();
            let failure = EngineFailure { game, revision: turn.revision, error };
            outbox.notify_owner(HostEvent::EngineFailed(failure));
        }
        wakeup.at_once();
    }
}

/// Has the turn thought of again, in the owner's game. It does nothing unless its engine has failed.
pub fn recover(world: &mut World, recovery: Recovery) {
    let Some(place) = world.resource::<Tables>().place_of(ConnectionId::OWNER) else { return };
    let seats = world.get::<Seats>(place.game).map(|seats| seats.to_vec()).unwrap_or_default();
    for seat in seats {
        if world.get::<Thinking>(seat).and_then(Thinking::failure).is_none() {
            continue;
        }
        world.entity_mut(seat).remove::<Thinking>();
        if let Some(mut engine) = world.get_mut::<EngineSeat>(seat) {
            engine.is_relieved = recovery == Recovery::UseOwnAi;
        }
        // It may fail again within this update, and that is a new failure.
        if let Some(mut timers) = world.get_mut::<GameTimers>(place.game) {
            timers.awaits_engine = false;
        }
    }
}
