//! Enters a game that was played on a real board, and stores its moves as a finished game.

use bevy::prelude::*;
use tengen_rules::{Color, Outcome, Position, Rules};
use tengen_tournament::{Actor, Fact as TournamentFact, GameResult, Refusal as TournamentRefusal};

use super::rulings::{adjudicate, adjudicated, game_at};
use crate::{
    host::{
        outbox::Outbox,
        store::{Entry, Row},
        tables::Tables,
        tournaments::{self, Tournaments},
    },
    protocol::{
        Fact, Participant, RealBoardGame, Refusal, Setup, Start, TournamentGame, TournamentId,
    },
    runtime::seconds_since_1970,
};

pub fn enter_game(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    played: RealBoardGame,
) -> Result<(), Refusal> {
    let RealBoardGame { board, result, .. } = played;
    let in_play = game_at(world, id, board)?;
    let log = if played.moves.is_empty() { Vec::new() } else { log_of(world, id, played)? };
    let game = (!log.is_empty()).then(|| world.resource_mut::<Tables>().next_id());
    let fact = TournamentFact::PlayedOnRealBoard { board, result, game: game.map(|game| game.0) };
    tournaments::record(world, id, by, fact)?;
    if let Some(game) = game {
        let time = seconds_since_1970();
        let mut outbox = world.resource_mut::<Outbox>();
        for (index, fact) in log.into_iter().enumerate() {
            outbox.store(Entry::Fact(Row { game, index, is_online: true, time, fact }));
        }
    }
    if let Some(table) = in_play {
        adjudicate(world, table, result);
    }
    Ok(())
}

/// A scoresheet has no swaps, so the first seat of this game is whoever had Black.
fn log_of(world: &World, id: TournamentId, played: RealBoardGame) -> Result<Vec<Fact>, Refusal> {
    let hosted = world.resource::<Tournaments>().get(id)?;
    let tournament = &hosted.tournament;
    let rules = hosted.terms.rules;
    let pairing = tournament.board(played.board).ok_or(TournamentRefusal::NoSuchBoard)?;
    let outcome = outcome_of(rules, &played)?;
    let players = [played.black, played.black.other()]
        .map(|seat| Participant::Named(tournament.name(pairing.players[seat as usize]).into()));
    let place = TournamentGame {
        tournament: id,
        title: tournament.settings().title.clone(),
        board: played.board,
        is_real_board: true,
    };
    let start =
        Start { black: Vec::new(), white: Vec::new(), to_move: Color::Black, moves: played.moves };
    let setup = Setup { start: Some(start), ..Setup::new(rules, players) };
    Ok(vec![Fact::Started(setup), Fact::Paired(place), Fact::Ended(outcome)])
}

/// Checks the moves, and that the stones do not decide the game otherwise than was said.
fn outcome_of(rules: Rules, played: &RealBoardGame) -> Result<Outcome, Refusal> {
    let mut position = Position::new(rules);
    for (number, &next) in (1_u16..).zip(&played.moves) {
        position.make(next).map_err(|_| Refusal::BadMove(number))?;
    }
    let Some(outcome) = position.outcome() else {
        return Ok(adjudicated(played.result, played.black));
    };
    let decided = match outcome.winner {
        Some(Color::Black) => GameResult::Won(played.black),
        Some(Color::White) => GameResult::Won(played.black.other()),
        None => GameResult::Drawn,
    };
    if decided == played.result { Ok(outcome) } else { Err(Refusal::ResultAgainstMoves) }
}
