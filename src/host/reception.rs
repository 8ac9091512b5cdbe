//! Takes each player's message to the lobby or to their game.

use bevy::prelude::*;

use super::{
    Shutdown,
    challenges::Pairing,
    lobby::{Lobby, in_lobby},
    outbox::Outbox,
    referee::Docket,
    tables::{self, Tables},
};
use crate::{
    game::Log,
    protocol::{ClientMessage, FromNet, HostMessage, PlayerId, Refusal, Report},
};

pub fn hear_peers(world: &mut World) {
    let events: Vec<FromNet> = world.resource_mut::<Messages<FromNet>>().drain().collect();
    let now = world.resource::<Time<Real>>().elapsed();
    for event in events {
        match event {
            FromNet::Opened(result) => {
                world.resource_mut::<Outbox>().report(Report::Listening(result))
            }
            FromNet::Connected(player) => world.resource_mut::<Lobby>().expect(player, now),
            FromNet::Said(player, message) => hear(world, player, message),
            FromNet::Garbled(player) => {
                world.resource_mut::<Outbox>().refuse(player, Refusal::NotUnderstood)
            }
            FromNet::Left(player) => depart(world, player),
            FromNet::Closed => world.resource_mut::<Shutdown>().port_closed(),
        }
    }
}

pub fn hear(world: &mut World, player: PlayerId, message: ClientMessage) {
    if let Err(refusal) = serve(world, player, message) {
        world.resource_mut::<Outbox>().refuse(player, refusal);
    }
}

fn depart(world: &mut World, player: PlayerId) {
    in_lobby(world, |lobby, outbox| lobby.remove(player, outbox));
    tables::get_up(world, player);
}

fn serve(world: &mut World, player: PlayerId, message: ClientMessage) -> Result<(), Refusal> {
    let now = world.resource::<Time<Real>>().elapsed();
    let place_at = |world: &World, game| {
        world.resource::<Tables>().place_of(player, game).cloned().ok_or(Refusal::NotYourGame)
    };
    match message {
        ClientMessage::Hello { versions, name } => {
            in_lobby(world, |lobby, outbox| lobby.greet(player, versions, &name, outbox));
        }
        ClientMessage::Challenge { to, terms } => {
            let crossed =
                in_lobby(world, |lobby, outbox| lobby.challenge([player, to], terms, now, outbox))?;
            crossed.into_iter().for_each(|pairing| start_game(world, pairing));
        }
        ClientMessage::Accept(id) => {
            let pairing = in_lobby(world, |lobby, outbox| lobby.accept(player, id, outbox))?;
            start_game(world, pairing);
        }
        ClientMessage::Decline(id) => {
            in_lobby(world, |lobby, outbox| lobby.challenges.decline(player, id, outbox));
        }
        ClientMessage::Play(request) => {
            let place = place_at(world, request.game)?;
            let docket =
                world.get_mut::<Docket>(place.game).filter(|_| place.seats.contains(&request.seat));
            docket.ok_or(Refusal::NotYourGame)?.file(player, request)?;
        }
        ClientMessage::Leave(game) => {
            // A new game may have seated the player while this was on its way.
            if place_at(world, game).is_ok() {
                tables::get_up(world, player);
            }
        }
        ClientMessage::AskLog(game) => {
            let log =
                world.get::<Log>(place_at(world, game)?.game).ok_or(Refusal::NotYourGame)?.to_vec();
            world.resource_mut::<Outbox>().tell(player, HostMessage::Log(game, log));
        }
    }
    Ok(())
}

fn start_game(world: &mut World, Pairing { setup, people: [first, second] }: Pairing) {
    tables::start(world, setup, [first, second]);
    in_lobby(world, |lobby, outbox| {
        lobby.set_opponent(first, Some(second), outbox);
        lobby.set_opponent(second, Some(first), outbox);
    });
}
