//! Turns the end of a tournament game into its board's result, and frees its players.

use bevy::prelude::*;
use tengen_rules::{Game, Outcome, Reason, Seat};
use tengen_tournament::{Actor, Fact as TournamentFact, GameResult};

use super::{boards::WatchedGame, state::Tournaments};
use crate::{
    host::{
        accounts::Accounts, lobby::Lobby, outbox::Outbox, publish::TournamentGameEnded, seating,
        timers::GameTimers,
    },
    runtime::NextWakeup,
};

/// A loss on time is a forfeit if the loser is away, and has never taken a step.
pub(super) fn result_of(game: &Game, outcome: Outcome, are_away: [bool; 2]) -> GameResult {
    let has_never_come = |seat: Seat| {
        are_away[seat as usize] && game.steps().iter().all(|&(actor, _)| actor != seat)
    };
    match outcome.winner.map(|color| game.seat_of(color)) {
        Some(winner) if outcome.reason == Reason::Time && has_never_come(winner.other()) => {
            GameResult::WonByForfeit(winner)
        }
        Some(winner) => GameResult::Won(winner),
        None if outcome.reason == Reason::DoubleForfeit => GameResult::DoubleForfeit,
        None => GameResult::Drawn,
    }
}

pub fn score_games(
    mut ended: MessageReader<TournamentGameEnded>,
    games: Query<(WatchedGame, &GameTimers)>,
    mut tournaments: ResMut<Tournaments>,
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    accounts: Res<Accounts>,
    mut commands: Commands,
) {
    for &TournamentGameEnded(entity) in ended.read() {
        let Ok((game, timers)) = games.get(entity) else { continue };
        for key in game.table.keys.clone().into_iter().flatten() {
            commands.queue(move |world: &mut World| free_player(world, &key));
        }
        let (Some(place), Some(outcome)) = (game.log.tournament(), game.outcome) else { continue };
        let Some(hosted) = tournaments.all.get_mut(&place.tournament) else { continue };
        let Some(board) = hosted.tournament.board_of_game(game.id.0) else { continue };
        hosted.final_boards.insert(*game.id, game.live_board(&accounts));
        if hosted.tournament.board(board).is_some_and(|board| board.result.is_some()) {
            // An organiser was first.
            continue;
        }
        let are_away = timers.presence.map(|presence| !presence.can_move());
        let result = result_of(game.board.game(), **outcome, are_away);
        let fact = TournamentFact::Scored { board, result };
        let scored =
            tournaments.record(place.tournament, Actor::Host, fact, &mut lobby, &mut outbox);
        if let Err(refusal) = scored {
            warn!("the result of game {} cannot be logged: {refusal:?}", game.id.0);
        }
    }
}

/// A player may have been paired elsewhere while they played on in a tournament that they had left.
fn free_player(world: &mut World, key: &str) {
    let mut lobby = world.resource_mut::<Lobby>();
    let Some(player) = lobby.find(key) else { return };
    lobby.set_paired(player, false);
    if seating::tournament_game_of(world, key).is_some() {
        seating::call_to_tournament_game(world, key);
        // The next update sends that game's status.
        world.resource_mut::<NextWakeup>().at_once();
    }
}
