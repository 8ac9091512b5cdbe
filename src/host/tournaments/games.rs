//! Hands out a tournament's finished games, a page at a time.

use std::time::Duration;

use bevy::prelude::*;
use tengen_tournament::{BoardId, Tournament};

use super::state::Tournaments;
use crate::{
    host::{
        lobby::{Lobby, in_lobby},
        store::StoreRequest,
    },
    net::ConnectionId,
    protocol::{GameId, GamesPage, HostMessage, Refusal, TournamentId},
};

/// The store reads one page at a time for each player.
pub fn ask_games(
    world: &mut World,
    player: ConnectionId,
    id: TournamentId,
    from: BoardId,
    now: Duration,
) -> Result<(), Refusal> {
    world.resource_mut::<Lobby>().allow_tournament_request(player, now)?;
    let boards = finished_games(&world.resource::<Tournaments>().get(id)?.tournament, from);
    in_lobby(world, |lobby, outbox| {
        if !lobby.subscriptions.awaiting_games.insert(player) {
            return Err(Refusal::TooFast);
        }
        outbox.ask_store(StoreRequest::TournamentGames(id, boards, player));
        Ok(())
    })
}

/// Sends what the store has read, unless the player has gone.
pub fn deliver_games(world: &mut World, player: ConnectionId, page: GamesPage) {
    in_lobby(world, |lobby, outbox| {
        if lobby.subscriptions.awaiting_games.remove(&player) {
            outbox.tell(player, HostMessage::TournamentGames(page));
        }
    });
}

fn finished_games(tournament: &Tournament, from: BoardId) -> Vec<(BoardId, GameId)> {
    let mut games = Vec::new();
    for (round, played) in (1_u16..).zip(tournament.rounds()) {
        for (number, board) in (1_u16..).zip(&played.boards) {
            if let Some(game) = board.game
                && board.result.is_some()
                && (round, number) >= (from.round, from.number)
            {
                games.push((BoardId { round, number }, GameId(game)));
            }
        }
    }
    games
}
