//! Adds facts to a game's log.

use bevy::prelude::*;

use super::{idle, tables::Table};
use crate::{
    game::{self, Outcome},
    protocol::{Fact, GameIdentity},
};

/// Take-backs could otherwise grow a log past what one message holds.
pub const MAX_LOG_FOR_OFFERS: usize = 5000;

/// Adds facts to a game once the commands are applied.
pub fn record(commands: &mut Commands, game: Entity, facts: Vec<Fact>) {
    for fact in facts {
        commands.queue(move |world: &mut World| record_now(world, game, fact));
    }
}

/// The one way by which a host adds a fact to a game.
pub fn record_now(world: &mut World, game: Entity, fact: Fact) {
    idle::enable(world, game);
    if let Some(identified) = new_identity(world, game) {
        apply(world, game, identified);
    }
    apply(world, game, fact);
}

fn apply(world: &mut World, game: Entity, fact: Fact) {
    if game::apply_fact(world, game, fact.clone()).is_err() {
        error!("the referee made a fact that does not fit its game: {fact:?}");
    }
}

/// A game from the store may be a copy that was continued differently elsewhere. So each table
/// gives its game an identity of its own, before anything else happens there.
fn new_identity(world: &mut World, game: Entity) -> Option<Fact> {
    if world.get::<Outcome>(game).is_some() {
        return None;
    }
    let mut table = world.get_mut::<Table>(game)?;
    let had_one = std::mem::replace(&mut table.is_identified, true);
    (!had_one).then(|| Fact::Identified(GameIdentity::generate()))
}
