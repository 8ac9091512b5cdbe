//! What a fact does to a game, apart from any world: the check on saves and on other hosts.

use tengen_rules::{Game, Outcome, Position};
use tengen_tournament::is_plain_text;

use super::InvalidLog;
use crate::protocol::{Fact, Setup};

/// The set-up of a log and the game that it leads to.
pub fn replay(log: &[Fact]) -> Result<(&Setup, Game), InvalidLog> {
    let [Fact::Started(setup), facts @ ..] = log else { return Err(InvalidLog) };
    let mut game = begin(setup)?;
    for (before, fact) in log.iter().zip(facts) {
        advance(&mut game, matches!(before, Fact::Ended(_)), fact)?;
    }
    Ok((setup, game))
}

/// How the game with this log has ended, if it has.
pub fn logged_outcome(log: &[Fact]) -> Option<Outcome> {
    match log.last() {
        Some(&Fact::Ended(outcome)) => Some(outcome),
        _ => None,
    }
}

pub fn begin(setup: &Setup) -> Result<Game, InvalidLog> {
    setup.rules.check().map_err(|_| InvalidLog)?;
    let Some(start) = &setup.start else { return Ok(Game::new(setup.rules)) };
    let mut position =
        Position::from_stones(setup.rules, &start.black, &start.white, start.to_move)
            .ok_or(InvalidLog)?;
    for &played in &start.moves {
        position.make(played).map_err(|_| InvalidLog)?;
    }
    Ok(Game::from_position(position))
}

/// Leaves the game as it was if the fact does not fit.
pub(super) fn advance(game: &mut Game, has_ended: bool, fact: &Fact) -> Result<(), InvalidLog> {
    match *fact {
        Fact::TakenBack(steps) if (1..=game.steps().len()).contains(&steps.into()) => {
            for _ in 0..steps {
                game.undo();
            }
            Ok(())
        }
        _ if has_ended => Err(InvalidLog),
        Fact::Paired(ref place) if is_plain_text(&place.title) => Ok(()),
        Fact::Ended(_)
        | Fact::Clocked(_)
        | Fact::Aided
        | Fact::TimeAdded { .. }
        | Fact::Adjourned
        | Fact::Resumed
        | Fact::Identified(_) => Ok(()),
        _ => game.take(fact.step().ok_or(InvalidLog)?).map_err(|_| InvalidLog),
    }
}
