//! The acts that reach into a game in play: giving its result, and adding time.

use bevy::prelude::*;
use tengen_rules::{Color, Outcome, Reason, Seat};
use tengen_tournament::{
    Actor, BoardId, Fact as TournamentFact, GameResult, Refusal as TournamentRefusal,
};

use crate::{
    game::{self, Log},
    host::{
        record::{MAX_LOG_FOR_OFFERS, record_now},
        tables::{Table, Tables},
        timers::Game,
        tournaments::{self, Tournaments},
    },
    protocol::{Fact, GameId, Refusal, TournamentId},
};

/// The table of a board's game, while that is in play.
pub fn game_at(world: &World, id: TournamentId, board: BoardId) -> Result<Option<Entity>, Refusal> {
    let tournament = &world.resource::<Tournaments>().get(id)?.tournament;
    let board = tournament.board(board).ok_or(TournamentRefusal::NoSuchBoard)?;
    let table = board.game.and_then(|game| world.resource::<Tables>().find(GameId(game)));
    Ok(table.filter(|&table| world.get::<game::Outcome>(table).is_none()))
}

/// How a game ends that is given this result, if this seat has Black.
pub fn adjudicated(result: GameResult, black: Seat) -> Outcome {
    match result.winner() {
        Some(winner) if winner == black => Outcome::win(Color::Black, Reason::Adjudicated),
        Some(_) => Outcome::win(Color::White, Reason::Adjudicated),
        None if result == GameResult::DoubleForfeit => Outcome::draw(Reason::DoubleForfeit),
        None => Outcome::draw(Reason::Adjudicated),
    }
}

/// Ends a game in play with the result that its board has been given.
pub fn adjudicate(world: &mut World, table: Entity, result: GameResult) {
    let mut games = world.query::<Game>();
    let facts = match games.get_mut(world, table) {
        Ok(mut game) => {
            let outcome = adjudicated(result, game.turn.seat_of(Color::Black));
            game.clocked(Fact::Ended(outcome))
        }
        Err(_) => Vec::new(),
    };
    for fact in facts {
        record_now(world, table, fact);
    }
}

pub fn set_result(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    board: BoardId,
    result: GameResult,
) -> Result<(), Refusal> {
    let in_play = game_at(world, id, board)?;
    tournaments::record(world, id, by, TournamentFact::Scored { board, result })?;
    if let Some(table) = in_play {
        adjudicate(world, table, result);
    }
    Ok(())
}

/// With no seat, both clocks get the time.
pub fn add_time(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    board: BoardId,
    only: Option<Seat>,
    seconds: u32,
) -> Result<(), Refusal> {
    let table = game_at(world, id, board)?.ok_or(TournamentRefusal::NotInPlay)?;
    if world.get::<Log>(table).is_some_and(|log| log.len() > MAX_LOG_FOR_OFFERS) {
        return Err(TournamentRefusal::LogFull.into());
    }
    for seat in Seat::BOTH.into_iter().filter(|&seat| only.is_none_or(|only| only == seat)) {
        let added = TournamentFact::TimeAdded { board, seat, seconds };
        tournaments::record(world, id, by.clone(), added)?;
        record_now(world, table, Fact::TimeAdded { seat, seconds });
    }
    if let Some(mut table) = world.get_mut::<Table>(table) {
        for subscriber in &mut table.subscribers {
            subscriber.needs_status = true;
        }
    }
    Ok(())
}
