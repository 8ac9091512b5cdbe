//! Plays what was read under given rules, for a command's POSITION.

use tengen_rules::{NotationError, Position, Rules, RulesError};
use tengen_text::{Phrase, phrase};

use super::{
    passages,
    rows::rows,
    transcript::{SetUp, Transcript},
};
use crate::{
    Cause, Format, ReadError,
    read::{Fault, detect, read_text, words::not_a_move},
};

/// Why a text gives no position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text cannot be read.
    Read(ReadError),
    /// It was read, and the rules do not allow it.
    Illegal(NotationError),
    /// The text states a board that the opening does not fit.
    Rules(RulesError),
    /// The text holds more than one game.
    SeveralGames,
}

impl From<PositionError> for Phrase {
    fn from(error: PositionError) -> Phrase {
        match error {
            PositionError::Read(error) => Phrase::from(error),
            PositionError::Illegal(error) => Phrase::from(error),
            PositionError::Rules(error) => Phrase::from(error),
            PositionError::SeveralGames => phrase!("record-several-games"),
        }
    }
}

/// The position at the end of the one game in any text that [`read_text`] reads. A blank text is
/// the empty board. A size or a rule that the text states replaces the one in `rules`.
///
/// ```
/// use tengen_records::read_position;
/// use tengen_rules::{Color, Rules};
///
/// let position = read_position("1. h8 j9 2. c2", Rules::default()).unwrap();
/// assert_eq!(position.board().stone_count(), 3);
/// assert_eq!(position.to_move(), Color::White);
/// ```
pub fn read_position(text: &str, mut rules: Rules) -> Result<Position, PositionError> {
    let transcript = match detect::text(text) {
        Ok(Format::Moves) | Err(_) => only_game(text)?,
        Ok(_) => {
            let collection = read_text(text).map_err(PositionError::Read)?;
            let ([record], []) = (&collection.records[..], &collection.errors[..]) else {
                return Err(PositionError::SeveralGames);
            };
            rules.size = record.size;
            rules.rule = record.rule.unwrap_or(rules.rule);
            only_game(&record.position_text(record.tree.main_end()))?
        }
    };
    rules.size = transcript.size.unwrap_or(rules.size);
    rules.check().map_err(PositionError::Rules)?;
    play(transcript, rules).map_err(PositionError::Illegal)
}

fn only_game(text: &str) -> Result<Transcript, PositionError> {
    let unread = |Fault(_, cause): Fault| PositionError::Read(cause.into());
    let mut games = passages(text, false);
    match (games.next(), games.next()) {
        (Some(game), None) => game.transcribe(text).map_err(unread),
        (Some(_), Some(_)) => Err(PositionError::SeveralGames),
        (None, _) => without_moves(text).map_err(unread),
    }
}

/// Only a blank text, or a set-up of no stones, is the empty board.
fn without_moves(text: &str) -> Result<Transcript, Fault> {
    if let Some(at) = super::links::lone_link(text) {
        return Err(Fault(at, Cause::LinkWithoutMoves));
    }
    if let Some(at) = rows(text).find_map(|row| row.first_word()) {
        return Err(not_a_move(at, &text[at..]));
    }
    let is_blank = text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}'));
    if is_blank || rows(text).any(|row| row.is_set_up()) {
        Ok(Transcript::default())
    } else {
        Err(not_a_move(0, text))
    }
}

fn play(transcript: Transcript, rules: Rules) -> Result<Position, NotationError> {
    let Some(SetUp { stones, turn }) = transcript.set_up else {
        let mut position = Position::new(rules);
        for (number, (_, played)) in (1..).zip(transcript.moves) {
            position.make(played).map_err(|why| NotationError::Move(number, why))?;
        }
        return Ok(position);
    };
    let stones = stones.into_iter().map(|(_, point, color)| (point, color));
    Position::of_listed_stones(rules, stones, turn)
}
