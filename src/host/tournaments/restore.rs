//! Takes the stored tournaments up again at a host's start.

use bevy::prelude::*;
use tengen_tournament::{Actor, Fact as TournamentFact, GameResult};

use super::{
    results::result_of,
    state::{Tournaments, record},
};
use crate::{
    game::{logged_outcome, replay},
    host::{store::ReloadedTournament, tables::Tables},
    protocol::{Fact, GameId},
};

/// What the store has read. It waits for the first update, by when a server has its log for warnings.
#[derive(Resource)]
pub struct Reloaded(pub Vec<ReloadedTournament>);

pub fn restore(world: &mut World) {
    if !world.contains_resource::<Reloaded>() {
        return;
    }
    let reloaded = world.remove_resource::<Reloaded>().map(|it| it.0).unwrap_or_default();
    for ReloadedTournament { id, stored, stranded } in reloaded {
        let stored = match stored {
            Ok(stored) => stored,
            Err(why) => {
                warn!("tournament {} cannot be read, and is left as it is: {why:?}", id.0);
                continue;
            }
        };
        // A game that has gone from the store must not give its number to another.
        let boards = stored.tournament.rounds().iter().flat_map(|round| &round.boards);
        if let Some(last) = boards.filter_map(|board| board.game).max() {
            world.resource_mut::<Tables>().reserve(GameId(last));
        }
        world.resource_mut::<Tournaments>().add_stored(id, stored);
        for (board, log) in stranded {
            let fact = stored_result(&log).map(|result| TournamentFact::Scored { board, result });
            if fact.is_none_or(|fact| record(world, id, Actor::Host, fact).is_err()) {
                warn!(
                    "board {} of round {} in tournament {} has lost its game, and needs a result from an organiser",
                    board.number, board.round, id.0
                );
            }
        }
    }
}

fn stored_result(log: &[Fact]) -> Option<GameResult> {
    let (_, game) = replay(log).ok()?;
    let outcome = logged_outcome(log)?;
    Some(result_of(&game, outcome, [true; 2]))
}
