//! What the bot does when its Gomocup engine fails.

use bevy::prelude::*;
use tengen_gomocup::Fault;

use super::{Tally, player::Bots};
use crate::{
    ai::{AiRequest, EngineSeat, Thinking},
    game::{GameSystems, LiveStatus, SeatId, SeatOf, Turn},
    options::CommonOptions,
    protocol::{Action, GameId, Request},
};

/// The options say in which language a failure is told.
#[derive(Resource)]
struct Console(CommonOptions);

/// On a seat whose game the bot has asked to end.
#[derive(Component)]
struct GivenUp;

type PlayedByEngine = (With<EngineSeat>, Without<GivenUp>);

pub fn watch(app: &mut App, options: CommonOptions) {
    app.insert_resource(Console(options));
    app.add_systems(Update, follow_failures.after(GameSystems::Think).before(GameSystems::Publish));
}

/// The bot stops, and the host keeps the game for its return. But anybody can challenge it under a
/// rule that its engine does not play, and that ends only the one game.
fn follow_failures(
    seats: Query<(Entity, &SeatId, &SeatOf, &Thinking), PlayedByEngine>,
    games: Query<(&GameId, &Turn, &LiveStatus)>,
    console: Res<Console>,
    bots: Res<Bots>,
    mut tally: ResMut<Tally>,
    mut requests: MessageWriter<AiRequest>,
    mut commands: Commands,
) {
    for (entity, &SeatId(seat), game, thinking) in &seats {
        let (Some(error), Ok((&id, turn, live))) = (thinking.failure(), games.get(game.0)) else {
            continue;
        };
        commands.entity(entity).insert(GivenUp);
        // Paired bots would only challenge each other under the same rule again.
        if !matches!(error.fault, Fault::RefusesRules(_)) || bots.0.len() > 1 {
            tally.fail(error.clone().into());
            continue;
        }
        console.0.warn(error.clone());
        let action = if live.status.may_abort { Action::Abort } else { Action::Resign };
        let request = Request { game: id, seat, revision: turn.revision, action };
        requests.write(AiRequest { game: game.0, request });
    }
}
