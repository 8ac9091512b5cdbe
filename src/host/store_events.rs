//! Acts on what the store's thread has answered.

use bevy::prelude::*;
use tengen_text::Language;

use super::{
    admin, dispatch, invitation,
    lobby::in_lobby,
    missed,
    outbox::Outbox,
    schedule::HostSystems,
    seating,
    store::{Entry, Store, StoreReply, StoredGame},
    tournaments,
};
use crate::{
    disk::StorageError,
    link::{HostEvent, Unreadable},
    net::ConnectionId,
    protocol::{DiskFault, Fact, GameId, HostMessage, Participant, Refusal},
    runtime::seconds_since_1970,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive_from_store.in_set(HostSystems::ReceiveFromStore));
}

fn receive_from_store(world: &mut World) {
    let replies = world.resource::<Store>().take_replies();
    for reply in replies {
        let mut outbox = world.resource_mut::<Outbox>();
        match reply {
            StoreReply::Commits(count) => outbox.commits_done(count),
            StoreReply::Writing(result) => pause_or_resume_play(world, result),
            StoreReply::Loaded(game, player, log) => seat_at_loaded(world, game, player, log),
            StoreReply::Tell(player, message) => outbox.tell(player, message),
            StoreReply::Missed(key, player, games) => missed::deliver(world, player, &key, games),
            StoreReply::Link(secret) => invitation::use_secret(world, secret),
            StoreReply::Event(event) => outbox.notify_owner(event),
            StoreReply::Admin(order, command) => {
                let answer = admin::obey(world, command);
                let time = seconds_since_1970();
                world.resource_mut::<Outbox>().store(Entry::Answer { order, answer, time });
            }
            StoreReply::Tournament(id, stored) => {
                tournaments::add_loaded(world, id, stored.map(|stored| *stored))
            }
            StoreReply::TournamentGames(player, page) => {
                tournaments::deliver_games(world, player, page)
            }
        }
    }
}

fn pause_or_resume_play(world: &mut World, result: Result<(), StorageError>) {
    let fault = result.clone().err().map(|storage_error| match storage_error {
        StorageError::Unwritable { cause, .. } => cause,
        _ => DiskFault::Other("damaged".into()),
    });
    match &result {
        Ok(()) => info!("storage works again, and play goes on"),
        Err(storage_error) => {
            warn!("networked play is paused: {}", Language::English.say(storage_error.clone()))
        }
    }
    in_lobby(world, |lobby, outbox| {
        outbox
            .notify_owner(result.map_or_else(HostEvent::Storage, |()| HostEvent::StorageRecovered));
        for &member in lobby.members.keys() {
            outbox.tell_at_once(member, HostMessage::Storage(fault.clone()));
        }
        outbox.set_fault(fault);
    });
}

fn seat_at_loaded(
    world: &mut World,
    game: GameId,
    player: ConnectionId,
    log: Result<Vec<Fact>, Unreadable>,
) {
    // Merely opening the table of a solo game would set its engine going.
    if player != ConnectionId::OWNER && !log.as_deref().is_ok_and(is_networked) {
        return world.resource_mut::<Outbox>().refuse(player, Refusal::GameGone);
    }
    let played_at = seconds_since_1970();
    let table = log.and_then(|log| {
        seating::reopen(world, StoredGame { game, played_at, log }).map_err(|_| Unreadable::Damaged)
    });
    let is_own_save = player == ConnectionId::OWNER && !world.resource::<Outbox>().is_owner_online;
    let seated = match table {
        Err(why) if is_own_save => {
            world.resource_mut::<Outbox>().notify_owner(HostEvent::CannotResume(why));
            return;
        }
        Err(_) => Err(Refusal::GameGone),
        Ok(table) => dispatch::visit(world, player, table),
    };
    if let Err(refusal) = seated {
        world.resource_mut::<Outbox>().refuse(player, refusal);
    }
}

fn is_networked(log: &[Fact]) -> bool {
    let Some(Fact::Started(setup)) = log.first() else { return false };
    setup.players.iter().any(|player| matches!(player, Participant::Named(_)))
}

#[cfg(test)]
mod tests {
    use tengen_rules::Rules;

    use super::*;
    use crate::{
        host::{lobby::Lobby, tables::Tables},
        protocol::{EngineSettings, Setup},
    };

    #[test]
    fn a_guest_who_asks_for_a_saved_solo_game_opens_no_table() {
        let mut world = World::new();
        world.init_resource::<Outbox>();
        world.init_resource::<Lobby>();
        world.insert_resource(Tables::starting_at(2));
        let engine = Participant::Engine(EngineSettings { name: "Rapfi".into(), think_ms: 100 });
        let log = vec![Fact::Started(Setup::new(Rules::default(), [engine, Participant::Local]))];
        seat_at_loaded(&mut world, GameId(1), ConnectionId(1), Ok(log));
        assert_eq!(world.resource::<Tables>().find(GameId(1)), None);
    }
}
