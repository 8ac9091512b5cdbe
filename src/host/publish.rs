//! Hands each game's new facts to the store and to its players.

use bevy::prelude::*;

use super::{
    lobby::Lobby,
    outbox::Outbox,
    store::Row,
    tables::{Occupants, Table},
};
use crate::{
    game::{Log, Seats},
    protocol::{Fact, GameId, HostMessage},
};

pub fn publish_facts(
    mut games: Query<(&GameId, &Log, &Seats, &mut Table), Changed<Log>>,
    occupants: Occupants,
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
) {
    for (&game, log, seats, mut table) in &mut games {
        let audience = occupants.of(seats);
        for (index, fact) in log.iter().enumerate().skip(table.published) {
            outbox.store(Row::now(game, index, table.is_online, fact.clone()));
            // The first fact went out with the seats.
            for &player in audience.iter().filter(|_| index > 0) {
                outbox.tell(player, HostMessage::Fact(game, fact.clone()));
                if let Fact::Ended(_) = fact {
                    lobby.set_opponent(player, None, &mut outbox);
                }
            }
        }
        table.published = log.len();
    }
}
